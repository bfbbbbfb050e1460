import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EditError } from '../index';
import { settingsFormat } from '../settings.fixture';
import { decode, encode } from './encodings';

const settings = settingsFormat();
const rename = (bytes, name, format = settings) =>
  Buffer.from(
    format
      .parse(bytes)
      .edit((draft) => {
        draft.name = name;
      })
      .bytes(),
  );

describe('decoding', () => {
  it.each(['utf-8', 'windows-1252', 'utf-16le', 'utf-16be'])('gives any bytes back through %s', (encoding) => {
    const pairs = fc.uint8Array().map((bytes) => bytes.slice(bytes.length % 2));
    fc.assert(
      fc.property(pairs, (bytes) => {
        expect(encode(decode(bytes, encoding), encoding)).toEqual(bytes);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('maps all 256 bytes of Windows-1252 to different characters', () => {
    const text = decode(
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
      'windows-1252',
    );
    expect(new Set(text).size).toBe(256);
    expect([text[0x80], text[0x92], text[0x96], text[0x9f], text[0xe9]].join('')).toBe('€’–Ÿé');
  });
});

describe('an edit', () => {
  const savers = {
    'UTF-8': (text) => Buffer.from(text),
    'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
    'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'UTF-16 without a mark': (text) => Buffer.from(text, 'utf16le'),
    'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  };

  it.each(Object.entries(savers))('keeps %s and each line its own ending', (_, save) => {
    const file = (name) => save(`# a list of the places\r\nplace=café\rname=${name}\nlast=ü`);
    expect(settings.parse(file('old')).value).toEqual({ place: 'café', name: 'old', last: 'ü' });
    expect(rename(file('old'), 'né')).toEqual(file('né'));
  });

  it('keeps a stray byte in UTF-8, and reports it where it is', () => {
    const file = (name) =>
      Buffer.concat([Buffer.from('place=café\n# '), Buffer.of(0xff), Buffer.from(`\nname=${name}`)]);
    expect(settings.parse(file('a')).diagnostics).toMatchObject([{ code: 'text/wrong-encoding', line: 2, column: 3 }]);
    expect(rename(file('a'), 'b')).toEqual(file('b'));
  });

  it('is refused by name when the encoding lacks a character', () => {
    const attempt = () => rename(Buffer.from('name=a'), 'a → b', settingsFormat('windows-1252'));
    expect(attempt).toThrow(EditError);
    expect(attempt).toThrow(/name.*Windows-1252.*U\+2192/);
  });

  it('is refused when the file would read back as something else', () => {
    expect(() => rename(Buffer.from('name=a\n'), 'b\nextra=c')).toThrow(EditError);
  });
});

it('counts lines by any ending, and columns from 1', () => {
  const document = settings.parse('a=1\r\nb=2\rc=3\nd=4');
  expect(['a', 'b', 'c', 'd'].map((key) => document.position(document.node([key]).start))).toEqual(
    [1, 2, 3, 4].map((line) => ({ line, column: 3 })),
  );
});

it('names the limit that a large file passes, and still gives its bytes', () => {
  const bytes = Buffer.from('name=0123456789');
  const document = settings.parse(bytes, { limits: { textBytes: 10 } });
  expect(document.diagnostics).toMatchObject([{ code: 'limit/exceeded', hint: expect.stringContaining('textBytes') }]);
  expect(document.value).toEqual({});
  expect(document.bytes()).toBe(bytes);
});
