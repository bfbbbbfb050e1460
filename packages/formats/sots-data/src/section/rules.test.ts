import { expect, it } from 'vitest';
import { shipSection } from '../index';

const problemsWith = (entry) => shipSection.parse(`shipsection { model a.x health 1 mass 1 ${entry} }`).diagnostics;

it.each([
  ['section_type Enigne', 'engine'],
  ['section_class cruser', 'cruiser'],
])('a slip in %s gets a suggestion', (entry, meant) => {
  expect(problemsWith(entry)).toMatchObject([
    { severity: 'warning', code: 'schema/unknown-value', hint: expect.stringContaining(meant) },
  ]);
});

it.each(['section_type ENGINE', 'section_class leviathan'])('%s is left alone', (entry) => {
  expect(problemsWith(entry)).toEqual([]);
});

it('text without a key is not called a key', () => {
  expect(problemsWith('"stray"')).toMatchObject([{ message: expect.stringContaining('text that belongs to no key') }]);
});
