import { readFileSync } from 'node:fs';
import { checkLaws, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpus, filesIn, hasCorpus } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { flightExpectations, flightModel } from './index';

describe.each([
  [flightModel, arbitraries.flightModel],
  [flightExpectations, arbitraries.flightExpectations],
])('$id', (format, pair) => {
  it.each(Object.entries(laws(format, pair)))('%s', (_, law) => fc.assert(law, { seed: 1, numRuns: 25 }));
});

it('draws any model without a broken number', () => {
  const property = fc.property(arbitraries.flightModel.layouts, (bytes) => {
    expect(flightModel.render(flightModel.parse(bytes))).not.toMatch(/="[^"]*(NaN|Infinity|undefined)/);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it.skipIf(!hasCorpus)('real files obey the laws and have no error or false warning', () => {
  const paths = filesIn(`${corpus}/fighters-legacy/base-pack/aircraft`, /\.toml$/);
  expect(paths).toHaveLength(8);
  for (const path of paths) {
    const { document } = checkLaws(
      path.endsWith('.expect.toml') ? flightExpectations : flightModel,
      readFileSync(path),
      { path },
    );
    const problems = document.diagnostics.filter(({ severity }) => severity !== 'info').map(({ code }) => code);
    // The F-5E's two stall rows give their tolerance in m/s, where it is read as a fraction.
    expect(problems).toEqual(path.endsWith('f5e.expect.toml') ? Array(2).fill('flight/loose-tolerance') : []);
  }
});
