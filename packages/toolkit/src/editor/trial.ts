// A half-typed line seldom parses. So completion finishes it in a few ways, has the format read each, and sees what the
// word under the cursor has become. That way it needs to know no syntax.
import { type Document, EditError, type Span } from '@fl/core';
import { endsLine, lineStart } from '@fl/core/format';

/** Stands for what the user has yet to type. */
export const STAND_IN = 'flstandin';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const WORD_CHARACTER = /[\w\x80-\uffff-]/;

/** Where the user is typing. */
export interface Cursor {
  document: Document;
  /** The word around the cursor, which may be empty. */
  word: Span;
  /** The quote that is open there, if one is. */
  quote: string;
  /** The ways to end the line: with what it has left open, if anything, and as it is. */
  endings: string[];
}

/** What closes the brackets and the quote that a text leaves open. */
function closersOf(text: string): string {
  let closers = '';
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    // An apostrophe inside a word opens nothing.
    const isQuote = char === '"' || (char === "'" && !WORD_CHARACTER.test(text.charAt(at - 1)));
    const quoteAt = closers.search(/["']/);
    if (char === closers[quoteAt]) closers = closers.slice(quoteAt + 1);
    else if (char === closers[0]) closers = closers.slice(1);
    else closers = (isQuote && quoteAt < 0 ? char : (CLOSERS[char] ?? '')) + closers;
  }
  return closers;
}

export function cursorAt(document: Document, offset: number): Cursor {
  const { text } = document;
  let [start, end] = [offset, offset];
  while (WORD_CHARACTER.test(text.charAt(start - 1))) start--;
  while (WORD_CHARACTER.test(text.charAt(end))) end++;
  const closers = closersOf(text.slice(lineStart(text, start), start));
  return {
    document,
    word: { start, end },
    quote: /["']/.exec(closers)?.[0] ?? '',
    endings: closers && endsLine(text, end) ? [closers, ''] : [''],
  };
}

/** The result of an edit, or `undefined` for one that the file cannot take. */
export function attempt<T>(edit: () => T): T | undefined {
  try {
    return edit();
  } catch (error) {
    if (error instanceof EditError) return undefined;
    throw error;
  }
}

/** The document with some text in place of a span. */
export function tryText(document: Document, { start, end }: Span, text: string): Document | undefined {
  return attempt(() => document.apply([{ start, end, text }]));
}
