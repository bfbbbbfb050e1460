import type { Path } from '@fl/core';
import {
  Confidence,
  defineFormat,
  type FormatWith,
  type Reporter,
  type Sound,
  type Subject,
  type SymbolPlan,
  type Syntax,
} from '@fl/core/format';
import { choice, defineSchema, type Field, list, record, text } from '@fl/core/schema';
import type { Code } from '../codes';

import { each } from '../symbols';
import { checkRepeatedRows } from './repeated-rows';

/** The format of a file that is a list of rows. */
export type TableFormat<Row> = FormatWith<'stringify' | 'counts', { rows: Row[] }>;

interface TableDefinition<Row> {
  id: string;
  title: string;
  /** What its files are called, in lower case. */
  names: readonly string[];
  row: Field<Row>;
  syntax(row: Field): Syntax<string>;
  /** The columns that together tell a row from every other. */
  identity: readonly (keyof Row & string)[];
  /** Whether a second row with the same identity is as good as the first, and so is not reported. */
  mayRepeat?: boolean;
  symbols?(row: Sound<Row>, path: Path): SymbolPlan[];
  check?(rows: readonly (Sound<Row> | undefined)[], report: Reporter<Code>): void;
}

/** For a value that no released table has. */
export const UNTRIED = { severity: 'warning', outcome: 'It is not known how the game handles this value.' } as const;

/** A cell that must not be empty. */
export const filled = (description: string) => text(description, { minLength: 1 });

/** A cell with one of some words. */
export const oneOf = (description: string, words: readonly string[]) =>
  choice(description, words, { anyCase: true, outOfRange: UNTRIED });

/** Makes the format of a table that the game knows by its file name. */
export function defineTable<Row>(table: TableDefinition<Row>): TableFormat<Row> {
  const { id, title, names, row, identity, symbols } = table;
  const rowsOf = ({ value }: Subject<{ rows: Row[] }>) => (value.rows ?? []) as (Sound<Row> | undefined)[];
  return defineFormat({
    id,
    title: `Sword of the Stars ${title}`,
    extensions: [...new Set(names.map((name) => name.slice(name.lastIndexOf('.'))))],
    syntax: table.syntax(row),
    schema: defineSchema(record(`The ${title}.`, { rows: list('The rows, one per line.', row) })),
    idKeys: [identity.join('+')],
    detect: ({ name }) => (names.includes(name) ? Confidence.certain : Confidence.none),
    check(subject, report) {
      if (!table.mayRepeat) checkRepeatedRows(rowsOf(subject), identity, report as Reporter<Code>);
      table.check?.(rowsOf(subject), report as Reporter<Code>);
    },
    ...(symbols && { symbols: (subject: Subject<{ rows: Row[] }>) => each(rowsOf(subject), ['rows'], symbols) }),
    counts: (subject) => ({ rows: rowsOf(subject).length }),
  });
}
