import { boundsOf } from '@fl/svg';

/** A position seen from above: X and Z. */
export type Point = readonly [x: number, z: number];

/** A wall as geometry sees it. An index of -1 is none. */
export interface PlanWall {
  from: number;
  to: number;
  adjoin: number;
  mirror: number;
  dualAdjoin: number;
  dualMirror: number;
}

/** A sector as geometry sees it, whichever format it came from. Y points up. */
export interface PlanSector {
  name: string;
  layer: number;
  floor: number;
  ceiling: number;
  vertices: readonly Point[];
  walls: readonly PlanWall[];
  /** Its floor or ceiling slopes, so their heights apply only along the hinge. */
  isSloped: boolean;
  /** Part of it could not be read, so nothing should be concluded from the rest. */
  isDamaged: boolean;
}

/** A position in space: X, Y and Z, with Y up. */
export type Position = readonly [x: number, y: number, z: number];

/** The two ends of a wall, if its sector has both. */
export function endsOf({ vertices }: PlanSector, wall: PlanWall): readonly [Point, Point] | undefined {
  const from = vertices[wall.from];
  const to = vertices[wall.to];
  return from && to && [from, to];
}

/** The length of a sector's wall, or 0 if one of its vertices is missing. */
export function wallLength(sector: PlanSector, index: number): number {
  const wall = sector.walls[index];
  const ends = wall && endsOf(sector, wall);
  return ends ? Math.hypot(ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]) : 0;
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Whether a sector's walls enclose a point, by the even-odd rule. A point on a wall is inside. */
export function encloses(sector: PlanSector, x: number, z: number): boolean {
  let isInside = false;
  for (const wall of sector.walls) {
    const ends = endsOf(sector, wall);
    if (!ends) continue;
    const [[x0, z0], [x1, z1]] = ends;
    const side = (x1 - x0) * (z - z0) - (z1 - z0) * (x - x0);
    if (Math.abs(side) < 1e-9 && (x - x0) * (x - x1) <= 0 && (z - z0) * (z - z1) <= 0) return true;
    const crossesRow = z0 > z !== z1 > z;
    const isToTheEast = side > 0 === z1 > z0;
    if (crossesRow && isToTheEast) isInside = !isInside;
  }
  return isInside;
}

/** Whether a height is between a sector's floor and ceiling. Any height may, where one of them slopes. */
export function spans(sector: PlanSector, y: number): boolean {
  return sector.isSloped || (y >= sector.floor && y <= sector.ceiling);
}

/** Says in which direction a position is outside a sector, for a message. */
export function describeOutside(sector: PlanSector, [x, y, z]: Position): string {
  if (!encloses(sector, x, z)) return 'outside the walls';
  return y < sector.floor ? 'below the floor' : 'above the ceiling';
}

/** Finds the sector of a position as Dark Forces does. */
export class SectorFinder {
  readonly #candidates;

  constructor(sectors: readonly PlanSector[]) {
    this.#candidates = sectors
      .map((sector, index) => {
        const { minX: left, maxX: right, minY: bottom, maxY: top } = boundsOf(sector.vertices);
        const size = (Math.floor(right - left) + 1) * (Math.floor(top - bottom) + 1);
        return { sector, index, left, right, bottom, top, size };
      })
      .sort((a, b) => a.size - b.size);
  }

  #find(x: number, y: number | undefined, z: number): number | undefined {
    for (const { sector, index, left, right, bottom, top } of this.#candidates) {
      if (x < left || x > right || z < bottom || z > top) continue;
      if ((y === undefined || spans(sector, y)) && encloses(sector, x, z)) return index;
    }
    return undefined;
  }

  /** Among the sectors that contain a position, the one with the smallest bounding box; the first on a tie. */
  holding([x, y, z]: Position): number | undefined {
    return this.#find(x, y, z);
  }

  /** The same, at any height. */
  around([x, , z]: Position): number | undefined {
    return this.#find(x, undefined, z);
  }
}
