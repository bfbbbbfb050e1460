import { addToGroup } from '@fl/core/internal';
import { endsOf, type PlanSector, type Point } from '../plan/plan';
import { planOfSector } from '../plan-of';
import { type MapDraft, sectorAt, type WallPlace } from './places';
import { adjoinWalls, splitWall } from './walls';

interface SolidWall {
  place: WallPlace;
  plan: PlanSector;
  from: Point;
  to: Point;
}

/** How far a corner may be from a wall and still count as on it: the rounding of three decimals. */
const NEAR = 0.001;

function solidWallsOf(map: MapDraft): SolidWall[] {
  return (map.Sectors ?? []).map(planOfSector).flatMap((plan, sector) =>
    plan.walls.flatMap((wall, index): SolidWall[] => {
      const ends = wall.adjoin < 0 && endsOf(plan, wall);
      if (!ends || ends[0].join() === ends[1].join()) return [];
      return [{ place: [sector, index], plan, from: ends[0], to: ends[1] }];
    }),
  );
}

/** The height of the opening that two walls would make. `undefined` if they are in one sector, or on different storeys. */
function openingBetween({ plan: a }: SolidWall, { plan: b }: SolidWall): number | undefined {
  const height = Math.min(a.ceiling, b.ceiling) - Math.max(a.floor, b.floor);
  const hasShutDoor = a.floor === a.ceiling || b.floor === b.ceiling;
  if (a === b) return undefined;
  const canOpen = height > 0 || (height === 0 && hasShutDoor) || a.isSloped || b.isSloped;
  return canOpen ? height : undefined;
}

/** The corners of `other` that are within `wall`, if the two run along each other in opposite directions. */
function cutsBy(other: SolidWall, { from, to }: SolidWall): { point: Point; along: number }[] {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const east = (to[0] - from[0]) / length;
  const north = (to[1] - from[1]) / length;
  const isOnLine = ([x, z]: Point): boolean => Math.abs((x - from[0]) * north - (z - from[1]) * east) <= NEAR;
  if (!isOnLine(other.from) || !isOnLine(other.to)) return [];
  const cutAt = (point: Point) => ({ point, along: (point[0] - from[0]) * east + (point[1] - from[1]) * north });
  const start = cutAt(other.from);
  const end = cutAt(other.to);
  return start.along > end.along ? [start, end].filter(({ along }) => along > NEAR && along < length - NEAR) : [];
}

function splitAtNeighbours(map: MapDraft, isWanted: (a: SolidWall, b: SolidWall) => boolean): void {
  const walls = solidWallsOf(map);
  for (const wall of walls) {
    const facing = walls.filter((other) => isWanted(wall, other) && openingBetween(wall, other) !== undefined);
    const cuts = facing.flatMap((other) => cutsBy(other, wall)).sort((a, b) => a.along - b.along);
    let rest = wall.place;
    for (const [at, { point, along }] of cuts.entries()) {
      if (along - (cuts[at - 1]?.along ?? 0) > NEAR) rest = splitWall(map, rest, point);
    }
  }
}

/** Options of `autoAdjoin`. */
export interface AutoAdjoinOptions {
  /** Make only openings that have one of these sectors on a side. */
  sectors?: readonly number[] | undefined;
  /** First split walls that run along each other for only a part of their length. */
  split?: boolean | undefined;
}

/**
 * Adjoins every pair of solid walls that have the same end points, if their sectors overlap in height. If a wall has
 * several candidates, the tallest opening is used. Returns the pairs.
 *
 * @example
 * ```js
 * import { addSector, autoAdjoin, createMap } from '@fl/tfem';
 *
 * const room = { sector: { Ceiling: { Height: 16 } } };
 * createMap({ FeatureSet: 'TFE' }).edit((draft) => {
 *   addSector(draft, [[0, 0], [0, 8], [8, 8], [8, 0]], room);
 *   addSector(draft, [[8, 0], [8, 8], [16, 8], [16, 0]], room);
 *   console.log(JSON.stringify(autoAdjoin(draft)));
 *   // → [[[0,2],[1,0]]]
 * });
 * ```
 */
export function autoAdjoin(map: MapDraft, { sectors, split }: AutoAdjoinOptions = {}): [WallPlace, WallPlace][] {
  for (const index of sectors ?? []) sectorAt(map, index);
  const chosen = sectors && new Set(sectors);
  const isWanted = (a: SolidWall, b: SolidWall): boolean => !chosen || chosen.has(a.place[0]) || chosen.has(b.place[0]);
  if (split) splitAtNeighbours(map, isWanted);

  const byEnds = new Map<string, SolidWall[]>();
  const candidates: { a: SolidWall; b: SolidWall; height: number }[] = [];
  for (const b of solidWallsOf(map)) {
    for (const a of byEnds.get(`${b.to} ${b.from}`) ?? []) {
      const height = openingBetween(a, b);
      if (height !== undefined && isWanted(a, b)) candidates.push({ a, b, height });
    }
    addToGroup(byEnds, `${b.from} ${b.to}`, b);
  }
  const opened = new Set<SolidWall>();
  const pairs: [WallPlace, WallPlace][] = [];
  for (const { a, b } of candidates.sort((one, other) => other.height - one.height)) {
    if (opened.has(a) || opened.has(b)) continue;
    opened.add(a).add(b);
    adjoinWalls(map, a.place, b.place);
    pairs.push([a.place, b.place]);
  }
  return pairs;
}
