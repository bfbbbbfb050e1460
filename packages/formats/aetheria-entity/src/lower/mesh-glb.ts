import type { Geometry, Matrix, Mesh } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import { determinant, fromColumns, IDENTITY, invert, multiply } from '@fl/blend/internal';
import type { Frozen } from '@fl/core';
import { groupBy } from '@fl/core/internal';
import { type GLTF, type Mesh as GltfMesh, type Node, Primitive, type Skin } from '@gltf-transform/core';
import type { EntityGraph, ObjectPart } from '../entity-graph';
import { restWorldMatrix } from '../transforms';
import { Glb } from './glb';
import { facesOf, triangulate } from './surface';
import { type Influences, positionStream, type Stream, skinStreams, surfaceStreams } from './vertex-streams';

const LARGEST_SHORT_INDEX = 0xfffe;

/** A primitive with one glTF vertex for each of these corners. */
function primitiveOf(
  glb: Glb,
  streams: readonly Stream[],
  corners: readonly [corner: number, vertex: number][],
): Primitive {
  const primitive = glb.document.createPrimitive();
  for (const { semantic, target, at } of streams) {
    const numbers = corners.flatMap(([corner, vertex]) => at(corner, vertex));
    const array = semantic.startsWith('JOINTS')
      ? Uint16Array.from(numbers)
      : Float32Array.from(numbers, (number) => (Number.isFinite(Math.fround(number)) ? number : 0));
    const accessor = glb.accessor(`VEC${numbers.length / corners.length}` as GLTF.AccessorType, array);
    if (target !== undefined && !primitive.listTargets()[target])
      primitive.addTarget(glb.document.createPrimitiveTarget());
    (primitive.listTargets()[target ?? -1] ?? primitive).setAttribute(semantic, accessor);
  }
  return primitive;
}

/** Corners that agree in every attribute share a vertex. */
function trianglesOf(
  glb: Glb,
  streams: readonly Stream[],
  corners: readonly number[],
  { cornerVertices }: Geometry,
): Primitive {
  const varying = streams.filter(({ isPerVertex }) => !isPerVertex);
  const indexes = new Map<string, number>();
  const kept: [corner: number, vertex: number][] = [];
  const indices = corners.map((corner) => {
    const vertex = cornerVertices[corner] ?? 0;
    const key = `${vertex} ${varying.map(({ at }) => at(corner, vertex))}`;
    if (!indexes.has(key)) indexes.set(key, kept.push([corner, vertex]) - 1);
    return indexes.get(key) ?? 0;
  });
  const array = kept.length <= LARGEST_SHORT_INDEX ? Uint16Array.from(indices) : Uint32Array.from(indices);
  return primitiveOf(glb, streams, kept).setIndices(glb.accessor('SCALAR', array));
}

/** An object's mesh in its own space, with a primitive for each material slot in use. */
export function addMesh(
  glb: Glb,
  graph: EntityGraph,
  object: ObjectPart,
  geometry: Geometry,
  more: readonly Stream[] = [],
): GltfMesh {
  const mesh = graph.meshOf(object) as Frozen<Mesh>;
  const result = glb.document.createMesh();
  const faces = facesOf(geometry, geometry.positions);
  const slotCount = graph.materialNames(object).length;
  const bySlot = groupBy(faces.entries(), ([index, { points }]) =>
    points.length < 3 ? undefined : Math.max(0, Math.min(geometry.faceMaterials[index] ?? 0, slotCount - 1)),
  );
  if (bySlot.size === 0) {
    const vertices = Array.from({ length: mesh.vertexCount }, (_, vertex): [number, number] => [0, vertex]);
    const points = primitiveOf(glb, [positionStream(geometry), ...more], vertices);
    return result.addPrimitive(points.setMode(Primitive.Mode.POINTS as GLTF.MeshPrimitiveMode));
  }

  const streams = [...surfaceStreams(mesh, geometry, faces, object.data.vertexGroups), ...more];
  for (const [slot, members] of [...bySlot].sort(([a], [b]) => a - b)) {
    const primitive = trianglesOf(
      glb,
      streams,
      members.flatMap(([, face]) => triangulate(face)),
      geometry,
    );
    if (slotCount > 0) primitive.setMaterial(glb.document.createMaterial(`slot-${slot}`).setExtras({ slot }));
    for (const [index, target] of primitive.listTargets().entries())
      target.setName(mesh.shapeKeys[index + 1]?.name ?? '');
    result.addPrimitive(primitive);
  }
  return result.setWeights(mesh.shapeKeys.slice(1).map(({ value }) => (Number.isFinite(value) ? value : 0)));
}

/** Joint 0 is the armature itself, which holds still the vertices that no bone pulls on. */
function influencesOf(graph: EntityGraph, object: ObjectPart, { weights, positions }: Geometry): Influences[] {
  const bones = graph.bonesOf(graph.skinOf(object));
  const jointOfGroup = object.data.vertexGroups.map((name) => {
    const bone = findNamed(bones, name);
    return bone?.data.deforms ? bones.indexOf(bone) + 1 : undefined;
  });
  return Array.from({ length: positions.length / 3 }, (_, vertex): Influences => {
    const pulls = new Map<number, number>();
    for (const [group, weight] of weights?.[vertex] ?? []) {
      const joint = jointOfGroup[group];
      if (joint !== undefined && weight > 0) pulls.set(joint, Math.min(weight, 1));
    }
    const total = [...pulls.values()].reduce((sum, weight) => sum + weight, 0);
    const shares = [...pulls].map(([joint, weight]): Influences[number] => [joint, weight / total]);
    return shares.length > 0 ? shares.sort((a, b) => b[1] - a[1] || a[0] - b[0]) : [[0, 1]];
  });
}

/** A skin whose joints stand at rest, for a mesh that has this matrix in the scene. */
export function skinFor(glb: Glb, joints: readonly Node[], meshMatrix?: Frozen<Matrix>): Skin {
  const inverseBinds = joints.flatMap((joint) => {
    const bind = fromColumns(joint.getWorldMatrix());
    const inverse = determinant(bind) === 0 ? IDENTITY : invert(bind);
    const rows = meshMatrix ? multiply(inverse, meshMatrix) : inverse;
    return [0, 1, 2, 3].flatMap((column) => rows.map((row) => row[column] ?? 0));
  });
  const skin = glb.document.createSkin().setSkeleton(joints[0] ?? null);
  for (const joint of joints) skin.addJoint(joint);
  return skin.setInverseBindMatrices(glb.accessor('MAT4', Float32Array.from(inverseBinds)));
}

function addSkin(glb: Glb, graph: EntityGraph, object: ObjectPart, armature: ObjectPart): Skin {
  const meshWorld = restWorldMatrix(graph, object);
  const offset =
    determinant(meshWorld) === 0 ? IDENTITY : multiply(invert(meshWorld), restWorldMatrix(graph, armature));
  const root = glb.node(armature.id, offset);
  glb.scene.addChild(root);
  return skinFor(glb, [...glb.skeleton(root, graph.bonesOf(armature)).values()]);
}

/** An object's mesh, with the weights of its vertices if an armature deforms it. */
export function addSkinnedMesh(glb: Glb, graph: EntityGraph, object: ObjectPart, geometry: Geometry): GltfMesh {
  const weights = graph.skinOf(object) && skinStreams(influencesOf(graph, object, geometry));
  return addMesh(glb, graph, object, geometry, weights);
}

/** The GLB of an object's mesh, with its skeleton if it is skinned. */
export function meshGlb(graph: EntityGraph, object: ObjectPart, geometry: Geometry): Promise<Uint8Array> {
  const glb = new Glb();
  const node = glb.document.createNode();
  const armature = graph.skinOf(object);
  glb.scene.addChild(node);
  node.setMesh(addSkinnedMesh(glb, graph, object, geometry));
  if (armature) node.setSkin(addSkin(glb, graph, object, armature));
  return glb.bytes();
}
