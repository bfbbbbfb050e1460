import { groupBy } from '@fl/core/internal';
import { endsOf, isSamePoint, type PlanSector, type Point } from './plan';

/** A chain of walls, each starting where the one before it ends. */
export interface Loop {
  /** The positions of its walls in the sector, in the order that they run. */
  walls: number[];
  /** Where each wall starts. An open loop also has the end of its last wall. */
  corners: Point[];
  isClosed: boolean;
  /** Positive for an outline, which runs clockwise, and negative for a hole. */
  area: number;
}

/** The area of a triangle: positive when its corners run clockwise. */
export function triangleArea(origin: Point, from: Point, to: Point): number {
  return ((to[0] - origin[0]) * (from[1] - origin[1]) - (from[0] - origin[0]) * (to[1] - origin[1])) / 2;
}

/** The area of a polygon: positive when its corners run clockwise. */
export function signedArea(corners: readonly Point[]): number {
  const origin = corners[0] ?? [0, 0];
  return corners.reduce((area, corner, index) => area + triangleArea(origin, corner, corners[index + 1] ?? origin), 0);
}

interface Link {
  index: number;
  from: number;
  to: number;
  start: Point;
  end: Point;
}

/** Hands out links by a key, in their order, skipping those that were used meanwhile. */
function queues(links: readonly Link[], unused: ReadonlySet<Link>, keyOf: (link: Link) => string | number) {
  const byKey = groupBy(links.toReversed(), keyOf);
  return (key: string | number): Link | undefined => {
    const queue = byKey.get(key) ?? [];
    while (queue.length > 0 && !unused.has(queue.at(-1) as Link)) queue.pop();
    return queue.at(-1);
  };
}

/** Chains a sector's walls, by vertex where it can and otherwise by place. Walls with a missing vertex are left out. */
export function loopsOfPlan(sector: PlanSector): Loop[] {
  const links = sector.walls.flatMap((wall, index): Link[] => {
    const ends = endsOf(sector, wall);
    return ends ? [{ index, from: wall.from, to: wall.to, start: ends[0], end: ends[1] }] : [];
  });
  const unused = new Set(links);
  const fromVertex = queues(links, unused, ({ from }) => from);
  const fromPlace = queues(links, unused, ({ start }) => start.join());
  const reached = new Set(links.map(({ end }) => end.join()));
  const looseEnds = links.filter(({ start }) => !reached.has(start.join()));
  const after = (last: Link, first: Link): Link | undefined => {
    if (last.to === first.from) return undefined;
    return fromVertex(last.to) ?? (isSamePoint(last.end, first.start) ? undefined : fromPlace(last.end.join()));
  };

  const loops: Loop[] = [];
  for (const first of [...looseEnds, ...links]) {
    if (!unused.has(first)) continue;
    const chain: Link[] = [];
    for (let link: Link | undefined = first; link; link = after(link, first)) {
      unused.delete(link);
      chain.push(link);
    }
    const { end } = chain.at(-1) as Link;
    const isClosed = isSamePoint(end, first.start);
    const corners = [...chain.map(({ start }) => start), ...(isClosed ? [] : [end])];
    loops.push({ walls: chain.map(({ index }) => index), corners, isClosed, area: signedArea(corners) });
  }
  return loops;
}
