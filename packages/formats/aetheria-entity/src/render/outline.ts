import type { Geometry } from '@fl/blend';
import type { Point } from '@fl/svg';
import type { Collider } from '../entity';

export type Vector = readonly [x: number, y: number, z: number];

const RING = 24;

export function verticesOf({ positions }: Geometry): Vector[] {
  return Array.from({ length: positions.length / 3 }, (_, at) => [
    positions[3 * at] ?? 0,
    positions[3 * at + 1] ?? 0,
    positions[3 * at + 2] ?? 0,
  ]);
}

/** Points whose convex hull is a box, sphere or capsule as the game gets it, whatever the mesh it was fitted to. */
export function fittedPoints({ shape, center, size, radius = 0, height = 0, axis }: Collider): Vector[] | undefined {
  if (!center || !size) return undefined;
  const around = (offset: (axis: number) => number): Vector => [
    center[0] + offset(0),
    center[1] + offset(1),
    center[2] + offset(2),
  ];
  if (shape === 'box') {
    return Array.from({ length: 8 }, (_, corner) => around((at) => (size[at] ?? 0) * (((corner >> at) & 1) - 0.5)));
  }
  if (shape !== 'sphere' && shape !== 'capsule') return undefined;
  const along = axis ? 'XYZ'.indexOf(axis.slice(-1)) : -1;
  return Array.from({ length: RING * RING }, (_, index) => {
    const tilt = (2 * Math.PI * Math.floor(index / RING)) / RING;
    const turn = (2 * Math.PI * (index % RING)) / RING;
    const unit = [Math.sin(tilt) * Math.cos(turn), Math.sin(tilt) * Math.sin(turn), Math.cos(tilt)];
    return around(
      (at) => radius * (unit[at] ?? 0) + (at === along ? Math.sign(unit[at] ?? 0) * (height / 2 - radius) : 0),
    );
  });
}

/** Andrew's monotone chain. */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const turnsLeft = (a: Point, b: Point, c: Point): boolean =>
    (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
  const half = (ordered: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && !turnsLeft(chain.at(-2) as Point, chain.at(-1) as Point, point)) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** The faces of a mesh, all wound one way, so that filling them as one path leaves no holes. */
export function facePolygons({ faceOffsets, cornerVertices }: Geometry, points: readonly Point[]): Point[][] {
  return Array.from({ length: faceOffsets.length - 1 }, (_, face) => {
    const polygon = Array.from(
      cornerVertices.subarray(faceOffsets[face], faceOffsets[face + 1]),
      (at) => points[at] as Point,
    );
    const area = polygon.reduce((sum, [x, y], index) => {
      const [lastX, lastY] = polygon.at(index - 1) as Point;
      return sum + lastX * y - x * lastY;
    }, 0);
    return area < 0 ? polygon.reverse() : polygon;
  });
}
