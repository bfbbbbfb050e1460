import { expect, it } from 'vitest';
import { findCycles } from './cycles';

const cyclesIn = (imports) => findCycles([{ name: '@fl/demo', imports: new Map(Object.entries(imports)) }]);

it('names the files of a cycle in order, once', () => {
  const imports = {
    'codes.ts': ['./read'],
    'read/index.ts': ['./rules', '@fl/core'],
    'read/rules.ts': ['../codes'],
    'index.ts': ['./codes'],
  };
  expect(cyclesIn(imports)).toEqual([
    '@fl/demo: these imports form a cycle: codes.ts → read/index.ts → read/rules.ts → codes.ts.',
  ]);
});

it('finds each of two cycles that share a file', () => {
  expect(cyclesIn({ 'a.ts': ['./b', './c'], 'b.ts': ['./a'], 'c.ts': ['./a'] })).toHaveLength(2);
});

it('accepts two ways to one file, and tells a file from a folder of its name', () => {
  expect(cyclesIn({ 'a.ts': ['./b', './c'], 'b.ts': ['./c'], 'c.ts': [] })).toEqual([]);
  expect(cyclesIn({ 'node.ts': [], 'node/index.ts': ['../a'], 'a.ts': ['./node'] })).toEqual([]);
});
