import { longitudeSpan, wrapLongitude } from '@fl/fighters-common/sphere';
import type { Raster } from './protocol';

/** Columns count eastward and rows southward, from 0. */
export interface Pixel {
  col: number;
  row: number;
}

function compass(degrees: number, decimals: number, positive: string, negative: string): string {
  return `${Math.abs(degrees).toFixed(decimals)}°${degrees < 0 ? negative : positive}`;
}

/** The centre of a pixel, with enough decimals to tell it from the next. */
function placeOf({ width, height, bounds }: Raster, { col, row }: Pixel): string | undefined {
  if (!bounds) return undefined;
  const rowSpan = (bounds.max_lat - bounds.min_lat) / height;
  const lat = bounds.max_lat - (row + 0.5) * rowSpan;
  const lon = wrapLongitude(bounds.min_lon + ((col + 0.5) * longitudeSpan(bounds)) / width);
  const decimals = Math.min(6, Math.max(2, Math.ceil(-Math.log10(rowSpan))));
  return `${compass(lat, decimals, 'N', 'S')} ${compass(lon, decimals, 'E', 'W')}`;
}

/** What a pixel stands for, and where it is. */
export function describePixel(raster: Raster, pixel: Pixel): string {
  const { width, values, meanings, bounds, painting } = raster;
  const value = values[pixel.row * width + pixel.col] ?? Number.NaN;
  if (Number.isNaN(value)) return 'Outside the tile';
  const meaning = meanings ? (meanings.get(value) ?? `${value}, which is not a known class`) : `${Math.round(value)} m`;
  // A tile that is turned north up no longer has the file's own columns and rows.
  const isAsStored = painting !== undefined || !bounds;
  const parts = [meaning, placeOf(raster, pixel), isAsStored && `column ${pixel.col}, row ${pixel.row}`];
  return parts.filter(Boolean).join(' · ');
}

/** Its width over its height, true to shape in its middle. */
export function aspectOf({ width, height, bounds }: Raster): number {
  if (!bounds) return width / height;
  const narrowing = Math.cos(((bounds.min_lat + bounds.max_lat) / 2) * (Math.PI / 180));
  return (longitudeSpan(bounds) * narrowing) / (bounds.max_lat - bounds.min_lat);
}

/** The pixels under a round brush that is `size` across, on its way from one pixel to another. `size` is odd. */
export function* pixelsUnder({ width, height }: Raster, from: Pixel, to: Pixel, size: number): Generator<Pixel> {
  const reach = (size - 1) / 2;
  const steps = Math.max(1, Math.abs(to.col - from.col), Math.abs(to.row - from.row));
  for (let step = 0; step <= steps; step++) {
    const middleCol = Math.round(from.col + ((to.col - from.col) * step) / steps);
    const middleRow = Math.round(from.row + ((to.row - from.row) * step) / steps);
    for (let row = Math.max(0, middleRow - reach); row <= Math.min(height - 1, middleRow + reach); row++) {
      for (let col = Math.max(0, middleCol - reach); col <= Math.min(width - 1, middleCol + reach); col++)
        if (Math.hypot(col - middleCol, row - middleRow) <= size / 2) yield { col, row };
    }
  }
}
