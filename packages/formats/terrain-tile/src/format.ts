import type { Candidate, Samples } from '@fl/core';
import { Confidence, defineFormat, type FormatWith } from '@fl/core/format';
import type { Ktx2Header } from '@fl/fighters-common/internal';
import { headerOf, type PngImage, png } from '@fl/png';
import { type PngReading, pngSyntax } from '@fl/png/format';
import { LAND_COVER_CLASSES } from './classes';
import { TILE_SIZE } from './cube';
import { decodeHeight, heightRange } from './heights';
import { ktx2Syntax } from './ktx2';
import { intendedTile, type Layer } from './paths';
import { renderLandCover, renderTerrain } from './render';
import { checkHeights, checkLandCover, checkSatellite } from './rules';
import { hasTileDepth, hasTileSize, tileSamples } from './samples';

/** A height tile as the game sees it. */
export interface ResolvedTile {
  /** Above sea level, 129 rows of 129. Empty if the game cannot use the tile. */
  metres: number[][];
}

type Verbs = 'stringify' | 'counts' | 'render';

function detector(layer: Layer): (file: Candidate) => number {
  return ({ path, name, bytes }) => {
    const file = intendedTile(path);
    if (file) return file.layer === layer ? Confidence.certain : Confidence.none;
    if (layer === 'satellite') return name.endsWith('_sat.ktx2') ? Confidence.certain : Confidence.none;
    if (name.endsWith('_lc.png') !== (layer === 'land-cover')) return Confidence.none;
    const header = headerOf(png.parse(bytes));
    return header && hasTileSize(header) && hasTileDepth(header) ? Confidence.content : Confidence.none;
  };
}

function metresOf(samples: Samples): number[][] {
  return Array.from({ length: TILE_SIZE }, (_, row) => {
    const metres: number[] = [];
    for (let at = row * TILE_SIZE; metres.length < TILE_SIZE; at++) metres.push(decodeHeight(samples[at] as number));
    return metres;
  });
}

/** Land cover lies in patches, so each run of one class is counted at once. */
function countClasses(samples: Samples): Record<string, number> {
  const counts: Record<string, number> = {};
  for (let start = 0, end = 0; start < samples.length; start = end) {
    const sample = samples[start] as number;
    while (end < samples.length && samples[end] === sample) end++;
    const name = LAND_COVER_CLASSES.get(sample) ?? 'unknown';
    counts[name] = (counts[name] ?? 0) + end - start;
  }
  return counts;
}

/** The heights of one tile: 129 × 129 samples of 16-bit grey, each metres + 32768. */
export const terrainTile: FormatWith<Verbs | 'resolve', PngImage, ResolvedTile, Uint8Array> = defineFormat<
  PngImage,
  ResolvedTile,
  Uint8Array,
  PngReading
>({
  id: 'terrain-tile',
  title: 'Fighters Legacy terrain heights',
  extensions: ['.png'],
  syntax: pngSyntax,
  idKeys: ['type'],
  detect: detector('height'),
  check: checkHeights,
  resolve({ document }) {
    const samples = tileSamples(document);
    return { metres: samples ? metresOf(samples) : [] };
  },
  counts({ document }) {
    const samples = tileSamples(document);
    return { samples: samples?.length ?? 0, ...(samples && heightRange(samples)) };
  },
  render: ({ document }) => renderTerrain([document]),
});

/** The land cover of one tile: 129 × 129 samples of 16-bit grey, each one of `LAND_COVER_CLASSES`. */
export const landCoverTile: FormatWith<Verbs, PngImage, unknown, Uint8Array> = defineFormat<
  PngImage,
  unknown,
  Uint8Array,
  PngReading
>({
  id: 'terrain-land-cover',
  title: 'Fighters Legacy terrain land cover',
  extensions: ['.png'],
  syntax: pngSyntax,
  idKeys: ['type'],
  detect: detector('land-cover'),
  check: checkLandCover,
  counts: ({ document }) => countClasses(tileSamples(document) ?? new Uint8Array()),
  render: ({ document }) => renderLandCover(document),
});

/** The satellite picture of one tile. Its value is the KTX2 header, and is read-only. */
export const satelliteTile: FormatWith<'counts', Ktx2Header, unknown, Uint8Array> = defineFormat({
  id: 'terrain-satellite',
  title: 'Fighters Legacy terrain imagery (KTX2)',
  extensions: ['.ktx2'],
  syntax: ktx2Syntax,
  detect: detector('satellite'),
  check: checkSatellite,
  counts: ({ value }) => ({
    width: value.pixelWidth ?? 0,
    height: value.pixelHeight ?? 0,
    levels: value.levelCount ?? 0,
  }),
});
