/** One picture of a BM. */
export interface BitmapFrame {
  width: number;
  height: number;
  /** Whether colour 0 is see-through where the picture is a sign. */
  isTransparent: boolean;
  /** Palette indices, in columns from left to right, each from bottom to top. */
  pixels: Uint8Array;
}

/** A decoded BM. */
export interface Bitmap {
  /** 0 for none, 1 for runs of any colour, 2 for runs of colour 0. */
  compression: number;
  /** Only a multi-frame file has it. It is 0 for a switch. */
  framesPerSecond?: number;
  frames: BitmapFrame[];
}

/** Why a file cannot be decoded. */
export interface Damage {
  /** A clause that can follow "it is damaged: ". */
  reason: string;
  /** The offset of the byte where that shows. */
  offset: number;
  /** The file may be intact, but it would decode to more bytes than were allowed. */
  isTooLarge?: true;
}

export type DecodedBitmap = { bitmap: Bitmap; damage?: undefined } | { bitmap?: undefined; damage: Damage };

const SIGNATURE = [0x42, 0x4d, 0x20, 0x1e];
const HEADER_SIZE = 32;
const MULTI_FRAME = -2;
const FRAME_TABLE = 34;
const FRAME_HEADER_SIZE = 28;
const TRANSPARENT = 8;
const RUN = 128;
const RUNS_OF_ANY_COLOR = 1;
const RUNS_OF_ZERO = 2;
const DEFAULT_MAX_PIXELS = 2 ** 26;

/** Whether the bytes start as a Dark Forces BM does. */
export const isBm = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, at) => bytes[at] === byte);

const damaged = (offset: number, reason: string): DecodedBitmap => ({ damage: { reason, offset } });

const tooLarge = (offset: number, pixels: number): DecodedBitmap => ({
  damage: { reason: `it has at least ${pixels} pixels, which is over the limit`, offset, isTooLarge: true },
});

function describeOtherFormat(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'it is empty';
  const opening = String.fromCharCode(...bytes.subarray(0, 4));
  if (opening === '\x89PNG') return 'it is a PNG image, not a BM';
  if (opening.startsWith('BM') && opening[2] !== ' ') return 'it is a Windows bitmap, not a BM';
  return 'it does not start with the signature of a BM';
}

/** Fills one column, and says whether the data lasted. A run that passes the top is cut there. */
function expandColumn(data: Uint8Array, start: number, compression: number, column: Uint8Array): boolean {
  let from = start;
  let filled = 0;
  while (filled < column.length) {
    const code = data[from++];
    // A code that writes nothing would let every column walk the whole file.
    if (code === undefined || from - start > 4 * column.length + RUN) return false;
    const count = Math.min(code % RUN, column.length - filled);
    if (code < RUN) {
      if (from + count > data.length) return false;
      column.set(data.subarray(from, from + count), filled);
      from += code;
    } else if (compression === RUNS_OF_ANY_COLOR) {
      const color = data[from++];
      if (color === undefined) return false;
      column.fill(color, filled, filled + count);
    }
    filled += count;
  }
  return true;
}

function decodeSingle(bytes: Uint8Array, view: DataView, maxPixels: number): DecodedBitmap {
  const width = view.getUint16(4, true);
  const height = view.getUint16(6, true);
  const compression = view.getUint8(14);
  const size = width * height;
  const data = bytes.subarray(HEADER_SIZE);
  const finished = (pixels: Uint8Array): DecodedBitmap => ({
    bitmap: {
      compression,
      frames: [{ width, height, isTransparent: (view.getUint8(12) & TRANSPARENT) !== 0, pixels }],
    },
  });
  if (size === 0) return damaged(4, `its size is ${width} × ${height}`);
  if (compression > RUNS_OF_ZERO) return damaged(14, `its compression type is ${compression}, not 0, 1 or 2`);
  if (compression === 0) {
    if (data.length < size) return damaged(bytes.length, `it ends after ${data.length} of its ${size} pixels`);
    return size > maxPixels ? tooLarge(4, size) : finished(new Uint8Array(data.subarray(0, size)));
  }
  const table = HEADER_SIZE + view.getUint32(16, true);
  if (table + 4 * width > bytes.length) return damaged(16, 'it ends before the end of its column table');
  if (size > maxPixels) return tooLarge(4, size);
  const pixels = new Uint8Array(size);
  for (let x = 0; x < width; x++) {
    const entry = table + 4 * x;
    if (!expandColumn(data, view.getUint32(entry, true), compression, pixels.subarray(x * height, (x + 1) * height))) {
      return damaged(entry, `the data of column ${x} is incomplete`);
    }
  }
  return finished(pixels);
}

function decodeFrames(bytes: Uint8Array, view: DataView, maxPixels: number): DecodedBitmap {
  const count = view.getInt16(10, true);
  if (count < 1) return damaged(10, `it has ${count} frames`);
  if (FRAME_TABLE + 4 * count > bytes.length) return damaged(bytes.length, 'it ends before the end of its frame table');
  const frames: BitmapFrame[] = [];
  let total = 0;
  for (let index = 0; index < count; index++) {
    const entry = FRAME_TABLE + 4 * index;
    const header = FRAME_TABLE + view.getUint32(entry, true);
    const start = header + FRAME_HEADER_SIZE;
    if (start > bytes.length) return damaged(entry, `frame ${index} is past the end of the file`);
    const width = view.getUint16(header, true);
    const height = view.getUint16(header + 2, true);
    const size = width * height;
    if (size === 0) return damaged(header, `the size of frame ${index} is ${width} × ${height}`);
    if (start + size > bytes.length) {
      return damaged(header, `it ends after ${bytes.length - start} of the ${size} pixels of frame ${index}`);
    }
    total += size;
    if (total > maxPixels) return tooLarge(header, total);
    const isTransparent = (view.getUint8(header + 24) & TRANSPARENT) !== 0;
    frames.push({ width, height, isTransparent, pixels: new Uint8Array(bytes.subarray(start, start + size)) });
  }
  return { bitmap: { compression: 0, framesPerSecond: view.getUint8(HEADER_SIZE), frames } };
}

/** Decodes a Dark Forces texture, or says what is damaged. Never throws, and allocates at most `maxPixels` bytes. */
export function decodeBm(bytes: Uint8Array, maxPixels = DEFAULT_MAX_PIXELS): DecodedBitmap {
  if (!isBm(bytes)) return damaged(0, describeOtherFormat(bytes));
  if (bytes.length < HEADER_SIZE) return damaged(bytes.length, 'it ends inside its header');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const decode = view.getInt16(8, true) === MULTI_FRAME ? decodeFrames : decodeSingle;
  return decode(bytes, view, maxPixels);
}
