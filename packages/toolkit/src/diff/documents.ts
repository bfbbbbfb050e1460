import { type Document, equal, type Value } from '@fl/core';
import type { Difference } from './difference';
import { diffValues } from './values';

/** A line of text, or what is left of it without its layout. */
interface Line {
  number: number;
  text: string;
  /** The text that is compared. */
  meaning: string;
}

/** A line diff takes quadratic time. With more changes than this, the file is only reported as changed. */
const MOST_CHANGED_LINES = 2000;
const LAYOUT = /comment|gap|blank|space|newline|lineBreak/i;

export const WHOLE_FILE: Difference = { kind: 'changed', path: '' };

async function diffLines(before: readonly Line[], after: readonly Line[]): Promise<Difference[]> {
  const old = before.map(({ meaning }) => meaning);
  const now = after.map(({ meaning }) => meaning);
  if (equal(old, now)) return [];
  const { diffArrays } = await import('diff');
  const runs = diffArrays(old, now, { maxEditLength: MOST_CHANGED_LINES });
  if (!runs) return [WHOLE_FILE];
  const differences: Difference[] = [];
  let from = 0;
  let to = 0;
  for (const { added, removed, count } of runs) {
    for (const { number, text } of removed ? before.slice(from, from + count) : [])
      differences.push({ kind: 'removed', path: `line ${number}`, before: text });
    for (const { number, text } of added ? after.slice(to, to + count) : [])
      differences.push({ kind: 'added', path: `line ${number}`, after: text });
    if (!added) from += count;
    if (!removed) to += count;
  }
  return differences;
}

function linesOf(text: string, first = 1): Line[] {
  return text.split(/\r?\n/).map((line, index) => ({ number: first + index, text: line, meaning: line }));
}

/** The lines that differ between two texts, whatever their line endings. */
export function diffTexts(before: string, after: string): Promise<Difference[]> {
  return diffLines(linesOf(before), linesOf(after));
}

function unreadLines(document: Document): Line[] {
  return document.unread
    .flatMap(({ start, end }) => linesOf(document.text.slice(start, end), document.position(start).line))
    .map(({ number, text }) => ({ number, text: text.trim(), meaning: text.trim() }))
    .filter(({ text }) => text !== '');
}

/** The lines that have tokens, each as its tokens alone. */
function codeLines(document: Document): { lines: Line[]; tokens: string[] } {
  const byNumber = new Map<number, { start: number; end: number; tokens: string[] }>();
  for (const { kind, start, end } of document.pieces()) {
    if (LAYOUT.test(kind)) continue;
    const { line: number } = document.position(start);
    const line = byNumber.get(number) ?? { start, end, tokens: [] };
    line.end = end;
    line.tokens.push(document.text.slice(start, end).replaceAll('\r\n', '\n'));
    byNumber.set(number, line);
  }
  return {
    tokens: [...byNumber.values()].flatMap(({ tokens }) => tokens),
    lines: [...byNumber].map(([number, { start, end, tokens }]) => ({
      number,
      text: document.text.slice(start, end),
      meaning: tokens.join(' '),
    })),
  };
}

/** The bytes that a binary format skipped. */
function unreadBytes({ content, unread }: Document): unknown[] {
  return unread.map(({ start, end }) => content.slice(start, end));
}

/** The value of a format without `stringify` may be incomplete. For example, a script's value has no code. */
async function beyondValue(before: Document, after: Document): Promise<Difference[]> {
  if (!before.format.isText || !after.format.isText) return equal(before.content, after.content) ? [] : [WHOLE_FILE];
  const old = codeLines(before);
  const now = codeLines(after);
  return equal(old.tokens, now.tokens) ? [] : diffLines(old.lines, now.lines);
}

/** What changed in meaning between two versions of a file. Layout, comments and how values are written are ignored. */
export async function diffDocuments(before: Document, after: Document): Promise<Difference[]> {
  if (equal(before.bytes(), after.bytes())) return [];
  const { stringify, schema, isText } = after.format;
  const inValue = diffValues(before.value as Value, after.value as Value, after.format);
  // A file that could not be read at all has an empty value, and may have no content either.
  const isOpaque = ({ content, ok }: Document): boolean => content.length === 0 && !ok;
  if (isOpaque(before) || isOpaque(after)) return inValue.length > 0 ? inValue : [WHOLE_FILE];
  if (!stringify && !(schema && isText) && (isText || inValue.length === 0))
    return [...inValue, ...(await beyondValue(before, after))];
  if (isText) return [...inValue, ...(await diffLines(unreadLines(before), unreadLines(after)))];
  return equal(unreadBytes(before), unreadBytes(after)) ? inValue : [...inValue, WHOLE_FILE];
}
