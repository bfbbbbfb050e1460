// Terrain comes as thousands of small 16-bit greyscale images, so their filters are undone straight into whole samples.
// Every index in this file is in bounds by construction; the assertions keep checks out of the hottest loops.
import { paeth } from './filters';
import type { PngHeader } from './image';

/** Restores the samples from `from` to `to` out of the row at `start`. The row above is just before `from`. */
type Undo = (start: number, from: number, to: number) => void;

/** The samples, or the number of the first row whose filter does not exist. */
type Decoder = (bytes: Uint8Array, width: number, height: number) => Uint16Array | number;

const MOST_SAMPLES = 2 ** 15;

/** Adds two samples byte by byte, with no carry from one byte to the other. */
function addBytes(one: number, other: number): number {
  return ((one & 0x7f7f) + (other & 0x7f7f)) ^ ((one ^ other) & 0x8080);
}

/** The loops work in arrays that never change, because V8 then compiles their addresses and lengths in. */
function createDecoder(): Decoder {
  const stored = new Uint8Array(3 * MOST_SAMPLES);
  const data = new DataView(stored.buffer);
  const samples = new Uint16Array(MOST_SAMPLES);

  const undoNone: Undo = (start, from, to) => {
    for (let x = from, at = start; x < to; x++, at += 2) samples[x] = data.getUint16(at);
  };

  const undoSub: Undo = (start, from, to) => {
    for (let x = from, at = start, left = 0; x < to; x++, at += 2) {
      left = addBytes(data.getUint16(at), left);
      samples[x] = left;
    }
  };

  const undoUp: Undo = (start, from, to) => {
    const width = to - from;
    for (let x = from, at = start; x < to; x++, at += 2) {
      samples[x] = addBytes(data.getUint16(at), samples[x - width] as number);
    }
  };

  const undoAverage: Undo = (start, from, to) => {
    const width = to - from;
    for (let x = from, at = start, left = 0; x < to; x++, at += 2) {
      const above = samples[x - width] as number;
      left = addBytes(data.getUint16(at), (left & above) + (((left ^ above) & 0xfefe) >> 1));
      samples[x] = left;
    }
  };

  // Paeth's prediction less the corner, by how far the byte above and the left byte are from the corner.
  const steps = new Uint8Array(512 * 512);
  for (let at = 0; at < steps.length; at++) steps[at] = paeth((at & 511) - 256, (at >> 9) - 256, 0);

  const undoPaeth: Undo = (start, from, to) => {
    const width = to - from;
    for (let x = from, at = start, high = 0, low = 0, corner = 0; x < to; x++, at += 2) {
      const above = samples[x - width] as number;
      // Where the row above is level the prediction is the left byte, and a height's high byte seldom changes.
      if ((above ^ corner) > 0xff) high = paeth(high, above >> 8, corner >> 8);
      high = (high + (stored[at] as number)) & 0xff;
      const lowCorner = corner & 0xff;
      const row = (((above & 0xff) - lowCorner + 256) << 9) + 256 - lowCorner;
      low = ((steps[row + low] as number) + ((stored[at + 1] as number) + lowCorner)) & 0xff;
      samples[x] = (high << 8) | low;
      corner = above;
    }
  };

  const filters = [undoNone, undoSub, undoUp, undoAverage, undoPaeth];
  return (bytes, width, height) => {
    stored.set(bytes.subarray(0, height * (2 * width + 1)));
    // The filters imagine a row of zeros above the first.
    samples.fill(0, 0, width);
    for (let y = 0, start = 1; y < height; y++, start += 2 * width + 1) {
      const undo = filters[stored[start - 1] as number];
      if (!undo) return y;
      undo(start, (y + 1) * width, (y + 2) * width);
    }
    return samples.slice(width, (height + 1) * width);
  };
}

/** Whether `decodeGrey16` can take an image. */
export function isSmallGrey16({ colorType, bitDepth, interlaced, width, height }: PngHeader): boolean {
  return colorType === 'grey' && bitDepth === 16 && !interlaced && width * (height + 1) <= MOST_SAMPLES;
}

let decoder: Decoder | undefined;

export const decodeGrey16: Decoder = (bytes, width, height) => {
  decoder ??= createDecoder();
  return decoder(bytes, width, height);
};
