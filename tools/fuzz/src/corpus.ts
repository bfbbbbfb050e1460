import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isArchive, openArchive } from '@fl/archive';
import { FileError, type Format } from '@fl/core';
import { candidate } from '@fl/core/format';

export const repository = resolve(import.meta.dirname, '../../..');

/** The sample projects, and the outside corpus where it is present. */
export const roots = {
  samples: join(repository, 'test-corpus'),
  outside: resolve(process.env.FL_CORPUS ?? join(repository, '../shared/corpus')),
};

export interface CorpusFile {
  path: string;
  bytes: Uint8Array;
}

function pathsBelow(root: string): string[] {
  if (!existsSync(root)) return [];
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

/** The files below a folder that a format would claim, those inside archives included. */
export async function corpusOf(format: Format, root: string): Promise<CorpusFile[]> {
  const isNamed = (path: string): boolean => format.extensions.some((ending) => path.toLowerCase().endsWith(ending));
  const files: CorpusFile[] = [];
  for (const path of pathsBelow(root)) {
    const mayBeArchive = /\.(gob|lab|zip)$/i.test(path);
    if (!isNamed(path) && !mayBeArchive) continue;
    const bytes = new Uint8Array(readFileSync(join(root, path)));
    if (isNamed(path)) files.push({ path, bytes });
    else if (isArchive(bytes)) {
      const archive = openArchive(bytes, { path });
      for (const name of (await archive.list()).filter(isNamed)) {
        try {
          files.push({ path: name, bytes: await archive.read(name) });
        } catch (error) {
          // Some samples are damaged on purpose.
          if (!(error instanceof FileError)) throw error;
        }
      }
    }
  }
  return files.filter(({ path, bytes }) => format.detect(candidate(path, bytes)) > 0);
}
