import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Document } from '@fl/core';
import { repairOgg, repairPng, repairZip } from './checksums';
import { repository } from './corpus';
import { comparePng, compareToml, compareYaml } from './peers';

/** What the fuzzer needs for a format, besides its files and arbitraries. A grammar is named by its path, without `.ohm`. */
interface FormatSettings {
  grammar?: string;
  /** A valid file, for a format that no sample project has. */
  sample?: string;
  /** The grammars of small languages, by the key whose values are written in them. */
  phrases?: Record<string, string>;
  repair?: (bytes: Uint8Array) => Uint8Array;
  compare?: (document: Document) => void;
}

const CONFIG = `version = 1
base = ["../base"]
ignore = ["drafts/", "*.old.toml"]  # not shipped

[severity]
"weapon/implausible" = "error"
`;

/** For the general formats that many games use. */
const SHARED_FORMATS: Readonly<Record<string, FormatSettings>> = {
  toml: { grammar: 'base/toml/src/toml', compare: compareToml },
  '.toml': { compare: compareToml },
  'fl-config': { sample: CONFIG },
  yaml: { compare: compareYaml },
  '.png': { repair: repairPng, compare: comparePng },
  zip: { repair: repairZip },
  ogg: { repair: repairOgg },
};

/** What a format package's `src/fuzzing.fixture.ts` exports, with its grammars' paths changed to start at `packages`. */
async function settingsIn(name: string): Promise<[string, FormatSettings][]> {
  const folder = `formats/${name}/src`;
  const file = join(repository, 'packages', folder, 'fuzzing.fixture.ts');
  if (!existsSync(file)) return [];
  const declared: Record<string, FormatSettings> = (await import(pathToFileURL(file).href)).default;
  return Object.entries(declared).map(([id, { grammar, phrases = {}, ...others }]) => [
    id,
    {
      ...others,
      ...(grammar !== undefined && { grammar: posix.join(folder, grammar) }),
      phrases: Object.fromEntries(Object.entries(phrases).map(([key, path]) => [key, posix.join(folder, path)])),
    },
  ]);
}

const ofGames = await Promise.all(readdirSync(join(repository, 'packages/formats')).map(settingsIn));

/** By id, or else by usual extension. Grammars' paths start at `packages`. */
export const FORMAT_SETTINGS: Readonly<Record<string, FormatSettings>> = {
  ...SHARED_FORMATS,
  ...Object.fromEntries(ofGames.flat()),
};
