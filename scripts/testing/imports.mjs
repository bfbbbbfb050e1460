import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const RELATIVE_IMPORT = /\b(?:from |import ?\(?)'(\.[^']*)'/g;

/**
 * Some files, and all that they import by relative path, directly or not.
 * @param {string[]} files full paths
 * @returns {Map<string, string>} the text of each
 */
export function withImports(files) {
  const texts = new Map();
  const found = new Set(files.map((file) => resolve(file)));
  for (const file of found) {
    const text = readFileSync(file, 'utf8');
    texts.set(file, text);
    for (const [, specifier = ''] of text.matchAll(RELATIVE_IMPORT)) {
      const stem = resolve(dirname(file), specifier);
      const candidates = /\.m?[jt]s$/.test(stem) ? [stem] : [`${stem}.ts`, resolve(stem, 'index.ts')];
      const target = candidates.find((path) => existsSync(path));
      if (target) found.add(target);
    }
  }
  return texts;
}

/**
 * Whether these tests start the bundled command, which shows by its path in them or in what they import.
 * @param {string[]} files full paths
 */
export function needsCommand(files) {
  return [...withImports(files)].some(([file, text]) => file.endsWith('.ts') && /\bdist\W+fl\.js\b/.test(text));
}
