import { encodePng } from '@fl/png';

/** An image of `colourAt(x, y)`, which gives three or four channels, as pixels and as a PNG file. */
export function image(colourAt, width = 32, height = width) {
  const rgba = new Uint8Array(width * height * 4).fill(255);
  for (let at = 0; at < width * height; at++) rgba.set(colourAt(at % width, Math.floor(at / width)), 4 * at);
  return { rgba, png: encodePng({ width, height, colorType: 'rgba', samples: rgba }) };
}

/** Flat paint in panels, as on an aircraft. */
export const panels = (x, y) => [90 + 24 * (x >> 3), 100 + 16 * (y >> 3), 120];
/** Colours that change within each block of 4 x 4 pixels, which ETC1S cannot hold. */
export const stripes = (x) => (x % 2 === 0 ? [200, 40, 40] : [40, 40, 200]);
export const checker = (x, y) => Array(3).fill((x + y) % 2 === 0 ? 0 : 255);
