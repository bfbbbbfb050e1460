import type { Matrix, Transform } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import { basisMatrix, type Decomposed, multiply } from '@fl/blend/internal';
import type { Frozen } from '@fl/core';
import { groupBy } from '@fl/core/internal';
import type { Animation, GLTF, Node } from '@gltf-transform/core';
import { fpsOf, frameRangeOf, type Track } from '../clips';
import type { EntityGraph, ObjectPart } from '../entity-graph';
import type { Geometries } from '../entity-nodes';
import type { Part } from '../part';
import { localMatrix, restMatrix } from '../transforms';
import { evaluate } from './curve';
import { Glb, transformToGltf } from './glb';
import { addMesh } from './mesh-glb';

const AT_REST: Frozen<Transform> = {
  location: [0, 0, 0],
  rotationMode: 'QUATERNION',
  rotationEuler: [0, 0, 0],
  rotationQuaternion: [1, 0, 0, 0],
  rotationAxisAngle: [0, 0, 1, 0],
  scale: [1, 1, 1],
};

/** Every frame of a clip, and its very end. */
function framesOf(clip: Part<'action'>): number[] {
  const [first, last] = frameRangeOf(clip);
  const count = Math.max(0, Math.ceil(last - first - 0.1));
  return [...Array.from({ length: count }, (_, step) => first + step), last];
}

function animated(start: Frozen<Transform>, tracks: readonly Track[], frame: number): Frozen<Transform> {
  const transform = { ...start };
  for (const { curve, channel, index } of tracks) {
    if (channel === 'weight') continue;
    transform[channel] = transform[channel].map((old, at) => (at === index ? evaluate(curve, frame) : old));
  }
  return transform;
}

/** Where an object or one of its bones is at a frame, in its parent's space. */
function matrixAt(
  graph: EntityGraph,
  [object, bone]: [ObjectPart, Part<'bone'> | undefined],
  tracks: readonly Track[],
  frame: number,
): Frozen<Matrix> {
  if (!bone) return localMatrix(graph, object, basisMatrix(animated(object.data, tracks, frame), object.data.delta));
  const pose = animated(findNamed(object.data.pose, bone.name) ?? AT_REST, tracks, frame);
  const allowed = bone.data.connected ? { ...pose, location: AT_REST.location } : pose;
  return multiply(restMatrix(graph.bonesOf(object), bone), basisMatrix(allowed));
}

/** A quaternion and its negative are one rotation. Taking the nearer keeps a player from going the long way round. */
function continuous(poses: readonly Decomposed[]): number[] {
  let previous: readonly number[] = [];
  return poses.flatMap(({ rotation }) => {
    const agreement = rotation.reduce((sum, part, index) => sum + part * (previous[index] ?? 0), 0);
    previous = agreement < 0 ? rotation.map((part) => 0 - part) : rotation;
    return previous;
  });
}

/** The node of an object, under `undefined`, and those of its bones. */
export type Rig = ReadonlyMap<Part<'bone'> | undefined, Node>;

/** The nodes that a clip moves. */
interface ClipNodes {
  rigOf(object: ObjectPart): Rig;
  /** The node with an object's shape keys, if the file is to have one. */
  meshNodeOf(object: ObjectPart, rig: Rig): Node | undefined;
}

/** Adds a clip, sampled at every frame. */
export function addClip(
  glb: Glb,
  graph: EntityGraph,
  clip: Part<'action'>,
  tracks: readonly Track[],
  nodes: ClipNodes,
): Animation {
  const { document } = glb;
  const animation = document.createAnimation(clip.id);
  const frames = framesOf(clip);
  const times = glb.accessor(
    'SCALAR',
    Float32Array.from(frames, (frame) => (frame - (frames[0] ?? 0)) / fpsOf(graph)),
  );
  const channel = (
    node: Node,
    path: GLTF.AnimationChannelTargetPath,
    type: GLTF.AccessorType,
    numbers: readonly number[],
  ): void => {
    const sampler = document
      .createAnimationSampler()
      .setInput(times)
      .setOutput(glb.accessor(type, Float32Array.from(numbers)));
    animation
      .addSampler(sampler)
      .addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler));
  };

  // Blender orders objects by name, so that order would let a new name change the bytes.
  const byObject = [...groupBy(tracks, ({ object }) => object)].sort(([a], [b]) => (`${a.id}` < `${b.id}` ? -1 : 1));
  for (const [object, own] of byObject) {
    const rig = nodes.rigOf(object);
    const moves = groupBy(own, (track) => (track.channel === 'weight' ? undefined : (track.bone ?? object)));
    for (const [bone, node] of rig) {
      const moving = moves.get(bone ?? object);
      if (!moving) continue;
      const poses = frames.map((frame) => transformToGltf(matrixAt(graph, [object, bone], moving, frame)));
      channel(
        node,
        'translation',
        'VEC3',
        poses.flatMap(({ position }) => position),
      );
      channel(node, 'rotation', 'VEC4', continuous(poses));
      channel(
        node,
        'scale',
        'VEC3',
        poses.flatMap(({ scale }) => scale),
      );
    }

    const curves = new Map(own.filter((track) => track.channel === 'weight').map(({ index, curve }) => [index, curve]));
    const mesh = graph.meshOf(object);
    const meshNode = curves.size > 0 && nodes.meshNodeOf(object, rig);
    if (!mesh || !meshNode) continue;
    const weightsAt = (frame: number): number[] =>
      mesh.shapeKeys.slice(1).map(({ value }, target) => {
        const curve = curves.get(target + 1);
        return curve ? evaluate(curve, frame) : value;
      });
    channel(meshNode, 'weights', 'SCALAR', frames.flatMap(weightsAt));
  }
  return animation;
}

/** The GLB of a clip. Its nodes are named by the ids of the objects and bones that move. */
export function clipGlb(
  graph: EntityGraph,
  clip: Part<'action'>,
  tracks: readonly Track[],
  geometries: Geometries,
): Promise<Uint8Array> {
  const glb = new Glb();
  addClip(glb, graph, clip, tracks, {
    rigOf(object) {
      const node = glb.node(object.id, localMatrix(graph, object));
      glb.scene.addChild(node);
      return glb.skeleton(node, graph.bonesOf(object));
    },
    // glTF lets a clip weigh only the morph targets that are in the same file.
    meshNodeOf(object, rig) {
      const mesh = graph.meshOf(object);
      const geometry = mesh?.faceCount ? geometries.get(mesh.name) : undefined;
      return geometry && rig.get(undefined)?.setMesh(addMesh(glb, graph, object, geometry));
    },
  });
  return glb.bytes();
}
