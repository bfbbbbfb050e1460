import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { yaml } from './index';

/** Its length is prime to that of a piece, so the cuts fall at every place in it. */
const long = (unit) => unit.repeat(Math.ceil(70_000 / unit.length));

it.each([
  ['plain text', `"${long('abc')}"`],
  ['escapes', `"${long('a\\n\\\\ \\"\\x41\\u00e9\\U0001F6E9 \\ ')}"`],
  ['folded lines', `"${long('one  \n  two\r\n\n \t \n three \\\n   four\\\r\n ')}."`],
  ['blanks', `"${long(' ')}"`],
  ['doubled quotes', `'${long("it''s \\ '' x'' ")}'`],
  ['folded lines in single quotes', `'${long('one  \n  two\r\n\n  \n three')}'`],
  ['a block that starts with a quote', `|\n  "${long('a\\n')}"`],
])('reads a long text of %s as the yaml package does', (_, spelling) => {
  const text = `a: ${spelling}\nb: [1]\n`;
  const document = yaml.parse(text);
  expect(document.diagnostics).toEqual([]);
  expect(document.value.a === parse(text).a).toBe(true);
  expect(document.edit(({ b }) => void b.push(2)).text.endsWith(`${spelling}\nb: [1, 2]\n`)).toBe(true);
});

it('finds the faults of a long text where they are', () => {
  const found = (text) => yaml.parse(text).diagnostics.map(({ start, message }) => [start, message]);
  expect(found(`a: "${'x'.repeat(70_000)}\\q${'x'.repeat(9000)}"\n`)).toEqual([[70_004, found('a: "\\q"\n')[0][1]]]);
  expect(found(`a: '${'x'.repeat(70_000)}`)).toEqual(found("a: 'x"));
});
