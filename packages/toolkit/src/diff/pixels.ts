import type { Samples } from '@fl/core';
import type { PixelChanges } from './difference';

const MOST_LISTED = 5;

/** Compares the samples of two rasters of one size and layout. */
export function comparePixels(before: Samples, after: Samples, width: number, height: number): PixelChanges {
  const channels = before.length / (width * height);
  const first: PixelChanges['first'] = [];
  let count = 0;
  let largestChange = 0;
  let left = width;
  let top = height;
  let right = -1;
  let bottom = -1;
  for (let start = 0; start < before.length; start += channels) {
    let change = 0;
    for (let at = start; at < start + channels; at++)
      change = Math.max(change, Math.abs((before[at] ?? 0) - (after[at] ?? 0)));
    if (change === 0) continue;
    const x = (start / channels) % width;
    const y = Math.floor(start / channels / width);
    largestChange = Math.max(largestChange, change);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
    if (count++ >= MOST_LISTED) continue;
    const pixelOf = (samples: Samples): number[] => [...samples.subarray(start, start + channels)];
    first.push({ x, y, before: pixelOf(before), after: pixelOf(after) });
  }
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  return { count, total: width * height, box, largestChange, first };
}
