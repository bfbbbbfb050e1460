import type { Frozen } from '@fl/core';
import { type PngHeader, type PngImage, toRgba } from '@fl/png';

/** An image's 8-bit grey values, or the first pixel that has none and a clause that says why. */
export type Greys = { pixels: Uint8Array } | { pixels?: undefined; pixel: number; problem: string };

/** The only kind of pixel that the game takes. */
export function isGrey8({ bitDepth, colorType }: Readonly<PngHeader>): boolean {
  return bitDepth === 8 && colorType === 'grey';
}

/** The grey values of an image in any colour type. Nothing is rounded, because 127 and 128 belong to opposite sides. */
export function greysOf(image: Frozen<PngImage>): Greys {
  if (isGrey8(image)) return { pixels: image.samples as Uint8Array };
  const rgba = toRgba(image);
  const step = image.bitDepth === 16 ? 257 : 1;
  const pixels = new Uint8Array(rgba.length / 4);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const [red = 0, green, blue, alpha] = rgba.subarray(4 * pixel, 4 * pixel + 4);
    if (red !== green || red !== blue) return { pixel, problem: `is a colour (${red}, ${green}, ${blue}), not a grey` };
    if (alpha !== 255 * step) return { pixel, problem: 'is not opaque' };
    if (red % step !== 0) return { pixel, problem: `is ${red}, which is between two 8-bit greys` };
    pixels[pixel] = red / step;
  }
  return { pixels };
}
