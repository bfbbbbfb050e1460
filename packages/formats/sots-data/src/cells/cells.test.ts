import { expect, it } from 'vitest';
import { aiWeaponReplacements as table } from '../index';

it.each([
  [' a,b', 'better', 'c, d', '"c, d",b'],
  [' a,b', 'better', 'c', ' c,b'],
  ['a, b ', 'replaces', 'c\nd', 'a,"c\nd"'],
  ['a ,b', 'better', 'c,d', '"c,d",b'],
])('in %j, sets %s to %j', (text, column, value, expected) => {
  const edited = table.parse(text).edit(({ rows }) => {
    rows[0][column] = value;
  });
  expect(edited.text).toBe(expected);
});

it('does not take a doubled quote for the closing one', () => {
  expect(table.parse('a,"b""c').diagnostics.map(({ code }) => code)).toEqual(['sots/unclosed-quote']);
});
