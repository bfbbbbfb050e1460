import type { Geometry } from '@fl/blend';
import earcut from 'earcut';

export type Vector = [x: number, y: number, z: number];

export function vectorAt(numbers: ArrayLike<number>, index: number): Vector {
  return [numbers[3 * index] ?? 0, numbers[3 * index + 1] ?? 0, numbers[3 * index + 2] ?? 0];
}

export function subtract(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** What has no direction points up, as in Blender. */
function unit([x, y, z]: Vector): Vector {
  const length = Math.hypot(x, y, z);
  return length > 0 && Number.isFinite(length) ? [x / length, y / length, z / length] : [0, 0, 1];
}

function angleBetween(a: Vector, b: Vector): number {
  return Math.atan2(Math.hypot(...cross(a, b)), dot(a, b));
}

/** A face: the index of its first corner, and where its corners are. */
export interface Face {
  start: number;
  points: Vector[];
}

export function facesOf({ faceOffsets, cornerVertices }: Geometry, positions: Float32Array): Face[] {
  return Array.from({ length: faceOffsets.length - 1 }, (_, face) => {
    const vertices = cornerVertices.subarray(faceOffsets[face], faceOffsets[face + 1]);
    return { start: faceOffsets[face] ?? 0, points: Array.from(vertices, (vertex) => vectorAt(positions, vertex)) };
  });
}

/** Points the way that a polygon faces, and is twice as long as its area is large. */
function areaVector(points: readonly Vector[]): Vector {
  const sum: Vector = [0, 0, 0];
  const [origin = sum] = points;
  for (let index = 2; index < points.length; index++) {
    const part = cross(subtract(points[index - 1] as Vector, origin), subtract(points[index] as Vector, origin));
    for (const axis of [0, 1, 2] as const) sum[axis] += part[axis];
  }
  return sum;
}

/** The corners of a face's triangles, three by three, wound as the face is. It may be concave. */
export function triangulate({ start, points }: Face): number[] {
  const normal = areaVector(points);
  const facesForward = (corners: readonly number[]): number =>
    dot(areaVector(corners.map((at) => points[at] as Vector)), normal);
  const fan = points.slice(2).map((_, index) => [0, index + 1, index + 2]);
  if (points.length <= 3 || fan.every((triangle) => facesForward(triangle) > 0))
    return fan.flat().map((corner) => start + corner);

  const lengths = normal.map(Math.abs);
  const dropped = lengths.indexOf(Math.max(...lengths));
  const ears = earcut(points.flatMap((point) => point.filter((_, axis) => axis !== dropped)));
  const triangles = Array.from({ length: ears.length / 3 }, (_, index) => ears.slice(3 * index, 3 * index + 3));
  // A face without area has no ears, but it still counts towards the bounds of its mesh.
  return (triangles.length > 0 ? triangles : fan)
    .flatMap((triangle) => (facesForward(triangle) < 0 ? triangle.reverse() : triangle))
    .map((corner) => start + corner);
}

export function surfaceArea(geometry: Geometry): number {
  return facesOf(geometry, geometry.positions).reduce(
    (sum, { points }) => sum + Math.hypot(...areaVector(points)) / 2,
    0,
  );
}

/** For each corner, one corner that stands for all those at its vertex that smooth shading joins it with. */
export function smoothFans(geometry: Geometry, faces: readonly Face[]): Int32Array {
  const { cornerVertices, flatFaces, sharpEdges, smoothAngle, positions } = geometry;
  const leaders = cornerVertices.map((_, corner) => corner);
  const leaderOf = (corner: number): number => {
    let leader = corner;
    while (leaders[leader] !== leader) {
      leaders[leader] = leaders[leaders[leader] ?? 0] ?? 0;
      leader = leaders[leader] ?? 0;
    }
    return leader;
  };
  const edgeKey = (from = 0, to = 0): number => from * positions.length + to;
  const sharp = new Set<number>();
  for (let at = 0; at < sharpEdges.length; at++) sharp.add(edgeKey(sharpEdges[at], sharpEdges[at ^ 1]));

  const edges = new Map<number, { from: number; to: number; normal: Vector }>();
  for (const [index, { start, points }] of faces.entries()) {
    if (flatFaces[index]) continue;
    const normal = areaVector(points);
    for (let step = 0; step < points.length; step++) {
      const from = start + step;
      const to = start + ((step + 1) % points.length);
      const key = edgeKey(cornerVertices[from], cornerVertices[to]);
      const twin = edges.get(edgeKey(cornerVertices[to], cornerVertices[from]));
      edges.set(key, { from, to, normal });
      if (!twin || sharp.has(key) || angleBetween(normal, twin.normal) > smoothAngle) continue;
      leaders[leaderOf(from)] = leaderOf(twin.to);
      leaders[leaderOf(to)] = leaderOf(twin.from);
    }
  }
  return leaders.map((_, corner) => leaderOf(corner));
}

/** A unit normal per corner: the mean over its fan, with each face weighed by its angle at the vertex. */
export function cornerNormals(faces: readonly Face[], fans: Int32Array): Float32Array {
  const sums = new Float64Array(3 * fans.length);
  for (const { start, points } of faces) {
    const normal = unit(areaVector(points));
    for (const [step, point] of points.entries()) {
      const before = points.at(step - 1) as Vector;
      const after = points[(step + 1) % points.length] as Vector;
      const weight = angleBetween(subtract(before, point), subtract(after, point)) || Number.EPSILON;
      const at = 3 * (fans[start + step] ?? 0);
      for (const axis of [0, 1, 2] as const) sums[at + axis] = (sums[at + axis] ?? 0) + weight * normal[axis];
    }
  }
  const normals = new Float32Array(sums.length);
  for (const [corner, fan] of fans.entries()) normals.set(unit(vectorAt(sums, fan)), 3 * corner);
  return normals;
}
