import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderTree } from '@fl/core/node';
import { fromAnchor, HOME, type LatLon, type LatLonAlt, toWorld, type Vector } from '@fl/fighters-common/sphere';
import { frontlinePng } from '@fl/frontline-png';
import { type PngImage, png } from '@fl/png';
import { landCoverTile, openTerrain, resolve, terrainTile, tileAt, tilePath } from '@fl/terrain-tile';
import type { Comparison } from '../comparison';
import { filesBelow, readJson, type Suite } from '../suite';

const COLOR_TYPES = { grey: 0, rgb: 2, palette: 3, 'grey-alpha': 4, rgba: 6 };

function summary({ width, height, bitDepth, colorType, samples }: PngImage, isCounted: boolean): object {
  const histogram: Record<number, number> = {};
  for (const sample of samples) histogram[sample] = (histogram[sample] ?? 0) + 1;
  const counts = Object.entries(histogram).map(([sample, count]) => ({ sample: Number(sample), count }));
  const stored = Buffer.from(samples.slice().buffer);
  return {
    width,
    height,
    bitDepth,
    colorType: COLOR_TYPES[colorType],
    min: counts[0]?.sample,
    max: counts.at(-1)?.sample,
    sum: counts.reduce((sum, { sample, count }) => sum + sample * count, 0),
    samplesSha256: createHash('sha256')
      .update(bitDepth === 16 ? stored.swap16() : stored)
      .digest('hex'),
    corners: colorType === 'grey' ? [0, width - 1, -width, -1].map((at) => samples.at(at)) : undefined,
    histogram: isCounted ? histogram : undefined,
  };
}

function formatAt(path: string) {
  if (path.startsWith('terrain/')) return path.endsWith('_lc.png') ? landCoverTile : terrainTile;
  return path.startsWith('frontlines/') ? frontlinePng : png;
}

function compareImages(pack: string, references: string, comparison: Comparison): void {
  for (const name of filesBelow(references, /\.png\.json$/)) {
    const path = name.slice(0, -'.json'.length);
    const format = formatAt(path);
    const document = format.parse(readFileSync(join(pack, path)), { path });
    // The first four describe the file, and the filters are undone in reading; none is part of the value.
    const {
      source,
      bytes,
      fileSha256,
      format: _,
      rowFilters,
      ...wanted
    } = readJson<Record<string, unknown>>(references, name);
    const isCounted = format === landCoverTile || format === frontlinePng;
    comparison.compare(path, document.ok ? summary(document.value as PngImage, isCounted) : {}, wanted);
  }
}

type Address = LatLon & Record<'face' | 'level' | 'i' | 'j' | 'u' | 'v' | 'col' | 'row', number>;

interface Vectors {
  addresses: Address[];
  heights: (Address &
    Record<'nearestCol' | 'nearestRow' | 'nearestRaw' | 'nearestMetres' | 'bilinearMetres' | 'landCover', number>)[];
  geodeticToWorld: (LatLonAlt & { world: Vector })[];
  anchorOffsets: (LatLon & { anchor: 'home' | LatLon; pos: Vector; world: Vector })[];
}

/** The reference's figures are rounded. */
const ROUNDING: Readonly<Record<string, number>> = {
  u: 1e-9,
  v: 1e-9,
  lat: 1e-8,
  lon: 1e-8,
  col: 1e-4,
  row: 1e-4,
  world: 1e-3,
  bilinearMetres: 1e-3,
};

function addressOf(place: LatLon, level: number): object {
  const { face, i, j, col, row } = tileAt(place, level);
  return { face, i, j, col, row, u: (i + col / 128) / 2 ** level, v: (j + row / 128) / 2 ** level };
}

async function compareVectors(pack: string, vectors: Vectors, comparison: Comparison): Promise<void> {
  const terrain = await openTerrain(folderTree(pack));
  /** Every key of an entry that is not one of its inputs must be among our answers. */
  const compare = (entry: string, ours: object, reference: object, inputs: readonly string[]): void => {
    for (const [key, value] of Object.entries(reference).filter(([name]) => !inputs.includes(name))) {
      comparison.compare(
        'vectors.json',
        { [entry]: { [key]: Reflect.get(ours, key) } },
        { [entry]: { [key]: value } },
        { tolerance: ROUNDING[key] ?? 0 },
      );
    }
  };
  for (const [index, entry] of vectors.addresses.entries())
    compare(`address ${index}`, addressOf(entry, entry.level), entry, ['lat', 'lon', 'level']);
  for (const [index, entry] of vectors.geodeticToWorld.entries())
    compare(`world ${index}`, { world: toWorld(entry) }, entry, ['lat', 'lon', 'alt']);
  for (const [index, entry] of vectors.anchorOffsets.entries()) {
    const place = fromAnchor(entry.anchor === 'home' ? HOME : entry.anchor, entry.pos);
    compare(`anchor ${index}`, { ...place, world: toWorld(place) }, entry, ['anchor', 'pos']);
  }
  for (const [index, entry] of vectors.heights.entries()) {
    const point = tileAt(entry, entry.level);
    const nearestCol = Math.round(point.col);
    const nearestRow = Math.round(point.row);
    const tile = terrainTile.parse(readFileSync(join(pack, tilePath(point))));
    const ground = await terrain.sample(entry, entry);
    const ours = {
      ...addressOf(entry, entry.level),
      nearestCol,
      nearestRow,
      nearestRaw: tile.ok && tile.value.samples[nearestRow * 129 + nearestCol],
      nearestMetres: resolve(tile).metres[nearestRow]?.[nearestCol],
      bilinearMetres: ground?.height,
      landCover: ground?.landCover,
    };
    compare(`height ${index}`, ours, entry, ['name', 'lat', 'lon', 'level']);
  }
}

export const suites: Suite[] = [
  {
    name: 'sample Fighters Legacy rasters',
    corpus: 'samples',
    run: (root, comparison) =>
      compareImages(join(root, 'fighters-legacy'), join(root, 'reference/fighters-legacy'), comparison),
  },
  {
    name: 'Fighters Legacy tiles, frontlines and textures',
    corpus: 'outside',
    run: (root, comparison) =>
      compareImages(join(root, 'fighters-legacy/base-pack'), join(root, 'fighters-legacy/reference'), comparison),
  },
  {
    name: 'Fighters Legacy sphere and terrain vectors',
    corpus: 'outside',
    run: (root, comparison) =>
      compareVectors(
        join(root, 'fighters-legacy/base-pack'),
        readJson(root, 'fighters-legacy/reference/vectors.json'),
        comparison,
      ),
  },
];
