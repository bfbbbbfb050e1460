import type { Format } from '@fl/core';
import { eachValue, type FuzzOptions } from '@fl/testing';
import { findGenerators } from '@fl/toolkit/generate';
import { samplesOf } from '@fl/toolkit/internal';
import { AIDS } from './aids';
import { corpusOf } from './corpus';
import { type Grammar, loadGrammar } from './grammars';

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
    arbitraries: await findGenerators(format),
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
