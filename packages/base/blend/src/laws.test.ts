import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { checkEdit, checkLaws, checkTotal, laws } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { corpus, filesIn, samples } from '../../../../test-corpus.fixture';
import * as arbitraries from './arbitraries';
import { blend, parse } from './index';

const RUNS = { seed: 1, numRuns: 60 };
const skiff = parse(readFileSync(`${samples}/aetheria/skiff.blend`)).content;

it.each(Object.entries(laws(blend, arbitraries)))('%s', (_, law) => fc.assert(law, RUNS));

const real = [samples, corpus].flatMap((root) =>
  filesIn(`${root}/aetheria`, /\.blend$/).map((path) => [relative(root, path), path]),
);

// The mutants differ from the fixture by one property each.
it.each(real.filter(([name]) => !name.includes('mutants')))('%s obeys the laws', (_, path) => {
  const bytes = readFileSync(path);
  const { document } = checkLaws(blend, bytes, { path, edits: 2 });
  expect(document.diagnostics).toEqual([]);
  expect(bytes.equals(document.bytes())).toBe(true);

  const properties = { text: 'Größe', count: 3, list: [0.5, 2], group: { rows: [{ x: 1 }, 'two'] } };
  const objects = document.value.objects.map((object) => ({ ...object, properties }));
  checkEdit(document, { ...document.value, objects });
});

it('takes one set of properties after another', () => {
  const steps = fc.array(arbitraries.properties, { minLength: 2, maxLength: 4 });
  const property = fc.property(arbitraries.layouts, steps, (bytes, sets) => {
    let document = parse(bytes);
    for (const properties of sets) {
      document = checkEdit(document, { ...document.value, objects: [{ ...document.value.objects[0], properties }] });
    }
  });
  fc.assert(property, RUNS);
});

it("answers with a document whichever words of a real file's datablocks are overwritten", () => {
  const pieces = [...parse(skiff).pieces()];
  const start = pieces.find(({ kind }) => kind === 'SC').start;
  const end = pieces.find(({ kind }) => kind === 'DNA1').start;
  const bodies = pieces.filter((piece) => piece.start >= start && piece.end <= end && piece.end - piece.start > 32);
  const word = fc.tuple(
    fc.constantFrom(...bodies),
    fc.noBias(fc.nat()),
    fc.constantFrom(0, 1, -1, 2 ** 31 - 1, 70_000),
  );
  const property = fc.property(fc.array(word, { minLength: 200, maxLength: 200 }), (words) => {
    const bytes = skiff.slice();
    const view = new DataView(bytes.buffer);
    for (const [{ start, end }, at, value] of words)
      view.setInt32(start + 24 + ((at % (end - start - 28)) & ~3), value, true);
    checkTotal(blend, bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
});
