// An incomplete line rarely parses. So completion finishes it in several ways, parses each, and checks what the word at
// the cursor became. This works without knowing the syntax.
import { type Document, EditError, type Path, type Span } from '@fl/core';
import { endsLine, lineEnd, lineStart } from '@fl/core/format';
import { type Field, fieldAt } from '@fl/core/schema';
import { type Hit, hitAt } from '../places';

/** Something that could be written at the cursor. */
export interface Completion {
  kind: 'key' | 'value' | 'name';
  label: string;
  /** What to put in place of `range`. It differs from `label` by quotes, or where the file has a number for a name. */
  text: string;
  range: Span;
  /** A key's type, the file that defines a name, or how often a value is used. */
  detail?: string;
  meaning?: string;
}

/** A placeholder for the text that the user has not typed yet. */
export const PLACEHOLDER = 'flstandin';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
/** A key's value, after the separator of one syntax or another. */
const VALUES = [' = 0', ': 0', '\t0'];
/** A line that starts with a key, and what follows that: a mark, or the value itself. */
const KEY_LINE = /^[ \t]*\w+(?:[ \t]*([=:])|[ \t]+[\w"])/m;
const WORD_CHARACTER = /[\w\x80-\uffff-]/;

/** Where the user is typing. */
export interface Cursor {
  document: Document;
  /** The word around the cursor, which may be empty. */
  word: Span;
  /** The part of it before the cursor. */
  typed: string;
  /** The quote that is open there, if one is. */
  quote: string;
  /** The ways to end the line: with what it has left open, if anything, and as it is. */
  endings: string[];
}

/** A document in which the word at the cursor has become a key or a scalar. */
export interface Trial {
  document: Document;
  hit: Hit;
  /** What represents the word, and the quotes that it needed before and after. */
  placeholder: string;
  open: string;
  close: string;
  /** How many characters were added after the stand-in. */
  added: number;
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
    else if (isQuote && quoteAt < 0) closers = char + closers;
    else closers = (CLOSERS[char] ?? '') + closers;
  }
  return closers;
}

export function cursorAt(document: Document, offset: number): Cursor {
  const { text } = document;
  let start = offset;
  let end = offset;
  while (WORD_CHARACTER.test(text.charAt(start - 1))) start--;
  while (WORD_CHARACTER.test(text.charAt(end))) end++;
  const closers = closersOf(text.slice(lineStart(text, start), start));
  const quote = /["']/.exec(closers)?.[0] ?? '';
  const isQuoteOpen = !text.slice(end, lineEnd(text, end)).includes(quote);
  const openQuote = isQuoteOpen ? quote : '';
  const ending = endsLine(text, end) ? closers : openQuote;
  return {
    document,
    word: { start, end },
    typed: text.slice(start, offset),
    quote,
    endings: ending ? [ending, ''] : [''],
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

/** Tries the word as a scalar: bare, and then in quotes. */
export function tryValue({ document, word, quote, endings }: Cursor, placeholder: string): Trial | undefined {
  for (const open of quote ? [''] : ['', '"']) {
    for (const ending of endings) {
      const tried = tryText(document, word, open + placeholder + open + ending);
      const hit = tried && hitAt(tried, word.start + open.length);
      if (tried && hit && !hit.isKey && hit.node.text.includes(placeholder))
        return {
          document: tried,
          hit,
          placeholder,
          open,
          close: open || (ending && quote),
          added: (open + ending).length,
        };
    }
  }
  return undefined;
}

/** Each trial is a parse, so the separator that the file uses is tried first. */
function valuesFor(text: string): string[] {
  const line = KEY_LINE.exec(text);
  const usual = line ? VALUES.filter((value) => value.includes(line[1] ?? '\t')) : [];
  return [...new Set([...usual, ...VALUES])];
}

/** Tries the word as a key, with a value of its own unless the line goes on with one. */
export function tryKey({ document, word, endings }: Cursor): Trial | undefined {
  const values = valuesFor(document.text);
  // A key that a square bracket closes is a header, which has no value.
  const needsValue = endsLine(document.text, word.end) && !endings[0]?.startsWith(']');
  for (const value of needsValue ? [...values, ''] : ['', ...values]) {
    for (const ending of endings) {
      const tried = tryText(document, word, PLACEHOLDER + value + ending);
      const hit = tried && hitAt(tried, word.start);
      if (tried && hit?.isKey && hit.path.includes(PLACEHOLDER) && (value === '' || String(hit.value) === '0'))
        return { document: tried, hit, placeholder: PLACEHOLDER, open: '', close: '', added: (value + ending).length };
    }
  }
  return undefined;
}

/** A field, or each variant of a union. */
export function variantsOf(field: Field | undefined): Field[] {
  return field?.variants?.flatMap(variantsOf) ?? (field ? [field] : []);
}

/** All that the schema allows at a path. */
export function fieldsAt({ format, value }: Document, path: Path): Field[] {
  return variantsOf(fieldAt(format.schema, path, value));
}
