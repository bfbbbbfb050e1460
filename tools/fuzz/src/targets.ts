import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Document, Format } from '@fl/core';
import { type Arbitraries, eachValue, type FuzzOptions } from '@fl/testing';
import { repairOgg, repairPng, repairZip } from './checksums';
import { corpusOf, repository } from './corpus';
import { type Grammar, loadGrammar } from './grammars';
import { comparePng, compareToml, compareYaml } from './peers';

/** What is known of a format beyond its files and arbitraries. Grammars are named by their path below `packages`. */
interface Aids {
  grammar?: string;
  /** A valid file, for a format that the sample projects lack. */
  sample?: string;
  /** The grammars of small languages, by the key whose values are written in them. */
  phrases?: Record<string, string>;
  repair?: (bytes: Uint8Array) => Uint8Array;
  compare?: (document: Document) => void;
}

const MISSION_PHRASES = {
  on: 'formats/mission/src/trigger',
  do: 'formats/mission/src/action',
  ai: 'formats/mission/src/ai',
};
const SAVE = `sorties=2
rng=12345
dynamic_counter=3
completed=dawn
story=dusk;1;0;1;after_sorties:2
theater=coast;frontlines/coast.png;1;red/armor=4,blue/sam=2
`;
const CONFIG = `version = 1
base = ["../base"]
ignore = ["drafts/", "*.old.toml"]  # not shipped

[severity]
"weapon/implausible" = "error"
`;
const BRACES = 'formats/sots-data/src/braces/braces';

/** By id, or else by usual extension. */
export const AIDS: Readonly<Record<string, Aids>> = {
  toml: { grammar: 'base/toml/src/toml', compare: compareToml },
  '.toml': { compare: compareToml },
  'fl-config': { sample: CONFIG },
  yaml: { compare: compareYaml },
  '.png': { repair: repairPng, compare: comparePng },
  zip: { repair: repairZip },
  ogg: { repair: repairOgg },
  mission: { phrases: MISSION_PHRASES },
  template: { phrases: MISSION_PHRASES },
  campaign: { phrases: { trigger: 'formats/campaign/src/campaign/trigger' } },
  'campaign-save': { grammar: 'formats/campaign/src/save/save', sample: SAVE },
  gltf: { grammar: 'formats/content-pack/src/mesh/json' },
  lua: { grammar: 'formats/content-pack/src/script/lua' },
  tfem: { grammar: 'formats/tfem/src/tfem' },
  lev: { grammar: 'formats/dark-forces/src/lev' },
  o: { grammar: 'formats/dark-forces/src/o' },
  inf: { grammar: 'formats/dark-forces/src/inf' },
  lvt: { grammar: 'formats/outlaws/src/lvt' },
  obt: { grammar: 'formats/outlaws/src/obt' },
  'sots-braces': { grammar: BRACES },
  'sots-section': { grammar: BRACES },
  'sots-weapon': { grammar: BRACES },
  'sots-tech-tree': { grammar: BRACES, phrases: { allows: 'formats/sots-data/src/tech/allows' } },
  'sots-default-weapons': { grammar: 'formats/sots-data/src/rows/rows' },
  'sots-manifest': { grammar: 'formats/sots-data/src/rows/rows' },
  'sots-turrets': { grammar: 'formats/sots-data/src/rows/rows' },
  'sots-strings': { grammar: 'base/csv/src/csv' },
  'enigma-mission': { grammar: 'formats/enigma-mission/src/records' },
  'enigma-index': { grammar: 'formats/enigma-mission/src/records' },
};

type Module = Record<string, unknown>;

/** A package's arbitraries go by the name of the format's export, or are the whole module when it has one format. */
async function arbitrariesOf(format: Format): Promise<Partial<Arbitraries> | undefined> {
  for (const layer of ['base', 'formats']) {
    for (const name of readdirSync(join(repository, 'packages', layer))) {
      const file = (stem: string): string => join(repository, 'packages', layer, name, 'src', `${stem}.ts`);
      if (!existsSync(file('arbitraries'))) continue;
      const exported: Module = await import(pathToFileURL(file('index')).href);
      const key = Object.keys(exported).find((other) => exported[other] === format);
      if (key === undefined) continue;
      const module: Module = await import(pathToFileURL(file('arbitraries')).href);
      return module[key] ?? module;
    }
  }
  return undefined;
}

/** Everything that `fuzz` needs for a format of the toolkit, with the files that lie below some folders. */
export async function optionsFor(format: Format, folders: readonly string[]): Promise<FuzzOptions> {
  const aids = AIDS[format.id] ?? AIDS[format.extensions[0] ?? ''] ?? {};
  const corpus = (await Promise.all(folders.map((folder) => corpusOf(format, folder)))).flat();
  const grammar = aids.grammar === undefined ? undefined : await loadGrammar(aids.grammar);
  const phrases = new Map<unknown, Grammar>();
  for (const [key, path] of Object.entries(aids.phrases ?? {})) phrases.set(key, await loadGrammar(path));

  const texts = phrases.size > 0 ? corpus.map(({ bytes }) => format.parse(bytes).text) : [];
  const rephrased = (random: () => number): string =>
    (texts[Math.floor(random() * texts.length)] ?? '').replace(
      /\b(\w+)(:?[ \t]+)("[^"\n]*"|[^\n,}]+)/g,
      (all, key, gap) => {
        const phrase = random() < 0.5 ? phrases.get(key)?.sample(random) : undefined;
        return phrase === undefined ? all : key + gap + JSON.stringify(phrase);
      },
    );
  const generators = [...(grammar ? [grammar.sample] : []), ...(texts.length > 0 ? [rephrased] : [])];
  return {
    corpus: aids.sample === undefined ? corpus : [...corpus, aids.sample],
    arbitraries: await arbitrariesOf(format),
    generate:
      generators.length > 0
        ? (random) => generators[Math.floor(random() * generators.length)]?.(random) ?? ''
        : undefined,
    repair: aids.repair,
    check(document) {
      aids.compare?.(document);
      grammar?.compare(document.text);
      const written = phrases.size > 0 ? [...eachValue(document.value)] : [];
      for (const [path, value] of written.slice(0, 200)) {
        if (typeof value === 'string') phrases.get(path.findLast((step) => typeof step === 'string'))?.compare(value);
      }
    },
  };
}
