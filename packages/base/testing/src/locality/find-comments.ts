import type { Document, Span } from '@fl/core';

/** A comment, and what it says. */
export interface Comment extends Span {
  /** Its text with single spaces. In one that may give an index, such as `# Sector 12`, the number is always 0. */
  words: string;
}

const COMMENT_KIND = /comment/i;
/** The kinds of piece in which a grammar may leave a comment unnamed. They hold no values. */
const TRIVIA_KINDS = new Set(['gap', 'inline', 'separator', 'punctuation']);
const COMMENT_IN_TRIVIA = /\/\*[\s\S]*?(?:\*\/|$)|(?:#|\/\/)[^\r\n]*/g;
const INDEX = /^([#/*\s]+(?:(?:object|sector|wall|ord:)\s*)?#?)\d+(?![\w.])/i;

function commentAt(start: number, spelling: string): Comment {
  const words = spelling.replace(INDEX, (_, opening: string) => `${opening.trimEnd()} 0`).replace(/\s+/g, ' ');
  return { start, end: start + spelling.trimEnd().length, words: words.trim() };
}

/** The comments of a text, in file order. */
export function* findComments(document: Document): Generator<Comment> {
  if (!document.format.isText) return;
  for (const { kind, start, end } of document.pieces()) {
    if (COMMENT_KIND.test(kind)) yield commentAt(start, document.text.slice(start, end));
    else if (end - start > 1 && TRIVIA_KINDS.has(kind)) {
      for (const match of document.text.slice(start, end).matchAll(COMMENT_IN_TRIVIA))
        yield commentAt(start + match.index, match[0]);
    }
  }
}
