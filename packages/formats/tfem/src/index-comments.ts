import type { Span } from '@fl/core';
import { type ListChange, lineEnd, lineStart, previousLineStart, type Splicer } from '@fl/core/format';

/** A comment that gives a list item's position: `// 3`, `# ORD: 3`, or a block comment on the line above. */
export interface IndexComment {
  /** The digits, and the blanks that pad them. */
  number: Span;
  /** From the blanks before the marker up to the number. */
  opening: string;
  closing: string;
  isAbove: boolean;
}

const INDEX = /^([ \t;]*(#|\/\/|\/\*)[ \t]*?(?:(?:object|sector|wall|ord:)[ \t]*?)?#?)([ \t]*)(\d+)(?![\w.])(.*)/i;
const LONGEST_COMMENT = 200;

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
  return found.map((comment) => (isNumbered || comment?.isBare ? comment : undefined));
}

function spellIndex(text: string, { number }: IndexComment, index: number): string {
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
    if (comment) splicer.replace(comment.number, spellIndex(splicer.text, comment, index));
  }
}

/** A new item's lines, numbered as its neighbour is. */
export function numberedLike(text: string, model: IndexComment | undefined, index: number, lines: string[]): string[] {
  if (!model) return lines;
  const comment = model.opening + spellIndex(text, model, index) + model.closing;
  return model.isAbove ? [comment, ...lines] : [lines[0] + comment, ...lines.slice(1)];
}
