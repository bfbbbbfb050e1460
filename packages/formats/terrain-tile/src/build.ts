// Builds terrain in memory, also in a browser. `buildTerrain` of `/node` works from disk to disk, on several threads.
import type { LatLon } from '@fl/fighters-common/sphere';
import { memoryFiles } from './build/files';
import type { Surface } from './build/mosaic';
import { type CommonOptions, layersFor, listTiles } from './build/options';
import { readSources, surfacesOf } from './build/sources';
import { filesOf, tileMaker } from './build/tile-maker';
import { DEFAULT_TERRAIN, type TileFile, tilePath } from './paths';

export type { Picture } from './build/colour';
export { BuildRefused } from './build/options';

/**
 * Returns a number for a place, or `undefined` if there is no data. The same place must always give the same number.
 */
export type PlaceFunction = (place: LatLon) => number | undefined;

/** Options of `buildTiles`. Each array holds the bytes of geographic GeoTIFFs; where they overlap, the first with data wins. */
export interface TileOptions extends CommonOptions {
  /** Heights in metres. It may be left out when there is `satellite`. */
  elevation?: readonly Uint8Array[] | PlaceFunction | undefined;
  /** WorldCover classes. */
  landCover?: readonly Uint8Array[] | PlaceFunction | undefined;
  /** Colour pictures. They need `encodeSatellite`. */
  satellite?: readonly Uint8Array[] | undefined;
}

/** One layer of one tile. */
export interface BuiltTile extends TileFile {
  /** From the top of the pack. */
  path: string;
  bytes: Uint8Array;
}

function surfaceOf(name: string, valueAt: PlaceFunction): Surface {
  return {
    sample(places) {
      const values = Float32Array.from(places, (place) => valueAt(place) ?? Number.NaN);
      return { values, outside: values.filter(Number.isNaN).length };
    },
    sourceAt: () => name,
  };
}

/**
 * Builds tiles in memory, one file at a time, from the bytes of GeoTIFFs or from a function. Throws `BuildRefused`, or
 * a `FileError` that names the bad input, such as `elevation[0]`.
 *
 * @example
 * ```js
 * import { buildTiles } from '@fl/terrain-tile/build';
 *
 * const bounds = { min_lat: 36.23, min_lon: -115.04, max_lat: 36.24, max_lon: -115.03 };
 * for await (const { path } of buildTiles({ elevation: () => 800, bounds, levels: [10] })) console.log(path);
 * // → terrain/world/f1/l10/tile_227_955.png
 * ```
 */
export async function* buildTiles(options: TileOptions): AsyncGenerator<BuiltTile, void, undefined> {
  const { elevation, landCover, terrain = DEFAULT_TERRAIN } = options;
  const tiles = listTiles(options);
  const layers = layersFor(options);
  const contents = new Map<string, Uint8Array>();
  const namesOf = (option: 'elevation' | 'landCover' | 'satellite'): string[] => {
    const input = options[option] ?? [];
    if (typeof input === 'function') return [];
    return input.map((bytes, index) => {
      const name = `${option}[${index}]`;
      contents.set(name, bytes);
      return name;
    });
  };
  const names = { elevation: namesOf('elevation'), landCover: namesOf('landCover'), satellite: namesOf('satellite') };
  const files = memoryFiles(contents);
  const surfaces = surfacesOf(await readSources(names, files, options), files);
  if (typeof elevation === 'function') surfaces.elevation = surfaceOf('elevation', elevation);
  if (typeof landCover === 'function') surfaces.landCover = surfaceOf('landCover', landCover);

  const make = tileMaker(surfaces);
  for (const tile of tiles) {
    for (const { layer, bytes } of await filesOf(make({ tile, layers }), options)) {
      const file = { ...tile, terrain, layer };
      yield { ...file, path: tilePath(file), bytes };
    }
  }
}
