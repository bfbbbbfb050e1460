import type { PngImage } from '@fl/png';
import { layoutsOf, writePng } from '@fl/png/arbitraries';
import { type Generators, validFiles } from '@fl/testing';
import fc from 'fast-check';

const side = fc.integer({ min: 1, max: 12 });

/** Small 8-bit greyscale rasters. */
export const values: fc.Arbitrary<PngImage> = fc
  .tuple(side, side, fc.boolean())
  .chain(([width, height, interlaced]) =>
    fc
      .uint8Array({ minLength: width * height, maxLength: width * height })
      .map((samples) => ({ width, height, bitDepth: 8, colorType: 'grey', interlaced, samples })),
  );

/** Their files, as different encoders lay them out. */
export const layouts: fc.Arbitrary<Uint8Array> = layoutsOf(values);

/** The generators of frontline rasters. */
export const frontlinePng: Generators<PngImage> = {
  formatId: 'frontline-png',
  values,
  layouts,
  valid: validFiles(values, writePng, { path: 'frontlines/start.png' }),
};
