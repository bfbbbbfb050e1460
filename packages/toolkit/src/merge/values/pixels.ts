import type { Samples } from '@fl/core';
import { undisputedSide, type Versions } from '../versions';

/** The pixels of both sides, unless they gave one pixel different colours. */
export function mergePixels(rasters: Versions<Samples>, pixelCount: number): Samples | undefined {
  const { base, ours, theirs } = rasters;
  const channels = base.length / pixelCount;
  if (!Number.isInteger(channels) || ours.length !== base.length || theirs.length !== base.length) return undefined;
  const merged = ours.slice();
  let start = 0;
  const isSamePixel = (a: Samples, b: Samples): boolean => {
    for (let at = start; at < start + channels; at++) if (a[at] !== b[at]) return false;
    return true;
  };
  for (; start < base.length; start += channels) {
    const side = undisputedSide(rasters, isSamePixel);
    if (!side) return undefined;
    if (side === 'theirs') merged.set(theirs.subarray(start, start + channels), start);
  }
  return merged;
}
