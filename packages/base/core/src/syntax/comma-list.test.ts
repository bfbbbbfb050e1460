import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../text/apply-edits';
import { spliceCommaList } from './comma-list';
import { Splicer } from './splicer';

/** Items are single capitals, and `after` spells the new list. */
function rearranged(text, after, padding = '') {
  const found = [...text.matchAll(/[A-Z]/g)];
  const before = found.map(([item]) => item);
  const sources = [...after].map((item) => (before.includes(item) ? before.indexOf(item) : undefined));
  const splicer = new Splicer(text);
  const list = {
    inside: { start: text.indexOf('[') + 1, end: text.lastIndexOf(']') },
    items: found.map(({ index }) => ({ start: index, end: index + 1 })),
    comments: { markers: ['#'] },
    padding,
    print: ({ value }) => value,
  };
  spliceCommaList(splicer, list, { before, after: [...after], sources });
  return applyEdits(text, splicer.edits());
}

const cases = (rows) =>
  it.each(rows)('%j becomes %s', (text, after, expected) => expect(rearranged(text, after)).toBe(expected));

describe('on one line', () => {
  cases([
    ['[A, B]', 'ABC', '[A, B, C]'],
    ['[A,B]', 'CAB', '[C,A,B]'],
    ['[A, B,]', 'ABC', '[A, B, C,]'],
    ['[A, B, C]', 'AC', '[A, C]'],
    ['[ A, B, C ]', 'A', '[ A ]'],
    ['[ A, B ]', '', '[]'],
    ['[A,  B, C]', 'CBA', '[C,  B, A]'],
  ]);

  it('pads a list that was empty', () => expect(rearranged('[]', 'AB', ' ')).toBe('[ A, B ]'));
});

describe('in rows', () => {
  cases([
    ['[\n  A,\n  B\n]', 'ABC', '[\n  A,\n  B,\n  C\n]'],
    ['[\r\n\tA,\r\n]', 'BA', '[\r\n\tB,\r\n\tA,\r\n]'],
    ['[\n  A,\n  B\n]', 'A', '[\n  A\n]'],
    ['[\n]', 'A', '[\n  A,\n]'],
    ['[\n  A, B,\n  C, D,\n]', 'ABCDEF', '[\n  A, B,\n  C, D,\n  E, F,\n]'],
    ['[\n  A, B,\n  C, D,\n]', 'CD', '[\n  C, D,\n]'],
    ['[A,\n B]', 'ABC', '[A,\n B,\n C]'],
  ]);
});

describe('an item’s comments', () => {
  cases([
    ['[\n  A, # one\n  B, # two\n]', 'BA', '[\n  B, # two\n  A, # one\n]'],
    ['[\n  # one\n  A,\n  # two\n  B,\n]', 'B', '[\n  # two\n  B,\n]'],
    ['[\n  # one\n  A,\n  # two\n  B,\n]', 'BA', '[\n  # two\n  B,\n  # one\n  A,\n]'],
    ['[\n  A,\n  # two\n  B,\n  C,\n]', 'AC', '[\n  A,\n  C,\n]'],
    ['[\n  # one\n  A,\n]', 'BA', '[\n  B,\n  # one\n  A,\n]'],
  ]);
});

describe('a heading', () => {
  const list = (guns, missiles) => `[\n  # guns\n${guns}\n  # missiles\n${missiles}]`;
  const text = list('  G,\n', '  C,\n  D,\n');
  cases([
    [text, 'GD', list('  G,\n', '  D,\n')],
    [text, 'GDC', list('  G,\n', '  D,\n  C,\n')],
    [text, 'GCDE', list('  G,\n', '  C,\n  D,\n  E,\n')],
    [text, 'G', '[\n  # guns\n  G,\n\n]'],
    ['[\n  # all\n  C, D,\n  E, F,\n]', 'EF', '[\n  # all\n  E, F,\n]'],
  ]);
});

it('gives the items asked for, with one comma between each two, in any layout', () => {
  const gap = fc.constantFrom(', ', ',', ',\n  ', ', # x\n  ', ',\n  # y\n  ', ',\n\n  # z\n  ', '\n  , ');
  const close = fc.constantFrom(']', ',]', '\n]', ',\n]', ' # w\n]');
  const order = fc.shuffledSubarray([...'ABCDEFG']);
  const law = fc.property(
    fc.constantFrom('[', '[\n  '),
    fc.array(gap, { maxLength: 4 }),
    close,
    order,
    (open, gaps, end, after) => {
      const text = `${open}A${gaps.map((each, index) => each + 'BCDE'[index]).join('')}${end}`;
      const code = rearranged(text, after.join('')).replace(/#.*|\s/g, '');
      expect(code.replace(/(\w),]/, '$1]')).toBe(`[${after.join()}]`);
    },
  );
  fc.assert(law, { seed: 1, numRuns: 1000 });
});
