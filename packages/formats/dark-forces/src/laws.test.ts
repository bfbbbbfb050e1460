import { equal } from '@fl/core';
import { checkLaws, damaged, laws } from '@fl/testing';
import { tfem } from '@fl/tfem';
import { tfem as maps } from '@fl/tfem/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as arbitraries from './arbitraries';
import { verbatimIn } from './convert/verbatim';
import { inf, lev, o } from './index';
import { fromTfem, INF, LEV, O, toTfem } from './samples.fixture';

const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 40) };

describe.each([
  ['lev', lev, LEV, arbitraries.lev],
  ['o', o, O, arbitraries.o],
  ['inf', inf, INF, arbitraries.inf],
])('%s', (_, format, sample, generated) => {
  const { layouts } = generated;

  it.each(Object.entries(laws(format, generated)))('%s', (_, law) => fc.assert(law, RUNS));

  it('generated layouts have no structural problems', () => {
    const problems = (bytes) => format.parse(bytes).diagnostics.filter(({ code }) => /^level|wrong-count/.test(code));
    fc.assert(
      fc.property(layouts, (bytes) => void expect(problems(bytes)).toEqual([])),
      RUNS,
    );
  });

  it('the sample obeys the laws and is clean', () => {
    expect(checkLaws(format, sample, { edits: 40 }).document.diagnostics).toEqual([]);
  });

  it('every verb copes with a damaged file, and each of its fixes applies', () => {
    const property = fc.property(damaged(fc.oneof(layouts, fc.constant(Buffer.from(sample)))), (bytes) => {
      const document = format.parse(bytes);
      for (const verb of ['resolve', 'symbols', 'counts', 'render']) {
        expect(JSON.stringify(format[verb]?.(document) ?? '')).not.toMatch(/NaN|null/);
      }
      for (const { fix } of document.diagnostics)
        if (fix) expect(document.apply(fix.edits).text).not.toBe(document.text);
    });
    fc.assert(property, RUNS);
  });
});

describe('conversion', () => {
  it('gives a level and its objects back, or else says what it lost', async () => {
    const levels = arbitraries.lev.layouts.filter((bytes) => lev.parse(bytes).value.sectors.length > 0);
    const property = fc.asyncProperty(levels, arbitraries.o.layouts, async (level, objects) => {
      const there = await toTfem(level, objects);
      const back = await fromTfem(there.map);
      const isSame = equal([back.level.value, back.objects.value], [lev.parse(level).value, o.parse(objects).value]);
      expect(back.losses).toEqual([]);
      expect(there.losses.length === 0).toBe(isSame);
    });
    await fc.assert(property, RUNS);
  });

  it('exports any map, damaged or not, as files that can be read whole', async () => {
    const property = fc.asyncProperty(fc.oneof(maps.layouts, damaged(maps.layouts)), async (bytes) => {
      const map = tfem.parse(bytes);
      const { level, objects } = await fromTfem(map);
      // Verbatim text is meant to be unread, where the game skips it.
      const unreadIn = (document) => (/Verbatim/i.test(map.text) ? verbatimIn(document).lost : document.unread);
      expect([unreadIn(level), unreadIn(objects)]).toEqual([[], []]);
    });
    await fc.assert(property, RUNS);
  });

  it('imports any damaged level as a map that can be read whole', async () => {
    const [levels, objects] = [LEV, O].map((text) => damaged(fc.constant(Buffer.from(text))));
    const property = fc.asyncProperty(levels, objects, async (...files) => {
      expect((await toTfem(...files)).map.unread).toEqual([]);
    });
    await fc.assert(property, RUNS);
  });
});
