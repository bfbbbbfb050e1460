import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FileWrite } from '@fl/core/node';
import { readFile } from '@fl/core/node/internal';
import { BuildRefused, type CommonOptions, layersFor, listTiles } from '../build/options';
import { readSources, type Sources } from '../build/sources';
import type { Job } from '../build/tile-maker';
import type { Tile } from '../cube';
import { satelliteTile, terrainTile } from '../format';
import { type Layer, tilePath } from '../paths';
import { diskFiles } from './disk';

/** Options of `buildTerrain`. */
export interface BuildOptions extends CommonOptions {
  /** Geographic GeoTIFFs of heights. Where they overlap, the first with data wins. */
  elevation: readonly string[];
  /** Geographic GeoTIFFs of WorldCover classes. */
  landCover?: readonly string[] | undefined;
  /** Geographic GeoTIFFs in colour. They need `encodeSatellite`. With them, `elevation` may be empty. */
  satellite?: readonly string[] | undefined;
  /** The pack's folder. */
  output: string;
  /** What to do with files that already exist. `refuse` by default. Use `skip` to resume a build. */
  existing?: 'refuse' | 'skip' | 'replace' | undefined;
  /** One for each core by default, up to 8. With 1, the calling thread does the work. */
  threads?: number | undefined;
  /** Stops the build between tiles. It then resolves, with `remaining` above 0. */
  signal?: AbortSignal | undefined;
  /** Writes each batch of finished files, in place of `writeFiles`. It is called for one batch at a time. */
  save?: ((writes: FileWrite[]) => Promise<unknown>) | undefined;
  /** Called before anything is written, with the number of tiles in the bounds and the number that already exist. */
  onPlan?: ((plan: { tiles: number; existing: number }) => void) | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

export function outputPath({ output, terrain }: BuildOptions, tile: Tile, layer: Layer): string {
  return join(output, tilePath({ ...tile, terrain, layer }));
}

/** A power cut, or another tool's interrupted run, can leave a file that is empty or stops short. */
function isTruncated(path: string, layer: Layer): boolean {
  const bytes = readFile(path);
  if (layer === 'satellite')
    return satelliteTile.parse(bytes).diagnostics.some(({ code }) => code === 'terrain/bad-ktx2');
  return bytes.length === 0 || terrainTile.parse(bytes).diagnostics.some(({ code }) => code === 'png/truncated');
}

function listJobs(tiles: readonly Tile[], options: BuildOptions): Job[] {
  const { existing = 'refuse' } = options;
  const layers = layersFor(options);
  const isWanted = (tile: Tile, layer: Layer): boolean => {
    const path = outputPath(options, tile, layer);
    if (existing === 'replace' || !existsSync(path)) return true;
    if (existing === 'refuse') throw new BuildRefused('existing', `${path} already exists.`);
    return isTruncated(path, layer);
  };
  return tiles
    .map((tile) => ({ tile, layers: layers.filter((layer) => isWanted(tile, layer)) }))
    .filter((job) => job.layers.length > 0);
}

/** Checks all that can be checked without reading a pixel, and lists the work. */
export async function planBuild(options: BuildOptions): Promise<{ tiles: number; jobs: Job[]; sources: Sources }> {
  const tiles = listTiles(options);
  const sources = await readSources(options, diskFiles, options);
  return { tiles: tiles.length, jobs: listJobs(tiles, options), sources };
}
