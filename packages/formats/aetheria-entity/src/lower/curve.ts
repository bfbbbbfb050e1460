import type { Curve, Keyframe } from '@fl/blend';
import type { Frozen } from '@fl/core';

type Key = Frozen<Keyframe>;

const BISECTIONS = 40;

function cubic(a: number, b: number, c: number, d: number, t: number): number {
  return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t ** 2 * c + t ** 3 * d;
}

/** A handle, shortened as Blender does it so that it does not reach past the next key. */
function handle({ frame, value }: Key, [x = frame, y = value]: readonly number[], span: number): [number, number] {
  const share = Math.min(1, span / Math.abs(x - frame));
  return [frame + (x - frame) * share, value + (y - value) * share];
}

function between(from: Key, to: Key, frame: number): number {
  const span = to.frame - from.frame;
  if (from.interpolation === 'CONSTANT' || span <= 0) return from.value;
  if (from.interpolation !== 'BEZIER') return from.value + ((to.value - from.value) * (frame - from.frame)) / span;
  const [x1, y1] = handle(from, from.right, span);
  const [x2, y2] = handle(to, to.left, span);
  let low = 0;
  let high = 1;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (cubic(from.frame, x1, x2, to.frame, middle) < frame) low = middle;
    else high = middle;
  }
  return cubic(from.value, y1, y2, to.value, low);
}

function beyond(
  curve: Frozen<Curve>,
  end: Key,
  neighbour: Key | undefined,
  outer: readonly number[],
  frame: number,
): number {
  if (curve.extrapolation === 'CONSTANT' || end.interpolation === 'CONSTANT') return end.value;
  const [x = end.frame, y = end.value] = end.interpolation === 'LINEAR' ? [neighbour?.frame, neighbour?.value] : outer;
  return x === end.frame ? end.value : end.value + ((y - end.value) / (x - end.frame)) * (frame - end.frame);
}

/** The value of a curve, which must have a key. An easing counts as a straight line. */
export function evaluate(curve: Frozen<Curve>, frame: number): number {
  const { keys } = curve;
  const first = keys[0] as Key;
  const last = keys.at(-1) as Key;
  if (frame <= first.frame) return beyond(curve, first, keys[1], first.left, frame);
  if (frame >= last.frame) return beyond(curve, last, keys.at(-2), last.right, frame);
  let low = 0;
  let high = keys.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((keys[middle] as Key).frame <= frame) low = middle;
    else high = middle;
  }
  return between(keys[low] as Key, keys[high] as Key, frame);
}
