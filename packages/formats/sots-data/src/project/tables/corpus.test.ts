import { readFileSync } from 'node:fs';
import { candidate } from '@fl/core/format';
import { checkLaws } from '@fl/testing';
import { expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus, samples } from '../../../../../../test-corpus.fixture';
import { game } from '../game';

function obeyLaws(paths, edits) {
  for (const path of paths) {
    const bytes = readFileSync(path);
    const format = game.formatOf(candidate(path, bytes));
    const { refused } = checkLaws(format, bytes, { path, edits });
    // A model takes only new names for its frames.
    if (format.stringify) expect(refused, path).toBe(0);
    expect(format.parse(bytes, { path }).unread, path).toEqual([]);
  }
  return paths.length;
}

it('the sample tables obey the laws', () => expect(obeyLaws(filesIn(`${samples}/sots-tables`), 8)).toBe(17));

it.skipIf(!hasCorpus)(
  'real tables, effects and models obey the laws',
  () => {
    const isTable = (path) => /[\\/](Data|GUI|Effects|CombatMissions)[\\/]|\.(x|script)$/.test(path);
    const paths = filesIn(`${corpus}/sots-more`).filter(isTable);
    expect(
      obeyLaws(
        paths.filter((path) => !path.endsWith('_mod_info.txt')),
        1,
      ),
    ).toBe(106);
  },
  180_000,
);
