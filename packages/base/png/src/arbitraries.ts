import { concatBytes } from '@fl/core/format';
import { type Draw, type Generators, validFiles } from '@fl/testing';
import fc from 'fast-check';
import { printChunk, SIGNATURE } from './chunks';
import { encodePixels } from './encode-pixels';
import { printHeader } from './header';
import { type BitDepth, COLOR_TYPES, type ColorType, type PngChunk, type PngImage, sampleCount } from './image';

const side = fc.integer({ min: 1, max: 11 });
const kinds = Object.entries(COLOR_TYPES).flatMap(([colorType, { depths }]) =>
  depths.map((bitDepth) => ({ colorType: colorType as ColorType, bitDepth: bitDepth as BitDepth })),
);
const ancillary = fc.array(
  fc
    .tuple(fc.constantFrom('tEXt', 'gAMA', 'tIME', 'prVt'), fc.uint8Array({ maxLength: 8 }))
    .map(([type, data]) => ({ type, data })),
  { maxLength: 3 },
);

/** Small images of every colour type and depth, interlaced or not, with chunks around the pixels. */
export const values: fc.Arbitrary<PngImage> = fc
  .tuple(fc.constantFrom(...kinds), side, side, fc.boolean(), ancillary, ancillary)
  .chain(([kind, width, height, interlaced, leading, trailingChunks]) => {
    const header = { width, height, ...kind, interlaced };
    const length = { minLength: sampleCount(header), maxLength: sampleCount(header) };
    const samples =
      kind.bitDepth === 16 ? fc.uint16Array(length) : fc.uint8Array({ ...length, max: 2 ** kind.bitDepth - 1 });
    const palette = () => ({ type: 'PLTE', data: new Uint8Array(3 << kind.bitDepth).map((_, at) => 7 * at) });
    const chunks = kind.colorType === 'palette' ? [...leading, palette()] : leading;
    const lists = { ...(chunks.length > 0 && { chunks }), ...(trailingChunks.length > 0 && { trailingChunks }) };
    return samples.map((drawn) => ({ ...header, ...lists, samples: drawn }));
  });

/** A file as some encoder might write it: with any filters, with the pixel data split anywhere, and with bytes at the end. */
export function writePng(image: PngImage, draw: Draw): Uint8Array {
  const data = encodePixels(image, draw.some([0, 1, 2, 3, 4], 1));
  const starts = [0, ...draw.list(0, 3, () => draw.integer(0, 40)).sort((a, b) => a - b)];
  const print = (chunks: PngChunk[] = []) => chunks.map((chunk) => printChunk(chunk.type, chunk.data));
  return concatBytes([
    SIGNATURE,
    printChunk('IHDR', printHeader(image)),
    ...print(image.chunks),
    ...starts.map((start, index) => printChunk('IDAT', data.subarray(start, starts[index + 1]))),
    ...print(image.trailingChunks),
    printChunk('IEND', new Uint8Array()),
    new Uint8Array(draw.pick([0, 0, 3])),
  ]);
}

/** Such files of these images. */
export function layoutsOf(images: fc.Arbitrary<PngImage>): fc.Arbitrary<Uint8Array> {
  return validFiles(images, writePng).map(({ bytes }) => bytes);
}

/** The files of `values`. */
export const layouts: fc.Arbitrary<Uint8Array> = layoutsOf(values);

/** The chunks of `values` hold any bytes, which a stricter reader than ours may refuse. These follow the standard. */
function withValidChunks({ chunks = [], trailingChunks = [], ...image }: PngImage): PngImage {
  const valid = ({ type, data }: PngChunk): PngChunk => {
    if (type === 'PLTE' || type === 'prVt') return { type, data };
    return { type: 'tEXt', data: new TextEncoder().encode(`Comment\0${data.join(' ')}`) };
  };
  return {
    ...image,
    ...(chunks.length > 0 && { chunks: chunks.map(valid) }),
    ...(trailingChunks.length > 0 && { trailingChunks: trailingChunks.map(valid) }),
  };
}

/** The generators of plain PNG images. */
export const png: Generators<PngImage> = {
  formatId: 'png',
  values,
  layouts,
  valid: validFiles(values.map(withValidChunks), writePng),
};
