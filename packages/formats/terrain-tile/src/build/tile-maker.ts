import { FileError } from '@fl/core';
import type { LatLon } from '@fl/fighters-common/sphere';
import { LAND_COVER_CLASSES } from '../classes';
import { placesOf, type Tile } from '../cube';
import { encodeHeight } from '../heights';
import type { Layer } from '../paths';
import { encodeTile } from '../samples';
import { PICTURE_SIZE, pictureOf } from './colour';
import type { CommonOptions } from './options';
import type { Surfaces } from './sources';

/** The layers of one tile that are to be made. */
export interface Job {
  tile: Tile;
  layers: readonly Layer[];
}

/** A tile's new files. It has none when no elevation file reaches it. */
export interface MadeTile {
  tile: Tile;
  files: { layer: Layer; bytes: Uint8Array }[];
  /** Its satellite layer, which is still to be encoded. */
  picture?: ReturnType<typeof pictureOf>;
  /** How many of its heights had no data. */
  filled: number;
}

/** Makes the function that turns a job into files. */
export function tileMaker({ elevation, landCover, satellite, fill }: Surfaces): (job: Job) => MadeTile {
  const toClass = (value: number, place: LatLon): number => {
    if (Number.isNaN(value)) return 0;
    if (LAND_COVER_CLASSES.has(value)) return value;
    const cause = `it has the value ${value} at ${place.lat.toFixed(4)}, ${place.lon.toFixed(4)}, which is not a WorldCover class.`;
    const remedy = `Reclassify it to ${[...LAND_COVER_CLASSES.keys()].join(', ')}.`;
    throw new FileError(landCover.sourceAt(place) ?? '', `${cause} ${remedy}`);
  };

  return ({ tile, layers }) => {
    const places = placesOf(tile);
    const made: MadeTile = { tile, files: [], filled: 0 };
    const add = (layer: Layer, values: ArrayLike<number>, toSample: (value: number, index: number) => number): void => {
      const samples = new Uint16Array(values.length);
      for (let index = 0; index < samples.length; index++) samples[index] = toSample(values[index] ?? 0, index);
      made.files.push({ layer, bytes: encodeTile(samples) });
    };
    if (layers.includes('height')) {
      const { values, outside } = elevation.sample(places, 'bilinear');
      // A flat tile would hide whatever the game or a pack below has there.
      if (outside === places.length && fill === undefined) return made;
      add('height', values, (metres) => {
        if (!Number.isNaN(metres)) return encodeHeight(metres);
        made.filled++;
        return encodeHeight(fill ?? 0);
      });
    }
    if (layers.includes('land-cover')) {
      const { values, outside } = landCover.sample(places, 'nearest');
      if (outside < places.length) add('land-cover', values, (value, index) => toClass(value, places[index] as LatLon));
    }
    if (layers.includes('satellite'))
      made.picture = pictureOf(satellite.sample(placesOf(tile, PICTURE_SIZE), 'bilinear').values);
    return made;
  };
}

/** All of a tile's files, with its picture encoded. */
export async function filesOf(
  { files, picture }: MadeTile,
  { encodeSatellite }: CommonOptions,
): Promise<MadeTile['files']> {
  if (!picture || !encodeSatellite) return files;
  const { width, height, rgba } = picture;
  return [...files, { layer: 'satellite', bytes: await encodeSatellite({ width, height, rgba }) }];
}
