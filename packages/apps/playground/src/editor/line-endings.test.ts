import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeTo, describeEndings, fileText, offsetMapper, stateFor } from './line-endings';

const MIXED = 'one\r\ntwo\nthree\rfour';
const texts = fc.array(fc.constantFrom('a', 'é', '\n', '\r', '\r\n'), { maxLength: 12 }).map((parts) => parts.join(''));

test.each([
  ['typing keeps every ending', { from: 5, insert: 'x' }, 'one\r\ntxwo\nthree\rfour'],
  ['a split line gives its ending to both halves', { from: 1, insert: '\n' }, 'o\r\nne\r\ntwo\nthree\rfour'],
  ['pasted endings become those of the line', { from: 5, insert: 'x\r\ny\r\n' }, 'one\r\ntx\ny\nwo\nthree\rfour'],
  ['the last line follows the one before it', { from: 18, insert: '\n' }, 'one\r\ntwo\nthree\rfour\r'],
  ['a deleted line takes its own ending along', { from: 4, to: 8 }, 'one\r\nthree\rfour'],
  ['joined lines end as the second did', { from: 3, to: 4 }, 'onetwo\nthree\rfour'],
  ['replaced lines keep their endings', { from: 0, to: 18, insert: '1\n2\n3\n4' }, '1\r\n2\n3\r4'],
  [
    'several changes at once',
    [
      { from: 0, to: 4 },
      { from: 9, insert: '\n' },
    ],
    'two\nt\rhree\rfour',
  ],
])('%s', (_, changes, expected) => {
  expect(fileText(stateFor(MIXED, []).update({ changes }).state)).toBe(expected);
});

test('what is cut and pasted back keeps its very endings', () => {
  const property = fc.property(texts, fc.nat(), fc.nat(), (text, start, length) => {
    const before = stateFor(text, []);
    const from = start % (before.doc.length + 1);
    const to = from + (length % (before.doc.length - from + 1));
    const cut = before.update({ changes: { from, to }, userEvent: 'delete.cut' }).state;
    expect(fileText(cut.update({ changes: { from, insert: before.sliceDoc(from, to) } }).state)).toBe(text);
  });
  fc.assert(property, { numRuns: 500 });
});

test('a file that was emptied remembers its kind of ending', () => {
  const emptied = stateFor('a\r\nb', []).update({ changes: { from: 0, to: 3 } }).state;
  expect(fileText(emptied.update({ changes: { from: 0, insert: 'c\nd' } }).state)).toBe('c\r\nd');
});

test('an offset in the file leads to the same place in the editor', () => {
  const property = fc.property(texts, (text) => {
    const toEditor = offsetMapper(stateFor(text, []));
    for (let offset = 0; offset <= text.length; offset++) {
      const splitsPair = text[offset - 1] === '\r' && text[offset] === '\n';
      expect(toEditor(offset)).toBe(text.slice(0, offset - Number(splitsPair)).replaceAll('\r\n', '\n').length);
    }
  });
  fc.assert(property);
});

test('any text can be changed into any other, and back', () => {
  const property = fc.property(texts, texts, (from, to) => {
    const before = stateFor(from, []);
    const after = before.update(changeTo(before, to)).state;
    expect(fileText(after)).toBe(to);
    expect(fileText(after.update(changeTo(after, from)).state)).toBe(from);
  });
  fc.assert(property);
});

test('the endings are named', () => {
  expect([MIXED, 'a\r\n', 'a'].map((text) => describeEndings(stateFor(text, [])))).toEqual([
    'CRLF + LF + CR',
    'CRLF',
    '',
  ]);
});
