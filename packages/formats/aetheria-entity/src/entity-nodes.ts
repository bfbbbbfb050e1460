import type { Geometry, Matrix } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import { decompose } from '@fl/blend/internal';
import type { Frozen } from '@fl/core';
import { CONTRACT, type Key, type Noun, PREFIX } from './contract';
import type { EntityNode } from './entity';
import type { EntityGraph, ObjectPart } from './entity-graph';
import { fitCollider, shortestFloat } from './fit-collider';
import type { Part } from './part';
import { localMatrix, parentBoneOf, restMatrix } from './transforms';

export type Geometries = ReadonlyMap<string, Geometry>;

/** A record without its keys that are `undefined`. */
export function defined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** The valid properties whose keys start with `prefix`, with the prefix removed. */
export function fieldsUnder<N extends Noun>(part: Part<N>, prefix: string): object {
  const keys = Object.keys(CONTRACT[part.noun]).filter((key) => key.startsWith(prefix));
  return defined(Object.fromEntries(keys.map((key) => [key.slice(prefix.length), part.get(key as Key<N>)])));
}

export function isJoint(bone: Part<'bone'>): boolean {
  return (
    bone.get('role') === 'joint' || Object.keys(bone.data.properties).some((key) => key.startsWith(`${PREFIX}joint.`))
  );
}

export function transformOf(matrix: Frozen<Matrix>): EntityNode['transform'] {
  const { position, rotation, scale } = decompose(matrix);
  return {
    position: position.map(shortestFloat),
    rotation: rotation.map(shortestFloat),
    scale: scale.map(shortestFloat),
  } as EntityNode['transform'];
}

function roleFields(graph: EntityGraph, object: ObjectPart, geometries: Geometries): Partial<EntityNode> {
  switch (object.get('role')) {
    case 'visual':
      return { lod: graph.lodSourceOf(object)?.get('lod'), part: object.get('visual.part') };
    case 'collision': {
      const mesh = graph.meshOf(object);
      const positions = mesh && geometries.get(mesh.name)?.positions;
      const sizes = positions && mesh.bounds && fitCollider(object.get('collider.shape'), positions, mesh.bounds);
      return { collider: { ...fieldsUnder(object, 'collider.'), ...sizes } };
    }
    case 'destruction-piece':
      return {
        piece: defined({
          set_id: graph.setOf(object)?.get('destruction.set_id'),
          ...fieldsUnder(object, 'destruction.'),
        }),
      };
    case 'socket':
      return { socket: defined({ ...fieldsUnder(object, 'socket.'), region_id: object.get('region_id') }) };
    case 'port':
      return { port: fieldsUnder(object, 'port.') };
    default:
      return {};
  }
}

/** The node of an object, then those of its bones. One without an id has none. */
export function nodesOf(graph: EntityGraph, object: ObjectPart, geometries: Geometries): EntityNode[] {
  const materials = graph.materialNames(object).map((name) => graph.material(name)?.id ?? null);
  const own = {
    id: object.id,
    name: object.name,
    role: object.get('role'),
    parent: (parentBoneOf(graph, object) ?? graph.object(object.data.parent))?.id,
    transform: transformOf(localMatrix(graph, object)),
    mesh: graph.meshOf(object)?.name,
    materials: materials.length > 0 ? materials : undefined,
    skin: graph.skinOf(object)?.id,
    ...roleFields(graph, object, geometries),
  };
  const bones = graph.bonesOf(object);
  const boneNodes = bones.map((bone) => ({
    id: bone.id,
    name: bone.name,
    role: isJoint(bone) ? 'joint' : 'bone',
    parent: (findNamed(bones, bone.data.parent) ?? object).id,
    transform: transformOf(restMatrix(bones, bone)),
    joint: isJoint(bone) ? fieldsUnder(bone, 'joint.') : undefined,
  }));
  return [own, ...boneNodes].filter(({ id }) => id !== undefined).map(defined) as EntityNode[];
}
