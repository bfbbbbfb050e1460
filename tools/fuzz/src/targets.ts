import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Format } from '@fl/core';
import { type Arbitraries, eachValue, type FuzzOptions } from '@fl/testing';
import { samplesOf } from '@fl/toolkit/internal';
import { AIDS } from './aids';
import { corpusOf, repository } from './corpus';
import { type Grammar, loadGrammar } from './grammars';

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
  if (corpus.length === 0 && aids.sample === undefined) corpus.push(...(await samplesOf(format)));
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
