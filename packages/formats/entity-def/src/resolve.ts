import type { Subject } from '@fl/core/format';
import type { InSi } from '@fl/fighters-common';
import { type Entity, type FilledEntity, schema } from './schema';

/** An entity as the game sees it, with defaults filled in. */
export type ResolvedEntity = InSi<Entity>;

const COLLISION_RADII: Readonly<Record<string, number>> = {
  air_vehicle: 8,
  player: 8,
  ground_vehicle: 15,
  naval_vehicle: 15,
  structure: 15,
};
const MOST_DECOYS = 65535;

export function resolveEntity(subject: Subject<Entity>): FilledEntity {
  const resolved: ResolvedEntity = schema.resolve(subject);
  const { entity } = resolved;
  if (!entity) return resolved as FilledEntity;
  if (entity.collision_radius_m === 0) entity.collision_radius_m = COLLISION_RADII[entity.category ?? ''] ?? 0;
  if (entity.category === 'projectile' && !subject.has(['entity', 'projectile_kind']))
    entity.projectile_kind = 'missile';
  if (entity.category !== 'projectile' && subject.value.entity?.projectile_kind === '') delete entity.projectile_kind;
  for (const key of ['chaff_count', 'flare_count'] as const) {
    if (entity[key] !== undefined) entity[key] = Math.min(MOST_DECOYS, Math.max(0, entity[key]));
  }
  return resolved as FilledEntity;
}
