import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ini, script } from './entry-syntax.fixture';
import { laws } from './properties';

const edits = (format, cases) =>
  it.each(cases)('%s', (_, text, recipe, expected) => {
    expect(format.parse(text).edit((value) => void recipe(value)).text).toBe(expected);
  });

const key = fc.constantFrom('a', 'b', 'c', 'long_name', 'e');
const scalar = fc.oneof(fc.nat(999), fc.constantFrom('red', 'blue'));
const plain = (values) => fc.dictionary(key, values, { noNullPrototype: true });
const lineBreak = fc.constantFrom('\n', '\n', '\r\n', '\n\n', ' MARK beside\n', '\nMARK above\n', '\n\nMARK over\n  ');

/** Fresh files, with each line break swapped for another gap. */
function layoutsOf(format, values, gap, marker) {
  return fc.tuple(values, fc.infiniteStream(gap), fc.boolean()).map(([value, gaps, isEnded]) => {
    const text = format.stringify(value).replace(/\n+/g, () => gaps.next().value.replace('MARK', marker));
    return new TextEncoder().encode(isEnded ? text : text.trimEnd());
  });
}

const holdsLaws = (format, values, gap, marker) =>
  it.each(Object.entries(laws(format, { values, layouts: layoutsOf(format, values, gap, marker) })))('%s', (_, law) =>
    fc.assert(law, { seed: 1, numRuns: 100 }),
  );

function rename(record, from, to) {
  record[to] = record[from];
  delete record[from];
}

describe('an INI syntax', () => {
  holdsLaws(ini, plain(fc.oneof(scalar, plain(scalar))), lineBreak, ';');

  it('finds keys and values', () => {
    const document = ini.parse('a = 1\n[s]\nb = x\nb = y\n');
    expect(document.value).toEqual({ a: 1, s: { b: 'y' } });
    expect(document.node(['s', 'b']).text).toBe('y');
    expect(document.node(['s']).text).toBe('[s]\nb = x\nb = y');
  });

  it('prints plain keys before sections', () => {
    expect(ini.stringify({ s: { b: 2 }, a: 1, t: {} })).toBe('a = 1\n\n[s]\nb = 2\n\n[t]\n');
  });

  edits(ini, [
    [
      'a new key keeps the column',
      '[s]\nid   = 1\nmass = 2\n',
      (v) => (v.s.n = 3),
      '[s]\nid   = 1\nmass = 2\nn    = 3\n',
    ],
    ['a new key is as tight as its neighbour', 'a=1', (v) => (v.b = 2), 'a=1\nb=2'],
    ['a plain key goes above sections', '; Hull.\n[s]\n', (v) => (v.a = 1), 'a = 1\n\n; Hull.\n[s]\n'],
    ['a section goes last', '[s]\r\na = 1\r\n', (v) => (v.t = { b: 2 }), '[s]\r\na = 1\r\n\r\n[t]\r\nb = 2\r\n'],
    ['a section leaves its unread line', 'a = 1\n[s]\nb = 2\n???\nc = 3\n', (v) => delete v.s, 'a = 1\n???\n'],
    ['every copy of a key goes', 'a = 1\nb = 2\na = 3\n', (v) => delete v.a, 'b = 2\n'],
    ['a renamed section keeps all', '[s] ; why\na = 1 ; one\n', (v) => rename(v, 's', 't'), '[t] ; why\na = 1 ; one\n'],
  ]);
});

describe('a syntax with braces', () => {
  const block = fc.tuple(plain(fc.oneof(scalar, plain(scalar))), fc.array(plain(scalar), { maxLength: 4 }));
  const values = block.map(([keys, unit]) => (unit.length > 0 ? { ...keys, unit } : keys));
  holdsLaws(script, values, fc.oneof(lineBreak, fc.constant(' ')), '#');

  edits(script, [
    ['a key joins a shared line', 's = { a = 1 }', (v) => (v.s.b = 2), 's = { a = 1 b = 2 }'],
    ['a key enters an empty block', 's = {}', (v) => (v.s.b = 2), 's = { b = 2 }'],
    ['a key is indented in an empty block', 's = {\n}', (v) => (v.s.b = 2), 's = {\n\tb = 2\n}'],
    [
      'items move with comments',
      'unit = a # 1\nunit = b # 2\n',
      (v) => v.unit.reverse(),
      'unit = b # 2\nunit = a # 1\n',
    ],
    ['an emptied list goes', 'a = 1\nunit = x\n', (v) => v.unit.pop(), 'a = 1\n'],
  ]);
});
