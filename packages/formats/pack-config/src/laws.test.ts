import { readFileSync } from 'node:fs';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { formats } from './formats.fixture';
import { manifest, playlist, theater } from './index';

const pairs = new Map(Object.entries(arbitraries));

describe.each(formats)('%s', (name, format) => {
  it.each(Object.entries(laws(format, pairs.get(name))))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns: 20 }));
});

it.skipIf(!hasCorpus).each([
  ['manifest.toml', manifest],
  ['data/playlist.toml', playlist],
  ['theaters/nttr.toml', theater],
])('the real %s obeys the laws and is clean', (path, format) => {
  const { document, edits } = checkLaws(format, readFileSync(`${corpus}/fighters-legacy/base-pack/${path}`), { path });
  expect(document.diagnostics).toEqual([]);
  expect(edits).toBeGreaterThan(0);
});
