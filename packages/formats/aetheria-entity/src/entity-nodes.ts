import type { Geometry, Matrix } from '@fl/blend';
import { findNamed } from '@fl/blend/authoring';
import { decompose } from '@fl/blend/internal';
import type { Frozen } from '@fl/core';
import { CONTRACT, type Key, type Noun, PREFIX } from './contract';
import type { EntityNode } from './entity';
import { fitCollider, tidy } from './fit-collider';
import type { Part } from './part';
import type { ObjectPart, Survey } from './survey';
import { localMatrix, parentBoneOf, restMatrix } from './transforms';

export type Geometries = ReadonlyMap<string, Geometry>;

/** A record without its keys that are `undefined`. */
export function defined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** The sound properties whose keys start with `prefix`, without it. */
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
    position: position.map(tidy),
    rotation: rotation.map(tidy),
    scale: scale.map(tidy),
  } as EntityNode['transform'];
}

function roleFields(survey: Survey, object: ObjectPart, geometries: Geometries): Partial<EntityNode> {
  switch (object.get('role')) {
    case 'visual':
      return { lod: survey.lodSourceOf(object)?.get('lod'), part: object.get('visual.part') };
    case 'collision': {
      const mesh = survey.meshOf(object);
      const positions = mesh && geometries.get(mesh.name)?.positions;
      const sizes = positions && mesh.bounds && fitCollider(object.get('collider.shape'), positions, mesh.bounds);
      return { collider: { ...fieldsUnder(object, 'collider.'), ...sizes } };
    }
    case 'destruction-piece':
      return {
        piece: defined({
          set_id: survey.setOf(object)?.get('destruction.set_id'),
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
export function nodesOf(survey: Survey, object: ObjectPart, geometries: Geometries): EntityNode[] {
  const materials = survey.materialNames(object).map((name) => survey.material(name)?.id ?? null);
  const own = {
    id: object.id,
    name: object.name,
    role: object.get('role'),
    parent: (parentBoneOf(survey, object) ?? survey.object(object.data.parent))?.id,
    transform: transformOf(localMatrix(survey, object)),
    mesh: survey.meshOf(object)?.name,
    materials: materials.length > 0 ? materials : undefined,
    skin: survey.skinOf(object)?.id,
    ...roleFields(survey, object, geometries),
  };
  const bones = survey.bonesOf(object);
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
