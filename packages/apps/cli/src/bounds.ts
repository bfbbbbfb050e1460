import type { BuildOptions } from '@fl/terrain-tile/node';
import { UsageError } from '@fl/toolkit';
import { toNumber } from './options';

type Bounds = NonNullable<BuildOptions['bounds']>;

/** The box that the first four words of an option give. */
export function boundsFrom(words: readonly string[], option: string): Bounds {
  const [min_lat = Number.NaN, min_lon = Number.NaN, max_lat = Number.NaN, max_lon = Number.NaN] = words.map(toNumber);
  const hasLatitudes = min_lat >= -90 && min_lat < max_lat && max_lat <= 90;
  const hasLongitudes =
    Math.abs(min_lon) <= 180 && Math.abs(max_lon) <= 180 && min_lon !== max_lon && min_lon - max_lon < 360;
  if (hasLatitudes && hasLongitudes) return { min_lat, min_lon, max_lat, max_lon };
  const rule =
    'Latitudes must be from -90 to 90, with the southern one first. Longitudes must be from -180 to 180, and must differ.';
  throw new UsageError(`${option} takes LATMIN LONMIN LATMAX LONMAX, not ${words.slice(0, 4).join(' ')}. ${rule}`);
}
