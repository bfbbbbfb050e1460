import { DateTime, type Value } from '@fl/core';
import type { Tree } from '@fl/core/format';
import type { Report } from './codes';
import { reportError } from './report-error';
import { Kind } from './toml.generated';

const ESCAPES: Readonly<Record<string, string>> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r', '"': '"', '\\': '\\' };
const ESCAPE = /\\(?:u([\da-fA-F]{4})|U([\da-fA-F]{8})|x([\da-fA-F]{2})|([ \t]*\r?\n[ \t\r\n]*)|([\s\S]))|\r\n/gu;
const DATE_TIME = /^(?:(\d{4})-(\d\d)-(\d\d))?.?(?:(\d\d):(\d\d)(?::(\d\d)[.\d]*)?(?:[+-](\d\d):(\d\d))?)?/;
const LARGEST_INTEGER = 2n ** 63n - 1n;

/** Reports a form that only TOML 1.1 allows. */
export function reportNewerSyntax(report: Report, start: number, end: number, what: string, hint: string): void {
  reportError(report, 'toml/newer-syntax', { start, end }, `${what} is TOML 1.1, but the game reads TOML 1.0.`, hint);
}

function unescaped(raw: string, offset: number, report: Report): string | undefined {
  let isValid = true;
  const text = raw.replace(ESCAPE, (spelling, short, long, byte, lineBreak, char, at: number) => {
    if (spelling === '\r\n') return '\n';
    if (lineBreak) return '';
    if (char && ESCAPES[char]) return ESCAPES[char];
    const start = offset + at;
    const end = offset + at + spelling.length;
    const point = char === 'e' ? 0x1b : Number.parseInt(short ?? long ?? byte, 16);
    if (byte || char === 'e') {
      reportNewerSyntax(
        report,
        start,
        end,
        `The escape ${spelling}`,
        `Write \\u${point.toString(16).padStart(4, '0')}.`,
      );
    }
    if (point <= 0x10ffff && (point < 0xd800 || point > 0xdfff)) return String.fromCodePoint(point);
    const hint = Number.isNaN(point)
      ? 'To get a backslash, write two (\\\\), or put the text in single quotes.'
      : 'Use the number of a Unicode character: up to 10FFFF, and not from D800 to DFFF.';
    if (isValid)
      reportError(report, 'toml/bad-escape', { start, end }, `${spelling} is not a valid TOML escape.`, hint);
    isValid = false;
    return '';
  });
  return isValid ? text : undefined;
}

/** The text of a key or string node, or `undefined` after reporting a bad escape. */
export function readString(tree: Tree, node: number, report: Report): string | undefined {
  const kind = tree.kind(node);
  if (kind === Kind.bareKey) return tree.spelling(node);
  const { text } = tree;
  const isMultiline = kind === Kind.multilineBasicString || kind === Kind.multilineLiteralString;
  const quotes = isMultiline ? 3 : 1;
  let start = tree.start(node) + quotes;
  // A line break directly after the opening quotes is not part of the text.
  if (isMultiline && text[start] === '\n') start += 1;
  else if (isMultiline && text[start] === '\r') start += 2;
  const raw = text.slice(start, tree.end(node) - quotes);
  const hasEscapes = (kind === Kind.basicString || kind === Kind.multilineBasicString) && raw.includes('\\');
  if (hasEscapes) return unescaped(raw, start, report);
  return isMultiline ? raw.replaceAll('\r\n', '\n') : raw;
}

function readInteger(tree: Tree, node: number, report: Report): number | bigint | undefined {
  const spelling = tree.spelling(node);
  const digits = spelling.includes('_') ? spelling.replaceAll('_', '') : spelling;
  const small = Number(digits);
  if (Number.isSafeInteger(small)) return small + 0;
  const large = digits.length < 100 ? BigInt(digits) : undefined;
  if (large !== undefined && isInt64(large)) return large;
  const hint = 'Use a smaller number, or add .0 to make it a decimal number.';
  reportError(report, 'toml/bad-value', tree.span(node), 'This integer does not fit in 64 bits.', hint);
  return undefined;
}

export function isInt64(value: bigint): boolean {
  return value <= LARGEST_INTEGER && value >= -LARGEST_INTEGER - 1n;
}

function readFloat(spelling: string): number {
  const plain = Number(spelling);
  return Number.isNaN(plain) ? Number(spelling.replaceAll('_', '').replace('inf', 'Infinity')) : plain;
}

function readDateTime(tree: Tree, node: number, report: Report): DateTime | undefined {
  const spelling = tree.spelling(node);
  const parts = DATE_TIME.exec(spelling[2] === ':' ? ` ${spelling}` : spelling) ?? [];
  const [, year = 2000, month = 1, day = 1, hour, minute = 0, second, offsetHour = 0, offsetMinute = 0] = parts.map(
    (part) => (part === undefined ? undefined : Number(part)),
  );
  // The calendar repeats every 400 years, which keeps clear of how `Date` treats years below 100.
  const daysInMonth = new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
  const isDay = month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth;
  if (!isDay || Math.max(hour ?? 0, offsetHour) > 23 || Math.max(minute, offsetMinute) > 59 || (second ?? 0) > 60) {
    const hint = 'Write a date as year-month-day, and a time from 00:00:00 to 23:59:59.';
    reportError(report, 'toml/bad-value', tree.span(node), `${spelling} is not a valid date or time.`, hint);
    return undefined;
  }
  if (hour !== undefined && second === undefined) {
    reportNewerSyntax(report, tree.start(node), tree.end(node), 'A time without seconds', 'Add :00.');
  }
  return new DateTime(spelling);
}

/** The value of a node that has no parts, or `undefined` after reporting what is wrong with it. */
export function readScalar(tree: Tree, node: number, report: Report): Value | undefined {
  switch (tree.kind(node)) {
    case Kind.float:
      return readFloat(tree.spelling(node));
    case Kind.integer:
      return readInteger(tree, node, report);
    case Kind.boolean:
      return tree.text[tree.start(node)] === 't';
    case Kind.dateTime:
      return readDateTime(tree, node, report);
    default:
      return readString(tree, node, report);
  }
}
