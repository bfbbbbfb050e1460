import type { Plugin } from '@fl/core/plugin';
import { builtInPlugins } from '../plugins/built-in';

// A bundler follows every `import()`. If the built-in plug-ins listed their generators, bundling the toolkit would need
// fast-check. So they are added here, in a module that only `@fl/toolkit/generate` imports.
const GENERATORS: Readonly<Record<string, Plugin['generators']>> = {
  'aetheria-entity': () => import('@fl/aetheria-entity/arbitraries'),
  archive: () => import('@fl/archive/arbitraries'),
  blend: () => import('@fl/blend/arbitraries'),
  campaign: () => import('@fl/campaign/arbitraries'),
  'dark-forces': () => import('@fl/dark-forces/arbitraries'),
  'enigma-mission': () => import('@fl/enigma-mission/arbitraries'),
  'entity-def': () => import('@fl/entity-def/arbitraries'),
  'flight-model': () => import('@fl/flight-model/arbitraries'),
  'frontline-png': () => import('@fl/frontline-png/arbitraries'),
  mission: () => import('@fl/mission/arbitraries'),
  outlaws: () => import('@fl/outlaws/arbitraries'),
  'pack-config': () => import('@fl/pack-config/arbitraries'),
  png: () => import('@fl/png/arbitraries'),
  'sensor-def': () => import('@fl/sensor-def/arbitraries'),
  'sots-data': () => import('@fl/sots-data/arbitraries'),
  'terrain-tile': () => import('@fl/terrain-tile/arbitraries'),
  tfem: () => import('@fl/tfem/arbitraries'),
  toolkit: () => import('./arbitraries'),
  toml: () => import('@fl/toml/arbitraries'),
  'weapon-def': () => import('@fl/weapon-def/arbitraries'),
  yaml: () => import('@fl/yaml/arbitraries'),
};

/** A plug-in with its `generators`, if it is a built-in one. */
export function withGenerators(plugin: Plugin): Plugin {
  return builtInPlugins.includes(plugin) ? { ...plugin, generators: GENERATORS[plugin.name] } : plugin;
}
