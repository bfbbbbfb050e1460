import { FileError, type Limits } from '@fl/core';
import { areaOf, type Bounds, isBounds } from '@fl/fighters-common/sphere';
import { GLOBE, tilesCovering } from '../covering';
import { assertLevel, FACES, type Tile } from '../cube';
import { DEFAULT_TERRAIN, type Layer } from '../paths';
import type { Picture } from './colour';

/** What `buildTerrain` and `buildTiles` both take. */
export interface CommonOptions {
  /** `world` by default. */
  terrain?: string | undefined;
  /** The whole planet by default. */
  bounds?: Bounds | undefined;
  levels: readonly number[];
  /** The stored value that marks missing heights. It overrides the value that the files declare. */
  noData?: number | undefined;
  /** The height in metres for samples without data. 0 by default. Setting it also builds tiles that no file covers. */
  fill?: number | undefined;
  /** The build is refused if it has more tiles than this. 20,000 by default. */
  maxTiles?: number | undefined;
  /** Turns a satellite picture into a KTX2 file, as the `encode` of `openSatelliteEncoder` in `@fl/toolkit/node` does. */
  encodeSatellite?: ((picture: Picture) => Promise<Uint8Array>) | undefined;
  limits?: Partial<Limits> | undefined;
}

type Input = readonly unknown[] | ((place: never) => unknown) | undefined;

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

const DEFAULT_MAX_TILES = 20_000;

/** The tiles that the bounds cover, coarsest first. It checks the options as it goes. */
export function listTiles(options: CommonOptions): Tile[] {
  const { terrain = DEFAULT_TERRAIN, bounds = GLOBE, levels, maxTiles = DEFAULT_MAX_TILES } = options;
  if (!/^[a-z0-9][a-z0-9_-]*$/.test(terrain)) {
    throw new FileError(
      `terrain/${terrain}`,
      'a terrain id can only contain lower-case letters, digits, hyphens and underscores.',
    );
  }
  if (!isBounds(bounds)) throw new RangeError('The bounds are not a valid box of latitudes and longitudes.');
  levels.forEach(assertLevel);
  const wanted = [...new Set(levels)].sort((a, b) => a - b);
  const share = areaOf(bounds) / areaOf(GLOBE);
  const estimate = Math.round(wanted.reduce((sum, level) => sum + share * FACES * 4 ** level, 0));
  const refuse = (count: string): never => {
    throw new BuildRefused(
      'maxTiles',
      `The build would have ${count} tiles, but the limit is ${maxTiles.toLocaleString('en')}.`,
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

const isGiven = (input: Input): boolean => typeof input === 'function' || Boolean(input?.length);

/** The layers that a build makes. With only satellite images, it makes no height tiles. */
export function layersFor(
  options: CommonOptions & { elevation?: Input; landCover?: Input; satellite?: Input },
): Layer[] {
  const hasPictures = isGiven(options.satellite);
  if (hasPictures && !options.encodeSatellite)
    throw new TypeError('satellite needs encodeSatellite. Get one from openSatelliteEncoder of @fl/toolkit/node.');
  const layers: Layer[] = [];
  if (isGiven(options.elevation) || !hasPictures) layers.push('height');
  if (isGiven(options.landCover)) layers.push('land-cover');
  if (hasPictures) layers.push('satellite');
  return layers;
}
