import { expect, it } from 'vitest';
import { anything, choice, flag, integer, list, number, optional, record, text, union, vector } from './builders';
import { missingKeyHint, wrongValueHint } from './field-hints';

it.each([
  [integer(''), 'a whole number, such as 0'],
  [integer('', { min: 0, max: 23 }), 'a whole number from 0 to 23'],
  [number('', { min: 0, unit: { symbol: 'lb' } }), 'a number (in lb) that is at least 0'],
  [number('', { above: 0, max: 1 }), 'a number above 0 and at most 1'],
  [text('', { minLength: 1 }), 'text that is not empty'],
  [text('', { maxLength: 8 }), 'text of at most 8 characters'],
  [flag(''), 'true or false'],
  [choice('', ['gun', 'pod']), 'one of gun, pod'],
  [vector('', 3), 'a list of exactly 3 numbers'],
  [list('', text(''), { minLength: 1 }), 'a list of at least 1 item'],
  [list('', integer('')), 'a list of whole numbers'],
  [union('', [flag(''), vector('', 2)]), 'true or false, or a list of exactly 2 numbers'],
  [anything(''), 'a value'],
])('says what to write: %#', (field, words) => {
  expect(wrongValueHint(field)).toBe(`Write ${words}.`);
});

it('gives the instruction first, then the description', () => {
  expect(missingKeyHint('crew', integer('Its crew.'))).toBe(
    'Add crew and set it to a whole number, such as 0. Meaning: Its crew.',
  );
});

it('names the required keys of a missing record', () => {
  const load = record('', { weight: number(''), drag: optional(number('')) });
  expect(missingKeyHint('load', load)).toBe('Add load as a group of keys that includes weight.');
});
