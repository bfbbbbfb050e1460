import { expect, it } from 'vitest';
import { groupBy } from './groups';

it('keeps the order of the items, and leaves out only those with no key', () => {
  const groups = groupBy(['ab', '', 'c', 'de', 'skip'], (word) => (word === 'skip' ? undefined : word.length));
  expect([...groups]).toEqual([
    [2, ['ab', 'de']],
    [0, ['']],
    [1, ['c']],
  ]);
});
