import { describe, expect, it } from 'vitest';
import { applyEdits } from '../text/apply-edits';
import { Splicer } from './splicer';

/** `change` gets the splicer, and a way to find the span of a piece of the text. */
function spliced(text, change, defaultEnding) {
  const splicer = new Splicer(text, defaultEnding);
  change(splicer, (piece) => ({ start: text.indexOf(piece), end: text.indexOf(piece) + piece.length }));
  return applyEdits(text, splicer.edits());
}

describe('edits', () => {
  it('come sorted, and joined where they touch', () => {
    const splicer = new Splicer('abcdef');
    splicer.replace({ start: 5, end: 6 }, 'F');
    splicer.replace({ start: 1, end: 2 }, 'B');
    splicer.insertAfter(2, '!');
    expect(splicer.edits()).toEqual([
      { start: 1, end: 2, text: 'B!' },
      { start: 5, end: 6, text: 'F' },
    ]);
  });

  it('leave out a replacement that changes nothing', () => {
    const splicer = new Splicer('abc');
    splicer.replace({ start: 0, end: 2 }, 'ab');
    expect(splicer.edits()).toEqual([]);
  });

  it('may remove the same text twice', () => {
    const text = spliced('abcdef', (splicer, at) => {
      splicer.remove(at('bcd'));
      splicer.remove(at('cde'));
    });
    expect(text).toBe('af');
  });

  it('at one offset stay next to the text that they belong with', () => {
    const text = spliced('ab', (splicer) => {
      splicer.insertBefore(1, '4');
      splicer.insertAfter(1, '1');
      splicer.insertBefore(1, '3');
      splicer.insertAfter(1, '2');
    });
    expect(text).toBe('a1234b');
  });
});

describe('new lines', () => {
  it.each([
    ['a\r\nb\n', 3, 'a\r\nx\r\nb\n'],
    ['a\r\nb\n', 5, 'a\r\nb\nx\n'],
    ['a\rb\r', 2, 'a\rx\rb\r'],
    ['a\r\r\nb', 4, 'a\r\r\nx\r\r\nb'],
    ['a\r\nb', 4, 'a\r\nb\r\nx'],
  ])('in %j at %i end as the line above does', (text, offset, expected) => {
    expect(spliced(text, (splicer) => splicer.insertLinesAfter(offset, ['x']))).toBe(expected);
  });

  it('get the default ending in a text that has none', () => {
    expect(spliced('', (splicer) => splicer.insertLinesAfter(0, ['x', 'y']), '\r\n')).toBe('x\r\ny\r\n');
  });
});

describe('removing lines', () => {
  it.each([
    ['leaves no doubled blank line', 'a\n\nb\n\nc\n', 'b\n', 'a\n\nc\n'],
    ['leaves no blank line first', 'a\n\nb\n', 'a\n', 'b\n'],
    ['leaves no blank line last', 'a\n\nb\n', 'b\n', 'a\n'],
    ['keeps a single blank line', 'a\nb\n\nc\n', 'b\n', 'a\n\nc\n'],
    ['adds no final line ending', 'a\r\nb', 'b', 'a'],
  ])('%s', (_, text, lines, expected) => {
    expect(spliced(text, (splicer, at) => splicer.removeLines(at(lines)))).toBe(expected);
  });

  it('steps round the lines that are to be kept', () => {
    const text = spliced('?\na\nb !\nc\n%\nd\ne\n', (splicer, at) =>
      splicer.removeLines(at('a\nb !\nc\n%\nd\n'), [at('?'), at('!'), at('%\n')]),
    );
    expect(text).toBe('?\nb !\n%\ne\n');
  });
});

describe('taking text', () => {
  it('takes the edits inside it, and leaves those of its neighbours', () => {
    const text = spliced('(a)(b)(c)', (splicer, at) => {
      splicer.insertAfter(3, '<');
      splicer.insertBefore(3, '[');
      splicer.replace(at('b'), 'B');
      splicer.insertAfter(6, ']');
      splicer.insertBefore(6, '>');
      expect(splicer.take([at('(b)')])).toEqual(['[(B)]']);
    });
    expect(text).toBe('(a)<(b)>(c)');
  });

  it('finds the edits all through a long span', () => {
    const splicer = new Splicer(`a${'.'.repeat(1000)}b`);
    splicer.replace({ start: 1001, end: 1002 }, 'B');
    expect(splicer.take([{ start: 0, end: 1002 }])).toEqual([`a${'.'.repeat(1000)}B`]);
    expect(splicer.edits()).toEqual([]);
  });

  it('ends a last line that had no ending', () => {
    expect(new Splicer('a\r\nb').takeLines([{ start: 3, end: 4 }])).toEqual(['b\r\n']);
  });
});
