import { checkLaws, damaged, laws } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as arbitraries from './arbitraries';
import { parse, resolve, tfem } from './index';
import { QUARRY } from './samples.fixture';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 40) };

it.each(Object.entries(laws(tfem, arbitraries.tfem)))('%s', (_, law) => fc.assert(law, RUNS));

it('generated layouts have no syntax errors', () => {
  fc.assert(
    fc.property(arbitraries.tfem.layouts, (bytes) => {
      const { unread, diagnostics } = parse(bytes);
      expect(unread).toEqual([]);
      expect(diagnostics.filter(({ code }) => /syntax|semicolon|count|unclosed/.test(code))).toEqual([]);
    }),
    RUNS,
  );
});

it('the sample obeys the laws and is clean', () => {
  const { document, refused } = checkLaws(tfem, QUARRY, { edits: 60 });
  expect([document.diagnostics, refused]).toEqual([[], 0]);
});

it('any damaged map can be resolved, counted and drawn, and each of its fixes applied', () => {
  const files = fc.oneof(arbitraries.tfem.layouts, fc.constant(Buffer.from(QUARRY)));
  const property = fc.property(damaged(files), (bytes) => {
    const document = parse(bytes);
    expect(resolve(document)).toBeTypeOf('object');
    expect(tfem.counts(document).sectors).toBeGreaterThanOrEqual(0);
    expect(tfem.render(document)).toMatch(/^<svg(?!.*NaN)/s);
    for (const { fix } of document.diagnostics)
      if (fix?.edits.length) expect(document.apply(fix.edits).text).not.toBe(document.text);
  });
  fc.assert(property, RUNS);
});
