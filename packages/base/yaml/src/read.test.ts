import { describe, expect, it } from 'vitest';
import { parse } from './index';

const problems = (document) => document.diagnostics.map(({ code, line }) => `${code} ${line}`);

it('reads the core schema of YAML 1.2', () => {
  expect(parse('[on, 0o17, 1e3, .5, -.inf, ~, "1", !!str 2, !!int "3", 9007199254740993]').value).toEqual([
    ...['on', 15, 1000, 0.5, Number.NEGATIVE_INFINITY, null, '1', '2', 3],
    9007199254740993n,
  ]);
});

it('takes __proto__ for a key', () => {
  expect(Object.keys(parse('__proto__: { a: 1 }').value)).toEqual(['__proto__']);
});

it('allows a tab on a blank line after an empty value', () => {
  expect(parse('a:\n\t\nb: 1\n')).toMatchObject({ ok: true, value: { a: null, b: 1 } });
});

it('gives the syntax at a path', () => {
  const node = parse('a:\n  - &x [1.0, 2]\n').node(['a', 0]);
  expect([node.kind, node.text, node.children.map(({ text }) => text)]).toEqual([
    'flow-sequence',
    '[1.0, 2]',
    ['1.0', '2'],
  ]);
});

describe('one slip gives one diagnostic, and costs only its own entry', () => {
  it.each([
    ['an open bracket', 'a: 1\nb: [1, 2\nc: 3\n', 2, { a: 1, c: 3 }],
    ['a colon in plain text', 'a: 1\nb: x: y\nc: 3\n', 2, { a: 1, c: 3 }],
    ['a key indented too far', 'a: 1\nb: 2\n  d: 4\nc: 3\n', 3, { a: 1, c: 3 }],
    ['a bad escape', 'a:\n  b: "\\q"\n  d: 2\nc: 3\n', 2, { a: { d: 2 }, c: 3 }],
    ['a missing comma', 'a: 1\nb: { x: 1 y: 2 }\nc: 3\n', 2, { a: 1, c: 3 }],
    ['a tab', 'a:\n  b: 1\n\td: 2\nc: 3\n', 3, { c: 3 }],
    ['a key out of line', 'a:\n  - b: 1\n   d: 2\n  - b: 2\nc: 3\n', 3, { a: [{ b: 1 }, { b: 2 }], c: 3 }],
    ['an open bracket before more keys', 'a:\n  - b: [1\n    d: 2\n    e: 3\n    f: 4\nc: 3\n', 2, { c: 3 }],
    ['a missing colon', 'a: 1\nb\nc: 3\nd: 4\n', 2, { a: 1, d: 4 }],
    ['a second colon after brackets', 'a: 1\nb: {}: 2\nc: 3\n', 2, { a: 1, c: 3 }],
    ['no colon after an explicit key', '? a:\n b\nc: 3\n', 2, { c: 3 }],
    ['a colon below its key', 'a: 1\nb\n : 2\nc: 3\n', 3, { a: 1, c: 3 }],
    ['two colons for an explicit key', 'a: 1\n? b\n:\n: 2\n', 4, { a: 1 }],
    ['an escaped quote that ends the file', 'a: 1\nb: "x\\"', 2, { a: 1 }],
    ['a doubled quote that ends the file', "a: 1\nb: 'x''", 2, { a: 1 }],
    ['an open quote', 'a: 1\nb: "x\nc: 3\n', 2, { a: 1 }],
  ])('%s', (_, source, line, value) => {
    const document = parse(source);
    expect(problems(document)).toEqual([`yaml/syntax ${line}`]);
    expect(document.value).toMatchObject(value);
    expect(document.unread.length).toBeGreaterThan(0);
  });
});

describe('after an item that is out of line', () => {
  const source = 'a:\n  - b: 1\n\n - b: 2\n    d: 3\n  - b: 4\n\nc: 3\n# the end\n';

  it('the one diagnostic is on its line', () => expect(problems(parse(source))).toEqual(['yaml/syntax 4']));

  it('what the parser drops is listed as unread', () => {
    const { value, unread } = parse(source);
    expect(value).toEqual({ a: [{ b: 1 }] });
    expect(unread.map(({ start, end }) => source.slice(start, end))).toContain('c: 3');
  });

  it('a tab has no echoes, and the items after it make no key', () => {
    const document = parse('a:\n  - b: 1\n\td: 2\n    e: 3\n    f: 4\n\n  - b: 2\n    d: 3\n\nc: 3\n');
    expect(problems(document)).toEqual(['yaml/syntax 3']);
    expect(Object.keys(document.value).join()).not.toContain('-');
  });

  it('slips under other keys are still reported', () => {
    expect(problems(parse('a:\n  - b: 1\n   d: 2\nc:\n  - b: 1\n   d: 2\n'))).toEqual([
      'yaml/syntax 3',
      'yaml/syntax 6',
    ]);
  });
});

describe('limits', () => {
  const bomb = Array.from({ length: 12 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`);
  const chain = Array.from({ length: 300 }, (_, level) => `- &a${level + 1} [*a${level}]`);

  it.each([
    ['aliasNodes', ['a0: &a0 x', ...bomb].join('\n')],
    ['aliasNodes', `- &a ${'x'.repeat(100_000)}\n${'- *a\n'.repeat(3000)}`],
    ['nesting', ['- &a0 x', ...chain].join('\n')],
    ['nesting', '['.repeat(1e6)],
    ['nesting', '- '.repeat(1e5)],
    ['nesting', `${'['.repeat(201)}${']'.repeat(201)}`],
  ])('names %s', (limit, source) => {
    expect(parse(source).diagnostics).toMatchObject([{ code: 'limit/exceeded', hint: expect.stringContaining(limit) }]);
  });

  it('reads up to a limit, and further when it is raised', () => {
    const nested = (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`;
    expect(parse(nested(200)).ok).toBe(true);
    expect(parse(nested(300), { limits: { nesting: 300 } }).ok).toBe(true);
  });

  it('refuses an alias inside its own anchor', () => {
    expect(problems(parse('a: &x [*x]\nb: 1\n'))).toEqual(['yaml/bad-alias 1']);
  });
});

it.each([
  ['a: 1\nb\n', 'This key has no colon after it.'],
  ['b\nc: 2\n', 'This key has no colon on its line.'],
])('says in plain words that a colon is missing in %j', (text, message) => {
  expect(parse(text).diagnostics[0]).toMatchObject({
    message: `${message} The file will not load.`,
    hint: 'Put a colon and a space after the key, on the same line.',
  });
});
