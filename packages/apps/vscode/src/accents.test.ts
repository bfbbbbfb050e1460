import { expect, test } from 'vitest';
import { restoreAccents, safeEncodingOf } from './accents';

const bytes = (text) => Buffer.from(text, 'latin1');
const SAVED = bytes('A,caf\xe9\r\nB,Hulk\x92s \xe0 la cr\xe8me\nC,\xab\xc9t\xe9\xbb\r\n');
const MISREAD = SAVED.toString('utf8').replace(/\r?\n/g, '\r\n');

test.each([
  ['plain', undefined],
  ['\xff\xfea\0', undefined],
  ['caf\xc3\xa9', 'utf8'],
  ['caf\xe9', 'windows1252'],
  ['caf\xe9\x9d', 'iso88591'],
])('%j is kept by %s', (text, encoding) => {
  expect(safeEncodingOf(bytes(text))).toBe(encoding);
});

test('accents come back around edits, and the edits stay', () => {
  const edited = `Z,né\r\n${MISREAD.replace(/^A.*\r\n/, '').replace(' la ', ' une ')}`;
  expect(restoreAccents(edited, SAVED)).toBe('Z,né\r\nB,Hulk’s à une crème\r\nC,«Été»\r\n');
});

test('a placeholder that the file does not account for is not guessed', () => {
  expect(restoreAccents(`${MISREAD}D,\ufffd`, SAVED)).toMatch(/«Été»\r\nD,\ufffd$/);
  expect(restoreAccents('caf\ufffd', Buffer.from('caf\ufffd'))).toBe('caf\ufffd');
});
