import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corpus, filesIn, samples } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { aetheriaEntity, parse } from './index';
import { lower } from './lower';

const RUNS = { seed: 1, numRuns: 25 };

it.each(Object.entries(laws(aetheriaEntity, arbitraries)))('%s', (_, law) => fc.assert(law, RUNS));

it('draws any ship, and lowers exactly those without errors', () => {
  const property = fc.asyncProperty(arbitraries.layouts, async (bytes) => {
    const document = parse(bytes);
    expect(aetheriaEntity.render(document)).not.toMatch(/NaN|Infinity/);
    const { ok, files } = await lower(document);
    expect([ok, files.size > 0]).toEqual([document.ok, document.ok]);
  });
  return fc.assert(property, { ...RUNS, numRuns: 50 });
});

const real = [samples, corpus].flatMap((root) =>
  filesIn(`${root}/aetheria`, /^(skiff|fixture-4\.3|sampler-3\.4)\.blend$/).map((path) => [relative(root, path), path]),
);

it.each(real)('%s obeys the laws', (_, path) => {
  expect(checkLaws(aetheriaEntity, readFileSync(path), { path, edits: 2 }).document.diagnostics).toEqual([]);
});
