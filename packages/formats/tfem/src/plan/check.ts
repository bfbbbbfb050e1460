import type { Path, Severity } from '@fl/core';
import { show } from '@fl/core/format';
import type { Report } from '../report';
import { triangleArea } from './loops';
import { endsOf, isSamePoint, type PlanSector, type PlanWall, type Point } from './plan';

/** The diagnostics that the geometry of any map can give. */
export type MapCode =
  | 'map/unknown-class'
  | 'map/adjoin-gap'
  | 'map/duplicate-name'
  | 'map/floor-above-ceiling'
  | 'map/index-out-of-range'
  | 'map/inside-out'
  | 'map/light-range'
  | 'map/object-outside'
  | 'map/one-way-adjoin'
  | 'map/open-loop'
  | 'map/self-adjoin'
  | 'map/stray-mirror'
  | 'map/too-few-walls'
  | 'map/untextured-step'
  | 'map/zero-length-wall';

/** Where a format keeps each part of the geometry. */
export interface PlanPaths extends Record<keyof PlanWall | 'name' | 'floor', Path> {
  sectors: string;
  vertices: string;
  walls: string;
}

/** Reports an index that is neither -1 nor a position in a list of `count`. `path` is worked out only if need be. */
export function checkIndex(
  report: Report<MapCode>,
  index: number | undefined,
  count: number,
  what: string,
  path: () => Path,
): boolean {
  if (index === undefined || (index >= -1 && index < count)) return true;
  reportIndex(report, 'error', index, count, what, path());
  return false;
}

function adviceOnIndex(count: number): string {
  if (count === 0) return 'Add an item to the list first: it is empty.';
  return count === 1 ? 'Use 0, the only item in the list.' : `Use a number from 0 to ${count - 1}.`;
}

/** Reports an index that is not a position in a list of `count`. */
export function reportIndex(
  report: Report<MapCode>,
  severity: Severity,
  index: number,
  count: number,
  what: string,
  path: Path,
  outcome = 'The game reads past the end of the list, and may crash.',
): void {
  const hint = adviceOnIndex(count);
  report[severity]('map/index-out-of-range', path, `There is no ${what} ${index}. ${outcome}`, { hint });
}

/** The game compares this much of a sector's name, in any case. */
export function foldSectorName(name: string): string {
  return name.slice(0, 16).toLowerCase();
}

const PAIRS = [
  ['adjoin', 'mirror'],
  ['dualAdjoin', 'dualMirror'],
] as const;

/** One texel. Editors round each sector's vertices on their own, which leaves gaps far smaller. */
const VISIBLE_GAP = 1 / 8;

const ORIGIN: Point = [0, 0];

type Ends = readonly [Point, Point];

/** How far a wall's ends are from those of its mirror, which runs the other way. */
function gapBetween([from, to]: Ends, [backFrom, backTo]: Ends): number {
  const apart = (a: Point, b: Point): number => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
  return Math.max(apart(from, backTo), apart(to, backFrom));
}

const hasOpening = ({ walls }: PlanSector): boolean => walls.some(({ adjoin }) => adjoin !== -1);

class PlanChecker {
  readonly #sectors: readonly PlanSector[];
  readonly #paths: PlanPaths;
  readonly #report: Report<MapCode>;
  readonly #isDarkForces: boolean;
  readonly #hasOpenings: boolean;
  readonly #names = new Map<string, number>();

  constructor(sectors: readonly PlanSector[], paths: PlanPaths, report: Report<MapCode>, isDarkForces: boolean) {
    this.#sectors = sectors;
    this.#paths = paths;
    this.#report = report;
    this.#isDarkForces = isDarkForces;
    this.#hasOpenings = sectors.some(hasOpening);
  }

  #wallPath(sector: number, wall: number, part?: keyof PlanWall): Path {
    const paths = this.#paths;
    return [paths.sectors, sector, paths.walls, wall, ...(part ? paths[part] : [])];
  }

  sector(sector: PlanSector, index: number): void {
    const paths = this.#paths;
    const report = this.#report;
    if (sector.isDamaged) return;
    if (sector.floor > sector.ceiling && !sector.isSloped) {
      const message = `The floor of sector ${index} is above its ceiling, so nothing fits in it.`;
      const hint = 'Lower the floor or raise the ceiling. No change is needed if a script moves them apart.';
      report.warning('map/floor-above-ceiling', [paths.sectors, index, ...paths.floor], message, { hint });
    }
    let hasAllVertices = true;
    for (const [at, wall] of sector.walls.entries()) {
      hasAllVertices = this.#ends(sector, index, wall, at) && hasAllVertices;
      for (const pair of PAIRS) this.#adjoin(sector, index, wall, at, pair);
    }
    if (sector.walls.length < 3) {
      const message = `Sector ${index} has no area: it needs at least 3 walls, but has ${sector.walls.length}.`;
      report.warning('map/too-few-walls', [paths.sectors, index], message, {
        hint: 'Add walls, or remove the sector.',
      });
    } else if (hasAllVertices) this.#loops(sector, index);
  }

  name(name: string, index: number): void {
    if (name === '') return;
    const first = this.#names.get(foldSectorName(name));
    if (first === undefined) {
      this.#names.set(foldSectorName(name), index);
      return;
    }
    const pathOf = (sector: number): Path => [this.#paths.sectors, sector, ...this.#paths.name];
    const message = `Sector ${index} has the same name as sector ${first}: ${show(name)}. Scripts can reach only the first one.`;
    this.#report.warning('map/duplicate-name', pathOf(index), message, {
      hint: 'Rename one of them. The game compares only the first 16 characters, and ignores case.',
      related: [{ where: pathOf(first), message: 'The name is first used here.' }],
    });
  }

  #ends({ vertices, walls }: PlanSector, index: number, wall: PlanWall, at: number): boolean {
    const from = vertices[wall.from];
    const to = vertices[wall.to];
    if (from && to) {
      // A sector with too few walls is reported as a whole.
      if (!isSamePoint(from, to) || walls.length < 3) return true;
      const message = `Wall ${at} of sector ${index} starts and ends at ${from.join(', ')}, so it cannot be seen.`;
      const hint = 'Move one of its vertices, or remove the wall.';
      this.#report.warning('map/zero-length-wall', this.#wallPath(index, at), message, { hint });
      return true;
    }
    for (const end of ['from', 'to'] as const) {
      if (vertices[wall[end]]) continue;
      reportIndex(this.#report, 'error', wall[end], vertices.length, 'vertex', this.#wallPath(index, at, end));
    }
    return false;
  }

  #adjoin(
    sector: PlanSector,
    index: number,
    wall: PlanWall,
    at: number,
    [adjoinKey, mirrorKey]: (typeof PAIRS)[number],
  ) {
    const adjoin = wall[adjoinKey];
    const mirror = wall[mirrorKey];
    if (adjoin === -1 && mirror === -1) return;
    const report = this.#report;
    const subject = (): string => `Wall ${at} of sector ${index}`;
    const path = (key: keyof PlanWall): Path => this.#wallPath(index, at, key);
    if (adjoin === -1) {
      const hint = 'Set the mirror to -1, or set the adjoin to the sector that the wall opens into.';
      report.warning('map/stray-mirror', path(mirrorKey), `${subject()} has a mirror but no adjoin, so it is solid.`, {
        hint,
      });
      return;
    }
    const other = this.#sectors[adjoin];
    if (!other) reportIndex(report, 'error', adjoin, this.#sectors.length, 'sector', path(adjoinKey));
    if (!other || other.isDamaged) return;
    const back = other.walls[mirror];
    if (!back) {
      const outcome = `${subject()} cannot open into sector ${adjoin} without it${this.#isDarkForces ? ', so the game makes it solid' : ''}.`;
      const severity = this.#isDarkForces ? 'warning' : 'error';
      reportIndex(report, severity, mirror, other.walls.length, 'mirror wall', path(mirrorKey), outcome);
      return;
    }
    const ends = endsOf(sector, wall);
    const backEnds = endsOf(other, back);
    const gap = ends && backEnds ? gapBetween(ends, backEnds) : Infinity;
    const leadsBack =
      (back.adjoin === index && back.mirror === at) || (back.dualAdjoin === index && back.dualMirror === at);
    if (adjoin === index) {
      // Two walls back to back are how a grating or a force field is hung inside one sector.
      if (leadsBack && mirror !== at && gap < VISIBLE_GAP) return;
      const message = `${subject()} is adjoined to its own sector. The game may draw the sector inside itself again and again.`;
      report.warning('map/self-adjoin', path(adjoinKey), message, {
        hint: 'Adjoin the wall to another sector, or make it solid.',
      });
      return;
    }
    const related = () => [{ where: this.#wallPath(adjoin, mirror), message: 'The mirror wall.' }];
    if (!leadsBack) {
      const found = back.adjoin === -1 ? 'is solid' : `leads to wall ${back.mirror} of sector ${back.adjoin}`;
      const message = `${subject()} leads to wall ${mirror} of sector ${adjoin}, but that wall ${found}. The opening works from one side only.`;
      const hint = `On that wall, set the adjoin to ${index} and the mirror to ${at}. Or correct this wall.`;
      // Sectors that are on top of each other often share a neighbour, whose wall a script turns to one or the other.
      const severity = this.#isDarkForces && back.adjoin !== -1 && gap < VISIBLE_GAP ? 'info' : 'warning';
      report[severity]('map/one-way-adjoin', path(adjoinKey), message, { hint, related: related() });
      return;
    }
    // Both walls of a pair have the same gap, so the first speaks for them.
    if (adjoin < index && !sector.isDamaged) return;
    if (!ends || !backEnds || gap === 0) return;
    const isVisible = gap >= VISIBLE_GAP;
    const outcome = isVisible ? 'The player may see a seam.' : 'The gap is less than one texel.';
    const message = `${subject()} and its mirror, wall ${mirror} of sector ${adjoin}, have different end points. ${outcome}`;
    const hint = `Move the vertices so that the mirror runs from (${ends[1].join(', ')}) to (${ends[0].join(', ')}).`;
    report[isVisible ? 'warning' : 'info']('map/adjoin-gap', path(mirrorKey), message, { hint, related: related() });
  }

  #winding(sector: PlanSector, index: number): void {
    let area = 0;
    for (const wall of sector.walls) {
      const ends = endsOf(sector, wall) as Ends;
      area += triangleArea(ORIGIN, ends[0], ends[1]);
    }
    if (area > -(VISIBLE_GAP ** 2)) return;
    // A sector with no openings outside the level only runs a script, and nobody sees it.
    const severity = this.#hasOpenings && !hasOpening(sector) ? 'info' : 'warning';
    const message = `The outer walls of sector ${index} run anticlockwise, so they face outward and are not drawn from inside.`;
    this.#report[severity]('map/inside-out', [this.#paths.sectors, index], message, {
      hint: 'Swap the two vertices of each wall. Seen from above, outer walls must run clockwise.',
    });
  }

  #loops(sector: PlanSector, index: number): void {
    const { vertices, walls } = sector;
    const surplus = vertices.map(() => 0);
    for (const { from, to } of walls) {
      (surplus[from] as number)++;
      (surplus[to] as number)--;
    }
    const loose = surplus.findIndex((count) => count !== 0);
    if (loose < 0) {
      this.#winding(sector, index);
      return;
    }
    const message = `The walls of sector ${index} leave a gap at vertex ${loose}, so the player can see or walk out of the map.`;
    const hint = 'Join the walls into a closed loop: each wall must start at the vertex where another one ends.';
    this.#report.warning('map/open-loop', [this.#paths.sectors, index, this.#paths.vertices, loose], message, { hint });
  }
}

/** Checks names, heights, wall loops and adjoins. Dark Forces is known to survive a mirror that is out of range. */
export function checkPlan(
  sectors: readonly PlanSector[],
  paths: PlanPaths,
  report: Report<MapCode>,
  { isDarkForces, checksNames = true }: { isDarkForces: boolean; checksNames?: boolean },
): void {
  const checker = new PlanChecker(sectors, paths, report, isDarkForces);
  for (const [index, sector] of sectors.entries()) {
    if (checksNames) checker.name(sector.name, index);
    checker.sector(sector, index);
  }
}

/** Checks the wall that a slope turns about. A hinge of -1 is flat. */
export function checkHinge(
  sectors: readonly PlanSector[],
  [sector, wall]: readonly [number, number],
  report: Report<MapCode>,
  [sectorPath, wallPath]: readonly [Path, Path],
): void {
  const hinge = checkIndex(report, sector, sectors.length, 'sector', () => sectorPath) ? sectors[sector] : undefined;
  if (hinge && !hinge.isDamaged) checkIndex(report, wall, hinge.walls.length, 'hinge wall', () => wallPath);
}

/** What `fl info` counts in the sectors of any map. */
export function countPlan(sectors: readonly PlanSector[]): { sectors: number; walls: number; vertices: number } {
  const sum = (key: 'walls' | 'vertices'): number => sectors.reduce((total, sector) => total + sector[key].length, 0);
  return { sectors: sectors.length, walls: sum('walls'), vertices: sum('vertices') };
}
