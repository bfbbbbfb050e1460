import { expect, it } from 'vitest';
import { parse } from './index';

const codesOf = (text) => [...new Set(parse(text).diagnostics.map(({ code }) => code))];

it('blames the syntax alone when nothing could be read', () => {
  expect(codesOf('name: Dart\nspeed: 2\n')).toEqual(['toml/syntax']);
});

it('names what is missing when something could be read', () => {
  expect(codesOf('[load]\nweight_lb = 90\ndrag_factor = 0.01\nspeed: 2\n')).toEqual([
    'schema/missing-key',
    'toml/syntax',
  ]);
});
