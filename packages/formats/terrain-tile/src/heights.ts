import { STEPS, TILE_SIZE } from './cube';

const SEA_LEVEL = 32_768;

/** Converts a height in metres above sea level to a sample. The result is rounded and clamped to 16 bits. */
export function encodeHeight(metres: number): number {
  if (Number.isNaN(metres)) throw new RangeError('A height must be a number.');
  return Math.max(0, Math.min(65_535, Math.round(metres) + SEA_LEVEL));
}

/** Converts a sample to a height in metres above sea level. */
export function decodeHeight(sample: number): number {
  return sample - SEA_LEVEL;
}

function blend(from: number | undefined, to: number | undefined, share: number): number {
  return Number(from) + (Number(to) - Number(from)) * share;
}

/** The height in metres at a point of a tile, blended from the four samples around it. */
export function heightIn(samples: ArrayLike<number>, { col, row }: { col: number; row: number }): number {
  const left = Math.min(Math.floor(col), STEPS - 1);
  const top = Math.min(Math.floor(row), STEPS - 1);
  const at = top * TILE_SIZE + left;
  const upper = blend(samples[at], samples[at + 1], col - left);
  const lower = blend(samples[at + TILE_SIZE], samples[at + TILE_SIZE + 1], col - left);
  return decodeHeight(blend(upper, lower, row - top));
}

/** The lowest and highest of some samples, in metres. */
export function heightRange(samples: ArrayLike<number>): { lowest: number; highest: number } {
  let low = 65_535;
  let high = 0;
  for (let at = 0; at < samples.length; at++) {
    const sample = samples[at] as number;
    if (sample < low) low = sample;
    if (sample > high) high = sample;
  }
  return { lowest: decodeHeight(low), highest: decodeHeight(high) };
}
