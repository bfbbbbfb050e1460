import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const NOT_SOURCE = new Set(['node_modules', 'dist']);

/** Every `.ohm` file below a folder, with the path of the module that is generated from it. */
export function findGrammars(folder: string): { grammar: string; module: string }[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SOURCE.has(entry.name) ? [] : findGrammars(path);
    return path.endsWith('.ohm') ? [{ grammar: path, module: path.replace(/\.ohm$/, '.generated.ts') }] : [];
  });
}
