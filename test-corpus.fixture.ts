import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The sample projects, written for this repository. */
export const samples = resolve(import.meta.dirname, 'test-corpus');

/** Real files from outside the repository. Tests that need them are skipped when `hasCorpus` is false. */
export const corpus = resolve(process.env.FL_CORPUS ?? join(import.meta.dirname, '../shared/corpus'));
export const hasCorpus = existsSync(corpus);

/** The full paths of the files below a folder that match a pattern; none when the folder is missing. */
export function filesIn(folder, pattern = /./) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && pattern.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}
