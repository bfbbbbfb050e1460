import type { Format } from '@fl/core';
import type { Field } from '@fl/core/schema';
import { type Arbitraries, valuesOf } from '@fl/testing';
import { layoutsOf } from '@fl/toml/arbitraries';
import * as formats from './index';

/** Values with the right keys, types and ranges, and files of them with comments, odd spacing and mixed line endings. */
function arbitrariesOf<V extends object>(format: Format<V>): Arbitraries<V> {
  const values = valuesOf(format.schema as Field<V>);
  return { values, layouts: layoutsOf(values) };
}

export const airport: Arbitraries<formats.Airport> = arbitrariesOf(formats.airport);
export const gameMode: Arbitraries<formats.GameMode> = arbitrariesOf(formats.gameMode);
export const hudLayout: Arbitraries<formats.HudLayout> = arbitrariesOf(formats.hudLayout);
export const livery: Arbitraries<formats.Livery> = arbitrariesOf(formats.livery);
export const manifest: Arbitraries<formats.Manifest> = arbitrariesOf(formats.manifest);
export const playlist: Arbitraries<formats.Playlist> = arbitrariesOf(formats.playlist);
export const rankTable: Arbitraries<formats.RankTable> = arbitrariesOf(formats.rankTable);
export const theater: Arbitraries<formats.Theater> = arbitrariesOf(formats.theater);
export const unit: Arbitraries<formats.Unit> = arbitrariesOf(formats.unit);
export const zonePolicy: Arbitraries<formats.ZonePolicy> = arbitrariesOf(formats.zonePolicy);
