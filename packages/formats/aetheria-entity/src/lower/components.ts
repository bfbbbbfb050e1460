import { choice, type Field, number, optional, record, vector } from '@fl/core/schema';
import { CONTRACT } from '../contract';
import type { EntityNode } from '../entity';
import type { PrefabComponent, Strings } from './envelope';

function fieldsUnder(
  fields: Readonly<Record<string, Field>>,
  prefix: string,
  optionals: readonly string[] = [],
): Record<string, Field> {
  const entries = Object.entries(fields).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(
    entries.map(([key, field]) => [
      key.slice(prefix.length),
      optionals.includes(key.slice(prefix.length)) ? optional(field) : field,
    ]),
  );
}

const { object, bone, collection } = CONTRACT;

/** The six components, by the middle of their type: `gamecult.prefab.<name>.v1`. */
export const COMPONENTS = {
  collider: record("A collision shape, in the node's own space.", {
    ...fieldsUnder(object, 'collider.'),
    center: vector("The middle of the mesh's bounding box.", 3),
    size: vector("The full extent of the mesh's bounding box.", 3),
    radius: optional(number('The radius of a sphere or capsule.')),
    height: optional(number("A capsule's length from tip to tip.")),
    axis: optional(choice('The long axis of a capsule.', ['local:X', 'local:Y', 'local:Z'])),
  }),
  socket: record('A hardpoint. Equipment attaches with -Y forward and +Z up.', {
    ...fieldsUnder(object, 'socket.'),
    region_id: object.region_id,
  }),
  port: record('Where exhaust, a missile or a drone leaves.', fieldsUnder(object, 'port.', ['sequence', 'flow_axis'])),
  emission_surface: record("The node's mesh emits particles, and is not drawn.", {
    group_id: object['port.group_id'],
    flow_axis: object['port.flow_axis'],
    area: number("The area of the mesh in square metres, before the node's scale."),
  }),
  destruction_piece: record('A piece that appears when its set is chosen for an explosion.', {
    set_id: collection['destruction.set_id'],
    ...fieldsUnder(object, 'destruction.'),
  }),
  joint: record(
    'The bone is a joint.',
    fieldsUnder(bone, 'joint.', ['parent_body_id', 'child_body_id', 'axis', 'limit_min', 'limit_max']),
  ),
};

export function componentType(name: string): string {
  return `gamecult.prefab.${name}.v1`;
}

/** Typed values as the envelope holds them: `true`, `0.25`, `1,2,3`. */
export function toStrings(values: object): Strings {
  return Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])),
  );
}

export function componentsOf(
  { collider, socket, port, piece, joint }: EntityNode,
  area: () => number,
): PrefabComponent[] {
  const values: Record<keyof typeof COMPONENTS, object | undefined> = {
    collider,
    socket,
    port,
    emission_surface:
      port?.kind === 'thruster' ? { group_id: port.group_id, flow_axis: port.flow_axis, area: area() } : undefined,
    destruction_piece: piece,
    joint,
  };
  return Object.entries(values).flatMap(([name, value]) =>
    value ? [{ Type: componentType(name), Properties: toStrings(value) }] : [],
  );
}
