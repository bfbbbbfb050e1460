import { FileError } from '@fl/core';
import type { LatLon } from '@fl/fighters-common/sphere';
import { LAND_COVER_CLASSES } from '../classes';
import { placesOf, type Tile } from '../cube';
import { encodeHeight } from '../heights';
import { encodeTile } from '../samples';
import { Mosaic } from './mosaic';
import type { BuiltLayer, Job, Sources } from './plan';
import { BlockCache } from './raster';

/** A tile's new files. It has none when no elevation file reaches it. */
export interface MadeTile {
  tile: Tile;
  files: { layer: BuiltLayer; bytes: Uint8Array }[];
  /** How many of its heights had no data. */
  filled: number;
}

const CACHE_BYTES = 96 * 2 ** 20;

/** Makes the function that turns a job into files. It holds one thread's cache. */
export function tileMaker({ elevation, landCover, fill }: Sources): (jobs: Job[]) => MadeTile[] {
  const cache = new BlockCache(CACHE_BYTES);
  const [heights, classes] = [new Mosaic(elevation, cache), new Mosaic(landCover, cache)];

  const toClass = (value: number, place: LatLon): number => {
    if (Number.isNaN(value)) return 0;
    if (LAND_COVER_CLASSES.has(value)) return value;
    const cause = `it holds ${value} at ${place.lat.toFixed(4)}, ${place.lon.toFixed(4)}, which is not a WorldCover class.`;
    const remedy = `Reclassify it to ${[...LAND_COVER_CLASSES.keys()].join(', ')}.`;
    throw new FileError(classes.sourceAt(place) ?? '', `${cause} ${remedy}`);
  };

  const make = ({ tile, layers }: Job): MadeTile => {
    const places = placesOf(tile);
    const made: MadeTile = { tile, files: [], filled: 0 };
    const add = (layer: BuiltLayer, values: Float32Array, toSample: (value: number, index: number) => number): void => {
      const samples = new Uint16Array(values.length);
      for (let index = 0; index < samples.length; index++) samples[index] = toSample(values[index] ?? 0, index);
      made.files.push({ layer, bytes: encodeTile(samples) });
    };
    if (layers.includes('height')) {
      const { values, outside } = heights.sample(places, 'bilinear');
      // A flat tile would hide whatever the game or a pack below has there.
      if (outside === places.length && fill === undefined) return made;
      add('height', values, (metres) => {
        if (!Number.isNaN(metres)) return encodeHeight(metres);
        made.filled++;
        return encodeHeight(fill ?? 0);
      });
    }
    if (layers.includes('land-cover')) {
      const { values, outside } = classes.sample(places, 'nearest');
      if (outside < places.length) add('land-cover', values, (value, index) => toClass(value, places[index] as LatLon));
    }
    return made;
  };
  return (jobs) => jobs.map(make);
}
