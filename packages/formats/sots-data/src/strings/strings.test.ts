import { encode } from '@fl/core/format';
import { expect, it } from 'vitest';
import { stringTable } from '../index';

const bytes = (text) => encode(text, 'windows-1252');
const TEXT = '#Key,"String\r\nA,It’s – fine,,\r\n\r\n# Two\r\nB ,"x, y",30,note\nb,last\r\n';
const table = stringTable.parse(bytes(TEXT));

it('changes only the bytes of the string that changed', () => {
  const edited = table.edit(({ strings }) => Object.assign(strings[1], { text: 'café' }));
  expect(edited.bytes()).toEqual(bytes(TEXT.replace('x, y', 'café')));
});

it('refuses a character that Windows-1252 lacks, by name', () => {
  expect(() => table.edit(({ strings }) => Object.assign(strings[0], { text: 'a → b' }))).toThrow(
    'Cannot write strings[0].text: the file is Windows-1252, which has no "→" (U+2192).',
  );
});

it('quotes what needs it, and keeps a heading when the row below it goes', () => {
  const edited = table.edit(({ strings }) => strings.splice(1, 1, { key: '#C', text: 'say "hi"' }));
  expect(edited.text).toBe('#Key,"String\r\nA,It’s – fine,,\r\n"#C","say ""hi""",,\r\n\r\n# Two\r\nb,last\r\n');
});

it('trims and folds keys, and takes the later row', () => {
  expect(stringTable.resolve(table).text('@B')).toBe('last');
  expect(stringTable.counts(table)).toEqual({ strings: 2 });
});

it('lets a cell span lines only when it closes properly', () => {
  const { value } = stringTable.parse('A,"one\ntwo",,\nB,"open\nC,"x, y"\n');
  expect(value.strings.map(({ text }) => text)).toEqual(['one\ntwo', 'open', 'x, y']);
});
