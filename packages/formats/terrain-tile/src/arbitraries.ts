import type { Ktx2Header } from '@fl/fighters-common/internal';
import type { PngImage } from '@fl/png';
import { layoutsOf, writePng } from '@fl/png/arbitraries';
import { type Generators, validFiles } from '@fl/testing';
import fc from 'fast-check';
import { LAND_COVER_CLASSES } from './classes';
import { TILE_SIZE } from './cube';
import { encodeHeight } from './heights';
import { plainKtx2 } from './plain-ktx2';

/** Tiles that repeat a short run of samples, since 16,641 free ones would be slow to make and to shrink. */
function tilesOf(formatId: string, samples: fc.Arbitrary<number>, path?: string): Generators<PngImage> {
  const values = fc.tuple(fc.array(samples, { minLength: 1, maxLength: 40 }), fc.boolean()).map(
    ([run, interlaced]): PngImage => ({
      width: TILE_SIZE,
      height: TILE_SIZE,
      bitDepth: 16,
      colorType: 'grey',
      interlaced,
      samples: new Uint16Array(TILE_SIZE ** 2).map((_, at) => run[at % run.length] ?? 0),
    }),
  );
  return { formatId, values, layouts: layoutsOf(values), valid: validFiles(values, writePng, { path }) };
}

/** Height tiles, and their files as different encoders lay them out. */
export const terrainTile: Generators<PngImage> = tilesOf(
  'terrain-tile',
  fc.integer({ min: -11_000, max: 9000 }).map(encodeHeight),
);

/** Land-cover tiles, and their files. */
export const landCoverTile: Generators<PngImage> = tilesOf(
  'terrain-land-cover',
  fc.constantFrom(...LAND_COVER_CLASSES.keys()),
  'tile_0_0_lc.png',
);

const sizes = fc.integer({ min: 1, max: 16 });

/** Satellite textures. Their headers are read-only, so the laws about edits do not apply. */
export const satelliteTile: Pick<Generators<Ktx2Header>, 'formatId' | 'layouts'> = {
  formatId: 'terrain-satellite',
  layouts: sizes.map((size) => plainKtx2(size, size)),
};
