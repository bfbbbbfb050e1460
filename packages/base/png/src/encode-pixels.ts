import { zlib } from '@fl/archive/compression';
import { Filter, filterRow } from './filters';
import { channelsOf, type PngImage } from './image';
import { filteredSize, type Pass, passesOf, pixelBytes } from './passes';

function packRow(image: PngImage, { left, columns, stepX }: Pass, y: number, row: Uint8Array): void {
  const { samples, bitDepth, width } = image;
  const channels = channelsOf(image);
  row.fill(0);
  for (let column = 0, index = 0; column < columns; column++) {
    const pixel = (y * width + left + column * stepX) * channels;
    for (let channel = 0; channel < channels; channel++, index++) {
      const sample = samples[pixel + channel] ?? 0;
      if (bitDepth === 16) {
        row[2 * index] = sample >> 8;
        row[2 * index + 1] = sample;
      } else {
        const bit = index * bitDepth;
        const at = Math.floor(bit / 8);
        row[at] = (row[at] ?? 0) | (sample << (8 - bitDepth - (bit & 7)));
      }
    }
  }
}

/** The contents of the `IDAT` chunks. Each row gets whichever of `filters` leaves the least. */
export function encodePixels(image: PngImage, filters: readonly number[] = usefulFilters(image)): Uint8Array {
  const passes = passesOf(image);
  const data = new Uint8Array(filteredSize(passes));
  const step = pixelBytes(image);
  let start = 0;
  for (const pass of passes) {
    let [row, previous] = [new Uint8Array(pass.rowBytes), new Uint8Array(pass.rowBytes)];
    const trial = new Uint8Array(pass.rowBytes + 1);
    for (let index = 0; index < pass.rows; index++, start += trial.length) {
      packRow(image, pass, pass.top + index * pass.stepY, row);
      let least = Number.POSITIVE_INFINITY;
      for (const filter of filters) {
        const cost = filterRow(filter, row, previous, step, trial);
        if (cost < least) data.set(trial, start);
        least = Math.min(least, cost);
      }
      [row, previous] = [previous, row];
    }
  }
  return zlib(data);
}

/** Differences between palette indexes, or between bytes that hold several samples, mean nothing. */
function usefulFilters({ colorType, bitDepth }: PngImage): number[] {
  return colorType === 'palette' || bitDepth < 8 ? [Filter.none] : Object.values(Filter);
}
