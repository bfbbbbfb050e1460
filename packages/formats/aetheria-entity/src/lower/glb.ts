import type { Matrix } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import { type Decomposed, invert, multiply } from '@fl/blend/internal';
import type { Frozen } from '@fl/core';
import { type Accessor, Document, type GLTF, Logger, type Node, type Scene, WebIO } from '@gltf-transform/core';
import { transformOf } from '../entity-nodes';
import type { Part } from '../part';
import { restMatrix } from '../transforms';
import type { Vector } from './surface';

/** The one conversion from Blender's axes to glTF's: a quarter turn about X, so that +Z is +Y and -Y is +Z. */
export function toGltf([x, y, z]: Vector): Vector {
  return [x, z, 0 - y];
}

const TURN: Matrix = [
  [1, 0, 0, 0],
  [0, 0, 1, 0],
  [0, -1, 0, 0],
  [0, 0, 0, 1],
];
const TURN_BACK = invert(TURN);

/** What a transform in Blender's axes is in glTF's. */
export function matrixToGltf(matrix: Frozen<Matrix>): Matrix {
  return multiply(TURN, matrix, TURN_BACK);
}

export function transformToGltf(matrix: Frozen<Matrix>): Decomposed {
  return transformOf(matrixToGltf(matrix));
}

/** A GLB in the making. It holds ids but no Blender names, so that renaming changes none of its bytes. */
export class Glb {
  readonly document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  readonly scene: Scene = this.document.createScene();
  readonly #buffer = this.document.createBuffer();

  constructor() {
    const root = this.document.getRoot().setDefaultScene(this.scene);
    // The default names the library's version, which would change every hash with each upgrade.
    root.getAsset().generator = 'fl';
  }

  accessor(
    type: GLTF.AccessorType,
    array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer>,
  ): Accessor {
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.#buffer);
  }

  node(id: string | undefined, matrix: Frozen<Matrix>): Node {
    const { position, rotation, scale } = transformToGltf(matrix);
    return this.document.createNode(id).setTranslation(position).setRotation(rotation).setScale(scale);
  }

  /** Hangs an armature's bones, at rest, under its node. */
  skeleton(armature: Node, bones: readonly Part<'bone'>[]): Map<Part<'bone'> | undefined, Node> {
    const nodes = new Map<Part<'bone'> | undefined, Node>([[undefined, armature]]);
    for (const bone of bones) {
      const node = this.node(bone.id, restMatrix(bones, bone));
      nodes.get(findNamed(bones, bone.data.parent))?.addChild(node);
      nodes.set(bone, node);
    }
    return nodes;
  }

  bytes(): Promise<Uint8Array> {
    return new WebIO().writeBinary(this.document);
  }
}
