import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import type { PngImage } from '@fl/png';
import { type PngReading, pngSyntax } from '@fl/png/format';
import { type ResolvedFrontline, tally } from './grid';
import { renderFrontline } from './render';
import { resolveFrontline } from './resolve';
import { check } from './rules';

/** Who holds each part of a campaign's theater: an 8-bit greyscale PNG. */
export const frontlinePng: FormatWith<
  'stringify' | 'resolve' | 'counts' | 'render',
  PngImage,
  ResolvedFrontline,
  Uint8Array
> = defineFormat<PngImage, ResolvedFrontline, Uint8Array, PngReading>({
  id: 'frontline-png',
  title: 'Fighters Legacy frontline raster',
  extensions: ['.png'],
  syntax: pngSyntax,
  idKeys: ['type'],
  // Any image could be a frontline, so only the folder identifies one.
  detect: ({ path }) => (/(^|\/)frontlines\//i.test(path) ? Confidence.place : Confidence.none),
  check,
  resolve: ({ document }) => resolveFrontline(document),
  counts({ document }) {
    const frontline = resolveFrontline(document);
    const { sides, contested, unclaimed } = tally(frontline);
    return { cols: frontline.cols, rows: frontline.rows, sideA: sides[0], sideB: sides[1], contested, unclaimed };
  },
  render: ({ document }) => renderFrontline(document),
});
