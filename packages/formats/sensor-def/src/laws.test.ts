import { readFileSync } from 'node:fs';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { sensorDef } from './index';

it.each(Object.entries(laws(sensorDef, arbitraries)))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns: 60 }));

it.skipIf(!hasCorpus)('real sensors obey the laws and have no error or warning', () => {
  const paths = filesIn(`${corpus}/fighters-legacy/base-pack/sensors`);
  expect(paths).toHaveLength(14);
  for (const path of paths) {
    const { document } = checkLaws(sensorDef, readFileSync(path), { path });
    expect(document.diagnostics.filter(({ severity }) => severity !== 'info')).toEqual([]);
  }
});
