import aetheriaEntity from '@fl/aetheria-entity/plugin';
import archive from '@fl/archive/plugin';
import blend from '@fl/blend/plugin';
import campaign from '@fl/campaign/plugin';
import contentPack from '@fl/content-pack/plugin';
import { definePlugin, type Plugin } from '@fl/core/plugin';
import darkForces from '@fl/dark-forces/plugin';
import enigmaMission from '@fl/enigma-mission/plugin';
import entityDef from '@fl/entity-def/plugin';
import fightersCommon from '@fl/fighters-common/plugin';
import flightModel from '@fl/flight-model/plugin';
import frontlinePng from '@fl/frontline-png/plugin';
import mission from '@fl/mission/plugin';
import outlaws from '@fl/outlaws/plugin';
import packConfig from '@fl/pack-config/plugin';
import png from '@fl/png/plugin';
import sensorDef from '@fl/sensor-def/plugin';
import sotsData from '@fl/sots-data/plugin';
import terrainTile from '@fl/terrain-tile/plugin';
import tfem from '@fl/tfem/plugin';
import toml from '@fl/toml/plugin';
import weaponDef from '@fl/weapon-def/plugin';
import yaml from '@fl/yaml/plugin';

const core = definePlugin({ name: 'core', codes: async () => (await import('@fl/core/codes')).codes });

const toolkit = definePlugin({
  name: 'toolkit',
  formats: [
    {
      id: 'fl-config',
      extensions: ['.toml'],
      load: async () => (await import('../workspace/silencing/config')).config,
    },
  ],
  codes: async () => (await import('../workspace/silencing/codes')).codes,
});

/** The plug-ins that come with fl. Among formats that are equally sure of a file, the earlier wins. */
export const builtInPlugins: readonly Plugin[] = [
  core,
  toml,
  toolkit,
  yaml,
  png,
  archive,
  blend,
  fightersCommon,
  weaponDef,
  sensorDef,
  entityDef,
  flightModel,
  packConfig,
  mission,
  campaign,
  frontlinePng,
  terrainTile,
  contentPack,
  tfem,
  darkForces,
  outlaws,
  sotsData,
  enigmaMission,
  aetheriaEntity,
];
