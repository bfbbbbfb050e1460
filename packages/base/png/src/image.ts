import type { Samples } from '@fl/core';

/** What a pixel is made of. */
export type ColorType = 'grey' | 'rgb' | 'palette' | 'grey-alpha' | 'rgba';

/** Bits in one sample. */
export type BitDepth = 1 | 2 | 4 | 8 | 16;

/** What a PNG says about itself before any pixel is decoded. */
export interface PngHeader {
  width: number;
  height: number;
  bitDepth: BitDepth;
  colorType: ColorType;
  interlaced: boolean;
}

/** A chunk other than the header, the pixels and the end mark. */
export interface PngChunk {
  /** Four letters, such as `PLTE` or `tEXt`. */
  type: string;
  data: Uint8Array;
}

/** The value of a PNG file. */
export interface PngImage extends PngHeader {
  /** The chunks before the pixels, the palette among them. Absent when there are none. */
  chunks?: PngChunk[];
  /**
   * Row by row from the top, a pixel's channels side by side, exactly as stored: never scaled, gamma-corrected or
   * looked up in the palette. A `Uint16Array` at depth 16, otherwise one byte a sample.
   */
  samples: Samples;
  /** The chunks after the pixels. Absent when there are none. */
  trailingChunks?: PngChunk[];
}

export const COLOR_TYPES: Readonly<Record<ColorType, { code: number; channels: number; depths: readonly number[] }>> = {
  grey: { code: 0, channels: 1, depths: [1, 2, 4, 8, 16] },
  rgb: { code: 2, channels: 3, depths: [8, 16] },
  palette: { code: 3, channels: 1, depths: [1, 2, 4, 8] },
  'grey-alpha': { code: 4, channels: 2, depths: [8, 16] },
  rgba: { code: 6, channels: 4, depths: [8, 16] },
};

const COLOR_WORDS: Record<ColorType, string> = {
  grey: 'greyscale',
  rgb: 'RGB',
  palette: 'palette',
  'grey-alpha': 'greyscale with alpha',
  rgba: 'RGB with alpha',
};

/** Samples in one pixel. */
export function channelsOf({ colorType }: Pick<PngHeader, 'colorType'>): number {
  return COLOR_TYPES[colorType].channels;
}

/** A kind of pixel as a message names it: "16-bit greyscale". */
export function describePixels({ bitDepth, colorType }: Pick<PngHeader, 'bitDepth' | 'colorType'>): string {
  return `${bitDepth}-bit ${COLOR_WORDS[colorType]}`;
}

/** A pixel as a diagnostic's `location` names it, from its place in row order. Columns and rows count from 0. */
export function pixelName({ width }: Pick<PngHeader, 'width'>, pixel: number): string {
  return `pixel (${pixel % width}, ${Math.floor(pixel / width)})`;
}

export function sampleCount(header: PngHeader): number {
  return header.width * header.height * channelsOf(header);
}
