import { readFileSync } from 'node:fs';
import { candidate } from '@fl/core/format';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus, samples } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import * as sots from './index';

const formats = new Map(Object.entries(sots));

describe.each(Object.entries(arbitraries))('%s', (name, pair) => {
  it.each(Object.entries(laws(formats.get(name), pair)))(
    '%s',
    (_, law) => fc.assert(law, { seed: 1, numRuns: 25 }),
    60_000,
  );
});

function obeyLaws(folder, edits) {
  const paths = filesIn(folder, /\.(weapon|shipsection|tech|txt|csv)$/i);
  for (const path of paths) {
    const bytes = readFileSync(path);
    const { refused } = checkLaws(sots.game.formatOf(candidate(path, bytes)), bytes, { path, edits });
    expect(refused, path).toBe(0);
  }
  return paths.length;
}

it('the sample files obey the laws', () => expect(obeyLaws(`${samples}/sots`, 8)).toBe(15));

it.skipIf(!hasCorpus)(
  'real files obey the laws, broken or not',
  () => expect(obeyLaws(`${corpus}/sots`, 1)).toBe(1121),
  180_000,
);
