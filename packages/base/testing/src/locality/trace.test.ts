import { valueAt } from '@fl/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Trace } from './trace';

const root = [
  [1, 2, 3],
  [4, 5],
  [6, 7, 8],
];
const operations = fc.record({
  kind: fc.constantFrom('set', 'insert', 'remove', 'move'),
  path: fc.array(fc.nat(3), { minLength: 1, maxLength: 2 }),
  to: fc.nat(3),
  value: fc.constant([0]),
});

it('knows where each scalar ends up, and which are gone', () => {
  const property = fc.property(fc.array(operations, { maxLength: 4 }), (step) => {
    const trace = new Trace(root, step);
    for (const path of root.flatMap((row, outer) => row.map((_, inner) => [outer, inner]))) {
      const scalar = valueAt(root, path);
      const isGone = !trace.wanted.flat(2).includes(scalar);
      expect(trace.gone.some((gone) => gone.every((index, depth) => index === path[depth]))).toBe(isGone);
      if (isGone) expect(trace.newPath(path)).toBeUndefined();
      else expect(valueAt(trace.wanted, trace.newPath(path))).toBe(scalar);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
