import assert from 'node:assert/strict';
import type { Consumer } from './consumer';
import { closureOf, type Tarball } from './tarballs';

const GRAMMAR = 'Names { names (some names) = listOf<name, ",">  name (a name) = alnum+ }';

const programFor = (module: string): string => `
import { grammar, Kind } from './${module}';

const nodes = grammar.match('Zoë,R2', Kind.names, 10, false);
if (nodes instanceof Int32Array) console.log(nodes.join(' '));
`;
const EXPECTED = '0 0 6 3 1 0 3 2 1 4 6 3';

/** Installs `@fl/ohm-compiler` alone, and runs the parsers that its command writes in both languages. */
export function useGrammarCompiler(consumer: Consumer, tarballs: readonly Tarball[]): void {
  consumer.install(...closureOf(['@fl/ohm-compiler'], tarballs));
  consumer.write('names.ohm', GRAMMAR);
  for (const module of ['plain.mjs', 'typed.mts']) {
    consumer.run('npm', 'exec', '--no', '--', 'ohm-compiler', 'names.ohm', '-o', module);
  }
  consumer.write('use-plain.mjs', programFor('plain.mjs'));
  consumer.write('use-typed.mts', programFor('typed.mjs'));
  consumer.tsc('--noUnusedLocals', 'use-typed.mts');
  for (const program of ['use-plain.mjs', 'use-typed.mjs']) assert.equal(consumer.node(program).trim(), EXPECTED);
}
