import { EditError, type Path, type Span, type Value, type ValueRecord } from '@fl/core';
import {
  type CommentStyle,
  EntryEditor,
  indentAt,
  isRearranged,
  type ListChange,
  type Place,
  type Reporter,
  type Splicer,
  type Tree,
} from '@fl/core/format';
import { replaceCell, requireRecord, visualColumn, widthOf } from '@fl/core/internal';
import type { Field } from '@fl/core/schema';
import type { Code } from '../codes';
import {
  isUnterminated,
  readToken,
  reportUnterminated,
  spellToken,
  type TokenType,
  tokenTypeOf,
  trimBlanks,
} from '../tokens';
import { Kind } from './rows.generated';
import { checkSeparator } from './separator';

/** What the rows of one kind of file look like. */
export interface Layout {
  /** The record of one row. Its keys are the columns, in order. */
  row: Field;
  /** A row as the game's files have it, which fresh rows imitate. */
  example: readonly string[];
  comments: CommentStyle;
  /** Whether tokens of the right number can be a row at all. */
  fits?(tokens: readonly string[]): boolean;
}

function columnsOf({ row }: Layout): [name: string, type: TokenType][] {
  return Object.entries(row.fields ?? {}).map(([name, field]) => [name, tokenTypeOf(field)]);
}

/** A row's tokens, each in the manner of the one above it. */
function spellRow(layout: Layout, value: Value, like: readonly string[], path: Path): string[] {
  const row = requireRecord(value, path, Object.keys(layout.row.fields ?? {}));
  const tokens = columnsOf(layout).map(([name, type], index) => {
    const cell = row[name];
    if (cell === undefined)
      throw new EditError([...path, name], 'every row needs this value, because columns are identified by position.');
    return spellToken(cell, type, like[index] ?? '', [...path, name]);
  });
  if (layout.fits?.(tokens) ?? true) return tokens;
  throw new EditError(path, `the result would not be a valid row. A row looks like this: ${layout.example.join(' ')}`);
}

/** Fresh rows, in aligned columns. */
export function printRows(layout: Layout, rows: readonly Value[], key: string, aligned: boolean): string[] {
  const spelled = rows.map((row, index) => spellRow(layout, row, layout.example, [key, index]));
  const widths = layout.example.map((_, column) =>
    spelled.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (token: string, column: number): string => (aligned ? token.padEnd((widths[column] ?? 0) + 1) : token);
  return spelled.map((row) => trimBlanks(row.map(pad).join(' ')));
}

/** The rows of a file that fit a layout. The others are reported and left alone. */
export class Table {
  readonly values: ValueRecord[] = [];
  readonly unread: Span[] = [];
  readonly #rows: number[] = [];
  readonly #tree: Tree;
  readonly #layout: Layout;
  readonly #columns: ReturnType<typeof columnsOf>;

  constructor(tree: Tree, layout: Layout, report: Reporter<Code>) {
    this.#tree = tree;
    this.#layout = layout;
    this.#columns = columnsOf(layout);
    for (const row of tree.children(0)) if (tree.kind(row) === Kind.row) this.#read(row, report);
    checkSeparator(tree.text, this, this.#columns.length, report);
  }

  #read(row: number, report: Reporter<Code>): void {
    const tree = this.#tree;
    const last = tree.after(row) - 1;
    const tokens: string[] = [];
    for (let token = row + 1; token <= last; token++) tokens.push(tree.spelling(token));
    if (isUnterminated(tree.spelling(last))) reportUnterminated(report, tree.start(last), tree.end(last));
    const isComplete = tokens.length === this.#columns.length;
    if (isComplete && (this.#layout.fits?.(tokens) ?? true)) {
      this.#rows.push(row);
      const value: Record<string, Value> = {};
      this.#columns.forEach(([name, type], index) => {
        value[name] = readToken(tokens[index] ?? '', type);
      });
      this.values.push(value);
      return;
    }
    this.unread.push(tree.span(row));
    const problem = isComplete
      ? 'is not a valid row'
      : `should have ${this.#columns.length} values, but has ${tokens.length}`;
    const columns = this.#columns.map(([name]) => name).join(', ');
    report.error('sots/bad-row', tree.span(row), `This line ${problem}. It is skipped.`, {
      hint: `Write these values: ${columns}. For example: ${this.#layout.example.join(' ')}`,
    });
  }

  span(index: number): Span {
    return this.#tree.span(this.#rows[index] as number);
  }

  /** Finds a path below the list of rows. */
  locate([index, column, ...deeper]: Path): Place | undefined {
    const tree = this.#tree;
    if (index === undefined) return { kind: 'list', ...tree.span(0) };
    const row = typeof index === 'number' ? this.#rows[index] : undefined;
    if (row === undefined || deeper.length > 0) return undefined;
    if (column === undefined) return { kind: 'row', ...tree.span(row) };
    const at = this.#columns.findIndex(([name]) => name === column);
    return at < 0 ? undefined : { kind: tree.kindName(row + 1 + at), ...tree.span(row + 1 + at) };
  }

  /** Writes a change to the rows. `remove` takes over the removal of a row for good. */
  write(splicer: Splicer, change: ListChange, remove?: (index: number, lines: Span) => void): void {
    const tree = this.#tree;
    for (const [index, { before, after, path }] of change.changed) {
      const tokens = tree.children(this.#rows[index] as number);
      const spelled = this.#spellLike(tokens, after, path);
      for (const [at, [name]] of this.#columns.entries()) {
        if ((before as ValueRecord)[name] === (after as ValueRecord)[name]) continue;
        replaceCell(splicer, tree.span(tokens[at] as number), spelled[at] as string, this.#layout.comments);
      }
    }
    if (!isRearranged(change)) return;
    const entries = this.#rows.map((node) => ({ ...tree.span(node), node }));
    new EntryEditor(splicer, { entries, comments: this.#layout.comments }).editList(change, {
      print: ({ value, path }, { beside }) => [this.#print(value, beside?.node, path)],
      remove,
    });
  }

  #spellLike(tokens: readonly number[], value: Value, path: Path): string[] {
    const like = tokens.map((token) => this.#tree.spelling(token));
    return spellRow(this.#layout, value, like, path);
  }

  /** A new row whose tokens stand under those of an old one. */
  #print(value: Value, model: number | undefined, path: Path): string {
    const tree = this.#tree;
    if (model === undefined) return spellRow(this.#layout, value, this.#layout.example, path).join(' ');
    const tokens = tree.children(model);
    const gaps = tokens.map((token, at) =>
      at === 0 ? indentAt(tree.text, tree.start(token)) : tree.text.slice(tree.end(token - 1), tree.start(token)),
    );
    const isAligned = gaps.slice(1).some((gap) => gap.length > 1);
    return this.#spellLike(tokens, value, path).reduce((line, spelling, at) => {
      const gap = gaps[at] ?? '';
      const token = tokens[at] as number;
      if (at === 0 || !isAligned || gap.includes('\t')) return line + (at === 0 ? gap : gap || ' ') + spelling;
      // Numbers line up at their right edge.
      const column = /^[-+.\d]/.test(spelling)
        ? visualColumn(tree.text, tree.end(token)) - spelling.length
        : visualColumn(tree.text, tree.start(token));
      return line + ' '.repeat(Math.max(1, column - widthOf(line))) + spelling;
    }, '');
  }
}
