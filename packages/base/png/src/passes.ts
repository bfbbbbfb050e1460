import { channelsOf, type PngHeader } from './image';

/** The pixels that are stored together: the whole image, or one of the seven passes of an interlaced one. */
export interface Pass {
  left: number;
  top: number;
  stepX: number;
  stepY: number;
  columns: number;
  rows: number;
  /** Without the filter byte that leads each row. */
  rowBytes: number;
}

type Grid = readonly [left: number, top: number, stepX: number, stepY: number];

const WHOLE: readonly Grid[] = [[0, 0, 1, 1]];
const ADAM7: readonly Grid[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function passesOf(header: PngHeader): Pass[] {
  const passes = (header.interlaced ? ADAM7 : WHOLE).map(([left, top, stepX, stepY]) => {
    const columns = Math.ceil((header.width - left) / stepX);
    const rows = Math.ceil((header.height - top) / stepY);
    const rowBytes = Math.ceil((columns * channelsOf(header) * header.bitDepth) / 8);
    return { left, top, stepX, stepY, columns, rows, rowBytes };
  });
  return passes.filter(({ columns, rows }) => columns > 0 && rows > 0);
}

/** The size of the pixel data after inflating. */
export function filteredSize(passes: readonly Pass[]): number {
  return passes.reduce((size, { rows, rowBytes }) => size + rows * (rowBytes + 1), 0);
}

/** How far back a filter looks for the byte on the left. */
export function pixelBytes(header: PngHeader): number {
  return Math.ceil((channelsOf(header) * header.bitDepth) / 8);
}
