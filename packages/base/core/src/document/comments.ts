import type { Span } from '../text/span';
import type { Document } from './document';

const COMMENT_KIND = /comment/i;
/** The kinds of piece in which a grammar may leave a comment unnamed. They hold no values. */
const TRIVIA_KINDS = new Set(['gap', 'inline', 'separator', 'punctuation']);
const COMMENT_IN_TRIVIA = /\/\*[\s\S]*?(?:\*\/|$)|(?:#|\/\/)[^\r\n]*/g;
/** A plug-in's grammar may have other marks. They are also punctuation, so they count only in a gap, before a word. */
const COMMENT_IN_GAP = new RegExp(`${COMMENT_IN_TRIVIA.source}|(?:;|--)(?=[^\\r\\n#/]*\\w)[^\\r\\n]*`, 'g');

function spanOf(start: number, spelling: string): Span {
  return { start, end: start + spelling.trimEnd().length };
}

/** Where the comments of a text are, in file order and without the blanks after them. */
export function* commentSpans(document: Document): Generator<Span> {
  if (!document.format.isText) return;
  for (const { kind, start, end } of document.pieces()) {
    if (COMMENT_KIND.test(kind)) yield spanOf(start, document.text.slice(start, end));
    else if (end - start > 1 && TRIVIA_KINDS.has(kind)) {
      const pattern = kind === 'gap' ? COMMENT_IN_GAP : COMMENT_IN_TRIVIA;
      for (const match of document.text.slice(start, end).matchAll(pattern))
        yield spanOf(start + match.index, match[0]);
    }
  }
}
