import { concatBytes } from '@fl/core/format';
import { decompress } from 'fzstd';
import { readUint } from '../bytes';
import { CORRUPT, type Inflated, type InflateFailure, TRUNCATED, tooLarge } from './inflated';

const MAGIC = 0xfd2fb528;
const SKIPPABLE_MAGIC = 0x184d2a5;
const LARGEST_BLOCK = 2 ** 17;
const Block = { raw: 0, run: 1, compressed: 2 } as const;

/** fzstd counts in 32-bit integers. */
const LARGEST_OUTPUT = 2 ** 31 - 2 * LARGEST_BLOCK;

/** A frame header that declares no size, and a window of one block. */
const PLAIN_HEADER = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 7 << 3);

interface Frame {
  blocks: Uint8Array;
  /** Where the last block's header is in `blocks`. */
  lastBlock: number;
  declaredSize: number | undefined;
  /** The most that its blocks can give. */
  capacity: number;
  /** The least that it gives, if it is valid. */
  least: number;
  end: number;
}

function blockHeader(type: number, size: number, isLast: boolean): number[] {
  const header = (size << 3) | (type << 1) | Number(isLast);
  return [header & 0xff, (header >> 8) & 0xff, header >> 16];
}

/** Measures a frame from its headers alone. */
function readFrame(bytes: Uint8Array, start: number): Frame | InflateFailure {
  const flags = bytes[start + 4] ?? 0;
  const isSingleSegment = (flags >> 5) & 1;
  const dictionaryAt = start + 6 - isSingleSegment;
  const sizeAt = dictionaryAt + ((1 << (flags & 3)) >> 1);
  const sizeLength = flags >> 6 ? 1 << (flags >> 6) : isSingleSegment;
  if (flags & 8) return CORRUPT;
  if (readUint(bytes, dictionaryAt, sizeAt - dictionaryAt) !== 0) {
    return { ...CORRUPT, reason: 'it was compressed with a dictionary, which is not in the file' };
  }
  const declaredSize = sizeLength ? readUint(bytes, sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0) : undefined;
  const first = sizeAt + sizeLength;
  let least = 0;
  let capacity = 0;
  for (let at = first; at + 3 <= bytes.length; ) {
    const header = readUint(bytes, at, 3);
    const type = (header >> 1) & 3;
    const size = header >> 3;
    if (type > Block.compressed || size > LARGEST_BLOCK) return CORRUPT;
    capacity += type === Block.compressed ? LARGEST_BLOCK : size;
    least += type === Block.compressed ? 0 : size;
    const next = at + 3 + (type === Block.run ? 1 : size);
    const end = next + (flags & 4);
    if (header & 1 && end <= bytes.length) {
      if ((declaredSize ?? 0) > capacity) return CORRUPT;
      const blocks = bytes.subarray(first, next);
      const sizes = { declaredSize, least: declaredSize ?? least, capacity: declaredSize ?? capacity };
      return { blocks, lastBlock: at - first, ...sizes, end };
    }
    if (header & 1) break;
    at = next;
  }
  return TRUNCATED;
}

function readFrames(bytes: Uint8Array): Frame[] | InflateFailure {
  const frames: Frame[] = [];
  let at = 0;
  do {
    if (at + 8 > bytes.length) return TRUNCATED;
    const magic = readUint(bytes, at, 4);
    if (magic >>> 4 === SKIPPABLE_MAGIC) {
      at += 8 + readUint(bytes, at + 4, 4);
      continue;
    }
    const frame = magic === MAGIC ? readFrame(bytes, at) : CORRUPT;
    if ('failure' in frame) return frame;
    frames.push(frame);
    at = frame.end;
  } while (at !== bytes.length);
  return frames;
}

/**
 * Decodes a frame into `output` and gives its size, or infinity if it does not fit.
 *
 * Left to itself, fzstd allocates whatever window a header asks for and shifts all of it after every block. Given a
 * buffer it does neither, but then does not say how much it wrote. So the frame gets two more blocks: a marker byte,
 * and zeros over the scratch space that the decoder used behind it. The last byte that is not zero is the marker.
 */
function decodeFrame({ blocks, lastBlock }: Frame, output: Uint8Array): number {
  const ending = [...blockHeader(Block.raw, 1, false), 0xff, ...blockHeader(Block.run, LARGEST_BLOCK, true), 0];
  const marked = concatBytes([PLAIN_HEADER, blocks, Uint8Array.from(ending)]);
  marked[PLAIN_HEADER.length + lastBlock] = (blocks[lastBlock] ?? 0) & ~1;
  try {
    // fzstd asks whether the buffer `== 1`, which without this spells all of its bytes out as one string.
    decompress(marked, Object.assign(output.subarray(), { valueOf: () => 0 }));
  } catch (error) {
    if (error instanceof RangeError) return Number.POSITIVE_INFINITY;
    throw error;
  }
  let size = output.length - 1;
  while (output[size] === 0) size--;
  output[size] = 0;
  return size;
}

/** Whether the bytes start as a zstd file does. */
export function isZstd(bytes: Uint8Array): boolean {
  const magic = readUint(bytes, 0, 4);
  return magic === MAGIC || magic >>> 4 === SKIPPABLE_MAGIC;
}

/** Decodes a zstd file, of one frame or several, to at most `limit` bytes. Its optional checksums are not verified. */
export function unzstd(bytes: Uint8Array, limit: number): Inflated {
  const most = Math.min(limit, LARGEST_OUTPUT);
  const frames = readFrames(bytes);
  if ('failure' in frames) return frames;
  if (frames.reduce((sum, frame) => sum + frame.least, 0) > most) return tooLarge(most);
  const capacity = frames.reduce((sum, frame) => sum + frame.capacity, 0);
  const output = new Uint8Array(Math.min(capacity, most) + 1);
  let size = 0;
  try {
    for (const frame of frames) {
      const written = decodeFrame(frame, output.subarray(size, size + frame.capacity + 1));
      if (written !== (frame.declaredSize ?? written)) return CORRUPT;
      if (size + written > most) return size + frame.capacity > most ? tooLarge(most) : CORRUPT;
      size += written;
    }
  } catch {
    return CORRUPT;
  }
  return { ok: true, bytes: output.length > 2 * size ? output.slice(0, size) : output.subarray(0, size) };
}
