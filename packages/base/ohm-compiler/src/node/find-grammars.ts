import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../compile';

const NOT_SOURCE = /^(node_modules|dist|\..*)$/;

/** Where the module for a grammar goes: beside it. */
export function moduleOf(grammar: string, language: Language): string {
  return `${grammar.replace(/\.ohm$/i, '')}.generated.${language}`;
}

/** Every `.ohm` file below a folder, with the path of the TypeScript module that is generated from it. */
export function findGrammars(folder: string): { grammar: string; module: string }[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCE.test(entry.name) ? [] : findGrammars(path);
    return /\.ohm$/i.test(path) ? [{ grammar: path, module: moduleOf(path, 'ts') }] : [];
  });
}
