import { describe, expect, it } from 'vitest';
import { applyEdits } from '../text/apply-edits';
import { diff } from '../value/diff';
import { EntryEditor } from './entry-editor';
import { Splicer } from './splicer';

/** An entry is `key=digit`, with its `;`. A key in capitals is a section, and `key=?` is unfinished. */
function open(text, options) {
  const entries = [...text.matchAll(/(\w+)=([\d?]);?/g)].map(({ index, 0: code, 1: key, 2: value }) => ({
    start: index,
    end: index + code.length,
    key,
    value,
    isSection: /[A-Z]/.test(key),
    unfinished: value === '?' ? 'lacks its value' : undefined,
  }));
  const splicer = new Splicer(text);
  const start = text.includes('{') ? text.indexOf('{') + 1 : undefined;
  const editor = new EntryEditor(splicer, { entries, start, comments: { markers: ['#'] }, ...options });
  return { entries, editor, result: () => applyEdits(text, splicer.edits()) };
}

/** `wanted` is the new record, as `a=1 b=2`. */
function withKeys(text, wanted, { order, ...options } = {}) {
  const { entries, editor, result } = open(text, options);
  const recordOf = (pairs) => Object.fromEntries(pairs.map(({ key, value }) => [key, value]));
  const change = diff(recordOf(entries), recordOf(open(wanted).entries));
  editor.editKeys(change, {
    order,
    find: (key) => entries.filter((entry) => entry.key === key),
    isSection: (key) => /[A-Z]/.test(key),
    print: (key, { indent }) => [`${indent}${key}=${change.after[key]}`],
  });
  return result();
}

/** `wanted` spells the new list, one digit for each item. */
function withItems(text, wanted, options) {
  const { entries, editor, result } = open(text, options);
  const before = entries.map(({ value }) => value);
  const sources = [...wanted].map((item) => (before.includes(item) ? before.indexOf(item) : undefined));
  editor.editList(
    { before, after: [...wanted], sources },
    { print: ({ value }, { indent }) => [`${indent}x=${value}`] },
  );
  return result();
}

const cases = (edit, rows) =>
  it.each(rows)('%s', (_, text, wanted, expected, options) => expect(edit(text, wanted, options)).toBe(expected));

describe('a new key', () => {
  const order = ['a', 'b', 'c'];
  cases(withKeys, [
    ['follows the one before it in the value', ' a=1\n c=3\n', 'a=1 b=2 c=3', ' a=1\n b=2\n c=3\n', {}],
    ['follows the one before it in the order', 'a=1\nc=3\n', 'c=3 a=1 b=2', 'a=1\nb=2\nc=3\n', { order }],
    ['goes last if the order lacks it', 'a=1\nc=3\n', 'z=9 a=1 c=3', 'a=1\nc=3\nz=9\n', { order }],
    ['goes above the first key’s comment', '{\n# two\nb=2\n}', 'a=1 b=2', '{\na=1\n# two\nb=2\n}', {}],
    ['goes below a comment that runs on', 'a=1 # one\n    # more\n', 'a=1 b=2', 'a=1 # one\n    # more\nb=2\n', {}],
    ['stays above sections', 'a=1\n\nS=2\n', 'a=1 S=2 b=3 T=4', 'a=1\nb=3\n\nS=2\n\nT=4\n', {}],
    ['follows no unfinished entry', 'a=1\nb=?\n', 'a=1 b=? c=3', 'a=1\nc=3\nb=?\n', {}],
    ['enters an empty block', '{ # why\n}', 'a=1', '{ # why\n  a=1\n}', { indent: '  ' }],
    ['enters an empty file', '# Header.\n', 'a=1', '# Header.\na=1\n', {}],
  ]);
});

describe('a comment that opens the file', () => {
  cases(withKeys, [
    ['stays directly above a section', '# Hull.\nS=1\n', 'S=1 a=2', 'a=2\n\n# Hull.\nS=1\n', {}],
    ['stays first too, if the order allows', '# Two.\nb=2\n', 'a=1 b=2', '# Two.\nb=2\na=1\n', {}],
    ['stays first if a blank line follows', '# Header.\n\nS=1\n', 'S=1 a=2', '# Header.\n\na=2\n\nS=1\n', {}],
    [
      'stays first if it is for a tool',
      '#:schema s\n# Hull.\nS=1\n',
      'S=1 a=2',
      '#:schema s\na=2\n\n# Hull.\nS=1\n',
      {},
    ],
    ['is never removed', '# Header.\na=1\n', '', '# Header.\n', {}],
  ]);
});

describe('a comment above several entries', () => {
  cases(withKeys, [
    ['stays while one remains', '{\n# Size\nw=1 # wide\nh=2\n}', 'h=2', '{\n# Size\nh=2\n}', {}],
    ['goes with the last', 'a=0\n\n# Size\nw=1\nh=2\n\nz=3\n', 'a=0 z=3', 'a=0\n\nz=3\n', {}],
    ['goes with the one key that it names', '{\n# About w.\nw=1\nh=2\n}', 'h=2', '{\nh=2\n}', {}],
    ['stays if it names another too', '{\n# w and h\nw=1\nh=2\n}', 'h=2', '{\n# w and h\nh=2\n}', {}],
    ['is one key’s in mid-paragraph', 'a=0\n# Wide.\nw=1\nh=2\n', 'a=0 h=2', 'a=0\nh=2\n', {}],
    [
      'needs no blank line after another heading',
      '{\n# I\nv=0\n# II\nw=1\nh=2\n}',
      'v=0 h=2',
      '{\n# I\nv=0\n# II\nh=2\n}',
      {},
    ],
    ['reaches no further than a blank line', '{\n# Wide.\nw=1\n\nh=2\n}', 'h=2', '{\n\nh=2\n}', {}],
  ]);

  const text = 'x=0\n\n# Guns\nx=1\nx=2\nx=3\n';
  cases(withItems, [
    ['stays above items that change places', text, '0321', 'x=0\n\n# Guns\nx=3\nx=2\nx=1\n', {}],
    ['stays when its first item moves away', text, '1023', 'x=1\nx=0\n\n# Guns\nx=2\nx=3\n', {}],
    ['gets no new item from above', '{\n# Guns\nx=1\nx=2\n}', '02', '{\nx=0\n# Guns\nx=2\n}', {}],
    [
      'moves when all of its items do',
      'x=4\nx=5\nx=6\n\n# Guns\nx=1\nx=2\n',
      '12456',
      '# Guns\nx=1\nx=2\nx=4\nx=5\nx=6\n',
      {},
    ],
  ]);
});

describe('a renamed key', () => {
  cases(withKeys, [
    [
      'keeps its place and comments',
      'z=0\n# Why.\na=1 # one\nc=3\n',
      'z=0 c=3 b=1',
      'z=0\n# Why.\nb=1 # one\nc=3\n',
      {},
    ],
    ['can be followed by a new one', 'a=1\nz=0\n', 'b=1 c=2 z=0', 'b=1\nc=2\nz=0\n', {}],
    ['is a new key if its value differs', 'z=0\na=1 # one\n', 'z=0 b=2', 'z=0\nb=2\n', {}],
  ]);
});

describe('a list of lines', () => {
  cases(withItems, [
    ['keeps up its blank lines', 'x=1\n\nx=2\n\nx=3\n', '314', 'x=3\n\nx=1\n\nx=4\n', {}],
    ['keeps each line’s ending', 'x=1\r\nx=2 # two\nx=3\n', '213', 'x=2 # two\nx=1\r\nx=3\n', {}],
    ['gains no final line ending', 'x=1\nx=2', '21', 'x=2\nx=1', {}],
  ]);

  it('refuses to put an item after an unfinished one', () => {
    expect(() => withItems('x=?\n', '?1')).toThrow('the entry before it lacks its value');
  });
});

describe('entries that share a line', () => {
  const blanks = { separator: ' ' };
  const semicolons = { separator: ';' };
  cases(withItems, [
    ['lose the first', '{ x=1 x=2 }', '2', '{ x=2 }', blanks],
    ['lose the last of a line with its blanks', 'x=1 x=2\n', '1', 'x=1\n', blanks],
    ['gain a separator', '{ x=1 }', '123', '{ x=1; x=2; x=3 }', semicolons],
    ['keep a final separator', '{ x=1; }', '012', '{ x=0; x=1; x=2; }', semicolons],
    ['fill empty braces', '{}', '1', '{ x=1; }', semicolons],
    ['are parted for a comment', '{ x=1 x=2\nx=3 # three\n}', '132', '{ x=1\nx=3 # three\n x=2\n}', blanks],
  ]);
});

it('leaves the unread lines inside an entry that it removes', () => {
  const splicer = new Splicer('[s]\n???\na=1\nz\n');
  const entries = [{ start: 0, end: 11 }];
  new EntryEditor(splicer, { entries, comments: { markers: [] }, unread: [{ start: 4, end: 7 }] }).remove(entries[0]);
  expect(applyEdits(splicer.text, splicer.edits())).toBe('???\nz\n');
});
