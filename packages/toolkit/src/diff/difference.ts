import type { Value } from '@fl/core';

/** The pixels in which two rasters of one size differ. */
export interface PixelChanges {
  count: number;
  total: number;
  /** The smallest rectangle that contains them all. */
  box: { x: number; y: number; width: number; height: number };
  /** The greatest change in any one channel. */
  largestChange: number;
  /** The first few, row by row, each with its channels. */
  first: { x: number; y: number; before: number[]; after: number[] }[];
}

/** One change of meaning within a file. */
export interface Difference {
  kind: 'added' | 'removed' | 'changed' | 'reordered';
  /** Where: `tech[WEP_Laser].threat`, or `line 12` for text that has no value. Empty for the file as a whole. */
  path: string;
  /** The path for people to read, where that names a row that has no id: `rows[large, beam].health`. */
  label?: string;
  before?: Value;
  after?: Value;
  /** Instead of `before` and `after`, for a raster. */
  pixels?: PixelChanges;
}

/** How one file of a tree differs. */
export interface FileDifference {
  file: string;
  kind: 'added' | 'removed' | 'changed' | 'moved';
  /** The path that a moved file had. */
  from?: string;
  differences: readonly Difference[];
}
