import { type Document, EditError } from '@fl/core';
import type { Bounds } from '@fl/fighters-common/sphere';
import { encodePng, type PngImage } from '@fl/png';
import { type Control, controlOf, greyOf } from './control';
import { frontlinePng } from './format';
import type { Grid, Pixel } from './grid';
import { type Region, regionTest } from './region';
import { resolveFrontline } from './resolve';

/** A raster in which every pixel is unclaimed. */
export function blank({ cols, rows }: Grid): Document<PngImage> {
  return frontlinePng.parse(
    encodePng({ width: cols, height: rows, colorType: 'grey', samples: new Uint8Array(cols * rows) }),
  );
}

/**
 * A new document in which each pixel has the control that `brush` gives for it, or its old one for `undefined`. Only
 * the pixel data is rewritten, and only if a pixel changes.
 */
export function paint(
  document: Document<PngImage>,
  brush: (pixel: Pixel, control: Control) => Control | undefined,
): Document<PngImage> {
  const { cols, pixels } = resolveFrontline(document);
  if (cols === 0) throw new EditError(['samples'], 'the file is not a readable 8-bit greyscale image. Fix it first.');
  const painted = pixels.map((grey, index) => {
    const control = brush({ col: index % cols, row: Math.floor(index / cols) }, controlOf(grey));
    return control ? greyOf(control) : grey;
  });
  return document.edit((image) => {
    image.samples = painted;
  });
}

/** Whose ground a pixel is: a side's, by its index in the campaign's `sides`, or nobody's. */
export type Holder = 0 | 1 | 'contested' | 'unclaimed';

/** What `paintRegion` paints. */
export interface Stroke {
  region: Region;
  control: Control;
  /** The theater's bounds. Required for a region in degrees. */
  bounds?: Bounds | undefined;
  /** Only paint over pixels that belong to one of these. */
  over?: readonly Holder[] | undefined;
}

/** The result of `paintRegion`. */
export interface Painted {
  document: Document<PngImage>;
  /** The number of pixels in the region. `changed` counts those that changed. */
  covered: number;
  changed: number;
}

/**
 * Paints a region with one control, and returns the new document. Throws a `RangeError` for an invalid stroke, and an
 * `EditError` for a damaged raster.
 *
 * @example
 * ```js
 * import { blank, paintRegion } from '@fl/frontline-png';
 *
 * const { changed } = paintRegion(blank({ cols: 24, rows: 20 }), {
 *   region: { shape: 'circle', centre: { lat: 37, lon: -115 }, radiusKm: 30 },
 *   control: { state: 'contested' },
 *   bounds: { min_lat: 36, min_lon: -117, max_lat: 38, max_lon: -114 },
 * });
 * console.log(changed);
 * // → 24
 * ```
 */
export function paintRegion(document: Document<PngImage>, { region, control, bounds, over }: Stroke): Painted {
  const grey = greyOf(control);
  const isInside = regionTest(region, resolveFrontline(document), bounds);
  let covered = 0;
  let changed = 0;
  const painted = paint(document, (pixel, old) => {
    if (!isInside(pixel)) return undefined;
    covered++;
    const holder = old.state === 'held' ? old.side : old.state;
    if (greyOf(old) === grey || (over && !over.includes(holder))) return undefined;
    changed++;
    return control;
  });
  return { document: painted, covered, changed };
}
