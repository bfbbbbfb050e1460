import { png } from './format';

export { isPng } from './chunks';
export { headerOf, png, samplesOf } from './format';
export type {
  BitDepth,
  ColorType,
  PngChunk,
  PngHeader,
  PngImage,
} from './image';
export { encodePng, type Pixels, toRgba, withPixels } from './pixels';

/** Reads a PNG file. Its pixels are decoded when `value` or `diagnostics` is first asked for. */
export const parse: typeof png.parse = png.parse;

/** A fresh PNG file. */
export const stringify: typeof png.stringify = png.stringify;
