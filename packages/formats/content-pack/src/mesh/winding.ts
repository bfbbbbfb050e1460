import type { Elements } from './accessors';

const TRIANGLES = 4;
const STRIP = 5;

/** How many triangles a primitive of so many vertices or indices draws. */
export function triangleCount(corners: number, mode = TRIANGLES): number {
  if (mode < TRIANGLES) return 0;
  return mode === TRIANGLES ? Math.floor(corners / 3) : Math.max(0, corners - 2);
}

function cornerOf(triangle: number, corner: number, mode: number): number {
  if (mode === TRIANGLES) return triangle * 3 + corner;
  // Every second triangle of a strip is listed backwards.
  if (mode === STRIP) return triangle + (triangle % 2 === 1 && corner > 0 ? 3 - corner : corner);
  return corner === 2 ? 0 : triangle + corner + 1;
}

/**
 * The share of triangles whose winding opposes their mean vertex normal, leaving out those with no area.
 * Returns `undefined` if an index refers to a vertex that does not exist.
 */
export function reversedShare(
  positions: Elements,
  normals: Elements,
  indices: Elements | undefined,
  mode = TRIANGLES,
): number | undefined {
  const vertices = Math.min(positions.count, normals.count);
  const vertexAt = (triangle: number, corner: number): number => {
    const place = cornerOf(triangle, corner, mode);
    return indices ? indices.at(place, 0) : place;
  };
  const edge = (from: number, to: number, axis: number) => positions.at(to, axis) - positions.at(from, axis);
  const normal = (a: number, b: number, c: number, axis: number) =>
    normals.at(a, axis) + normals.at(b, axis) + normals.at(c, axis);
  let counted = 0;
  let reversed = 0;
  for (let triangle = triangleCount((indices ?? positions).count, mode) - 1; triangle >= 0; triangle--) {
    const a = vertexAt(triangle, 0);
    const b = vertexAt(triangle, 1);
    const c = vertexAt(triangle, 2);
    if (!(Math.min(a, b, c) >= 0 && Math.max(a, b, c) < vertices)) return undefined;
    const ux = edge(a, b, 0);
    const uy = edge(a, b, 1);
    const uz = edge(a, b, 2);
    const vx = edge(a, c, 0);
    const vy = edge(a, c, 1);
    const vz = edge(a, c, 2);
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    if (x * x + y * y + z * z < 1e-24) continue;
    counted++;
    if (x * normal(a, b, c, 0) + y * normal(a, b, c, 1) + z * normal(a, b, c, 2) < 0) reversed++;
  }
  return counted === 0 ? 0 : reversed / counted;
}
