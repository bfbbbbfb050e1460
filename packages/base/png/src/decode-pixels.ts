import { unzlib } from '@fl/archive/compression';
import type { Samples } from '@fl/core';
import { unfilterRow } from './filters';
import { channelsOf, type PngHeader, sampleCount } from './image';
import { filteredSize, type Pass, passesOf, pixelBytes } from './passes';

/** The samples and the count of bytes left over after them, or a clause that says why there are none. */
export type DecodedPixels = { samples: Samples; surplus: number } | { samples?: undefined; fault: string };

/** Some encoders pad the pixel data, and readers put up with that. Far more than the image needs is a bomb. */
const TOLERATED_SURPLUS = 2 ** 20;

const IS_LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;

/** Leaves 16-bit samples with their high byte first, for `swapBytes` to turn all at once. */
function unpackRow(data: Uint8Array, start: number, depth: number, samples: Samples, to: number, count: number): void {
  if (depth === 8) samples.set(data.subarray(start, start + count), to);
  else if (depth === 16) new Uint8Array(samples.buffer).set(data.subarray(start, start + 2 * count), 2 * to);
  else {
    const mask = (1 << depth) - 1;
    for (let index = 0, at = start; index < count; at++) {
      const byte = data[at] as number;
      for (let shift = 8 - depth; shift >= 0 && index < count; shift -= depth)
        samples[to + index++] = (byte >> shift) & mask;
    }
  }
}

function swapBytes(samples: Samples): void {
  const pairs = new Int32Array(samples.buffer, 0, samples.length >> 1);
  for (let at = 0; at < pairs.length; at++) {
    const pair = pairs[at] as number;
    pairs[at] = ((pair & 0xff00ff) << 8) | ((pair >>> 8) & 0xff00ff);
  }
  if (samples.length % 2 === 1) new Uint8Array(samples.buffer, samples.byteLength - 2).reverse();
}

/** Moves the samples of a pass's row, which lie side by side in `row`, to their own pixels. */
function spread(row: Samples, { columns, stepX }: Pass, channels: number, samples: Samples, to: number): void {
  for (let column = 0; column < columns; column++) {
    for (let channel = 0; channel < channels; channel++) {
      samples[to + column * stepX * channels + channel] = row[column * channels + channel] as number;
    }
  }
}

/** Inflates, unfilters and unpacks. The caller has held the header's size against the limit. */
export function decodePixels(header: PngHeader, compressed: Uint8Array): DecodedPixels {
  const passes = passesOf(header);
  const size = filteredSize(passes);
  const inflated = unzlib(compressed, size + TOLERATED_SURPLUS, size);
  if (!inflated.ok) {
    return {
      fault: inflated.failure === 'too-large' ? 'there is far more data than the image has room for' : inflated.reason,
    };
  }
  const data = inflated.bytes;
  if (data.length < size) return { fault: `there are ${data.length} bytes of data, and the image needs ${size}` };

  const SampleArray = header.bitDepth === 16 ? Uint16Array : Uint8Array;
  const samples = new SampleArray(sampleCount(header));
  const [channels, step] = [channelsOf(header), pixelBytes(header)];
  let start = 1;
  for (const pass of passes) {
    const count = pass.columns * channels;
    const sparse = pass.stepX > 1 ? new SampleArray(count) : undefined;
    for (let row = 0; row < pass.rows; row++, start += pass.rowBytes + 1) {
      const y = pass.top + row * pass.stepY;
      if (!unfilterRow(data, start, start + pass.rowBytes, step, row === 0 ? 0 : pass.rowBytes + 1)) {
        return { fault: `row ${y} uses filter ${data[start - 1]}, and there are only 0 to 4` };
      }
      const to = (y * header.width + pass.left) * channels;
      unpackRow(data, start, header.bitDepth, sparse ?? samples, sparse ? 0 : to, count);
      if (sparse) spread(sparse, pass, channels, samples, to);
    }
  }
  if (header.bitDepth === 16 && IS_LITTLE_ENDIAN) swapBytes(samples);
  return { samples, surplus: data.length - size };
}
