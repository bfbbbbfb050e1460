import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openArchive } from '@fl/archive';
import { checkLaws } from '@fl/testing';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../../test-corpus.fixture';
import { gol, lvl, msg } from './formats';

const archives = filesIn(join(corpus, 'jedi-engine/dark-forces'), /\.gob(\.gz)?$/i);

describe.skipIf(!hasCorpus)('the goals, level lists and texts of real levels', () => {
  it.each(archives.map((path) => [basename(path), path]))('%s', async (_, path) => {
    const archive = openArchive(readFileSync(path));
    const read = [];
    for (const name of await archive.list()) {
      const format = [gol, lvl, msg].find(({ id }) => name.toLowerCase().endsWith(`.${id}`));
      if (!format) continue;
      const { document } = checkLaws(format, await archive.read(name), { edits: 4 });
      expect([document.ok, document.unread]).toEqual([true, []]);
      read.push(format.id);
    }
    expect(read).toContain('lvl');
  });
});
