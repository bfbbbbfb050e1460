import { DateTime, EditError, type Path, type Scalar } from '@fl/core';
import { spellNumber } from '@fl/core/format';
import { isInt64 } from './scalars';

const ESCAPES: Readonly<Record<string, string>> = {
  '\b': 'b',
  '\t': 't',
  '\n': 'n',
  '\f': 'f',
  '\r': 'r',
  '"': '"',
  '\\': '\\',
};
const NEEDS_ESCAPE = /["\\]|[^ -~\x80-\uffff]/g;
const NEEDS_ESCAPE_IN_BLOCK = /\\|"(?=""|$)|[^\t\n -~\x80-\uffff]/g;
const RADIXES: Readonly<Record<string, number>> = { '0x': 16, '0o': 8, '0b': 2 };

function escapeChar(char: string): string {
  return `\\${ESCAPES[char] ?? `u${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`}`;
}

function spellString(text: string, like: string): string {
  const quotes = like.slice(0, 3);
  if (quotes === '"""' || quotes === "'''") {
    const ending = /\r?\n/.exec(like)?.[0] ?? '\n';
    const opening = /^...\r?\n/.test(like) || text.startsWith('\n') ? ending : '';
    const isLiteral = quotes === "'''" && !/'''|[^\t\n -~\x80-\uffff]/.test(text);
    const body = (isLiteral ? text : text.replace(NEEDS_ESCAPE_IN_BLOCK, escapeChar)).replaceAll('\n', ending);
    return isLiteral ? `'''${opening}${body}'''` : `"""${opening}${body}"""`;
  }
  if (like.startsWith("'") && !/'|[^\t -~\x80-\uffff]/.test(text)) return `'${text}'`;
  return `"${text.replace(NEEDS_ESCAPE, escapeChar)}"`;
}

export function spellKey(key: string): string {
  return /^[\w-]+$/.test(key) ? key : spellString(key, '');
}

/** Puts underscores where the old spelling had them, or between thousands when the length has changed. */
function regroup(digits: string, like: string): string {
  if (!like.includes('_')) return digits;
  const shape = (spelling: string): string => spelling.replace(like.startsWith('0x') ? /[\da-f]/gi : /\d/g, '0');
  if (shape(digits) !== shape(like.replaceAll('_', ''))) {
    return digits.replace(/^[+-]?\d{4,40}(?![\dxob])/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, '_'));
  }
  let next = 0;
  return like.replace(/[^_]/g, () => digits.charAt(next++));
}

function spellInteger(value: number | bigint, like: string): string {
  const radix = RADIXES[like.slice(0, 2)];
  if (!radix || value < 0) return (like.startsWith('+') && value >= 0 ? '+' : '') + String(value);
  const old = like.slice(2).replaceAll('_', '');
  const digits = value.toString(radix).padStart(old.startsWith('0') ? old.length : 0, '0');
  return like.slice(0, 2) + (/[a-f]/.test(old) ? digits : digits.toUpperCase());
}

function spellFloat(value: number, like: string): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  const spelling = spellNumber(value, like.replaceAll('_', ''));
  return /[.e]/i.test(spelling) ? spelling : `${spelling}.0`;
}

/** Spells a scalar in the manner of `like`, an old or neighbouring spelling. With none, `isFloat` decides about `.0`. */
export function spellScalar(value: Scalar, like: string, isFloat: boolean, path: Path): string {
  if (typeof value === 'string') return spellString(value, like);
  if (typeof value === 'boolean') return String(value);
  if (value instanceof DateTime) return /^[\d-]{10} /.test(like) ? value.text.replace('T', ' ') : value.text;
  if (typeof value !== 'number' && typeof value !== 'bigint') {
    throw new EditError(
      path,
      value === null ? 'TOML has no null. Remove the key instead.' : 'TOML cannot store binary data.',
    );
  }
  const old = /^[+-]?(\d[\w.+-]*|inf|nan)$/.test(like) && !/^\d{4}-/.test(like) ? like : '';
  if (typeof value === 'bigint' && !isInt64(value)) throw new EditError(path, 'a TOML integer has at most 64 bits.');
  const wantsFloat = old ? !old.startsWith('0x') && /[.en]/i.test(old) : isFloat;
  const isInteger = typeof value === 'bigint' || (Number.isSafeInteger(value) && !wantsFloat);
  return regroup(isInteger ? spellInteger(value, old) : spellFloat(value, old), old);
}
