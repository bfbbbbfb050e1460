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
    'Cannot write strings[0].text: the file is saved as Windows-1252, which cannot store "→" (U+2192).',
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

it('fills the empty cell that ends a file, and adds a row below it', () => {
  const edited = stringTable.parse('A,').edit(({ strings }) => {
    Object.assign(strings[0], { text: 'one', size: '3' });
    strings.push({ key: 'B', text: 'two' });
  });
  expect(edited.text).toBe('A,one,3\r\nB,two');
});

it('keeps the quotes of extra cells with their text as they shift', () => {
  const extras = stringTable.parse('A,a,,,"x",y,"z"\n');
  expect(extras.edit(({ strings }) => strings[0].extra.shift()).text).toBe('A,a,,,y,"z",\n');
  expect(extras.edit(({ strings }) => strings[0].extra.unshift('w')).text).toBe('A,a,,,w,"x",y,"z"\n');
});

it('leaves the key as it is spelt when the text goes, unless the line would be blank', () => {
  const edited = stringTable.parse('5" gun,a,,\n,b\n').edit(({ strings }) => strings.map((row) => delete row.text));
  expect(edited.text).toBe('5" gun\n""\n');
});
