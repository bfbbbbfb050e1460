import { EditError, type Path, type Value } from '@fl/core';
import { type CommentStyle, type Reporter, show, spellNumber, textCodec } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import type { Code } from './codes';

/** Every data file is Windows-1252. */
export const codec = textCodec({
  encoding: 'windows-1252',
  byteOrderMark: 'warning',
  otherEncoding: 'warning',
  loneReturn: 'warning',
});

/** The line ending of the game's own files, and so of fresh ones. */
export const LINE_ENDING = '\r\n';

export const COMMENTS: CommentStyle = { markers: ['//'] };

/** How a token is read. Quotes carry no type, except where nothing else says what is meant: `unknown`. */
export type TokenType = 'text' | 'integer' | 'number' | 'unknown';

export const INTEGER = /^[-+]?\d+$/;
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const BOOLEAN = /^(true|false)$/i;

export function tokenTypeOf(field: Field): TokenType {
  const types = (field.variants ?? [field]).map(({ type }) => type);
  if (types.includes('text') || types.includes('choice')) return 'text';
  if (types.includes('integer')) return 'integer';
  return types.includes('number') ? 'number' : 'unknown';
}

export function isQuoted(spelling: string): boolean {
  return spelling.startsWith('"');
}

export function isUnterminated(spelling: string): boolean {
  return isQuoted(spelling) && (spelling.length === 1 || !spelling.endsWith('"'));
}

export function unquote(spelling: string): string {
  return isQuoted(spelling) ? spelling.slice(1, isUnterminated(spelling) ? undefined : -1) : spelling;
}

export function readToken(spelling: string, type: TokenType): string | number | boolean {
  const text = unquote(spelling);
  if (type === 'text' || (type === 'unknown' && isQuoted(spelling))) return text;
  if (text.length < 16 && INTEGER.test(text)) return Number(text);
  if (!NUMBER.test(text)) return BOOLEAN.test(text) ? text.length === 'true'.length : text;
  const number = Number(text);
  // It is not known how the game reads `4.0` or `4e3` as a whole number, so they are not accepted as one.
  const hasDecimalForm = type === 'integer' && Number.isInteger(number) && !INTEGER.test(text);
  return Number.isFinite(number) && !hasDecimalForm ? number : text;
}

/** Whether a character belongs to a token. A no-break space does, so `\S` and `trim` will not do. */
export function isSolid(char: string): boolean {
  return /[^ \t\v\f\r\n]/.test(char);
}

export function trimBlanks(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && !isSolid(text.charAt(start))) start++;
  while (end > start && !isSolid(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

export function isWord(text: string): boolean {
  return text !== '' && !/[ \t\v\f\r\n{}"]|\/\//.test(text);
}

function spellText(text: string, type: TokenType, quote: boolean, path: Path): string {
  if (text.includes('"')) throw new EditError(path, 'a value in this file cannot contain a quote (").');
  if (/[\r\n]/.test(text)) throw new EditError(path, 'a value cannot contain a line break.');
  const canBeBare = isWord(text) && !text.startsWith('/*') && !text.endsWith('/') && readToken(text, type) === text;
  return quote || !canBeBare ? `"${text}"` : text;
}

/** Writes a value in the style of `like`: the token that it replaces, or one of the same key nearby. */
export function spellToken(value: Value, type: TokenType, like: string, path: Path): string {
  if (typeof value === 'string') return spellText(value, type, isQuoted(like), path);
  if (typeof value !== 'boolean' && !(typeof value === 'number' && Number.isFinite(value))) {
    throw new EditError(path, `${show(value)} is not text, a finite number, true or false.`);
  }
  const old = unquote(like);
  const plain = type === 'integer';
  const bare =
    typeof value === 'boolean' ? String(value) : spellNumber(value, plain && !INTEGER.test(old) ? '' : old, { plain });
  if (!isQuoted(like)) return bare;
  return type === 'unknown' ? bare : `"${bare}"`;
}

export function reportUnterminated(report: Reporter<Code>, start: number, end: number): void {
  report.error(
    'sots/unclosed-quote',
    { start, end },
    'This quote is never closed, so the rest of the line is read as part of the value.',
    {
      hint: 'Add " where the value ends.',
    },
  );
}
