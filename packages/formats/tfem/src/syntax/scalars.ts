import { EditError, type Path, type Value } from '@fl/core';
import { show, spellNumber } from '@fl/core/format';
import type { Field } from '@fl/core/schema';

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/;
const BOOLEAN = /^(true|false)$/i;
const NEEDS_QUOTES = /^$|[\0- {}:;,#]|\/[/*]|\/$|^[\\\ufeff]/;
/** As the grammar's `key`. */
const KEY = /^(?:[^\0- {}:;,"#/]|\/(?![/*])|:(?=\\))+$/;

export const wantsText = (field: Field | undefined): boolean => field?.type === 'text' || field?.type === 'choice';

/** The value of a word or of quoted text. A word is text where the field wants text. */
export function readScalar(spelling: string, field: Field | undefined): Value {
  if (spelling.startsWith('"')) return spelling.slice(1, -1);
  if (wantsText(field)) return spelling;
  if (field?.type === 'flag' && (spelling === '0' || spelling === '1')) return spelling === '1';
  if (NUMBER.test(spelling)) return Number(spelling) + 0;
  return BOOLEAN.test(spelling) ? spelling.toLowerCase() === 'true' : spelling;
}

function printBoolean(value: boolean, field: Field | undefined, old: string): string {
  if (field?.type === 'flag' && (old === '0' || old === '1')) return value ? '1' : '0';
  if (old === 'TRUE' || old === 'FALSE') return String(value).toUpperCase();
  if (old === 'True' || old === 'False') return value ? 'True' : 'False';
  return String(value);
}

/** Prints a scalar in the style of `old`. */
export function printScalar(value: Value, field: Field | undefined, path: Path, old = ''): string {
  if (typeof value === 'boolean') return printBoolean(value, field, old);
  if (typeof value === 'number' && Number.isFinite(value)) return spellNumber(value, old, { plain: true });
  if (typeof value !== 'string') throw new EditError(path, `TFEM has no way to write ${show(value)} here.`);
  if (/["\r\n]/.test(value))
    throw new EditError(
      path,
      'TFEM text cannot contain a double quote or a line break, because the format has no escapes.',
    );
  const isAmbiguous = !wantsText(field) && (NUMBER.test(value) || BOOLEAN.test(value));
  return old.startsWith('"') || isAmbiguous || NEEDS_QUOTES.test(value) ? `"${value}"` : value;
}

/** Refuses a key that would not be read back as one. */
export function printKey(key: string, path: Path): string {
  if (!KEY.test(key)) throw new EditError(path, 'a key must be one word without punctuation.');
  return key;
}
