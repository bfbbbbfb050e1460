import { EditError } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from './index';

const edited = (text, recipe) => parse(text).edit(recipe).text;
const set = (key, value) => (file) => Object.assign(file, { [key]: value });

describe('setting a value', () => {
  it.each([
    ['a = 1.50', 2, 'a = 2.00'],
    ['a = 5e+6', 6e6, 'a = 6e+6'],
    ['a = 1_000', 25000, 'a = 25_000'],
    ['a = 1_000', 4e21, 'a = 4e21'],
    ['a = 0xFF', 171, 'a = 0xAB'],
    ["a = 'x'", 'C:\\y', "a = 'C:\\y'"],
    ["a = 'x'", "it's", 'a = "it\'s"'],
    ['a = "x"', 'say "hi"\n', 'a = "say \\"hi\\"\\n"'],
    ['a = """\nx\n"""', 'y\nz\n', 'a = """\ny\nz\n"""'],
    ['a=1#c', true, 'a=true#c'],
  ])('keeps the manner of %j', (text, value, expected) => {
    expect(edited(text, set('a', value))).toBe(expected);
  });

  it('keeps an aligned comment in its column, and never re-pads a neighbour', () => {
    const text = 'a = 1     # one\nb = 2     # two\n';
    expect(edited(text, set('a', 1000))).toBe('a = 1000  # one\nb = 2     # two\n');
    expect(edited(text, set('a', 123456789)).split('\n')[1]).toBe('b = 2     # two');
  });

  it('works beside a syntax error, and leaves that alone', () => {
    expect(edited('a = 1\nb = = 2\nc = 3\n', set('c', 4))).toBe('a = 1\nb = = 2\nc = 4\n');
  });

  it('treats __proto__ as a key', () => {
    const document = parse('[__proto__]\nx = 1\n');
    expect(Object.keys(document.value)).toEqual(['__proto__']);
    expect(document.update(JSON.parse('{"__proto__":{"x":2}}')).text).toBe('[__proto__]\nx = 2\n');
  });

  it('refuses what TOML cannot say', () => {
    expect(() => edited('a = 1', set('a', null))).toThrow(EditError);
  });
});

describe('adding', () => {
  it.each([
    [
      'a key in its neighbours\u2019 columns',
      '[t]\r\n  id     = 1\r\n  weight = 2\r\n\r\n[u]\r\n',
      '[t]\r\n  id     = 1\r\n  weight = 2\r\n  n      = 3\r\n\r\n[u]\r\n',
    ],
    ['a dotted key', 't.a = 1\nb = 2\n', 't.a = 1\nt.n = 3\nb = 2\n'],
    ['to an inline table', 't = { a = 1 }', 't = { a = 1, n = 3 }'],
    ['to a tight inline table', 't = {a=1,b=2}', 't = {a=1,b=2,n=3}'],
    ['to a file with no final newline', '[t]\na = 1', '[t]\na = 1\nn = 3'],
  ])('%s', (_, text, expected) => {
    expect(edited(text, (file) => Object.assign(file.t, { n: 3 }))).toBe(expected);
  });

  it.each([
    ['a = [1, 2]', 'a = [1, 2, 3]'],
    ['a = [\n  1, # one\n  2, # two\n]', 'a = [\n  1, # one\n  2, # two\n  3,\n]'],
    ['a = [\n\t1,\n\t2 # two\n]', 'a = [\n\t1,\n\t2, # two\n\t3\n]'],
  ])('an item to %j', (text, expected) => {
    expect(edited(text, (file) => file.a.push(3))).toBe(expected);
  });

  it('a root key above the first table', () => {
    expect(edited('# Header.\n\na = 1\n\n[t]\n', set('b', 2))).toBe('# Header.\n\na = 1\nb = 2\n\n[t]\n');
  });

  it('a table to an array of tables', () => {
    expect(edited('[[t]]\nx = 1\n\n[u]\n', (file) => file.t.push({ x: 2 }))).toBe(
      '[[t]]\nx = 1\n\n[[t]]\nx = 2\n\n[u]\n',
    );
  });
});

describe('comments', () => {
  const [first, second, third] = ['a', 'b', 'c'].map((id) => `# About ${id}.\n[[t]]\nid = "${id}"  # ${id}\nx = 1\n`);
  const list = (...items) => `# Header.\n\n${items.join('\n')}`;

  it('go with a deleted key, but the header stays', () => {
    expect(edited('# Header.\n\n# About a.\na = 1 # one\nb = 2\n', (file) => delete file.a)).toBe(
      '# Header.\n\nb = 2\n',
    );
  });

  it('move with a reordered table', () => {
    expect(edited(list(first, second, third), (file) => file.t.reverse())).toBe(list(third, second, first));
  });

  it('move with a reordered item', () => {
    expect(edited('a = [\n  # Odd.\n  1,\n  2, # even\n]', (file) => file.a.reverse())).toBe(
      'a = [\n  2, # even\n  # Odd.\n  1,\n]',
    );
  });

  it('stay with their table when the one before is removed and it is edited', () => {
    const value = {
      t: [
        { id: 'b', x: 2 },
        { id: 'c', x: 1 },
      ],
    };
    expect(parse(list(first, second, third)).update(value).text).toBe(list(second.replace('x = 1', 'x = 2'), third));
  });
});

it('writes a fresh file with tables after keys', () => {
  expect(stringify({ t: { 'odd key': [1, 2] }, list: [{ x: 1.5 }], a: 'b' })).toBe(
    'a = "b"\n\n[t]\n"odd key" = [1, 2]\n\n[[list]]\nx = 1.5\n',
  );
});

it('keeps the comments of tables whose array has to go on one line', () => {
  const document = parse('x = 0\n\n[[a]]\nb = 1 # gone\n\n# second\n[[a]]\nb = 2 # kept\n');
  expect(document.edit(({ a }) => a.splice(0, 1, 7)).text).toBe('x = 0\n# second\n# kept\na = [7, { b = 2 }]\n');
});

it('keeps each comment with its table where the array takes several lines', () => {
  const long = 'x'.repeat(100);
  const document = parse(`x = 0\n\n# first\n[[a]]\nb = "${long}" # long\nc = 1 # last\n\n[[a]]\nb = 2 # two\n`);
  expect(document.edit(({ a }) => a.push([])).text).toBe(
    `x = 0\na = [\n    # first\n    # long\n    { b = "${long}", c = 1 }, # last\n    { b = 2 }, # two\n    [],\n]\n`,
  );
});

it('keeps their spellings too', () => {
  const document = parse("x = 0\n\n[[a]]\nb = 1\n\n[[a]]\nb = 0x1F\nc = ['x', 1e3]\nd = 1.0\n");
  const { text } = document.edit(({ a }) => {
    a[1].d = 2.5;
    a.splice(0, 1, 7, 8);
  });
  expect(text).toBe("x = 0\na = [7, 8, { b = 0x1F, c = ['x', 1e3], d = 2.5 }]\n");
});

it('edits beside a string that the second reader misreads', () => {
  expect(edited('a = """\\\n""""\nb = 1\n', set('b', 2))).toBe('a = """\\\n""""\nb = 2\n');
});

it('pushes no other item off a commented row, yet swaps two cells where they stand', () => {
  const grid = 'a = [\n  1, 2, 3, # low\n  4, 5, 6, # high\n]';
  expect(edited(grid, ({ a }) => a.unshift(a.pop()))).toBe('a = [\n  6, 1, 2, 3, # low\n  4, 5, # high\n]');
  expect(edited(grid, ({ a }) => Object.assign(a, { 0: 6, 5: 1 }))).toBe(
    'a = [\n  6, 2, 3, # low\n  4, 5, 1, # high\n]',
  );
});

it('writes nothing when two equal tables change places', () => {
  const text = '[[a]]\nx = 1 # one\n[[a]]\nx = 1.0 # two\n';
  expect(edited(text, ({ a }) => a.reverse())).toBe(text);
});

describe('a heading', () => {
  it('stays directly above its table when the file gets a first key', () => {
    expect(edited('# Figures for the hull.\n[hull]\nlength = 12\n', set('rev', 1))).toBe(
      'rev = 1\n\n# Figures for the hull.\n[hull]\nlength = 12\n',
    );
  });

  it('stays directly above its table when the table around that gets a first key', () => {
    expect(edited('# The bow.\n[hull.bow]\n', ({ hull }) => Object.assign(hull, { a: 1, bb: 2 }))).toBe(
      '[hull]\na  = 1\nbb = 2\n\n# The bow.\n[hull.bow]\n',
    );
  });

  it.each([
    ['a = [\n  # guns\n  "a",\n\n  # missiles\n  "c",\n  "d",\n]\n', (file) => file.a.splice(1, 1), '  "c",\n'],
    ['[t]\n# Size\nw = 1\nh = 2\n', (file) => delete file.t.w, 'w = 1\n'],
    ['[t]\n# Size\nw.x = 1\nw.y = 2\n', (file) => delete file.t.w.x, 'w.x = 1\n'],
    ['x = 0\n\n# Guns\n[[t]]\nid = 1\n[[t]]\nid = 2\n', (file) => file.t.shift(), '[[t]]\nid = 1\n'],
  ])('stays in %j while one of its entries does', (text, recipe, lines) => {
    expect(edited(text, recipe)).toBe(text.replace(lines, ''));
  });

  it('is not copied when its first key goes to another table', () => {
    const recipe = ({ t, u }) => {
      u.w = t.w;
      delete t.w;
    };
    expect(edited('[t]\n# Size\nw = 1 # m\nh = 2\n[u]\n', recipe)).toBe('[t]\n# Size\nh = 2\n[u]\nw = 1 # m\n');
  });
});

it.each([
  '[t]\n# Why.\nold = 0x1F # one\nz = 2\n',
  't.old.a = 1 # one\nt.z = 2\nt.old.b = 3\n',
  't = { old = 1.50, z = 2 }\n',
  '# Why.\n[t.old] # one\na = 1 # two\n[[t.old.b]]\n[t.z]\n',
])('a renamed key keeps its place, comments and spelling in %j', (text) => {
  const rename = ({ t }) => Object.assign(t, { new: t.old, old: undefined });
  expect(edited(text, rename)).toBe(text.replaceAll('old', 'new'));
});
