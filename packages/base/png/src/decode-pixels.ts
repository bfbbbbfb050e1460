import { unzlib } from '@fl/archive/compression';
import type { Samples } from '@fl/core';
import { unfilterRow } from './filters';
import { decodeGrey16, isSmallGrey16 } from './grey16';
import { channelsOf, type PngHeader, sampleCount } from './image';
import { filteredSize, type Pass, passesOf, pixelBytes } from './passes';

/** The samples and the count of bytes left over after them, or a clause that says why there are none. */
export type DecodedPixels = { samples: Samples; surplus: number } | { samples?: undefined; fault: string };

/** Some encoders pad the pixel data, and readers put up with that. Far more than the image needs is a bomb. */
const TOLERATED_SURPLUS = 2 ** 20;

function unpackRow(data: Uint8Array, start: number, depth: number, samples: Samples, to: number, count: number): void {
  if (depth === 8) samples.set(data.subarray(start, start + count), to);
  else if (depth === 16) {
    for (let index = 0, at = start; index < count; index++, at += 2) {
      samples[to + index] = ((data[at] as number) << 8) | (data[at + 1] as number);
    }
  } else {
    const mask = (1 << depth) - 1;
    for (let index = 0, at = start; index < count; at++) {
      const byte = data[at] as number;
      for (let shift = 8 - depth; shift >= 0 && index < count; shift -= depth)
        samples[to + index++] = (byte >> shift) & mask;
    }
  }
}

/** Moves the samples of a pass's row, which are side by side in `row`, to their own pixels. */
function spread(row: Samples, { columns, stepX }: Pass, channels: number, samples: Samples, to: number): void {
  const end = columns * channels;
  const stride = stepX * channels;
  for (let channel = 0; channel < channels; channel++) {
    for (let from = channel, at = to + channel; from < end; from += channels, at += stride)
      samples[at] = row[from] as number;
  }
}

function unknownFilter(row: number, filter: number | undefined): DecodedPixels {
  return { fault: `row ${row} uses filter ${filter}, but only filters 0 to 4 exist` };
}

/** Inflates, unfilters and unpacks. The caller has checked the header's size against the limit. */
export function decodePixels(header: PngHeader, compressed: Uint8Array): DecodedPixels {
  const passes = passesOf(header);
  const size = filteredSize(passes);
  const inflated = unzlib(compressed, size + TOLERATED_SURPLUS, size);
  if (!inflated.ok) {
    return {
      fault: inflated.failure === 'too-large' ? 'there is far more data than the image needs' : inflated.reason,
    };
  }
  const data = inflated.bytes;
  if (data.length < size) return { fault: `there are ${data.length} bytes of data, but the image needs ${size}` };

  const surplus = data.length - size;
  if (isSmallGrey16(header)) {
    const samples = decodeGrey16(data, header.width, header.height);
    return typeof samples === 'number'
      ? unknownFilter(samples, data[samples * (2 * header.width + 1)])
      : { samples, surplus };
  }

  const SampleArray = header.bitDepth === 16 ? Uint16Array : Uint8Array;
  const samples = new SampleArray(sampleCount(header));
  const channels = channelsOf(header);
  const step = pixelBytes(header);
  let start = 1;
  for (const pass of passes) {
    const count = pass.columns * channels;
    const sparse = pass.stepX > 1 ? new SampleArray(count) : undefined;
    for (let row = 0; row < pass.rows; row++, start += pass.rowBytes + 1) {
      const y = pass.top + row * pass.stepY;
      if (!unfilterRow(data, start, start + pass.rowBytes, step, row === 0 ? 0 : pass.rowBytes + 1)) {
        return unknownFilter(y, data[start - 1]);
      }
      const to = (y * header.width + pass.left) * channels;
      unpackRow(data, start, header.bitDepth, sparse ?? samples, sparse ? 0 : to, count);
      if (sparse) spread(sparse, pass, channels, samples, to);
    }
  }
  return { samples, surplus };
}
