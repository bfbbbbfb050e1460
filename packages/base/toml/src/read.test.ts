import { formatDiagnostic } from '@fl/core';
import { expect, it } from 'vitest';
import { parse } from './index';

it('carries on at the line after each error', () => {
  const document = parse('a = 1\nb = \nc = 3\n= 4\n[t]\nd = "open\ne = 5\n');
  expect(document.value).toEqual({ a: 1, c: 3, t: { e: 5 } });
  expect(document.diagnostics.map(({ line }) => line)).toEqual([2, 4, 6]);
});

it('does not put the keys of a broken header into the table before it', () => {
  expect(parse('[a]\nx = 1\n[b\nx = 2\n[c]\nx = 3\n').value).toEqual({ a: { x: 1 }, c: { x: 3 } });
});

it.each(['a = { b = 1, }', 'a = {\n b = 1\n}', 'a = "\\e"', 'a = "\\x41"', 'a = 07:30'])(
  'says that %j is TOML 1.1',
  (text) => {
    expect(parse(text).diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining('1.0') }]);
  },
);

it('gives the syntax of a value', () => {
  const node = parse('[t]\nlist = [ 0x10, 1.50 ]').node(['t', 'list']);
  expect(node.children.map(({ text, start }) => [text, start])).toEqual([
    ['0x10', 13],
    ['1.50', 19],
  ]);
});

it('names the cause of common slips', () => {
  const slips = [
    'a = hello',
    'a = 1,5',
    'a = “x”',
    'a\u00a0= 1',
    'a = .5',
    'a = 007',
    'a = True',
    'a: 1',
    'a = "C:\\path"',
    'a = [1 2]',
    'a = 1 b = 2',
    'my key = 1',
    '// note',
    'a = 2001-02-30',
    'a = 99999999999999999999',
  ];
  const messages = slips.flatMap((text) => parse(text).diagnostics.map((found) => formatDiagnostic(found, { text })));
  expect(messages).toHaveLength(slips.length);
  expect(messages.join('\n')).toMatchSnapshot();
});
