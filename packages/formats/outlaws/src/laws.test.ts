import { readFileSync } from 'node:fs';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { lvb, lvt, obt } from './index';
import { codesOf, LVB, LVT, OBT } from './samples.fixture';

describe.each([
  ['lvt', lvt, arbitraries.lvt, LVT],
  ['obt', obt, arbitraries.obt, OBT],
  ['lvb', lvb, arbitraries.lvb, LVB],
])('%s', (_id, format, generated, sample) => {
  it.each(Object.entries(laws(format, generated)))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns: 40 }));

  it('the sample obeys the laws and is clean', () => {
    const { document, edits } = checkLaws(format, sample, { edits: 40 });
    expect(document.diagnostics).toEqual([]);
    expect(edits).toBeGreaterThan(20);
  });
});

it.skipIf(!hasCorpus)('the excerpt of a retail level is read whole, and faulted only for what was cut from it', () => {
  const bytes = readFileSync(`${corpus}/jedi-engine/outlaws/canyon-excerpt/LevInput.txt`);
  const { document, edits } = checkLaws(lvt, bytes, { edits: 200 });
  expect(document.unread).toEqual([]);
  expect(edits).toBeGreaterThan(100);
  expect(new Set(codesOf(document))).toEqual(new Set(['map/wrong-count', 'map/index-out-of-range']));
  expect(lvb.parse(lvb.stringify(document.value)).value).toEqual(document.value);
});
