import type { Collider } from './entity';

type Vector = NonNullable<Collider['size']>;

const AXES = ['local:X', 'local:Y', 'local:Z'] as const;

/** The shortest number that is the same 32-bit float, which is all the precision that a `.blend` has. */
export function shortestFloat(value: number): number {
  const single = Math.fround(Math.abs(value) < 1e-9 ? 0 : value);
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(single.toPrecision(digits));
    if (Math.fround(short) === single) return short;
  }
  return Number(single.toPrecision(9));
}

/** The sizes of a shape around a mesh, along the mesh's own axes. */
export function fitCollider(
  shape: Collider['shape'],
  positions: Float32Array,
  { min, max }: Record<'min' | 'max', readonly number[]>,
): Collider {
  const center = AXES.map((_, axis) => shortestFloat(((min[axis] ?? 0) + (max[axis] ?? 0)) / 2)) as Vector;
  const size = AXES.map((_, axis) => shortestFloat((max[axis] ?? 0) - (min[axis] ?? 0))) as Vector;
  const reach = (axes: readonly number[]): number => {
    let farthest = 0;
    for (let at = 0; at < positions.length; at += 3) {
      farthest = Math.max(
        farthest,
        Math.hypot(...axes.map((axis) => (positions[at + axis] ?? 0) - (center[axis] ?? 0))),
      );
    }
    return shortestFloat(farthest);
  };
  if (shape === 'sphere') return { center, size, radius: reach([0, 1, 2]) };
  if (shape !== 'capsule') return { center, size };
  const longest = size.lastIndexOf(Math.max(...size));
  const radius = reach([0, 1, 2].filter((axis) => axis !== longest));
  return { center, size, radius, height: Math.max(...size, 2 * radius), axis: AXES[longest] ?? 'local:Z' };
}
