import type { Sound, Subject } from '@fl/core/format';
import type { Resolved } from '@fl/core/schema';
import {
  fromAnchor,
  fromWorld,
  HOME,
  type LatLon,
  type LatLonAlt,
  toWorld,
  type Vector,
} from '@fl/fighters-common/sphere';
import { isEmptyStation, type Mission, type MissionWithDefaults, schema } from './schema';

type MissionObject = Resolved<Mission['objects'][number]>;
type Side = Required<Exclude<Mission['sides'][number], string>>;

/** A mission as the game sees it. */
export interface ResolvedMission extends Omit<Resolved<Mission>, 'anchor' | 'sides' | 'objects'> {
  anchor?: LatLon;
  /** Each side in its long form. `allies` includes the sides that it lists and the sides that list it. */
  sides: Side[];
  /**
   * An empty loadout station is `""`. `place` and `world` are the start position, before it is moved onto the terrain.
   */
  objects: (MissionObject & { place?: LatLonAlt; world?: Vector })[];
}

/** The result of `resolve` for a mission without errors. Every required key and every key with a default is present. */
export interface FilledMission
  extends Omit<MissionWithDefaults, 'anchor' | 'sides' | 'objects'>,
    Pick<ResolvedMission, 'anchor' | 'sides'> {
  objects: (MissionWithDefaults['objects'][number] & { place?: LatLonAlt; world?: Vector })[];
}

function resolveSides(written: Resolved<Mission>['sides'] = []): Side[] {
  const sides = written.map((side) => (typeof side === 'string' ? { id: side } : side));
  const allies = new Map(sides.map(({ id }) => [id, new Set<string>()]));
  for (const { id, allies: named = [] } of sides) {
    for (const other of named) {
      if (id === undefined || other === id || !allies.has(other)) continue;
      allies.get(id)?.add(other);
      allies.get(other)?.add(id);
    }
  }
  return sides.flatMap(({ id, alert = 'peacetime' }) =>
    id === undefined ? [] : { id, allies: [...(allies.get(id) ?? [])], alert },
  );
}

export function anchorOf(written: Resolved<Mission>['anchor']): LatLon | undefined {
  const { lat, lon } = written === 'home' ? HOME : (written ?? {});
  return lat === undefined || lon === undefined ? undefined : { lat, lon };
}

export function startOf(
  { pos, alt, lat, lon }: Pick<Sound<Mission['objects'][number]>, 'pos' | 'alt' | 'lat' | 'lon'>,
  anchor: LatLon | undefined,
): { place?: LatLonAlt; world?: Vector } {
  if (!pos) return {};
  const [x = 0, y = 0, z = 0] = pos;
  const point: Vector = [x, alt ?? y, z];
  const place =
    lat !== undefined && lon !== undefined ? { lat, lon, alt: point[1] } : anchor && fromAnchor(anchor, point);
  return place ? { place, world: toWorld(place) } : { place: fromWorld(point), world: point };
}

export function resolveMission(subject: Subject<Mission>): ResolvedMission {
  const { anchor: written, sides, objects = [], ...rest } = schema.resolve(subject);
  const anchor = anchorOf(written);
  // Stations count by position, so a bad one is emptied, not left out.
  const loadouts = subject.value.objects?.flatMap((object) => (object ? [object.loadout] : [])) ?? [];
  return {
    ...rest,
    ...(anchor && { anchor }),
    sides: resolveSides(sides),
    objects: objects.map((object, index) => {
      const loadout = loadouts[index]?.map((store) => (isEmptyStation(store) ? '' : (store ?? '')));
      return { ...object, ...(loadout && { loadout }), ...startOf(object, anchor) };
    }),
  };
}

/**
 * The relationship between two sides at the start of a mission. `undefined` if the mission has no such side.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse, relationship, resolve } from '@fl/mission';
 *
 * const mission = resolve(parse(readFileSync('test-corpus/fighters-legacy/missions/first_patrol.yaml')));
 * console.log(relationship(mission, 'blue', 'red'));
 * // → hostile
 * ```
 */
export function relationship(
  { sides }: Pick<ResolvedMission, 'sides'>,
  a: string,
  b: string,
): 'friendly' | 'hostile' | undefined {
  const first = sides.find(({ id }) => id === a);
  const second = sides.find(({ id }) => id === b);
  if (!first || !second) return undefined;
  return a === b || first.allies.includes(b) ? 'friendly' : 'hostile';
}
