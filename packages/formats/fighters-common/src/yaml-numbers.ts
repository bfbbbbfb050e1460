// The game reads YAML with yaml-cpp, which passes the text of a number to a C++ stream. The rules differ from YAML 1.2:
// a whole number follows C (a leading zero means octal), and other numbers cannot have a prefix.
import { formatPath, type Path } from '@fl/core';
import { type Details, isList, isRecord, type Subject } from '@fl/core/format';
import { childField, type Field, variantFor } from '@fl/core/schema';

/** A number that the game does not read as YAML does. */
export interface MisreadNumber<V> {
  path: Path;
  message: string;
  details: Details<V>;
}

/** The number that the game reads from a text, or `undefined` if it cannot read one. */
type NumberReader = (spelling: string) => number | undefined;

const LARGEST_INT = 2 ** 31 - 1;
const PREFIX = /0[xo]/;
/** Matches the text of a scalar without its anchor, tag and quotes. Does not match an alias. */
const SPELLING = /(?<=^|[\s"'])[-+.\d][-+.\w]*(?=["']?$)/;

function readInt(spelling: string): number | undefined {
  const [, sign, hex, octal, decimal] = /^([-+]?)(?:0x([\da-f]+)|(0[0-7]*)|([1-9]\d*))$/i.exec(spelling) ?? [];
  if (sign === undefined) return undefined;
  const size = octal ? Number.parseInt(octal, 8) : Number(decimal ?? `0x${hex}`);
  const value = sign === '-' ? -size : size;
  return value >= -LARGEST_INT - 1 && value <= LARGEST_INT ? value : undefined;
}

function readFloat(spelling: string): number | undefined {
  return PREFIX.test(spelling) ? undefined : Number(spelling);
}

function causeOf(spelling: string, value: number, isWhole: boolean): string {
  if (isWhole && Math.abs(value) > LARGEST_INT)
    return `The largest whole number that the game reads is ${LARGEST_INT}.`;
  if (PREFIX.test(spelling)) return 'The game does not accept this prefix here.';
  if (/[.e]/i.test(spelling)) return 'A whole number cannot have a decimal point or an exponent.';
  return spelling.startsWith('+')
    ? 'The game does not accept a plus sign here.'
    : 'A leading zero makes a whole number octal.';
}

function* numbersIn(declared: Field, value: unknown, path: Path): Generator<[Path, number, Field]> {
  const field = variantFor(declared, value as never);
  if (typeof value === 'number') yield [path, value, field];
  if (!isList(value) && !isRecord(value)) return;
  for (const [step, child] of isList(value) ? value.entries() : Object.entries(value)) {
    const described = typeof child === 'string' ? undefined : childField(field, step);
    if (described) yield* numbersIn(described, child, [...path, step]);
  }
}

/**
 * Finds the numbers in a YAML file that the game rejects or misreads. `readers` lists keys that have their own rules.
 */
export function* misreadNumbers<V>(
  { document, value: valid }: Subject<V>,
  readers: ReadonlyMap<unknown, NumberReader> = new Map(),
): Generator<MisreadNumber<V>> {
  const { schema } = document.format;
  // Finding a number's place is the costly part, and a mission is mostly positions.
  const hasPrefix = PREFIX.test(document.text);
  for (const [path, value, { type }] of schema ? numbersIn(schema, valid, []) : []) {
    const isWhole = type === 'integer';
    const node = isWhole || (hasPrefix && type === 'number') ? document.node(path) : undefined;
    const match = node && SPELLING.exec(node.text);
    if (!match) continue;
    const [spelling] = match;
    const read = (readers.get(path.at(-1)) ?? (isWhole ? readInt : readFloat))(spelling);
    if (read === value) continue;
    const outcome =
      read === undefined
        ? 'cannot read it as a number, so it rejects the file or uses a default'
        : `reads it as ${read}`;
    const start = node.start + match.index;
    const edits = [{ start, end: start + spelling.length, text: String(value) }];
    const isFixable = !isWhole || readInt(String(value)) === value;
    yield {
      path,
      message: `${formatPath(path)} is written ${spelling}, and the game ${outcome}. ${causeOf(spelling, value, isWhole)}`,
      details: isFixable
        ? { hint: `Write ${value}.`, fix: { title: `Change to ${value}`, safe: true, edits } }
        : { hint: 'Write a smaller number.' },
    };
  }
}
