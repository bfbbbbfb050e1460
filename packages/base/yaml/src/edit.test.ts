import { EditError } from '@fl/core';
import { defineFormat } from '@fl/core/format';
import { defineSchema, flag, list, number, optional, record, text } from '@fl/core/schema';
import { describe, expect, it } from 'vitest';
import { parse, stringify, yamlSyntax } from './index';

const set = (key, value) => (draft) => {
  draft[key] = value;
};
const drop = (key) => (draft) => delete draft[key];
const edits = (cases) =>
  it.each(cases)('%s', (_, input, recipe, output) => expect(parse(input).edit(recipe).text).toBe(output));

describe('a comment after the closing bracket', () => {
  const rows = 'a: [1,  # east\n    2]  # up\n';
  edits([
    ['stays with its row', rows, (v) => v.a.push(3), 'a: [1,  # east\n    2,  # up\n    3]\n'],
    ['goes with its row', rows, (v) => v.a.pop(), 'a: [1  # east\n    ]\n'],
    ['moves with its row', rows, (v) => v.a.reverse(), 'a: [2,  # up\n    1  # east\n    ]\n'],
    ['is the list’s when rows have none', 'a: [1,\n    2]  # all\n', (v) => v.a.pop(), 'a: [1]  # all\n'],
  ]);
});

describe('scalars', () => {
  edits([
    ['decimals stay', 'a: 1.50 # m\n', set('a', 2), 'a: 2.00 # m\n'],
    ['hexadecimal stays', 'a: 0x0F\n', set('a', 171), 'a: 0xAB\n'],
    ['the case of a flag stays', 'a: TRUE\n', set('a', false), 'a: FALSE\n'],
    ['single quotes stay', "a: 'x'\n", set('a', "it's"), "a: 'it''s'\n"],
    ['a comment keeps its column', 'a: 1    # x\nb: 22   # y\n', set('a', 333), 'a: 333  # x\nb: 22   # y\n'],
    ['an empty value is filled', 'a: # later\nb: 1\n', set('a', 'x'), 'a: x # later\nb: 1\n'],
    ['a literal stays one', 'a: | # c\n    x\nb: 1\n', set('a', 'p\n\nq'), 'a: |- # c\n    p\n\n    q\nb: 1\n'],
    ['a folded scalar stays one', 'a: >\r\n  x\r\n', set('a', 'p\nq\n'), 'a: >\r\n  p\r\n\r\n  q\r\n'],
    ['a tag goes when the type changes', 'a: !!str 1\n', set('a', 2), 'a: 2\n'],
    ['a key on its own gets a colon', '{ a, b: 1 }', set('a', 2), '{ a: 2, b: 1 }'],
    ['an explicit key gets a line', '? a\n? b\n', set('a', 2), '? a\n: 2\n? b\n'],
    ['a comma is quoted between brackets', 'a: [x]\n', set('a', ['x,y']), 'a: ["x,y"]\n'],
    ['one of several documents', 'a: 1\n---\na: 2\n', (v) => v[1].a++, 'a: 1\n---\na: 3\n'],
    ['lone carriage returns', 'a: 1\rb: 2\r', set('c', 3), 'a: 1\rb: 2\rc: 3\r'],
  ]);

  it.each(['no', 'On', '1.0', 'a: b', 'a #b', '', '~', '1_000', '2001-12-14', '12:30', '*a', '- a', '.inf'])(
    '%j is quoted',
    (word) => {
      expect(parse('a: x\n').edit(set('a', word)).text).toBe(`a: "${word}"\n`);
    },
  );
});

describe('a flow list that is wrapped over lines', () => {
  edits([
    ['keeps its closing bracket close', 'a: [1, 2,\n    3,\n    4]\n', (v) => v.a.splice(1), 'a: [1]\n'],
    ['keeps its opening bracket close', 'a: [1,\n    2,\n    3]\n', (v) => v.a.shift(), 'a: [2,\n    3]\n'],
    ['keeps its padding', 'a: [ 1,\n     2,\n     3 ] # c\n', set('a', [2]), 'a: [ 2 ] # c\n'],
    ['keeps a bracket out of a comment', 'a: [1, # c\n    2]\n', (v) => v.a.pop(), 'a: [1 # c\n    ]\n'],
  ]);
});

const FLIGHT = `# header
flight:
  # the leader
  - id: "lead"
    pos: [0, 0]   # east, north
    # speed: 90

  # the wingman
  - id: "two"
    pos: [1, 1]
`;

describe('collections', () => {
  edits([
    [
      'a new item looks like its neighbour',
      FLIGHT,
      (v) => v.flight.push({ id: 'three', pos: [2, 2] }),
      `${FLIGHT}\n  - id: "three"\n    pos: [2, 2]\n`,
    ],
    [
      'an item takes its comments with it',
      FLIGHT,
      (v) => v.flight.shift(),
      '# header\nflight:\n  # the wingman\n  - id: "two"\n    pos: [1, 1]\n',
    ],
    [
      'items move with their comments and edits',
      '# header\n\n# one\n- a: 1 # x\n# two\n- a: 2',
      (v) => v.reverse()[0].a++,
      '# header\n\n# two\n- a: 3\n# one\n- a: 1 # x',
    ],
    ['the key beside a dash goes', '- a: 1 # x\n  b: 2 # y\n', (v) => delete v[0].a, '- b: 2 # y\n'],
    ['an item goes before the one beside a dash', '- - a\n  - b\n', (v) => v[0].unshift('z'), '- - z\n  - a\n  - b\n'],
    ['a new key lines up', 'blue: 1\nred:  2\n', set('un', 3), 'blue: 1\nred:  2\nun:   3\n'],
    ['keys that are all set apart stay so', 'a: 1\n\nb: 2\n', set('c', 3), 'a: 1\n\nb: 2\n\nc: 3\n'],
    [
      'indents follow the file',
      'a:\n    b:\n    - 1\n',
      set('c', { d: [{ e: 1 }] }),
      'a:\n    b:\n    - 1\nc:\n    d:\n    - e: 1\n',
    ],
    ['a flow item follows a flow item', '- {a: 1}\n', (v) => v.push({ a: 2 }), '- {a: 1}\n- {a: 2}\n'],
    ['needed quotes set no fashion', 'a: [x, "~"]\n', (v) => v.a.push('z'), 'a: [x, "~", z]\n'],
    ['a flow mapping gains a key', 'a: { b: 1 } # c\n', (v) => set('d', 2)(v.a), 'a: { b: 1, d: 2 } # c\n'],
    ['an emptied list', 'a: # c\n  - 1\n  - 2\nb: 1\n', set('a', []), 'a: [] # c\nb: 1\n'],
    ['an empty list fills', 'a: [] # c\nb: 1\n', set('a', [{ c: 1 }]), 'a: # c\n  - c: 1\nb: 1\n'],
    ['the header is no entry’s', '# header\na: 1\nb: 2\n', drop('a'), '# header\nb: 2\n'],
    ['a block scalar’s lines are not comments', 'a: |\n  # text\nb: 2\n', drop('b'), 'a: |\n  # text\n'],
    ['every copy of a repeated key goes', 'a: 1\nb: 2\na: 3\n', drop('a'), 'b: 2\n'],
    ['a copy takes its comments along', 'a: 1\nb: 2\n# again\na: 3 # three\n', drop('a'), 'b: 2\n'],
    ['the only item takes its comment along', '# header\n\n# above\n- ~\n', (v) => v.pop(), '# header\n\n[]\n'],
    ['a broken line is left alone', 'a: 1\nb: "x" y\nc: 3\n', set('c', 4), 'a: 1\nb: "x" y\nc: 4\n'],
  ]);

  it('refuses to write over what it could not read', () => {
    expect(() => parse('a:\n  - 1\n  - "x" y\n  - 2\n').update(5)).toThrow('could not be parsed');
  });
});

describe('a key that stands in unread text', () => {
  const source = 'a:\n  - b: 1\n  - b: 2\n    c: "x" y\n    d: 3\ne: [1\nf: 4\n';

  it.each([
    ['e', set('e', 1)],
    ['a[1].c', (v) => set('c', 1)(v.a[1])],
  ])('is not added again at %s', (path, recipe) => {
    expect(() => parse(source).edit(recipe)).toThrow(`Cannot write ${path}: that key appears in text that could not`);
  });

  it('is found when the parser drops it', () => {
    expect(() => parse('a:\n  - b: 1\n - b: 2\n    d: 3\nc: 3\n').edit(set('c', 1))).toThrow('that key appears in');
  });

  edits([
    ['is added to another item', source, (v) => set('c', 1)(v.a[0]), source.replace('1\n', '1\n    c: 1\n')],
    ['is added to an outer mapping', source, set('c', 1), `${source}c: 1\n`],
  ]);
});

describe('odd layouts', () => {
  edits([
    ['a tab does not become indentation', '-\t{}\n', (v) => Object.assign(v[0], { a: 1, b: 2 }), '- a: 1\n  b: 2\n'],
    ['a block scalar leaves its last line ending', 'a: |\n  x\r\nb: 1\n', set('a', 1), 'a: 1\r\nb: 1\n'],
    ['a no-break space is a line of text', 'a: |\n  \xa0\n', set('b', 1), 'a: |\n  \xa0\nb: 1\n'],
    ['a no-break space is part of a key', '- a: 1\n  \xa0b: 2\n', (v) => delete v[0].a, '- \xa0b: 2\n'],
    ['an empty key gets a colon', '{?}', set('', 1), '{? : 1}'],
    ['an alias for a key gets a colon', '{a: &k b, *k }', set('b', 1), '{a: &k b, *k : 1 }'],
    ['a pair gets braces for a second key', '[a: 1.50]', (v) => set('b', 2)(v[0]), '[{ a: 1.50, b: 2 }]'],
    ['a tag that was wrong goes', 'a: !!int x\n', set('a', '1'), 'a: "1"\n'],
    ['a key follows kept blank lines', 'a: |+\n  x\n\n', set('b', 1), 'a: |+\n  x\n\nb: 1\n'],
  ]);

  it.each([
    ['an empty line', 'a: |+\n  x\nb: 1\n\nc: 2\n'],
    ['a line of blanks', 'a: |\n  x\nb: 1\n    \nc: 2\n'],
    ['a comment', 'a: >\n  x\nb: 1\n\n  # far in\nc: 2\n'],
  ])('refuses to let a block scalar take in %s', (_, source) => {
    expect(() => parse(source).edit(drop('b'))).toThrow('would become part of that text');
  });
});

describe('anchors', () => {
  const source = 'a: &x { n: 1 }\nb: *x\n';
  edits([
    ['an alias is written out to differ', source, (v) => v.b.n++, 'a: &x { n: 1 }\nb: { n: 2 }\n'],
    ['an alias stays when both change alike', source, (v) => v.a.n++ + v.b.n++, 'a: &x { n: 2 }\nb: *x\n'],
    ['an anchor without aliases is edited', 'a: &x 1\n', set('a', 2), 'a: &x 2\n'],
  ]);

  it.each([
    [(v) => v.a.n++, 'Cannot write a.n: it has an anchor, so the alias *x would change too.'],
    [drop('a'), 'Cannot write a: it contains the anchor that the alias *x needs.'],
  ])('refuses to change an alias unasked', (recipe, message) => {
    expect(() => parse(source).edit(recipe)).toThrow(EditError);
    expect(() => parse(source).edit(recipe)).toThrow(message);
  });
});

describe('fresh files', () => {
  it('are in block style, with short lists on one line', () => {
    const value = { on: 'no', pos: [1, 2.5], big: 1e21, items: [{ a: null, b: {} }], prose: 'one\ntwo\n' };
    expect(stringify(value)).toBe(
      '"on": "no"\npos: [1, 2.5]\nbig: 1.0e+21\nitems:\n  - a: null\n    b: {}\nprose: |\n  one\n  two\n',
    );
  });

  it('hold very long keys', () => {
    const value = { ['k'.repeat(2000)]: { a: 1 } };
    expect(parse(stringify(value)).value).toEqual(value);
  });
});

describe('with a schema', () => {
  const schema = defineSchema(
    record('', { name: optional(text('')), armed: optional(flag('')), pos: optional(list('', number(''))) }),
  );
  const format = (options) => defineFormat({ id: 'x', title: '', extensions: [], syntax: yamlSyntax(schema, options) });

  it('reads scalars by the type that is asked for', () => {
    const document = format().parse('name: 1.10\narmed: Yes\nother: yes\n');
    expect(document.value).toEqual({ name: '1.10', armed: true, other: 'yes' });
    expect(document.edit(set('armed', false)).text).toBe('name: 1.10\narmed: No\nother: yes\n');
  });

  it('reads and writes holes between brackets', () => {
    const hole = (name) => `\${${name}}`;
    const document = format({ holes: true }).parse(`pos: [${hole('a.x')}, 0]\n`);
    expect(document.value).toEqual({ pos: [hole('a.x'), 0] });
    expect(document.edit((v) => v.pos.push(hole('a.z'))).text).toBe(`pos: [${hole('a.x')}, 0, ${hole('a.z')}]\n`);
  });
});

it('refuses to move an alias above its anchor, and says why', () => {
  const document = parse('- &one 1\n- 2\n- *one\n');
  expect(() => document.edit((list) => list.unshift(list.pop()))).toThrow('*one would no longer come after its anchor');
});

it('offers no move for a misplaced key whose home is not a mapping', () => {
  const schema = defineSchema(
    record('A file.', { wind: optional(record('The wind.', { speed: number('Its speed.') })) }),
  );
  const format = defineFormat({ id: 'x', title: 'x', extensions: ['.yaml'], syntax: yamlSyntax(schema), schema });
  const unknown = format.parse('wind:\nspeed: 3\n').diagnostics.find(({ code }) => code === 'schema/unknown-key');
  expect([unknown.hint, unknown.fix]).toEqual(['Move this key into "wind".', undefined]);
});

describe('headings and renamed keys', () => {
  const rename = (v) => Object.assign(v, { c: v.a, a: undefined });
  edits([
    ['a heading stays above items', 'a:\n  # guns\n  - x\n  - z\n', (v) => v.a.shift(), 'a:\n  # guns\n  - z\n'],
    ['a heading stays above keys', 'z: 0\n\n# size\nw: 1\nh: 2\n', drop('w'), 'z: 0\n\n# size\nh: 2\n'],
    [
      'a heading stays above sorted items',
      'a:\n  # guns\n  - 2\n  - 1\n',
      (v) => v.a.sort(),
      'a:\n  # guns\n  - 1\n  - 2\n',
    ],
    [
      'a renamed key keeps its comments',
      'z: 0\n# why\na: # one\n  - 1.50\nb: 2\n',
      rename,
      'z: 0\n# why\nc: # one\n  - 1.50\nb: 2\n',
    ],
    ['a renamed key keeps its quotes', '{"a":1, b: 2}', rename, '{"c":1, b: 2}'],
  ]);
});
