import type { Explanation } from '@fl/core/format';

/** A package of formats, loaded when a file or a command first needs it. */
export interface FormatPackage {
  name: string;
  /** Files that end in one of these are offered to its formats. */
  extensions: readonly string[];
  /** It has a `game`, which is asked about any folder with a path like this. */
  projects?: RegExp;
  load(): Promise<object>;
  codes(): Promise<{ codes: Readonly<Record<string, Explanation>> }>;
}

const none = async (): Promise<object> => ({});

/** Every format that the toolkit knows. Among formats that are equally sure of a file, the earlier wins. */
// biome-ignore format: a package is one line
export const packages: readonly FormatPackage[] = [
  { name: 'core', extensions: [], load: none, codes: () => import('@fl/core/codes') },
  { name: 'toml', extensions: ['.toml'], load: () => import('@fl/toml'), codes: () => import('@fl/toml/codes') },
  { name: 'toolkit', extensions: ['.toml'], load: () => import('./workspace/silencing/config'), codes: () => import('./workspace/silencing/codes') },
  { name: 'yaml', extensions: ['.yaml', '.yml'], load: () => import('@fl/yaml'), codes: () => import('@fl/yaml/codes') },
  { name: 'png', extensions: ['.png'], load: () => import('@fl/png'), codes: () => import('@fl/png/codes') },
  { name: 'archive', extensions: ['.zip', '.gob', '.lab', '.gz'], load: () => import('@fl/archive'), codes: () => import('@fl/archive/codes') },
  { name: 'blend', extensions: ['.blend'], load: () => import('@fl/blend'), codes: () => import('@fl/blend/codes') },
  { name: 'fighters-common', extensions: [], load: none, codes: () => import('@fl/fighters-common/codes') },
  { name: 'weapon-def', extensions: ['.toml'], load: () => import('@fl/weapon-def'), codes: () => import('@fl/weapon-def/codes') },
  { name: 'sensor-def', extensions: ['.toml'], load: () => import('@fl/sensor-def'), codes: () => import('@fl/sensor-def/codes') },
  { name: 'entity-def', extensions: ['.toml'], load: () => import('@fl/entity-def'), codes: () => import('@fl/entity-def/codes') },
  { name: 'flight-model', extensions: ['.toml'], load: () => import('@fl/flight-model'), codes: () => import('@fl/flight-model/codes') },
  { name: 'pack-config', extensions: ['.toml'], load: () => import('@fl/pack-config'), codes: () => import('@fl/pack-config/codes') },
  { name: 'mission', extensions: ['.yaml', '.yml'], load: () => import('@fl/mission'), codes: () => import('@fl/mission/codes') },
  { name: 'campaign', extensions: ['.yaml', '.yml', '.flsave'], load: () => import('@fl/campaign'), codes: () => import('@fl/campaign/codes') },
  { name: 'frontline-png', extensions: ['.png'], load: () => import('@fl/frontline-png'), codes: () => import('@fl/frontline-png/codes') },
  { name: 'terrain-tile', extensions: ['.png', '.ktx2'], load: () => import('@fl/terrain-tile'), codes: () => import('@fl/terrain-tile/codes') },
  { name: 'content-pack', extensions: ['.glb', '.gltf', '.ktx2', '.ogg', '.opus', '.lua'], projects: /(^|\/)(manifest\.toml$|(entities|missions|terrain)\/)/i, load: () => import('@fl/content-pack'), codes: () => import('@fl/content-pack/codes') },
  { name: 'tfem', extensions: ['.tfem'], load: () => import('@fl/tfem'), codes: () => import('@fl/tfem/codes') },
  { name: 'dark-forces', extensions: ['.lev', '.o', '.inf'], projects: /\.lev$/i, load: () => import('@fl/dark-forces'), codes: () => import('@fl/dark-forces/codes') },
  { name: 'outlaws', extensions: ['.lvt', '.obt', '.lvb'], projects: /\.lv[tb]$/i, load: () => import('@fl/outlaws'), codes: () => import('@fl/outlaws/codes') },
  { name: 'sots-data', extensions: ['.weapon', '.shipsection', '.tech', '.txt', '.csv', '.combat', '.script'], projects: /\.(weapon|shipsection|tech)$|(^|\/)(_\w+\.txt|strings\.csv)$/i, load: () => import('@fl/sots-data'), codes: () => import('@fl/sots-data/codes') },
  { name: 'enigma-mission', extensions: ['.ems', '.pkg'], load: () => import('@fl/enigma-mission'), codes: () => import('@fl/enigma-mission/codes') },
  { name: 'aetheria-entity', extensions: ['.blend'], load: () => import('@fl/aetheria-entity'), codes: () => import('@fl/aetheria-entity/codes') },
];
