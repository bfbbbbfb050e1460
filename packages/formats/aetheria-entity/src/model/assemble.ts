import type { Blend, Geometry } from '@fl/blend';
import type { BlendReading } from '@fl/blend/authoring';
import { fromColumns } from '@fl/blend/internal';
import type { Diagnostic, Document } from '@fl/core';
import { diagnose, subjectOf } from '@fl/core/format';
import type { Mesh, Node } from '@gltf-transform/core';
import { bindClip } from '../clips';
import type { Code } from '../codes';
import { type EntityGraph, graphOf, type ObjectPart } from '../entity-graph';
import { type Geometries, nodesOf } from '../entity-nodes';
import { addClip, type Rig } from '../lower/clip-glb';
import { Glb } from '../lower/glb';
import { addSkinnedMesh, skinFor } from '../lower/mesh-glb';
import { type LowerOptions, type TextureProblem, textureOf } from '../lower/textures';
import type { Part } from '../part';
import { isShown, select } from '../selection';
import { localMatrix, parentBoneOf } from '../transforms';
import { Materials } from './materials';

/** Options of `assemble`. */
export interface AssembleOptions extends LowerOptions {
  /** A variant's id; the first variant by default. */
  variant?: string | undefined;
}

/** The result of `assemble`. */
export interface Assembled {
  /** The GLB; `undefined` for an entity with errors. */
  bytes: Uint8Array | undefined;
  /** The entity's problems if it has errors, or else a warning for each texture that was left out. */
  diagnostics: readonly Diagnostic[];
}

const SHOWN_MAPS = ['base_color', 'normal', 'orm', 'emissive'];
const KTX2: TextureProblem = {
  code: 'aetheria/unsupported',
  reason: 'is a KTX2 file, but the GLB model supports only PNG.',
  hint: 'No change is needed for the prefab packages, which include it. To see it in the model, use a PNG file.',
};

async function readTextures(
  document: Document<Blend>,
  graph: EntityGraph,
  shown: readonly ObjectPart[],
  { folder }: LowerOptions,
) {
  const materials = shown.flatMap((object) =>
    graph.materialNames(object).flatMap((name) => graph.material(name) ?? []),
  );
  const pngs = new Map<Part<'image'>, Uint8Array>();
  const problems = new Map<Part<'image'>, TextureProblem>();
  for (const image of new Set(materials.flatMap((material) => graph.imagesOf(material)))) {
    if (!SHOWN_MAPS.includes(image.get('texture.map') ?? '')) continue;
    const texture = await textureOf(document, image, folder);
    if (!('bytes' in texture)) problems.set(image, texture);
    else if (texture.extension === 'png') pngs.set(image, texture.bytes);
    else problems.set(image, KTX2);
  }
  const diagnostics = diagnose<Blend, Code>(document, (report) => {
    for (const [{ path, title }, { code, reason, hint }] of problems)
      report.warning(code, path, `${title} ${reason} The texture was left out of the model.`, { hint });
  });
  return { pngs, diagnostics };
}

/** A node for each object and bone, under its name in Blender. `extras` say what it is to the game. */
function addNodes(
  glb: Glb,
  graph: EntityGraph,
  objects: readonly ObjectPart[],
  geometries: Geometries,
): Map<ObjectPart, Rig> {
  const rigs = new Map<ObjectPart, Rig>();
  for (const object of objects) {
    const rig = glb.skeleton(glb.node(object.id, localMatrix(graph, object)), graph.bonesOf(object));
    const facts = new Map(nodesOf(graph, object, geometries).map((node) => [node.id, node]));
    for (const [bone, node] of rig) {
      const { id, name } = bone ?? object;
      const { role, socket, port, collider, piece, joint } = facts.get(id ?? '') ?? {};
      node.setName(name).setExtras({ id, role, socket, port, collider, piece, joint });
    }
    rigs.set(object, rig);
  }
  for (const [object, rig] of rigs) {
    const parent = graph.object(object.data.parent);
    const holder = (parent && rigs.get(parent)?.get(parentBoneOf(graph, object))) ?? glb.scene;
    holder.addChild(rig.get(undefined) as Node);
  }
  return rigs;
}

/** Swaps the placeholders of a lowered mesh for real materials, and drops its colours, which a viewer would multiply in. */
function applyMaterials(mesh: Mesh, graph: EntityGraph, object: ObjectPart, materials: Materials): Mesh {
  for (const primitive of mesh.listPrimitives()) {
    const placeholder = primitive.getMaterial();
    const name = graph.materialNames(object)[Number(placeholder?.getExtras().slot)];
    const material = name === undefined ? undefined : graph.material(name);
    placeholder?.dispose();
    if (material) primitive.setMaterial(materials.of(material, primitive));
    for (const semantic of primitive.listSemantics())
      if (semantic.startsWith('COLOR_')) primitive.getAttribute(semantic)?.dispose();
  }
  return mesh.setName(object.name);
}

function addClips(
  glb: Glb,
  graph: EntityGraph,
  rigs: ReadonlyMap<ObjectPart, Rig>,
  meshNodes: ReadonlyMap<ObjectPart, Node>,
): void {
  const nodes = {
    rigOf: (object: ObjectPart) => rigs.get(object) as Rig,
    meshNodeOf: (object: ObjectPart) => meshNodes.get(object),
  };
  for (const clip of graph.clips) {
    const tracks = bindClip(graph, clip).tracks.filter(({ object, channel }) =>
      (channel === 'weight' ? meshNodes : rigs).has(object),
    );
    if (tracks.length > 0) addClip(glb, graph, clip, tracks, nodes).setName(clip.name);
  }
}

/**
 * Builds a GLB model of one variant, for viewing. It has the visuals of LOD 0 with their materials, skins and clips.
 * Everything else is an empty node. Rejects with a `RangeError` if the variant does not exist.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/aetheria-entity';
 * import { assemble } from '@fl/aetheria-entity/lower';
 *
 * const doc = parse(readFileSync('test-corpus/aetheria/skiff.blend'));
 * const { bytes } = await assemble(doc, { variant: 'tug' });
 * console.log(new TextDecoder().decode(bytes.subarray(0, 4))); // → glTF
 * ```
 */
export async function assemble(document: Document<Blend>, options: AssembleOptions = {}): Promise<Assembled> {
  const { value, reading } = subjectOf<Blend, BlendReading>(document);
  if (!document.ok || !reading) return { bytes: undefined, diagnostics: document.diagnostics };
  const graph = graphOf(value);
  const selection = select(graph, options.variant);
  const objects = graph.objects.filter(selection.includes);
  const shown = objects.filter((object) => isShown(graph, object) && graph.meshOf(object)?.faceCount);
  const { pngs, diagnostics } = await readTextures(document, graph, shown, options);

  const glb = new Glb();
  glb.scene.setName(
    [graph.root?.get('asset_id'), selection.variant?.get('variant.variant_id')].filter(Boolean).join('/'),
  );
  const rigs = addNodes(glb, graph, objects, reading.geometries);
  const materials = new Materials(glb, graph, pngs);
  const meshNodes = new Map<ObjectPart, Node>();
  for (const object of shown) {
    let node = rigs.get(object)?.get(undefined) as Node;
    const armature = graph.skinOf(object);
    if (armature) {
      const joints = [...(rigs.get(armature) as Rig).values()];
      const skin = skinFor(glb, joints, fromColumns(node.getWorldMatrix()));
      // glTF places a skinned mesh by its joints alone, and wants its node at the top.
      node = glb.document.createNode(`${object.name} (skin)`).setSkin(skin);
      glb.scene.addChild(node);
    }
    const geometry = reading.geometries.get(graph.meshOf(object)?.name ?? '') as Geometry;
    node.setMesh(applyMaterials(addSkinnedMesh(glb, graph, object, geometry), graph, object, materials));
    meshNodes.set(object, node);
  }
  addClips(glb, graph, rigs, meshNodes);
  return { bytes: await glb.bytes(), diagnostics };
}
