import { readFileSync } from 'node:fs';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { frontlinePng } from './index';

it.each(Object.entries(laws(frontlinePng, arbitraries)))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns: 60 }));

it.skipIf(!hasCorpus)('real frontlines obey the laws and are clean', () => {
  const paths = filesIn(`${corpus}/fighters-legacy/base-pack/frontlines`, /\.png$/);
  expect(paths).toHaveLength(3);
  for (const path of paths)
    expect(checkLaws(frontlinePng, readFileSync(path), { path }).document.diagnostics).toEqual([]);
});
