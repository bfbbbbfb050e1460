import { fuzz, LawViolation, laws } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as arbitraries from './arbitraries';
import { brokenWriters } from './broken-writers.fixture';

// The sound writer passes the same runs in `laws.test.ts`.
it.each(brokenWriters)('law 4 catches a writer that $id', (format) => {
  const law = laws(format, arbitraries)['edits are local'];
  const { errorInstance } = fc.check(law, { seed: 1, numRuns: 300, endOnFailure: true });
  expect(errorInstance).toBeInstanceOf(LawViolation);
  expect(errorInstance.law).toBe(format.id.startsWith('refuses') ? 'edits take' : 'edits are local');
});

it.each(brokenWriters.filter(({ id }) => id.startsWith('drops-comments')))(
  'fuzz catches a writer that $id',
  (format) => {
    const corpus = ['a = [\n  1, # one\n  2, # two\n]\n'];
    expect(fuzz(format, { corpus, seed: 1, runs: 500 }).failures).toMatchObject([{ law: 'edits are local' }]);
  },
);
