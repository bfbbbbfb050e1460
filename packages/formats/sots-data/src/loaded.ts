// What every `resolve` shares.
import { type Diagnostic, type Document, formatPath, type Path } from '@fl/core';
import { locate } from '@fl/core/format';
import type { Code } from './codes';

/** Something that `resolve` had to skip or work around. */
export interface Problem {
  kind: 'MissingBlock' | 'MissingKey' | 'BadValue' | 'Unparsed' | 'Duplicate' | 'IoError' | 'Syntax';
  file: string;
  /** From 1; 0 for a missing file. */
  line: number;
  /** The value's path; empty for a syntax error. */
  key: string;
  message: string;
}

const KINDS: Partial<Record<Code | keyof typeof import('@fl/core/codes').codes, Problem['kind']>> = {
  'sots/missing-block': 'MissingBlock',
  'file/empty': 'MissingBlock',
  'schema/missing-key': 'MissingKey',
  'schema/wrong-type': 'BadValue',
  'schema/wrong-length': 'BadValue',
  'schema/out-of-range': 'BadValue',
  'sots/bad-row': 'Unparsed',
  'sots/unparsed-allows': 'Unparsed',
  'sots/nameless-block': 'Unparsed',
  'sots/repeated-key': 'Duplicate',
  'sots/duplicate-id': 'Duplicate',
  'sots/duplicate-name': 'Duplicate',
  'sots/duplicate-string': 'Duplicate',
  'sots/duplicate-tech': 'Duplicate',
  'file/unreadable': 'IoError',
  'text/binary': 'IoError',
  'limit/exceeded': 'IoError',
  'sots/unclosed-block': 'Syntax',
  'sots/surplus-brace': 'Syntax',
  'sots/unclosed-quote': 'Syntax',
  'sots/stray-quote': 'Syntax',
  'sots/missing-value': 'Syntax',
};

export function problemsOf<V>(
  document: Document<V>,
  diagnostics: readonly Diagnostic[] = document.diagnostics,
): Problem[] {
  return diagnostics.flatMap(({ code, line = 1, path, message }) => {
    const kind = KINDS[code as Code];
    if (!kind) return [];
    return {
      kind,
      file: document.path,
      line,
      key: formatPath(path),
      message: kind === 'Syntax' ? `recovered: ${message}` : message,
    };
  });
}

/** The line of a value, or of its key if it is a block. */
export function lineOf<V>(document: Document<V>, path: Path): number {
  return locate(document, { path, key: true }).line ?? 1;
}

/** The items that are valid. */
export function present<Item>(items: readonly (Item | undefined)[] | undefined): Item[] {
  return items?.filter((item) => item !== undefined) ?? [];
}

/** The game takes any whole number for a flag. */
export function toFlag(value: boolean | number | undefined): boolean | undefined {
  return value === undefined ? undefined : Boolean(value);
}

/** Some keys of a record, where it has them. */
export function pick<T extends object, K extends keyof T>(
  record: T | undefined,
  keys: readonly K[],
): { -readonly [P in K]?: T[P] } {
  return Object.fromEntries(keys.flatMap((key) => (record?.[key] === undefined ? [] : [[key, record[key]]]))) as Pick<
    T,
    K
  >;
}

/** A record without its keys that are `undefined`. */
export function defined<T extends object>(record: T): T {
  return pick(record, Object.keys(record) as (keyof T)[]) as T;
}

/** Gives plain data some lookups. They are not enumerable, so the result still copies, compares and prints as data. */
export function withMethods<Data extends object, Methods extends object>(data: Data, methods: Methods): Data & Methods {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(data, name, { value });
  return data as Data & Methods;
}
