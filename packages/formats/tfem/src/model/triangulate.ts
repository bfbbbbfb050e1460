import { boundsOf } from '@fl/svg';
import earcut from 'earcut';
import { type Loop, signedArea } from '../plan/loops';
import type { Point } from '../plan/plan';

/** A convex piece of a floor. Seen from above, its corners run clockwise. */
export type Piece = readonly Point[];

type Edge = readonly [south: Point, north: Point];

/** Slicing takes cubic time at worst, so a tangle of walls is given up after this many steps for each of them. */
const STEPS_PER_EDGE = 2000;
const TOLERANCE = 1e-9;

const xAt = ([[x0, z0], [x1, z1]]: Edge, z: number): number => x0 + ((x1 - x0) * (z - z0)) / (z1 - z0);
const totalArea = (pieces: readonly Piece[]): number => pieces.reduce((sum, piece) => sum + signedArea(piece), 0);
const ascending = (numbers: Iterable<number>): number[] => [...new Set(numbers)].sort((a, b) => a - b);

function edgesOf({ corners }: Loop): Edge[] {
  return corners.flatMap((from, index): Edge[] => {
    const to = corners[(index + 1) % corners.length] as Point;
    if (from[1] === to[1]) return [];
    return [from[1] < to[1] ? [from, to] : [to, from]];
  });
}

/** Each Z between `south` and `north` at which two of the edges cross. */
function crossings(edges: readonly Edge[], south: number, north: number): number[] {
  const ends = edges.map((edge) => [xAt(edge, south), xAt(edge, north)] as const);
  const found: number[] = [];
  for (const [index, [southA, northA]] of ends.entries()) {
    for (const [southB, northB] of ends.slice(0, index)) {
      const before = southA - southB;
      const after = northA - northB;
      if (before * after < -TOLERANCE) found.push(south + ((north - south) * before) / (before - after));
    }
  }
  return found;
}

function trapezoids(edges: readonly Edge[], south: number, north: number): Piece[] {
  const middle = (south + north) / 2;
  const sorted = edges.toSorted((a, b) => xAt(a, middle) - xAt(b, middle));
  const pieces: Piece[] = [];
  for (let index = 0; index + 1 < sorted.length; index += 2) {
    const west = sorted[index] as Edge;
    const east = sorted[index + 1] as Edge;
    const piece: Piece = [
      [xAt(west, south), south],
      [xAt(west, north), north],
      [xAt(east, north), north],
      [xAt(east, south), south],
    ];
    if (signedArea(piece) > TOLERANCE) pieces.push(piece);
  }
  return pieces;
}

/** Cuts the floor into strips from west to east. That follows the game's even-odd rule, however the walls cross. */
function slice(loops: readonly Loop[]): Piece[] | undefined {
  const edges = loops.flatMap(edgesOf);
  const levels = ascending(edges.flatMap(([south, north]) => [south[1], north[1]]));
  const strips: Piece[][] = [];
  let steps = STEPS_PER_EDGE * edges.length;
  for (const [index, north] of levels.slice(1).entries()) {
    const south = levels[index] as number;
    const passing = edges.filter(([from, to]) => from[1] <= south && to[1] >= north);
    steps -= edges.length + passing.length ** 2 / 2;
    if (steps < 0) return undefined;
    const cuts = ascending([south, north, ...crossings(passing, south, north)]);
    steps -= 10 * (cuts.length - 2) * passing.length;
    if (steps < 0) return undefined;
    for (const [at, cut] of cuts.slice(1).entries()) strips.push(trapezoids(passing, cuts[at] as number, cut));
  }
  return strips.flat();
}

/** Triangles between the sector's own corners. Right only where each hole is in an outline and no walls cross. */
function clipEars(loops: readonly Loop[]): Piece[] {
  const bySize = loops.toSorted((a, b) => Math.abs(a.area) - Math.abs(b.area));
  const outward = Math.sign(bySize.at(-1)?.area ?? 0);
  const shapes = bySize
    .filter(({ area }) => area * outward > 0)
    .map(({ corners }) => ({ bounds: boundsOf(corners), rings: [corners] }));
  for (const { corners } of bySize.filter(({ area }) => area * outward < 0)) {
    const { minX, maxX, minY, maxY } = boundsOf(corners);
    const around = shapes.find(
      ({ bounds }) => bounds.minX <= minX && bounds.maxX >= maxX && bounds.minY <= minY && bounds.maxY >= maxY,
    );
    around?.rings.push(corners);
  }
  return shapes.flatMap(({ rings }) => {
    const corners = rings.flat();
    let count = 0;
    const holeStarts = rings.slice(0, -1).map(({ length }) => (count += length));
    const indices = earcut(corners.flat(), holeStarts);
    return Array.from({ length: indices.length / 3 }, (_, ear) => {
      const triangle = indices.slice(3 * ear, 3 * ear + 3).map((index) => corners[index] as Point);
      return signedArea(triangle) < 0 ? triangle.reverse() : triangle;
    });
  });
}

/** Most sectors are such. With five corners or more, a star too would turn right at each. */
function isConvexQuad({ corners }: Loop): boolean {
  return corners.length === 4 && corners.every((_, index) => signedArea(corners.toSpliced(index, 1)) > 0);
}

/** Covers what loops enclose. An open loop counts as closed by a straight line. */
export function piecesOf(loops: readonly Loop[]): Piece[] {
  if (loops.length === 1 && loops.every(isConvexQuad)) return loops.map(({ corners }) => corners);
  const ears = clipEars(loops);
  const strips = slice(loops);
  if (!strips) return ears;
  // Ears make the neater mesh, and strips are always right.
  const area = totalArea(strips);
  return Math.abs(totalArea(ears) - area) <= 1e-7 * area ? ears : strips;
}
