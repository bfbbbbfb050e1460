import { damaged, laws } from '@fl/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as arbitraries from './arbitraries';
import { gol, lvl, msg } from './formats';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 40) };

describe.each([
  ['gol', gol, arbitraries.gol],
  ['lvl', lvl, arbitraries.lvl],
  ['msg', msg, arbitraries.msg],
])('%s', (_, format, generated) => {
  it.each(Object.entries(laws(format, generated)))('%s', (_, law) => fc.assert(law, RUNS));

  it('generated layouts are read whole', () => {
    fc.assert(
      fc.property(generated.layouts, (bytes) => void expect(format.parse(bytes).unread).toEqual([])),
      RUNS,
    );
  });

  it('every verb copes with a damaged file, and each of its fixes applies', () => {
    const property = fc.property(damaged(generated.layouts), (bytes) => {
      const document = format.parse(bytes);
      for (const verb of ['resolve', 'symbols', 'counts'])
        expect(JSON.stringify(format[verb](document))).not.toMatch(/:(NaN|null)/);
      for (const { fix } of document.diagnostics)
        if (fix) expect(document.apply(fix.edits).text).not.toBe(document.text);
    });
    fc.assert(property, RUNS);
  });
});
