import { encodePng } from '@fl/png';
import type { BitmapFrame } from './bitmap';
import type { Palette } from './palette';

/** Used when there is no palette. As in the game's palettes, colour 0 is black and the others get darker. */
export const GREYS: Palette = Uint8Array.from({ length: 768 }, (_, at) => (at < 3 ? 0 : 255 - Math.floor(at / 3)));

/** A frame as a PNG file. With `hasHoles`, colour 0 is see-through. */
export function pngOf({ width, height, pixels }: BitmapFrame, palette: Palette, hasHoles: boolean): Uint8Array {
  const channels = hasHoles ? 4 : 3;
  const samples = new Uint8Array(channels * pixels.length);
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const color = pixels[x * height + y] ?? 0;
      if (hasHoles && color === 0) continue;
      const at = channels * ((height - 1 - y) * width + x);
      for (let channel = 0; channel < 3; channel++) samples[at + channel] = palette[3 * color + channel] ?? 0;
      if (hasHoles) samples[at + 3] = 255;
    }
  }
  return encodePng({ width, height, colorType: hasHoles ? 'rgba' : 'rgb', samples });
}
