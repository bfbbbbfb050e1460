import type { Format } from '@fl/core';
import type { Field } from '@fl/core/schema';
import { type Draw, type Generators, validFiles, valuesOf } from '@fl/testing';
import { layoutsOf, writeToml } from '@fl/toml/arbitraries';
import * as formats from './index';
import * as valid from './valid';

function generatorsOf<V extends object>(format: Format<V>, build: (draw: Draw) => V): Generators<V> {
  const values = valuesOf(format.schema as Field<V>);
  return { formatId: format.id, values, layouts: layoutsOf(values), valid: validFiles(build, writeToml) };
}

/** The generators of airports. */
export const airport: Generators<formats.Airport> = generatorsOf(formats.airport, valid.airport);
/** The generators of game modes. */
export const gameMode: Generators<formats.GameMode> = generatorsOf(formats.gameMode, valid.gameMode);
/** The generators of HUD layouts. */
export const hudLayout: Generators<formats.HudLayout> = generatorsOf(formats.hudLayout, valid.hudLayout);
/** The generators of liveries. */
export const livery: Generators<formats.Livery> = generatorsOf(formats.livery, valid.livery);
/** The generators of manifests. */
export const manifest: Generators<formats.Manifest> = generatorsOf(formats.manifest, valid.manifest);
/** The generators of playlists. */
export const playlist: Generators<formats.Playlist> = generatorsOf(formats.playlist, valid.playlist);
/** The generators of rank tables. */
export const rankTable: Generators<formats.RankTable> = generatorsOf(formats.rankTable, valid.rankTable);
/** The generators of theaters. */
export const theater: Generators<formats.Theater> = generatorsOf(formats.theater, valid.theater);
/** The generators of units. */
export const unit: Generators<formats.Unit> = generatorsOf(formats.unit, valid.unit);
/** The generators of escalation policies. */
export const zonePolicy: Generators<formats.ZonePolicy> = generatorsOf(formats.zonePolicy, valid.zonePolicy);
