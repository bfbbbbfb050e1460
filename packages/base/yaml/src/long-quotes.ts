// The `yaml` package builds a quoted text a character at a time, which holds some 32 bytes for each until it is done.
// So it is given blanks in place of a long one, and reads the text itself in pieces afterwards.
import { CST, type Document, Scalar, visit } from 'yaml';

const LONGEST_WHOLE = 2 ** 16;

/** A piece ends after a whole escape and before a character that is not blank, so it means the same alone. */
const DOUBLE_QUOTED = {
  token: 'double-quoted-scalar',
  type: Scalar.QUOTE_DOUBLE,
  piece: /(?:\\(?:x.{0,2}|u.{0,4}|U.{0,8}|.)|.){1,4096}[ \t\r\n]*/gs,
} as const;
const SINGLE_QUOTED = {
  token: 'single-quoted-scalar',
  type: Scalar.QUOTE_SINGLE,
  piece: /(?:''|.){1,4096}[ \t\r\n]*/gs,
} as const;

/** What needs the package to be read. */
const SPECIAL = /[\\'\n]/;

type OnError = (offset: number, cause: string, message: string) => void;

/** Gives a scalar the text that its stand-in was made for. */
function restore(scalar: Scalar, spelling: string, offset: number, onError: OnError): void {
  const quote = spelling.charAt(0);
  const { token: type, type: style, piece: pattern } = quote === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED;
  const texts = Array.from(spelling.slice(1).matchAll(pattern), ({ 0: piece, index }) => {
    const isLast = 1 + index + piece.length === spelling.length;
    if (!isLast && !SPECIAL.test(piece)) return piece;
    const source = quote + piece + (isLast ? '' : quote);
    const { value } = CST.resolveAsScalar({ type, offset: offset + index, indent: 0, source }, true, onError);
    // The copy is one run of characters, and not the chain that the package made.
    return structuredClone(value);
  });
  scalar.source = texts.join('');
  scalar.value = scalar.source;
  scalar.type = style;
}

/** The long quoted texts of one stream. */
export class LongQuotes {
  readonly #byOffset = new Map<number, string>();

  /** What to give the parser for a lexeme. `previous` is the one before, which announces a text without quotes. */
  hide(lexeme: string, previous: string, offset: number): string {
    if (lexeme.length <= LONGEST_WHOLE || previous === CST.SCALAR || !/^["']/.test(lexeme)) return lexeme;
    this.#byOffset.set(offset, lexeme);
    const blanks = (lexeme.includes('\n') ? '\n' : '').padEnd(lexeme.length - 2);
    return `"${blanks}"`;
  }

  /** Puts the texts back into a document that was composed with their stand-ins. */
  restoreIn(document: Document.Parsed, onError: OnError): void {
    if (this.#byOffset.size === 0) return;
    visit(document, {
      Scalar: (_, scalar) => {
        const [start = 0, end = 0] = scalar.range ?? [];
        const spelling = this.#byOffset.get(start);
        if (spelling?.length === end - start) restore(scalar, spelling, start, onError);
      },
    });
  }
}
