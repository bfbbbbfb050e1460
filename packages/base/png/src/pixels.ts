import type { Frozen, Samples } from '@fl/core';
import { type BitDepth, type ColorType, channelsOf, type PngChunk, type PngImage } from './image';
import { chunkData } from './palette';
import { printImage } from './write';

/** Pixels to write. Their depth is 16 for a `Uint16Array` and otherwise 8, unless `bitDepth` says less. */
export interface Pixels {
  width: number;
  height: number;
  colorType: Exclude<ColorType, 'palette'>;
  samples: Samples;
  bitDepth?: BitDepth | undefined;
}

/** Chunks whose contents are laid out by colour type and depth. */
const BOUND_TO_PIXEL_KIND = new Set(['PLTE', 'tRNS', 'bKGD', 'sBIT', 'hIST', 'iCCP']);

function imageOf({ width, height, colorType, samples, bitDepth }: Pixels): PngImage {
  return {
    width,
    height,
    colorType,
    samples,
    bitDepth: bitDepth ?? (samples instanceof Uint16Array ? 16 : 8),
    interlaced: false,
  };
}

/**
 * Writes pixels as a new PNG file. Throws an `EditError` if the samples do not match the size and depth.
 *
 * @example
 * ```js
 * import { encodePng, headerOf, parse } from '@fl/png';
 *
 * const bytes = encodePng({ width: 2, height: 1, colorType: 'grey', samples: Uint16Array.of(500, 40000) });
 * console.log(headerOf(parse(bytes))?.bitDepth);
 * // → 16
 * ```
 */
export function encodePng(pixels: Pixels): Uint8Array {
  return printImage(imageOf(pixels));
}

/** An image with other pixels, for `update`. It keeps its chunks, but for those that a new kind of pixel makes wrong. */
export function withPixels(image: Frozen<PngImage>, pixels: Pixels): PngImage {
  const fresh = imageOf(pixels);
  const isSameKind = fresh.colorType === image.colorType && fresh.bitDepth === image.bitDepth;
  const kept = (chunks: readonly PngChunk[] = []) =>
    chunks.filter(({ type }) => isSameKind || !BOUND_TO_PIXEL_KIND.has(type));
  return {
    ...fresh,
    interlaced: image.interlaced,
    chunks: kept(image.chunks),
    trailingChunks: kept(image.trailingChunks),
  };
}

/**
 * Red, green, blue and alpha for each pixel, with the palette and any transparent colour applied. Depth 16 gives
 * 0 to 65535 and every other depth 0 to 255. Gamma and colour profiles are not applied.
 */
export function toRgba(image: Frozen<PngImage>): Samples {
  const { samples, bitDepth, colorType } = image;
  const channels = channelsOf(image);
  const opaque = bitDepth === 16 ? 0xffff : 0xff;
  const rgba = new (bitDepth === 16 ? Uint16Array : Uint8Array)((samples.length / channels) * 4);
  const palette = colorType === 'palette' ? (chunkData(image, 'PLTE') ?? []) : undefined;
  const transparency = chunkData(image, 'tRNS');
  const gain = opaque / (2 ** bitDepth - 1);
  const alphaAt = (at: number): number => {
    if (palette) return transparency?.[samples[at] ?? 0] ?? opaque;
    if (channels % 2 === 0) return samples[at + channels - 1] ?? opaque;
    if (transparency?.length !== 2 * channels) return opaque;
    for (let channel = 0; channel < channels; channel++) {
      const clear = (transparency[2 * channel] ?? 0) * 256 + (transparency[2 * channel + 1] ?? 0);
      if (samples[at + channel] !== clear) return opaque;
    }
    return 0;
  };
  for (let at = 0, to = 0; at < samples.length; at += channels, to += 4) {
    for (let channel = 0; channel < 3; channel++) {
      const sample = samples[channels < 3 ? at : at + channel] ?? 0;
      rgba[to + channel] = palette ? (palette[3 * sample + channel] ?? 0) : sample * gain;
    }
    rgba[to + 3] = alphaAt(at);
  }
  return rgba;
}
