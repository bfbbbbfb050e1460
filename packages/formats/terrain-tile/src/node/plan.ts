import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LIMITS, FileError, type Limits } from '@fl/core';
import type { FileWrite } from '@fl/core/node';
import { readFile } from '@fl/core/node/internal';
import { areaOf, type Bounds, isBounds } from '@fl/fighters-common/sphere';
import { GLOBE, tilesCovering } from '../covering';
import { assertLevel, FACES, type Tile } from '../cube';
import { terrainTile } from '../format';
import { DEFAULT_TERRAIN, tilePath } from '../paths';
import { type Grid, readGrid } from './geotiff-header';

/** Options of `buildTerrain`. */
export interface BuildOptions {
  /** Geographic GeoTIFFs of heights. Where they overlap, the first with data wins. */
  elevation: readonly string[];
  /** Geographic GeoTIFFs of WorldCover classes. */
  landCover?: readonly string[] | undefined;
  /** The pack's folder. */
  output: string;
  /** `world` by default. */
  terrain?: string | undefined;
  /** The whole planet by default. */
  bounds?: Bounds | undefined;
  levels: readonly number[];
  /** What to do about files that are there already; `refuse` by default. `skip` resumes a build. */
  existing?: 'refuse' | 'skip' | 'replace' | undefined;
  /** The stored value that marks missing heights, in place of what the files declare. */
  noData?: number | undefined;
  /** Metres for samples without data; 0 by default. Giving it also builds the tiles that no file reaches. */
  fill?: number | undefined;
  /** More tiles than this are refused; 20,000 by default. */
  maxTiles?: number | undefined;
  /** One for each core by default, up to 8. With 1, the calling thread does the work. */
  threads?: number | undefined;
  limits?: Partial<Limits> | undefined;
  /** Stops the build between tiles. It then resolves, with `remaining` above 0. */
  signal?: AbortSignal | undefined;
  /** Writes each batch of finished files, in place of `writeFiles`. It is called for one batch at a time. */
  save?: ((writes: FileWrite[]) => Promise<unknown>) | undefined;
  /** Told how many tiles the bounds cover, and how many of those are complete, before anything is written. */
  onPlan?: ((plan: { tiles: number; existing: number }) => void) | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A build was refused before it wrote anything. */
export class BuildRefused extends Error {
  override name = 'BuildRefused';
  /** The option that would allow it. */
  readonly option: 'maxTiles' | 'existing';

  constructor(option: BuildRefused['option'], message: string) {
    super(message);
    this.option = option;
  }
}

export type BuiltLayer = 'height' | 'land-cover';

/** The layers of one tile that are to be made. */
export interface Job {
  tile: Tile;
  layers: BuiltLayer[];
}

/** What every thread needs besides its jobs. */
export interface Sources {
  elevation: Grid[];
  landCover: Grid[];
  fill: number | undefined;
}

const DEFAULT_MAX_TILES = 20_000;

function listTiles({ bounds = GLOBE, levels, maxTiles = DEFAULT_MAX_TILES }: BuildOptions): Tile[] {
  if (!isBounds(bounds)) throw new RangeError('The bounds are not a box on the planet.');
  levels.forEach(assertLevel);
  const wanted = [...new Set(levels)].sort((a, b) => a - b);
  const share = areaOf(bounds) / areaOf(GLOBE);
  const estimate = Math.round(wanted.reduce((sum, level) => sum + share * FACES * 4 ** level, 0));
  const refuse = (count: string): never => {
    throw new BuildRefused(
      'maxTiles',
      `That would be ${count} tiles, and the limit is ${maxTiles.toLocaleString('en')}.`,
    );
  };
  // The largest tile of a level is less than twice the average, so this many need no counting.
  if (estimate > 2 * maxTiles) refuse(`${share < 1 ? 'about ' : ''}${estimate.toLocaleString('en')}`);
  const tiles: Tile[] = [];
  for (const level of wanted) {
    for (const tile of tilesCovering(bounds, level)) {
      if (tiles.push(tile) > 3 * maxTiles + 1000) refuse(`over ${(tiles.length - 1).toLocaleString('en')}`);
    }
  }
  return tiles.length > maxTiles ? refuse(tiles.length.toLocaleString('en')) : tiles;
}

export function outputPath({ output, terrain }: BuildOptions, tile: Tile, layer: BuiltLayer): string {
  return join(output, tilePath({ ...tile, terrain, layer }));
}

/** A power cut, or another tool's interrupted run, can leave a file that is empty or stops short. */
function isCutShort(path: string): boolean {
  const bytes = readFile(path);
  return bytes.length === 0 || terrainTile.parse(bytes).diagnostics.some(({ code }) => code === 'png/truncated');
}

function listJobs(tiles: readonly Tile[], options: BuildOptions): Job[] {
  const { existing = 'refuse' } = options;
  const layers: BuiltLayer[] = options.landCover?.length ? ['height', 'land-cover'] : ['height'];
  const isWanted = (path: string): boolean => {
    if (existing === 'replace' || !existsSync(path)) return true;
    if (existing === 'refuse') throw new BuildRefused('existing', `${path} already exists.`);
    return isCutShort(path);
  };
  return tiles
    .map((tile) => ({ tile, layers: layers.filter((layer) => isWanted(outputPath(options, tile, layer))) }))
    .filter((job) => job.layers.length > 0);
}

async function readSources({
  elevation,
  landCover = [],
  noData,
  fill,
  bounds,
  limits,
}: BuildOptions): Promise<Sources> {
  const read = async (paths: readonly string[]): Promise<Grid[]> => {
    const grids: Grid[] = [];
    for (const path of paths) grids.push(await readGrid(path, { ...DEFAULT_LIMITS, ...limits }));
    return grids;
  };
  const heights = (await read(elevation)).map((grid) => ({ ...grid, noData: noData ?? grid.noData }));
  // A globe has no holes, however little of it the input reaches.
  return { elevation: heights, landCover: await read(landCover), fill: bounds ? fill : (fill ?? 0) };
}

/** Checks all that can be checked without reading a pixel, and lists the work. */
export async function planBuild(options: BuildOptions): Promise<{ tiles: number; jobs: Job[]; sources: Sources }> {
  const { terrain = DEFAULT_TERRAIN } = options;
  if (!/^[a-z0-9][a-z0-9_-]*$/.test(terrain)) {
    throw new FileError(`terrain/${terrain}`, 'a terrain id is lower-case letters, digits, hyphens and underscores.');
  }
  const tiles = listTiles(options);
  const sources = await readSources(options);
  return { tiles: tiles.length, jobs: listJobs(tiles, options), sources };
}
