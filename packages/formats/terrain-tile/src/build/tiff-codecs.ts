// The geotiff package parses tags well, but its decoders have no bound on their output, can loop on damaged LZW, and
// undo predictors wrongly in big-endian files.
import { type Inflated, unzlib, unzstd } from '@fl/archive/compression';

const ARRAYS = {
  uint8: Uint8Array,
  int8: Int8Array,
  uint16: Uint16Array,
  int16: Int16Array,
  uint32: Uint32Array,
  int32: Int32Array,
  float32: Float32Array,
  float64: Float64Array,
};

/** How the strips or tiles of a TIFF are stored. Both are blocks here, since a tile is something else. */
export interface BlockLayout {
  type: keyof typeof ARRAYS;
  /** The samples of each pixel that lie together in a block: 1 where each band has blocks of its own. */
  interleaved: number;
  compression: number;
  predictor: number;
  isLittleEndian: boolean;
  blockWidth: number;
  blockHeight: number;
  /** Uncompressed strips are read a row at a time, since one may be the whole file. */
  isReadByRow: boolean;
}

export const UNCOMPRESSED = 1;
const DIFFERENCES = 2;
const FLOAT_DIFFERENCES = 3;

export const isSampleType = (type: string): type is BlockLayout['type'] => Object.hasOwn(ARRAYS, type);
export const bytesPerPixel = ({ type, interleaved }: BlockLayout): number =>
  ARRAYS[type].BYTES_PER_ELEMENT * interleaved;

const CLEAR = 256;
const END = 257;
const LAST_CODE = 4095;

function unLzw(input: Uint8Array, size: number): Uint8Array {
  const output = new Uint8Array(size);
  // Every string of the dictionary has been written already, so an entry is just a stretch of the output.
  const starts = new Uint32Array(LAST_CODE + 1);
  const lengths = new Uint32Array(LAST_CODE + 1);
  let written = 0;
  let read = 0;
  let bits = 0;
  let bitCount = 0;
  let free = END + 1;
  while (written < size) {
    const width = Math.min(12, 32 - Math.clz32(free));
    for (; bitCount < width && read < input.length; bitCount += 8) bits = (bits << 8) | (input[read++] ?? 0);
    if (bitCount < width) break;
    bitCount -= width;
    const code = (bits >>> bitCount) & ((1 << width) - 1);
    if (code === END || code >= free) break;
    if (code === CLEAR) {
      free = END + 1;
      continue;
    }
    const start = written;
    if (code < CLEAR) output[written++] = code;
    else {
      const from = starts[code] ?? 0;
      const end = from + (lengths[code] ?? 0);
      for (let at = from; at < end; at++) output[written++] = output[at] ?? 0;
    }
    if (free > LAST_CODE) continue;
    starts[free] = start;
    lengths[free++] = written - start + 1;
  }
  return output.subarray(0, written);
}

function unpackBits(input: Uint8Array, size: number): Uint8Array {
  const output = new Uint8Array(size);
  let written = 0;
  for (let read = 0; read < input.length - 1 && written < size; ) {
    const header = input[read++] ?? 0;
    if (header > 128) {
      output.fill(input[read++] ?? 0, written, written + 257 - header);
      written += 257 - header;
    } else if (header < 128) {
      const literal = input.subarray(read, read + Math.min(header + 1, size - written));
      output.set(literal, written);
      read += literal.length;
      written += literal.length;
    }
  }
  return output.subarray(0, written);
}

const orNothing = (result: Inflated): Uint8Array => (result.ok ? result.bytes : new Uint8Array());
const inflate = (input: Uint8Array, size: number) => orNothing(unzlib(input, size, size));

/** By the value of the Compression tag. Each gives at most `size` bytes, and stops at damage. */
export const COMPRESSIONS: ReadonlyMap<number, (input: Uint8Array, size: number) => Uint8Array> = new Map([
  [UNCOMPRESSED, (input: Uint8Array) => input],
  [5, unLzw],
  [8, inflate],
  [32773, unpackBits],
  [32946, inflate],
  [50000, (input: Uint8Array, size: number) => orNothing(unzstd(input, size))],
]);

/** Each sample is stored as its difference from the one `stride` before it, which is the same band's in the last pixel. */
function sumRows(values: Uint8Array | Uint16Array | Uint32Array, rowLength: number, stride = 1): void {
  for (let row = 0; row < values.length; row += rowLength) {
    for (let at = row + stride; at < row + rowLength; at++) values[at] = (values[at] ?? 0) + (values[at - stride] ?? 0);
  }
}

function undoDifferences(bytes: Uint8Array<ArrayBuffer>, size: number, { blockWidth, interleaved }: BlockLayout): void {
  const rowLength = blockWidth * interleaved;
  if (size === 1) sumRows(bytes, rowLength, interleaved);
  else if (size === 2) sumRows(new Uint16Array(bytes.buffer), rowLength, interleaved);
  else if (size === 4) sumRows(new Uint32Array(bytes.buffer), rowLength, interleaved);
  else {
    const values = new BigUint64Array(bytes.buffer);
    for (let at = 0; at < values.length; at++)
      if (at % rowLength >= interleaved) values[at] = (values[at] ?? 0n) + (values[at - interleaved] ?? 0n);
  }
}

/** A row holds the highest byte of each of its pixels, then the next highest, and so on, all as differences. */
function undoFloatDifferences(bytes: Uint8Array, size: number, width: number): void {
  sumRows(bytes, size * width);
  for (let row = 0; row < bytes.length; row += size * width) {
    const planes = bytes.slice(row, row + size * width);
    for (let byte = 0; byte < size; byte++) {
      const plane = (size - 1 - byte) * width;
      for (let x = 0; x < width; x++) bytes[row + x * size + byte] = planes[plane + x] ?? 0;
    }
  }
}

function swapBytes(bytes: Uint8Array, size: number): void {
  for (let start = 0; start < bytes.length; start += size) {
    for (let low = start, high = start + size - 1; low < high; low++, high--) {
      const byte = bytes[low] ?? 0;
      bytes[low] = bytes[high] ?? 0;
      bytes[high] = byte;
    }
  }
}

/** The samples of the first `rows` rows of a block, or `undefined` if it is damaged. */
export function decodeBlock(layout: BlockLayout, stored: Uint8Array, rows: number): ArrayLike<number> | undefined {
  const { blockWidth, blockHeight, predictor } = layout;
  const size = ARRAYS[layout.type].BYTES_PER_ELEMENT;
  const rowBytes = blockWidth * bytesPerPixel(layout);
  const whole = COMPRESSIONS.get(layout.compression)?.(stored, rowBytes * blockHeight);
  if (!whole || whole.length < rowBytes * rows) return undefined;
  const bytes = whole.slice(0, rowBytes * rows);
  if (predictor === FLOAT_DIFFERENCES) undoFloatDifferences(bytes, size, blockWidth);
  else if (!layout.isLittleEndian && size > 1) swapBytes(bytes, size);
  if (predictor === DIFFERENCES) undoDifferences(bytes, size, layout);
  return new ARRAYS[layout.type](bytes.buffer);
}
