import type { Format } from '@fl/core';
import { eachValue, type FuzzOptions } from '@fl/testing';
import { findGenerators } from '@fl/toolkit/generate';
import { samplesOf } from '@fl/toolkit/internal';
import { corpusOf } from './corpus';
import { FORMAT_SETTINGS } from './format-settings';
import { type Grammar, loadGrammar } from './grammars';

/** Everything that `fuzz` needs for a format of the toolkit, with the files in some folders. */
export async function optionsFor(format: Format, folders: readonly string[]): Promise<FuzzOptions> {
  const settings = FORMAT_SETTINGS[format.id] ?? FORMAT_SETTINGS[format.extensions[0] ?? ''] ?? {};
  const corpus = (await Promise.all(folders.map((folder) => corpusOf(format, folder)))).flat();
  if (corpus.length === 0 && settings.sample === undefined) corpus.push(...(await samplesOf(format)));
  const grammar = settings.grammar === undefined ? undefined : await loadGrammar(settings.grammar);
  const phrases = new Map<unknown, Grammar>();
  for (const [key, path] of Object.entries(settings.phrases ?? {})) phrases.set(key, await loadGrammar(path));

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
    corpus: settings.sample === undefined ? corpus : [...corpus, settings.sample],
    arbitraries: await findGenerators(format),
    generate:
      generators.length > 0
        ? (random) => generators[Math.floor(random() * generators.length)]?.(random) ?? ''
        : undefined,
    repair: settings.repair,
    check(document) {
      settings.compare?.(document);
      grammar?.compare(document.text);
      const written = phrases.size > 0 ? [...eachValue(document.value)] : [];
      for (const [path, value] of written.slice(0, 200)) {
        if (typeof value === 'string') phrases.get(path.findLast((step) => typeof step === 'string'))?.compare(value);
      }
    },
  };
}
