import { campaign, template } from '@fl/campaign';
import type { Candidate, Format } from '@fl/core';
import { bestFormat } from '@fl/core/format';
import { entityDef } from '@fl/entity-def';
import { flightExpectations, flightModel } from '@fl/flight-model';
import { frontlinePng } from '@fl/frontline-png';
import { mission } from '@fl/mission';
import {
  airport,
  gameMode,
  hudLayout,
  livery,
  manifest,
  playlist,
  rankTable,
  theater,
  unit,
  zonePolicy,
} from '@fl/pack-config';
import { png } from '@fl/png';
import { sensorDef } from '@fl/sensor-def';
import { landCoverTile, satelliteTile, terrainTile } from '@fl/terrain-tile';
import { toml } from '@fl/toml';
import { weaponDef } from '@fl/weapon-def';
import { yaml } from '@fl/yaml';
import { ogg } from '../audio/format';
import { glb, gltf } from '../mesh/format';
import { lua } from '../script/format';
import { ktx2 } from '../texture/ktx2';
import { DEF_FOLDERS, topFolder } from './layout';

/** The formats that the engine reads from one folder only, by that folder. */
export const FOLDER_FORMATS: ReadonlyMap<string, Format> = new Map<string, Format>([
  [DEF_FOLDERS.entity, entityDef],
  [DEF_FOLDERS.weapon, weaponDef],
  [DEF_FOLDERS.sensor, sensorDef],
  [DEF_FOLDERS.airport, airport],
  [DEF_FOLDERS.mode, gameMode],
  [DEF_FOLDERS.theater, theater],
  [DEF_FOLDERS.policy, zonePolicy],
  [DEF_FOLDERS.unit, unit],
  ['liveries', livery],
  ['aircraft', flightModel],
]);

const FORMATS: readonly Format[] = [
  ...FOLDER_FORMATS.values(),
  ...[manifest, playlist, hudLayout, rankTable, flightExpectations],
  ...[template, campaign, mission],
  ...[glb, gltf, ktx2, ogg, lua, frontlinePng],
  ...[toml, yaml, png],
];
const TERRAIN_FORMATS: readonly Format[] = [terrainTile, landCoverTile, satelliteTile, ...FORMATS];

export function formatOf(file: Candidate): Format | undefined {
  const top = topFolder(file.path);
  const format = bestFormat(top === 'terrain' ? TERRAIN_FORMATS : FORMATS, file);
  // The file is too broken to detect by its content, so use the format that the engine expects in this folder.
  if (format === yaml && top === 'templates') return template;
  return (format === toml && FOLDER_FORMATS.get(top)) || format;
}
