import { expect, it } from 'vitest';
import { withDistinctItems } from './distinct';

const root = { list: [5, 5, 6, 'x'] };

it('varies a new item until it equals none that its list has held', () => {
  const operations = withDistinctItems(root, [
    { kind: 'remove', path: ['list', 2] },
    { kind: 'insert', path: ['list', 0], value: 5 },
    { kind: 'set', path: ['list', 1], value: 5 },
  ]);
  expect(operations.map(({ value }) => value)).toEqual([undefined, 7, 8]);
});

it('moves only an item that has no equal', () => {
  const moves = [0, 2].map((index) => ({ kind: 'move', path: ['list', index], to: 3 }));
  expect(withDistinctItems(root, moves)).toEqual([moves[1]]);
});
