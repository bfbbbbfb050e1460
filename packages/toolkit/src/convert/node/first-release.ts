import type { Document } from '@fl/core';

// A record of what the first release exported. It never grows.

const FORMATS = new Set(
  `toml fl-config yaml weapon-def sensor-def entity-def flight-expectations flight-model airport game-mode hud-layout
  livery manifest playlist rank-table theater unit zone-policy mission campaign campaign-save template gltf lua tfem
  inf lev o lvt obt sots-braces sots-default-weapons sots-manifest sots-section sots-strings sots-tech-tree
  sots-turrets sots-weapon enigma-mission enigma-index`.split(/\s+/),
);

const EXTENSIONS =
  /\.(toml|ya?ml|flsave|gltf|lua|tfem|inf|lev|o|lvt|obt|combat|script|shipsection|tech|weapon|ems|pkg)$/i;

/** The first release recognised only these files among `.txt` and `.csv`. */
const TABLES =
  /(^|\/)((_weapons|_shipsections|_turrets|_defaultweapons|globals|skydefs|species|systemnames)\.txt|strings\.csv)$/i;

/** Whether the first release, which kept no list of an export, would have made a document of this file. */
export function firstReleaseExported(path: string, { format }: Document): boolean {
  return FORMATS.has(format.id) && (EXTENSIONS.test(path) || TABLES.test(path));
}
