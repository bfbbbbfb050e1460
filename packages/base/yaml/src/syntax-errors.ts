import type { Span } from '@fl/core';
import { lineEnd, type Reporter, typingHint } from '@fl/core/format';
import type { Code } from './codes';
import type { ParseError } from './compose';
import { plainWording } from './plain-errors';

/** After one of these the parser has lost count of the indentation, until the next key at the left margin. */
const LOSES_INDENTATION = new Set([
  'BAD_INDENT',
  'BLOCK_AS_IMPLICIT_KEY',
  'MISSING_CHAR',
  'STRAY',
  'TAB_AS_INDENT',
  'UNCLOSED',
]);
/** What it reports about valid lines until then. */
const FOLLOW_ON_ERRORS = new Set([
  'BAD_INDENT',
  'BLOCK_AS_IMPLICIT_KEY',
  'COLON',
  'MISSING_CHAR',
  'MULTILINE_IMPLICIT_KEY',
  'STRAY',
  'UNEXPECTED_TOKEN',
]);
const MARGIN_KEY = /^[^\s#-]/gm;
/** From the first character of a line that is not blank, a comment or the end of a document. */
const CODE_LINE = /(?=\S)(?<=^[ \t]*)(?!#|\.\.\.).+/gm;
const TRIVIA = /(?:\s|#.*)*/y;

/** The syntax errors of a file, assigned in file order to the entries that they break. */
export class SyntaxErrors {
  readonly #text: string;
  readonly #report: Reporter<Code>;
  readonly #errors: ParseError[];
  readonly #unread: Span[] = [];
  #claimed = 0;
  #quietUntil = -1;
  #lostUntil = -1;

  constructor(text: string, errors: readonly ParseError[], report: Reporter<Code>) {
    this.#text = text;
    this.#report = report;
    this.#errors = errors
      // An open bracket or quote is reported where it opens, not where the parser gave up on it.
      .filter(({ message }) => !/^Missing closing|must (be sufficiently indented and )?end with a [\]}]$/.test(message))
      .map((error) => this.#placed(error))
      .sort((a, b) => a.start - b.start);
  }

  /** The package puts an error of indentation at the end of the entry before. */
  #placed(error: ParseError): ParseError {
    const { length } = this.#text;
    TRIVIA.lastIndex = Math.min(error.start, length);
    const isEarly = error.cause === 'BAD_INDENT' || error.cause === 'BLOCK_AS_IMPLICIT_KEY';
    const start = error.start + (isEarly ? (TRIVIA.exec(this.#text)?.[0].length ?? 0) : 0);
    return { ...error, start: Math.min(start, length), end: Math.min(Math.max(error.end, start + 1), length) };
  }

  get arePending(): boolean {
    return this.#claimed < this.#errors.length;
  }

  /** Reports an error, unless it follows from one already reported. */
  report(error: ParseError): void {
    const { start, end, cause } = error;
    if (start <= this.#quietUntil || (start < this.#lostUntil && FOLLOW_ON_ERRORS.has(cause))) return;
    this.#quietUntil = lineEnd(this.#text, start);
    if (LOSES_INDENTATION.has(cause) && start >= this.#lostUntil) {
      MARGIN_KEY.lastIndex = this.#quietUntil;
      this.#lostUntil = MARGIN_KEY.exec(this.#text)?.index ?? this.#text.length;
    }
    const plain = plainWording(error);
    const hint = typingHint(this.#text.slice(start, this.#quietUntil)) ?? plain.hint;
    const sentence = `${plain.message}. The file will not load.`;
    this.#report.error('yaml/syntax', { start, end: Math.min(end, this.#quietUntil) }, sentence, { hint });
  }

  /** Reports the errors that start before an offset, and says whether there were any. */
  claim(before: number): boolean {
    const first = this.#claimed;
    for (let error = this.#errors[first]; error && error.start < before; error = this.#errors[++this.#claimed]) {
      this.report(error);
      if (error.cause === 'STRAY') this.#unread.push({ start: error.start, end: error.end });
    }
    return this.#claimed > first;
  }

  /** Records text that is left out of the value. Further errors in it would only follow from the first. */
  skip({ start, end }: Span): void {
    this.#unread.push({ start, end });
    this.#quietUntil = Math.max(this.#quietUntil, end);
  }

  /** Notes any code between two entries. After an error the package can drop whole entries silently. */
  noteGap(from: number, to: number): void {
    if (this.#errors.length === 0 || from >= to) return;
    const code = [...this.#text.slice(from, to).matchAll(CODE_LINE)];
    const first = code[0];
    const last = code.at(-1);
    if (first && last) this.#unread.push({ start: from + first.index, end: from + last.index + last[0].length });
  }

  /** Reports the errors that are in no entry, and gives everything that was not read. */
  finish(): Span[] {
    let covered = -1;
    for (const { start, end } of this.#errors.slice(this.#claimed)) {
      if (end <= covered) continue;
      covered = lineEnd(this.#text, end);
      this.#unread.push({ start, end: covered });
    }
    this.claim(Number.POSITIVE_INFINITY);
    const merged: Span[] = [];
    for (const span of this.#unread.sort((a, b) => a.start - b.start)) {
      const last = merged.at(-1);
      if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
      else if (span.end > span.start) merged.push(span);
    }
    return merged;
  }
}
