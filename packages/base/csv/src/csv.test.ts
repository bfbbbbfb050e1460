import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCsv, spellCell } from './index';

const texts = fc.string({ unit: fc.constantFrom(...'a,;\t"\r\n #') });
const separators = fc.constantFrom(',', ';', '\t');
const cellsOf = (text, dialect) => readCsv(text, dialect).rows.map((row) => row.map((cell) => cell.text));

it('reads back what it spells', () => {
  const rows = fc.array(fc.array(texts).map((cells) => ['key', ...cells]));
  const property = fc.property(rows, separators, (table, separator) => {
    const text = table.map((row) => row.map((cell) => spellCell(cell, separator)).join(separator)).join('\r\n');
    expect(cellsOf(text, { separator })).toEqual(table);
  });
  fc.assert(property, { seed: 1 });
});

it('tiles any text', () => {
  const property = fc.property(texts, separators, (text, separator) => {
    const pieces = [...readCsv(text, { separator }).pieces()];
    expect(pieces.map(({ start, end }) => text.slice(start, end)).join('')).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});

it('keeps broken quoting to its own line', () => {
  expect(readCsv('"a ""b"" "c"",d\n"open\n"e"').rows.flat()).toMatchObject([
    { kind: 'misquoted', text: 'a "b" c""' },
    { kind: 'bare', text: 'd' },
    { kind: 'unclosed', text: 'open' },
    { kind: 'quoted', text: 'e' },
  ]);
});

it('skips comments only where the dialect has them', () => {
  expect(cellsOf('#a,"b\n\nc', { separator: ',', comments: true })).toEqual([['c']]);
  expect(cellsOf('#a\n\nc')).toEqual([['#a'], ['c']]);
});
