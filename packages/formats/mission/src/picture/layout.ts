// Where the parts of a mission lie on a flat map, in kilometres.
import type { Sound } from '@fl/core/format';
import { type LatLon, toAnchor } from '@fl/fighters-common/sphere';
import type { Point } from '@fl/svg';
import { readNumber } from '../phrases';
import { anchorOf, startOf } from '../resolve';
import type { Mission } from '../schema';

export type MissionObject = Sound<Mission['objects'][number]>;
type Zone = Sound<NonNullable<Mission['airspace_zones']>[number]>;

/** An object, by its position in the mission's list. */
export interface PlacedObject {
  index: number;
  object: MissionObject;
  /** `undefined` when its position cannot be read. */
  at: Point | undefined;
  altitude: number | undefined;
  route: Point[];
  /** How far its missiles reach, if its `ai` says. */
  range: number | undefined;
}

/** A polygon, or a circle around its one point. */
export interface PlacedZone {
  index: number;
  zone: Zone;
  points: Point[];
  radius: number | undefined;
}

export interface Layout {
  /** Points are east and north of this. Without it, they are the world's x and z. */
  origin: LatLon | undefined;
  isAnchored: boolean;
  objects: PlacedObject[];
  zones: PlacedZone[];
}

/** Nearer a pole, north turns too quickly across a map. */
const HIGHEST_LATITUDE = 80;

const inKm = (across: number, along: number): Point => [across / 1000, along / 1000];

function rangeOf({ ai = '', player, route }: MissionObject): number | undefined {
  const [behaviour, range = ''] = ai.trim().split(/ +/);
  const metres = behaviour === 'sam' && !player && !route?.length ? readNumber(range) : undefined;
  return metres !== undefined && metres > 0 && Number.isFinite(metres) ? metres / 1000 : undefined;
}

function placeZone(zone: Zone | undefined, index: number): PlacedZone[] {
  if (zone?.type === 'circle' && zone.center && zone.radius) {
    const [x = 0, , z = 0] = zone.center;
    return [{ index, zone, points: [inKm(x, z)], radius: zone.radius / 1000 }];
  }
  if (zone?.type !== 'polygon' || !zone.vertices?.length) return [];
  const points = zone.vertices.flatMap((vertex) => (vertex ? [inKm(vertex[0] ?? 0, vertex[1] ?? 0)] : []));
  return [{ index, zone, points, radius: undefined }];
}

export function layoutOf(mission: Sound<Mission>): Layout {
  const anchor = anchorOf(mission.anchor);
  const listed = mission.objects?.flatMap((object, index) => (object ? [{ object, index }] : [])) ?? [];
  // Zones are in world coordinates, and the game rejects them beside an anchor.
  const zones = anchor ? [] : (mission.airspace_zones?.flatMap(placeZone) ?? []);
  const first = startOf(listed.find(({ object }) => object.pos)?.object ?? {}, anchor).place;
  const hasNorth = first !== undefined && Math.abs(first.lat) <= HIGHEST_LATITUDE && zones.length === 0;
  const origin = anchor ?? (hasNorth ? first : undefined);

  function pointOf(where: Parameters<typeof startOf>[0]): Point | undefined {
    const { place, world } = startOf(where, anchor);
    if (!place || !world) return undefined;
    const [across, , along] = origin ? toAnchor(origin, place) : world;
    return Number.isFinite(across + along) ? inKm(across, along) : undefined;
  }

  const objects = listed.map(({ object, index }) => ({
    index,
    object,
    at: pointOf(object),
    altitude: startOf(object, anchor).place?.alt,
    route: (object.player ? [] : (object.route ?? [])).map((pos) => pointOf({ pos })).filter((at) => at !== undefined),
    range: rangeOf(object),
  }));
  return { origin, isAnchored: anchor !== undefined, objects, zones };
}
