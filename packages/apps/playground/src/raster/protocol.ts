// What passes between the map and its half in the worker.
import type { Bounds } from '@fl/fighters-common/sphere';

/** Something that a frontline can be painted with. */
export interface Paint {
  label: string;
  /** Its grey value at each strength, from 1 up. Only a side's ground has more than one. */
  greys: number[];
}

/** An image whose pixels stand for values. */
export interface Raster {
  width: number;
  height: number;
  rgba: Uint8Array;
  /** One for each pixel, row by row. NaN where there is no ground. */
  values: Uint8Array | Float32Array;
  /** What each value means. Without this, they are heights in metres. */
  meanings: ReadonlyMap<number, string> | undefined;
  /** Where on the planet it lies, north up, if that is known. */
  bounds: Bounds | undefined;
  legend: readonly { label: string; color: string }[];
  /** For a frontline: what it can be painted with, and the colour of each grey value. */
  painting: { paints: Paint[]; colors: string[] } | undefined;
}
