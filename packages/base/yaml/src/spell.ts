import { EditError, type Path, type Scalar } from '@fl/core';
import { show, spellNumber } from '@fl/core/format';
import { OLD_FLAGS, resolvePlain } from './scalars';

// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const NEEDS_ESCAPE = /[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/;
const NOT_PLAIN = /^[\s\-?:,[\]{}#&*!|>'"%@`]|^\.\.\.|[\s:]$|: | #/;
/** Dates, `1_000`, `0b1`, `1:30` and merge keys, which readers of YAML 1.1 do not take for text. */
const OLD_NON_TEXT =
  /^(?:[-+]?[\d.][\d_.:]*(?:[eE][-+]?\d+)?|[-+]?0[bx][\da-fA-F_]+|\d{4}-\d\d?-\d\d?(?:[Tt ].*)?|<<|=)$/;
const FLAG_PAIRS = [
  ['false', 'true'],
  ['no', 'yes'],
  ['off', 'on'],
  ['n', 'y'],
];

/** Whether text reads as itself without quotes, flags of YAML 1.1 aside. */
export function canBeBare(text: string, inFlow: boolean): boolean {
  if (NOT_PLAIN.test(text) || NEEDS_ESCAPE.test(text) || (inFlow && /[,[\]{}?]/.test(text))) return false;
  return resolvePlain(text) === text && !OLD_NON_TEXT.test(text);
}

/** Whether every YAML reader takes text for itself without quotes. */
export function canBePlain(text: string, inFlow: boolean): boolean {
  return canBeBare(text, inFlow) && !OLD_FLAGS.has(text);
}

export function quote(text: string, single = false): string {
  if (single && !NEEDS_ESCAPE.test(text)) return `'${text.replaceAll("'", "''")}'`;
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(new RegExp(NEEDS_ESCAPE, 'g'), escaped);
}

/** The header and unindented lines of a block scalar, if text can be written as one. */
export function blockScalar(text: string, style: '|' | '>'): { header: string; lines: string[] } | undefined {
  const lines = text.replace(/\n$/, '').split('\n');
  const isAwkward = (line: string): boolean =>
    NEEDS_ESCAPE.test(line) || /\s$/.test(line) || (style === '>' && /^\s/.test(line));
  if (!/^\S/.test(text) || lines.at(-1) === '' || lines.some(isAwkward)) return undefined;
  // Folding turns one line break into a space, so each run of them takes one more.
  const written = style === '|' ? lines : lines.join('\n').replace(/\n+/g, '$&\n').split('\n');
  return { header: style + (text.endsWith('\n') ? '' : '-'), lines: written };
}

function inCaseOf(word: string, like: string): string {
  if (like === like.toLowerCase()) return word;
  return like === like.toUpperCase() ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
}

function spellNumeric(value: number | bigint, like: string): string {
  if (Number.isNaN(value)) return '.nan';
  if (typeof value === 'number' && !Number.isFinite(value)) return value > 0 ? '.inf' : '-.inf';
  const isWhole = typeof value === 'bigint' || Number.isSafeInteger(value);
  if (isWhole && value >= 0 && /^0[xo]/.test(like)) {
    const digits = value.toString(like[1] === 'x' ? 16 : 8).padStart(like[2] === '0' ? like.length - 2 : 0, '0');
    return like.slice(0, 2) + (/[A-F]/.test(like) ? digits.toUpperCase() : digits);
  }
  if (typeof value === 'bigint') return String(value);
  // So many digits would be read as an exact integer; and YAML 1.1 wants a point and a signed exponent.
  const isExtreme = !isWhole && (Number.isInteger(value) || Math.abs(value) < 1e-9);
  const spelled = spellNumber(value, isExtreme && !/e/i.test(like) ? '1.0e+0' : like);
  // To yaml-cpp and YAML 1.1, a leading zero makes a whole number octal, which changes any above 7.
  return Math.abs(value) > 7 ? spelled.replace(/^([-+]?)0+(?=\d+$)/, '$1') : spelled;
}

/** Spells anything but text, in the manner of an old spelling of the same type. */
export function spellLiteral(value: Exclude<Scalar, string>, like: string, path: Path): string {
  if (value === null) return like || 'null';
  if (typeof value === 'number' || typeof value === 'bigint') return spellNumeric(value, like);
  if (typeof value !== 'boolean')
    throw new EditError(path, `YAML has no type for ${show(value)}. Write it as text or a list.`);
  return inCaseOf(FLAG_PAIRS.find((pair) => pair.includes(like.toLowerCase()))?.[Number(value)] ?? String(value), like);
}
