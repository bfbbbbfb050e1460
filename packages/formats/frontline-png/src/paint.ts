import { type Document, EditError } from '@fl/core';
import { encodePng, type PngImage } from '@fl/png';
import { type Control, controlOf, greyOf } from './control';
import { frontlinePng } from './format';
import type { Grid, Pixel } from './grid';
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
  if (cols === 0) throw new EditError(['samples'], 'the file is not a readable 8-bit greyscale image. Mend it first.');
  const painted = pixels.map((grey, index) => {
    const control = brush({ col: index % cols, row: Math.floor(index / cols) }, controlOf(grey));
    return control ? greyOf(control) : grey;
  });
  return document.edit((image) => {
    image.samples = painted;
  });
}
