import type { Span } from '@fl/core';
import { type ListChange, lineEnd, lineStart, type Splicer } from '@fl/core/format';
import { previousLineStart } from '@fl/core/internal';

/** A comment that gives a list item's position: `// 3`, `# ORD: 3`, or a block comment on the line above. */
export interface IndexComment {
  /** The digits, and the spaces that pad them. */
  number: Span;
  /** From the spaces before the marker up to the number. */
  opening: string;
  closing: string;
  isAbove: boolean;
  /** The column of the marker, where the author pads the items to keep one. */
  column?: number | undefined;
}

const INDEX = /^([ \t;]*(#|\/\/|\/\*)[ \t]*?(?:(?:object|sector|wall|ord:)[ \t]*?)?#?)([ \t]*)(\d+)(?![\w.])(.*)/i;
const LONGEST_COMMENT = 200;
const ALIGNED_ITEMS = 12;

function commentAt(text: string, start: number, index: number, isAbove: boolean) {
  const [line = ''] = text.slice(start, start + LONGEST_COMMENT).split(/[\r\n]/, 1);
  const [, opening = '', marker, padding = '', digits = '', rest = ''] = INDEX.exec(line) ?? [];
  if (digits === '' || Number(digits) !== index) return undefined;
  const from = start + opening.length;
  return {
    number: { start: from, end: from + padding.length + digits.length },
    opening: opening.replace(';', ''),
    closing: marker === '/*' ? ' */' : '',
    isAbove,
    isBare: /^\s*(\*\/)?\s*$/.test(rest),
  };
}

/** The column of the first comments, if the author pads lines of different lengths to align them. */
function sharedColumn(text: string, heads: readonly Span[], comments: readonly (IndexComment | undefined)[]) {
  const padded = comments.slice(0, ALIGNED_ITEMS).flatMap((comment, index) => {
    const padding = comment?.isAbove === false ? /^ +(?=\S)/.exec(comment.opening)?.[0].length : undefined;
    const end = heads[index]?.end ?? 0;
    const line = text.slice(Math.max(0, end - LONGEST_COMMENT), end).replace(/.*[\r\n]/s, '');
    return padding === undefined ? [] : [{ padding, column: line.length + padding }];
  });
  const [first] = padded;
  const isShared = padded.every(({ column }) => column === first?.column);
  return isShared && padded.some(({ padding }) => padding !== first?.padding) ? first?.column : undefined;
}

/**
 * The comment that rightly numbers each item, given the code on each item's first line. One that goes on to say more
 * (`// 2 doors`) counts only where most of the list is numbered.
 */
export function findIndexComments(text: string, heads: readonly Span[]): (IndexComment | undefined)[] {
  const found = heads.map(({ start, end }, index) => {
    const trailing = commentAt(text, end, index, false);
    const isFirstOnLine = /(^|[\r\n])[ \t]*$/.test(text.slice(Math.max(0, start - LONGEST_COMMENT), start));
    if (trailing || !isFirstOnLine || lineStart(text, start) === 0) return trailing;
    const above = previousLineStart(text, lineStart(text, start));
    return lineEnd(text, above) > above ? commentAt(text, above, index, true) : undefined;
  });
  const isNumbered = found.filter(Boolean).length * 2 > heads.length;
  const column = sharedColumn(text, heads, found);
  return found.map((comment) => (comment && (isNumbered || comment.isBare) ? { ...comment, column } : undefined));
}

function printIndex(text: string, { number }: IndexComment, index: number): string {
  const old = text.slice(number.start, number.end);
  const digits = old.trimStart();
  const padding = old.slice(0, old.length - digits.length);
  if (/^0\d/.test(digits)) return padding + String(index).padStart(digits.length, '0');
  return /^ {2,}$/.test(padding) ? ` ${String(index).padStart(old.length - 1)}` : padding + index;
}

/** Gives the items that change position their new numbers. Call it before the items are moved. */
export function renumber(
  splicer: Splicer,
  comments: readonly (IndexComment | undefined)[],
  { sources }: Pick<ListChange, 'sources'>,
): void {
  for (const [index, source] of sources.entries()) {
    const comment = source === undefined || source === index ? undefined : comments[source];
    if (comment) splicer.replace(comment.number, printIndex(splicer.text, comment, index));
  }
}

/** A new item's lines, numbered as its neighbour is. */
export function numberedLike(text: string, model: IndexComment | undefined, index: number, lines: string[]): string[] {
  if (!model) return lines;
  const comment = model.opening + printIndex(text, model, index) + model.closing;
  const [first = '', ...rest] = lines;
  if (model.isAbove) return [comment, ...lines];
  return [model.column ? `${first} `.padEnd(model.column) + comment.trimStart() : first + comment, ...rest];
}
