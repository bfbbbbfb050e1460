import { readFileSync } from 'node:fs';
import { candidate } from '@fl/core/format';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { mission } from './index';

it.each(Object.entries(laws(mission, arbitraries)))('%s', (_, law) =>
  fc.assert(law, { seed: 1, numRuns: Number(process.env.RUNS ?? 25) }),
);

it.skipIf(!hasCorpus)('real missions obey the laws and have no diagnostic', () => {
  const paths = filesIn(`${corpus}/fighters-legacy/base-pack`, /\.yaml$/).filter((path) =>
    mission.detect(candidate(path, readFileSync(path))),
  );
  expect(paths).toHaveLength(13);
  for (const path of paths) expect(checkLaws(mission, readFileSync(path), { path }).document.diagnostics).toEqual([]);
});
