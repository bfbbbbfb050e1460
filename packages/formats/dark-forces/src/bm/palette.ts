import type { Damage } from './bitmap';

/** Red, green and blue from 0 to 255, for each of 256 colours. */
export type Palette = Uint8Array;

export type DecodedPalette = { palette: Palette; damage?: undefined } | { palette?: undefined; damage: Damage };

const SIZE = 768;
const BRIGHTEST = 63;

/** Decodes a PAL, or says what is damaged. Never throws. */
export function decodePal(bytes: Uint8Array): DecodedPalette {
  if (bytes.length < SIZE) {
    return { damage: { reason: `it has ${bytes.length} bytes, but a palette needs ${SIZE}`, offset: bytes.length } };
  }
  const levels = bytes.subarray(0, SIZE);
  const offset = levels.findIndex((level) => level > BRIGHTEST);
  if (offset >= 0) {
    const reason = `colour ${Math.floor(offset / 3)} has the value ${levels[offset]}, but the maximum is ${BRIGHTEST}`;
    return { damage: { reason, offset } };
  }
  return { palette: Uint8Array.from(levels, (level) => Math.round((level * 255) / BRIGHTEST)) };
}
