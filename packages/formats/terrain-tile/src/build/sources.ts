import { DEFAULT_LIMITS } from '@fl/core';
import type { Files } from './files';
import { type Content, type Grid, readGrid } from './geotiff-header';
import { Mosaic, type Surface } from './mosaic';
import type { CommonOptions } from './options';
import { BlockCache } from './raster';

interface Inputs<T> {
  elevation: T;
  landCover: T;
  satellite: T;
}

/** What the headers of the input files say. It is plain data, so that it can be sent to a thread. */
export interface Sources extends Inputs<Grid[]> {
  fill: number | undefined;
}

/** The inputs, ready to be sampled. */
export interface Surfaces extends Inputs<Surface> {
  fill: number | undefined;
}

const CACHE_BYTES = 96 * 2 ** 20;

export async function readSources(
  paths: Partial<Inputs<readonly string[] | undefined>>,
  files: Files,
  { noData, fill, bounds, limits }: CommonOptions,
): Promise<Sources> {
  const read = async (some: readonly string[] = [], content: Content = 'values'): Promise<Grid[]> => {
    const grids: Grid[] = [];
    for (const path of some) grids.push(await readGrid(path, files, { ...DEFAULT_LIMITS, ...limits }, content));
    return grids;
  };
  return {
    elevation: (await read(paths.elevation)).map((grid) => ({ ...grid, noData: noData ?? grid.noData })),
    landCover: await read(paths.landCover),
    satellite: await read(paths.satellite, 'colours'),
    // A whole planet must have no gaps, even if the input covers only part of it.
    fill: bounds ? fill : (fill ?? 0),
  };
}

/** The surfaces share one cache of decoded blocks. */
export function surfacesOf({ elevation, landCover, satellite, fill }: Sources, files: Files): Surfaces {
  const cache = new BlockCache(CACHE_BYTES);
  return {
    elevation: new Mosaic(elevation, files, cache),
    landCover: new Mosaic(landCover, files, cache),
    satellite: new Mosaic(satellite, files, cache),
    fill,
  };
}
