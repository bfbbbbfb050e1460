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

export const airport: Generators<formats.Airport> = generatorsOf(formats.airport, valid.airport);
export const gameMode: Generators<formats.GameMode> = generatorsOf(formats.gameMode, valid.gameMode);
export const hudLayout: Generators<formats.HudLayout> = generatorsOf(formats.hudLayout, valid.hudLayout);
export const livery: Generators<formats.Livery> = generatorsOf(formats.livery, valid.livery);
export const manifest: Generators<formats.Manifest> = generatorsOf(formats.manifest, valid.manifest);
export const playlist: Generators<formats.Playlist> = generatorsOf(formats.playlist, valid.playlist);
export const rankTable: Generators<formats.RankTable> = generatorsOf(formats.rankTable, valid.rankTable);
export const theater: Generators<formats.Theater> = generatorsOf(formats.theater, valid.theater);
export const unit: Generators<formats.Unit> = generatorsOf(formats.unit, valid.unit);
export const zonePolicy: Generators<formats.ZonePolicy> = generatorsOf(formats.zonePolicy, valid.zonePolicy);
