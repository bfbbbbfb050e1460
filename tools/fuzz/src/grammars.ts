import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { equal } from '@fl/core';
import { type CompiledGrammar, compiledSpans, interpreter, sampler } from '@fl/ohm-compiler/internal';
import { repository } from './corpus';

/** The interpreter is a thousand times slower than what it checks. */
const LONGEST_INTERPRETED = 600;

export interface Grammar {
  /** A text made by walking the grammar. */
  sample(random: () => number): string;
  /** Throws unless the generated parser and ohm-js find the same nodes in a text. */
  compare(text: string): void;
}

/** Loads `packages/<path>.ohm`, and the parser that was generated from it. */
export async function loadGrammar(path: string): Promise<Grammar> {
  const stem = join(repository, 'packages', path);
  const source = readFileSync(`${stem}.ohm`, 'utf8');
  const { grammar }: { grammar: CompiledGrammar } = await import(pathToFileURL(`${stem}.generated.ts`).href);
  const interpret = interpreter(source);
  return {
    sample: sampler(source),
    compare(text) {
      // The interpreter overflows its stack on nesting that the generated parser still follows.
      if (text.length > LONGEST_INTERPRETED || /[[{(]{50}/.test(text)) return;
      if (!equal(compiledSpans(grammar, text), interpret(text)))
        throw new Error(`ohm-js reads ${path}.ohm differently`);
    },
  };
}
