import type { Value } from '@fl/core';
import { entriesOf, getKey, isList, isRecord, spellNumber } from '@fl/core/format';

/** How one cell is read and written. Text that does not fit its type is read as a string, and written back as it is. */
export interface CellType {
  kind: 'integer' | 'enum' | 'flag' | 'course' | 'ammo' | 'time' | 'word' | 'text';
  /** What a value must be, in words. */
  expects: string;
  /** The names of an enum, or of the parts of a dotted cell. */
  names?: readonly string[];
  read(text: string): Value;
  /** `like` is the cell's old spelling. Gives `undefined` for a value that the cell cannot hold. */
  spell(value: Value, like: string): string | undefined;
}

const MOST_DIGITS = 15;
const ZERO = 48;

/** The whole number that a text is, or a part of it. Most cells are one, and a regular expression takes twice as long. */
export function readInteger(text: string, start = 0, end = text.length): number | undefined {
  const isNegative = text[start] === '-';
  const first = isNegative || text[start] === '+' ? start + 1 : start;
  if (first >= end || end - first > MOST_DIGITS) return undefined;
  let number = 0;
  for (let at = first; at < end; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    number = number * 10 + digit;
  }
  // Subtracting never gives -0.
  return isNegative ? 0 - number : number;
}

/** Never a fraction: in these files a dot separates two numbers. */
function spellInteger(value: Value | undefined, like = ''): string | undefined {
  if (typeof value !== 'number' || !Number.isSafeInteger(value)) return undefined;
  const old = readInteger(like);
  if (old === undefined) return String(value);
  return old === value ? like : spellNumber(value, like, { plain: true });
}

function spellPlainly(value: Value, like: string): string | undefined {
  return typeof value === 'string' ? value : spellInteger(value, like);
}

function readDotted(text: string): number[] | undefined {
  const parts: number[] = [];
  for (let start = 0; start <= text.length; ) {
    const dot = text.indexOf('.', start);
    const end = dot < 0 ? text.length : dot;
    const part = readInteger(text, start, end);
    if (part === undefined) return undefined;
    parts.push(part);
    start = end + 1;
  }
  return parts;
}

function spellDotted(parts: readonly (Value | undefined)[], like: string): string | undefined {
  const old = like.split('.');
  const spelled = parts.map((part, index) => spellInteger(part, old[index]));
  return spelled.length === 0 || spelled.includes(undefined) ? undefined : spelled.join('.');
}

/** A record's values in the order of `names`, unless it has another key. */
function partsOf(value: Value, names: readonly string[]): (Value | undefined)[] | undefined {
  if (!isRecord(value) || entriesOf(value).some(([key]) => !names.includes(key))) return undefined;
  return names.map((name) => getKey(value, name));
}

export function byName(names: readonly string[], parts: readonly number[]): Record<string, number> {
  const named: Record<string, number> = {};
  for (let at = 0; at < names.length && at < parts.length; at++) named[names[at] as string] = parts[at] as number;
  return named;
}

export const integer: CellType = {
  kind: 'integer',
  expects: 'a whole number',
  read: (text) => readInteger(text) ?? text,
  spell: spellPlainly,
};

/** Text that may hold spaces. A row has at most one such cell. */
export const text: CellType = { kind: 'text', expects: 'text', read: (text) => text, spell: spellPlainly };

/** Text without spaces. */
export const word: CellType = { ...text, kind: 'word' };

export const flag: CellType = {
  kind: 'flag',
  expects: 'true or false',
  names: ['false', 'true'],
  read(text) {
    const number = readInteger(text);
    return number === 0 || number === 1 ? number === 1 : (number ?? text);
  },
  spell: (value, like) => spellPlainly(typeof value === 'boolean' ? Number(value) : value, like),
};

export const time: CellType = {
  kind: 'time',
  expects: 'a time as four digits, such as "0600"',
  read: (text) => (/^\d{1,3}$/.test(text) ? text.padStart(4, '0') : text),
  spell: (value) => spellPlainly(value, ''),
};

/** A name that the file holds as its place in a list. A number that has no name stays a number. */
export function named(names: readonly string[]): CellType {
  return {
    kind: 'enum',
    expects: `one of ${names.join(', ')}`,
    names,
    read(text) {
      const number = readInteger(text);
      return number === undefined ? text : (names[number] ?? number);
    },
    spell(value, like) {
      const isName = typeof value === 'string' && /[a-z]/i.test(value);
      if (!isName) return spellPlainly(value, like);
      return names.includes(value) ? spellInteger(names.indexOf(value), like) : undefined;
    },
  };
}

const COURSE_PARTS = ['heading', 'distance'];

export const course: CellType = {
  kind: 'course',
  expects: 'a heading and a distance in whole numbers, such as { heading: 225, distance: 2000 }',
  names: COURSE_PARTS,
  read(text) {
    const parts = readDotted(text);
    return parts?.length === 2 ? byName(COURSE_PARTS, parts) : text;
  },
  spell: (value, like) => (typeof value === 'string' ? value : spellDotted(partsOf(value, COURSE_PARTS) ?? [], like)),
};

/** Quantities by slot name, of which any may be left out for 0. A cell of another length is a plain list. */
export function quantities(slots: readonly string[]): CellType {
  return {
    kind: 'ammo',
    expects: `whole numbers by slot: ${slots.join(', ')}`,
    names: slots,
    read(text) {
      const parts = readDotted(text);
      return parts?.length === slots.length ? byName(slots, parts) : (parts ?? text);
    },
    spell(value, like) {
      if (typeof value === 'string') return value;
      return spellDotted(isList(value) ? value : (partsOf(value, slots)?.map((part) => part ?? 0) ?? []), like);
    },
  };
}
