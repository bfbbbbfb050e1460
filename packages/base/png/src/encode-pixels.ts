import { zlib } from '@fl/archive/compression';
import type { Samples } from '@fl/core';
import { Filter, filterCosts, filterRow } from './filters';
import { channelsOf, type PngImage } from './image';
import { filteredSize, type Pass, passesOf, pixelBytes } from './passes';

/** The samples of one row of a pass, side by side. */
function samplesIn(image: PngImage, { left, columns, stepX }: Pass, y: number): Samples {
  const channels = channelsOf(image);
  const start = (y * image.width + left) * channels;
  const row = image.samples.subarray(start, start + columns * channels);
  if (stepX === 1) return row;
  const gap = (stepX - 1) * channels;
  return row.map((_, index) => image.samples[start + index + Math.floor(index / channels) * gap] as number);
}

function packWide(samples: Samples, row: Uint8Array, start: number): void {
  for (let index = 0, at = start; index < samples.length; index++, at += 2) {
    const sample = samples[index] as number;
    row[at] = sample >> 8;
    row[at + 1] = sample;
  }
}

function packNarrow(samples: Samples, depth: number, row: Uint8Array, start: number): void {
  row.fill(0);
  for (let index = 0, bit = 0; index < samples.length; index++, bit += depth) {
    const at = start + Math.floor(bit / 8);
    row[at] = (row[at] as number) | ((samples[index] as number) << (8 - depth - (bit & 7)));
  }
}

function packRow(samples: Samples, depth: number, row: Uint8Array, start: number): void {
  if (depth === 8) row.set(samples, start);
  else if (depth === 16) packWide(samples, row, start);
  else packNarrow(samples, depth, row, start);
}

/** The first of the filters that leave the least. */
function bestFilter(filters: readonly number[], row: Uint8Array, previous: Uint8Array, step: number): number {
  const costs = filters.length > 1 ? filterCosts(row, previous, step) : [];
  return filters.reduce((best, filter) => ((costs[filter] as number) < (costs[best] as number) ? filter : best));
}

/** The contents of the `IDAT` chunks. Each row gets whichever of `filters` leaves the least. */
export function encodePixels(image: PngImage, filters: readonly number[] = usefulFilters(image)): Uint8Array {
  const passes = passesOf(image);
  const data = new Uint8Array(filteredSize(passes));
  const step = pixelBytes(image);
  let start = 0;
  for (const pass of passes) {
    let row = new Uint8Array(step + pass.rowBytes);
    let previous = new Uint8Array(row.length);
    for (let index = 0; index < pass.rows; index++, start += pass.rowBytes + 1) {
      packRow(samplesIn(image, pass, pass.top + index * pass.stepY), image.bitDepth, row, step);
      filterRow(bestFilter(filters, row, previous, step), row, previous, step, data.subarray(start));
      [row, previous] = [previous, row];
    }
  }
  return zlib(data);
}

/** Differences between palette indexes, or between bytes that hold several samples, mean nothing. */
function usefulFilters({ colorType, bitDepth }: PngImage): number[] {
  return colorType === 'palette' || bitDepth < 8 ? [Filter.none] : Object.values(Filter);
}
