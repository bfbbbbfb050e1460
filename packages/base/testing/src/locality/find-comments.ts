import type { Document, Span } from '@fl/core';
import { commentSpans } from '@fl/core/internal';

/** A comment, and what it says. */
export interface Comment extends Span {
  /** Its text with single spaces. In one that may give an index, such as `# Sector 12`, the number is always 0. */
  words: string;
}

const INDEX = /^([#/*\s]+(?:(?:object|sector|wall|ord:)\s*)?#?)\d+(?![\w.])/i;

/** The comments of a text, in file order. */
export function* findComments(document: Document): Generator<Comment> {
  for (const { start, end } of commentSpans(document)) {
    const spelling = document.text.slice(start, end);
    const words = spelling.replace(INDEX, (_, opening: string) => `${opening.trimEnd()} 0`).replace(/\s+/g, ' ');
    yield { start, end, words: words.trim() };
  }
}
