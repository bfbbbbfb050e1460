import { EditError, type Path, type Value } from '@fl/core';
import { show, spellNumber, type Tree } from '@fl/core/format';
import type { Cell, Line } from './layout';

const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const WORD = 2 ** 32;
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)$/;

/** Reads a number in place. A level has half a million, and slicing each out would double the time to read it. */
function numberAt(text: string, start: number, end: number): number {
  if (end - start > EXACT_DIGITS) return Number(text.slice(start, end));
  const isNegative = text.charCodeAt(start) === MINUS;
  let digits = 0;
  let point = end - 1;
  for (let at = isNegative ? start + 1 : start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === POINT) point = at;
    else if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + code - ZERO;
    else return Number(text.slice(start, end));
  }
  // Both are exact, so their quotient is the correctly rounded value.
  const magnitude = digits / (POWERS_OF_TEN[end - 1 - point] as number);
  return isNegative ? 0 - magnitude : magnitude;
}

/** Called for a number that does not fit in 32 bits. */
export type OnOverflow = (node: number) => void;

function readCell(tree: Tree, node: number, { type, spaced }: Cell, onOverflow: OnOverflow): Value | undefined {
  if (spaced === 'quoted') return tree.spelling(node).replaceAll('"', '');
  if (type === 'text') return tree.spelling(node);
  if (type === 'upper') return tree.spelling(node).toUpperCase();
  if (type === 'scalar') return readScalar(tree.spelling(node));
  const start = tree.start(node);
  const end = tree.end(node);
  if (start === end) return undefined;
  const value = numberAt(tree.text, start, end);
  if (type === 'number' ? Math.abs(value) > 3.4e38 : value >= WORD || value < -WORD / 2) onOverflow(node);
  // Editors print 32-bit words with or without a sign, as they please.
  else if (type !== 'number') return type === 'bits' ? value >>> 0 : value | 0;
  return value;
}

/** The arguments of a setting: a number if that is all they are, and otherwise text. */
export function readScalar(spelling: string): string | number {
  return spelling.length <= EXACT_DIGITS && NUMBER.test(spelling) ? Number(spelling) + 0 : spelling;
}

/** Reads a line's fields, into `record` if it is given. */
export type LineReader = (tree: Tree, node: number, onOverflow: OnOverflow, record?: object) => Value | undefined;

function readerOf(cells: readonly (readonly [number, Cell])[], depth: number): LineReader {
  const [index, first] = cells[0] ?? [];
  if (index === undefined || !first) return () => undefined;
  if (first.path.length === depth) {
    return (tree, node, onOverflow) =>
      node + 1 + index < tree.after(node) ? readCell(tree, node + 1 + index, first, onOverflow) : undefined;
  }
  const steps = [...new Set(cells.map(([, { path }]) => path[depth] as string | number))];
  const readers = steps.map((step) =>
    readerOf(
      cells.filter(([, { path }]) => path[depth] === step),
      depth + 1,
    ),
  );
  if (typeof steps[0] === 'number') {
    return (tree, node, onOverflow) => {
      const items = readers.map((read) => read(tree, node, onOverflow));
      if (items.at(-1) === undefined) items.pop();
      return items as Value[];
    };
  }
  return (tree, node, onOverflow, record = {}) => {
    for (let at = 0; at < steps.length; at++) {
      const value = (readers[at] as LineReader)(tree, node, onOverflow);
      if (value !== undefined) (record as Record<string, Value>)[steps[at] as string] = value;
    }
    return record as Value;
  };
}

/** Works out once how a kind of line turns into a value. */
export function lineReader({ cells }: Line): LineReader {
  return readerOf([...cells.entries()], 0);
}

/** Prints a field in the style of `old`. `path` leads to the line's owner, for an error message. */
export function printCell(cell: Cell, value: Value | undefined, path: Path, old?: string): string {
  const refuse = (reason: string): never => {
    throw new EditError([...path, ...cell.path], reason);
  };
  const { type } = cell;
  if (value === undefined) return refuse('its line requires this value.');
  if (typeof value === 'string' && cell.spaced) {
    if (/[\r\n]/.test(value)) refuse('it must stay on one line.');
    if (cell.spaced === 'phrase') return value;
    return value.includes('"')
      ? refuse('it cannot contain a double quote, because the game ends the text there.')
      : `"${value}"`;
  }
  if (typeof value === 'string' && (type === 'text' || type === 'upper' || type === 'scalar')) {
    if (type === 'scalar' ? /[\r\n]/.test(value) : /[ \t\r\n]/.test(value)) {
      refuse(
        type === 'scalar'
          ? 'it must stay on one line.'
          : 'a name cannot contain a space, because the game ends the name there.',
      );
    }
    return type === 'upper' && old && old === old.toLowerCase() && old !== old.toUpperCase()
      ? value.toLowerCase()
      : value;
  }
  if (type === 'text' || type === 'upper') return refuse(`it must be text, but is ${show(value)}.`);
  if (typeof value !== 'number' || !Number.isFinite(value))
    return refuse(`it must be a number, but is ${show(value)}.`);
  if (type !== 'number' && type !== 'scalar' && !Number.isInteger(value))
    refuse(`it must be a whole number, but is ${value}.`);
  const signed = type === 'bits' && (old ?? cell.like).startsWith('-') && value < WORD ? value | 0 : value;
  return spellNumber(signed, old || cell.like, { plain: true });
}
