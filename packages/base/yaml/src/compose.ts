import type { Piece, Span } from '@fl/core';
import { endsLine, lineEnd } from '@fl/core/format';
import { Composer, CST, type Document, Lexer, Parser } from 'yaml';
import { LongQuotes } from './long-quotes';

/** Something that is not YAML. */
export interface ParseError extends Span {
  /** The `yaml` package's name for it, or `STRAY` for text that is part of no document. */
  cause: string;
  message: string;
}

/** One document, as the `yaml` package sees it. */
export interface Composed {
  token: CST.Document;
  document: Document.Parsed;
}

// Scalars get their types later, and the package's own search for repeated keys takes quadratic time.
const OPTIONS = { schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false, keepSourceTokens: true };
/** The parser's stack also holds the document and the scalar being read. */
const OTHER_FRAMES = 2;
const KEY_END = /:(?!\S)/g;

type Stream = { documents: Composed[]; errors: ParseError[] } | { tooDeepAt: number };

/** Gives up as soon as the text nests too deeply: the package would overflow the call stack. */
function composeOnce(text: string, nesting: number): Stream {
  const parser = new Parser();
  const composer = new Composer(OPTIONS);
  const tokens: CST.Document[] = [];
  const documents: Document.Parsed[] = [];
  const errors: ParseError[] = [];
  let stray: ParseError | undefined;
  let versionedAt = -1;
  const take = (token: CST.Token): void => {
    if (token.type === 'error') {
      // Once the parser has lost its place, it objects to every token that follows.
      const end = token.offset + token.source.length;
      if (stray) stray.end = Math.max(stray.end, end);
      else {
        stray = { start: token.offset, end, cause: 'STRAY', message: 'This text does not fit the structure above it' };
        errors.push(stray);
      }
      return;
    }
    if (token.type === 'directive' && /^%YAML\s/.test(token.source)) {
      const where = { start: token.offset, end: token.offset + token.source.length };
      if (versionedAt === tokens.length)
        errors.push({ ...where, cause: 'BAD_DIRECTIVE', message: 'A document can have only one %YAML line' });
      versionedAt = tokens.length;
    }
    if (token.type === 'document') tokens.push(token);
    if (token.type === 'doc-end') stray = undefined;
    documents.push(...composer.next(token));
  };

  const longQuotes = new LongQuotes();
  let previous = '';
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(longQuotes.hide(lexeme, previous, parser.offset))) take(token);
    previous = lexeme;
    if (parser.stack.length > nesting + OTHER_FRAMES) return { tooDeepAt: Math.max(0, parser.offset - 1) };
  }
  for (const token of parser.end()) take(token);
  documents.push(...composer.end(true, text.length));
  for (const document of documents)
    longQuotes.restoreIn(document, (start, cause, message) => errors.push({ start, end: start + 1, cause, message }));

  for (const parsed of [...documents, ...(tokens.length > 0 ? [composer.streamInfo()] : [])]) {
    for (const { pos, code, message } of parsed.errors) {
      // After an empty value, the package takes a tab on a blank line for indentation.
      if (code === 'TAB_AS_INDENT' && endsLine(text, pos[0])) continue;
      errors.push({ start: pos[0], end: pos[1], cause: code, message });
    }
  }
  const overflow = errors.find(({ cause }) => cause === 'RESOURCE_EXHAUSTION');
  if (overflow) return { tooDeepAt: overflow.start };
  return {
    errors,
    documents: tokens.map((token, index) => ({ token, document: documents[index] as Document.Parsed })),
  };
}

/** A lone CR ends a line in YAML, though not for the `yaml` package. */
export function withoutLoneReturns(text: string): string {
  return text.replace(/\r(?!\n)/g, '\n');
}

/** Parses a stream of documents. */
export function compose(text: string, nesting: number): Stream {
  const stream = composeOnce(text, nesting);
  if ('tooDeepAt' in stream) return stream;
  // After `name: Strike: north` the package takes the rest of the file to be inside `name`. So hide such colons.
  const colons: ParseError[] = [];
  let masked = '';
  let done = 0;
  const nested = stream.errors.filter(({ message }) => message.startsWith('Nested mappings'));
  for (const { start } of nested.sort((a, b) => a.start - b.start)) {
    KEY_END.lastIndex = start;
    const colon = start < done ? undefined : KEY_END.exec(text)?.index;
    if (colon === undefined) continue;
    const end = lineEnd(text, colon);
    colons.push({
      start: colon,
      end: colon + 1,
      cause: 'COLON',
      message: 'This colon is inside the value of another key',
    });
    masked += text.slice(done, colon) + '_'.repeat(end - colon);
    done = end;
  }
  const retried = colons.length > 0 ? composeOnce(masked + text.slice(done), nesting) : stream;
  return 'tooDeepAt' in retried ? retried : { ...retried, errors: [...colons, ...retried.errors] };
}

/** The tokens of a text, trivia included. */
export function* piecesOf(text: string): Generator<Piece> {
  let start = 0;
  let atScalar = false;
  for (const lexeme of new Lexer().lex(text)) {
    const kind: string = atScalar ? 'text' : (CST.tokenType(lexeme) ?? 'unread');
    atScalar = kind === 'scalar';
    // These three are the lexer's signals to the parser, and stand for no text.
    if (atScalar || kind === 'doc-mode' || kind === 'flow-error-end' || lexeme === '') continue;
    yield { kind, start, end: start + lexeme.length };
    start += lexeme.length;
  }
}
