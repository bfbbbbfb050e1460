import { readFileSync } from 'node:fs';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { png } from './index';

const RUNS = { seed: 1, numRuns: 100 };

it.each(Object.entries(laws(png, arbitraries)))('%s', (_, law) => fc.assert(law, RUNS));

it('writes what fast-png reads as the same samples', () => {
  // fast-png leaves samples of under 8 bits packed.
  const images = arbitraries.values.filter(({ bitDepth }) => bitDepth >= 8);
  const property = fc.property(images, ({ chunks = [], trailingChunks: _, ...image }) => {
    const bytes = png.stringify({ ...image, chunks: chunks.filter(({ type }) => type === 'PLTE') });
    expect([...decode(bytes, { checkCrc: true }).data]).toEqual([...image.samples]);
  });
  fc.assert(property, RUNS);
});

it.skipIf(!hasCorpus)('PngSuite obeys the laws and has no diagnostics', () => {
  const paths = filesIn(`${corpus}/suites/png`, /\.png$/);
  expect(paths).toHaveLength(46);
  for (const path of paths) expect(checkLaws(png, readFileSync(path), { path }).document.diagnostics).toEqual([]);
});

it('writes samples that were changed in place', () => {
  const image = fc.sample(arbitraries.values, { seed: 1, numRuns: 30 }).find(({ chunks }) => !chunks?.length);
  const document = png.parse(png.stringify(image));
  const { samples } = document.value;
  samples[0] ^= 1;
  expect(png.parse(document.update({ ...document.value, samples }).bytes()).value.samples).toEqual(samples);
});
