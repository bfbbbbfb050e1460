import { EditError, equal, type Span, type Value } from '@fl/core';
import {
  type Arrival,
  type Change,
  indentAt,
  isRearranged,
  isRecord,
  type ListChange,
  paddingAfter,
  planList,
  type RecordChange,
  Splicer,
  skipBlanks,
  skipBlanksBack,
  spellNumber,
  spliceLineList,
  type Tree,
} from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import { countFor } from '../counts';
import { findIndexComments, numberedLike, renumber } from '../index-comments';
import { Printer, type Style, terminated } from './print';
import { Row } from './row';
import { spellScalar } from './scalars';
import { type Shape, type Slot, type Statement, shapeOf } from './shape';
import { type Print, StatementSplicer } from './statement-splicer';
import { styleOf } from './style';

/** Turns a change of the value into splices of statements. */
export class Writer {
  readonly splicer: Splicer;
  readonly #tree: Tree;
  readonly #statements: StatementSplicer;
  readonly #style: Style;

  constructor(tree: Tree, unread: readonly Span[]) {
    this.splicer = new Splicer(tree.text);
    this.#tree = tree;
    this.#style = styleOf(tree);
    this.#statements = new StatementSplicer(this.splicer, tree, this.#style, unread);
  }

  record(shape: Extract<Shape, { kind: 'record' }>, field: Field | undefined, change: RecordChange): void {
    const { entries, body } = shape;
    for (const [key, inner] of change.changed) this.#slot(entries.get(key) as Slot, inner);
    for (const key of change.removed)
      for (const statement of entries.get(key)?.statements ?? []) this.#statements.remove(statement);
    if (change.added.length === 0) return;

    const order = Object.keys(field?.fields ?? {});
    const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
    const kept = [...entries.values()].filter(({ key }) => !change.removed.includes(key));
    const added = change.added.toSorted((a, b) => rank(a) - rank(b));
    const printOf =
      (keys: string[]): Print =>
      (printer) =>
        keys.flatMap((key) =>
          this.#aligned(
            printer.entry(key, change.after[key] as Value, field && childField(field, key), [...change.path, key]),
            kept,
          ),
        );
    const [first] = kept.length > 0 ? kept : entries.values();
    if (!first) {
      this.#statements.fill(body, printOf(added));
      return;
    }
    const anchorOf = (key: string) => kept.findLast((slot) => rank(slot.key) <= rank(key))?.statements.at(-1);
    for (const anchor of new Set(added.map(anchorOf))) {
      const print = printOf(added.filter((key) => anchorOf(key) === anchor));
      this.#statements.insert(anchor ?? (first.statements[0] as Statement), anchor ? 'after' : 'before', print);
    }
  }

  /** Pads a new setting's value into the column that its neighbours keep. */
  #aligned(lines: string[], neighbours: readonly Slot[]): string[] {
    const tree = this.#tree;
    const [, key, rest] = (lines.length === 1 && /^([^ ]+:) ([^{].*)$/.exec(lines[0] ?? '')) || [];
    if (key === undefined) return lines;
    const paddings = neighbours.flatMap(({ statements: [statement] }) => {
      const value = statement?.block === undefined ? statement?.values[0] : undefined;
      if (!statement || value === undefined) return [];
      const blanks = skipBlanksBack(tree.text, tree.start(value));
      return [
        {
          key: tree.text.slice(tree.start(statement.node), blanks),
          blanks: tree.text.slice(blanks, tree.start(value)),
        },
      ];
    });
    return [key + (paddingAfter(key, paddings) || ' ') + rest];
  }

  #slot(slot: Slot, change: Change): void {
    const shape = shapeOf(this.#tree, slot);
    const { field, key } = slot;
    if (shape.kind === 'record' && change.kind === 'record') this.record(shape, field, change);
    else if (shape.kind === 'named' && change.kind === 'record' && change.removed.length === 0) {
      this.#named(shape, change);
    } else if (shape.kind === 'list' && change.kind === 'list' && shape.statement.block !== undefined) {
      if (shape.items.length === 0)
        this.#statements.fill(shape.statement.block, (printer) => printer.items(key, change.after, field, change.path));
      else
        this.#items(shape.items, change, (printer, { value, index }) =>
          printer.item(key, value, field?.item, [...change.path, index]),
        );
      this.#recount(shape, change.after.length);
    } else if (shape.kind === 'repeated' && change.kind === 'list') {
      if (field || (change.after.length > 1 && change.after.every(isRecord))) {
        this.#items(shape.items, change, (printer, { value, index }) =>
          printer.entry(key, value, field?.item, [...change.path, index]),
        );
      } else this.#gather(slot, shape.items, change);
    } else if (shape.kind === 'scalar' || shape.kind === 'tuple') {
      const row = new Row(this.#tree, shape.statement?.values ?? [], field, change);
      if (!row.overwrite(this.splicer)) this.#rewrite(slot, change, change.kind === 'list' ? row : undefined);
    } else this.#rewrite(slot, change);
  }

  /** An item that is one key needs braces to hold a second. */
  #named(
    { statement, entries }: Extract<Shape, { kind: 'named' }>,
    { changed, added, after, path }: RecordChange,
  ): void {
    for (const [name, inner] of changed) this.#slot(entries.get(name) as Slot, inner);
    if (added.length === 0) return;
    const { start, end } = this.#tree.span(statement.node);
    const rest = this.#statements.inline((printer) =>
      added.flatMap((key) => printer.entry(key, after[key] as Value, undefined, [...path, key])),
    );
    this.splicer.insertBefore(start, '; { ');
    this.splicer.insertAfter(end, `; ${rest} }`);
  }

  /** An unknown key is a list only while two or more blocks repeat it. Otherwise they go into one counted block. */
  #gather(slot: Slot, items: Slot[], change: ListChange): void {
    const [tree, { key, statements }] = [this.#tree, slot];
    // A block that becomes another kind of thing is a new item.
    const isKept = (source: number | undefined): boolean => change.changed.get(source ?? -1)?.kind !== 'replace';
    const inPlace = {
      ...change,
      sources: change.sources.map((source) => (isKept(source) ? source : undefined)),
      changed: new Map([...change.changed].filter(([source]) => isKept(source))),
    };
    const { staying, moved } = planList(inPlace);
    const run = statements.slice(staying[0], (staying.at(-1) ?? -1) + 1);
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last) {
      this.#rewrite(slot, change);
      return;
    }
    if (run.slice(1).some(({ node }, index) => node !== tree.after((run[index] as Statement).node)))
      throw new EditError(change.path, 'its blocks would have to share one list, but other keys stand between them.');
    for (const index of [...staying, ...moved]) {
      const { start, end } = tree.span(statements[index]?.key as number);
      const colon = skipBlanks(tree.text, end);
      this.splicer.replace({ start, end: tree.text[colon] === ':' ? colon + 1 : end }, ';');
    }
    this.#items(items, inPlace, (printer, { value, index }) =>
      printer.item(key, value, undefined, [...change.path, index]),
    );
    this.#statements.insert(first, 'before', () => [`${key}: ${change.after.length} {`]);
    this.#statements.insert(last, 'after', () => ['}']);
  }

  /** Prints a value anew, where it has become another kind of thing. A `row` stays on its line, with its comment. */
  #rewrite({ key, field, statements, isItem }: Slot, { after, path }: Change, row?: Row): void {
    const statement = statements.at(-1) as Statement;
    const span = this.#tree.span(statement.node);
    const { text } = this.#tree;
    const printer = new Printer(
      { ...this.#style, semicolons: false, inline: row !== undefined || !this.#statements.linesOf(statement) },
      (value, inner, at) =>
        row && at.length === path.length + 1 ? row.cell(value, at.at(-1) as number) : spellScalar(value, inner, at),
    );
    const isRepeated =
      isItem &&
      statement.key !== undefined &&
      field &&
      this.#tree.spelling(statement.key).toLowerCase() === key.toLowerCase();
    const lines =
      isItem && !isRepeated ? printer.item(key, after, field, path) : printer.entry(key, after, field, path);
    const between = this.#statements.linesOf(statement)
      ? this.splicer.endingAt(span.start) + indentAt(text, span.start)
      : ' ';
    const isFollowed = statement.block !== undefined && between === ' ';
    this.splicer.replace(span, isFollowed ? terminated(lines.join(between)) : lines.join(between));
    for (const loser of statements.slice(0, -1)) this.#statements.remove(loser);
  }

  #recount({ statement, items, skipped }: Extract<Shape, { kind: 'list' }>, length: number): void {
    const tree = this.#tree;
    const [count] = statement.values;
    if (length === items.length) return;
    if (count !== undefined) {
      const old = { declared: Number(tree.spelling(count)), found: items.length, skipped: skipped.length };
      this.splicer.replace(tree.span(count), spellNumber(countFor(length, old), tree.spelling(count)));
    } else if (length === 0 && statement.key !== undefined) {
      // Without a count or a row, nothing would tell the block from a record.
      const colon = skipBlanks(tree.text, tree.end(statement.key));
      if (tree.text[colon] === ':') this.splicer.insertAfter(colon + 1, ' 0');
      else this.splicer.insertAfter(tree.end(statement.key), ': 0');
    }
  }

  #items(items: Slot[], change: ListChange, print: (printer: Printer, arrival: Arrival) => string[]): void {
    const { text } = this.#tree;
    for (const [index, inner] of change.changed) this.#slot(items[index] as Slot, inner);
    if (!isRearranged(change)) return;
    const statements = items.map((item) => item.statements[0] as Statement);
    const comments = findIndexComments(
      text,
      statements.map((statement) => this.#statements.head(statement)),
    );
    renumber(this.splicer, comments, change);
    const lines = statements.map((statement) => this.#statements.linesOf(statement));
    if (!lines.every((span) => span !== undefined)) {
      this.#rearrangeInline(statements, change, print);
      return;
    }
    const printLike = (arrival: Arrival, neighbour = 0): string[] => {
      const model = statements[neighbour] as Statement;
      const span = this.#tree.span(model.node);
      const inline =
        model.block !== undefined &&
        !/[\r\n]/.test(text.slice(span.start, span.end)) &&
        this.#tree.after(model.block) > model.block + 2;
      const ending = model.block === undefined && text[span.end] === ';' ? ';' : '';
      const printed = print(new Printer({ ...this.#style, inline }), arrival).map(
        (line) => indentAt(text, span.start) + line + ending,
      );
      return numberedLike(text, comments[neighbour], arrival.index, printed);
    };
    const remove = (index: number): void => this.#statements.remove(statements[index] as Statement);
    spliceLineList(this.splicer, { items: lines, emptyAt: 0, print: printLike, remove }, change);
  }

  #rearrangeInline(
    statements: Statement[],
    change: ListChange,
    print: (printer: Printer, arrival: Arrival) => string[],
  ): void {
    const { staying, removed, moved, arrivals } = planList(change);
    const at = (index: number): Statement => statements[index] as Statement;
    const spans = moved.map((index) => this.#statements.withComments(at(index)));
    const taken = this.splicer.take(spans);
    const movedText = new Map(moved.map((index, rank) => [index, taken[rank] ?? '']));
    const commented = new Set(moved.filter((index, rank) => !equal(spans[rank], this.#tree.span(at(index).node))));
    for (const span of spans) this.splicer.remove(span);
    for (const index of [...removed, ...moved]) this.#statements.remove(at(index));
    for (const [anchor, group] of arrivals) {
      this.#statements.insert(
        at(anchor < 0 ? (staying[0] ?? 0) : anchor),
        anchor < 0 ? 'before' : 'after',
        (printer) => group.flatMap((arrival) => movedText.get(arrival.source ?? -1) ?? print(printer, arrival)),
        group.some(({ source }) => commented.has(source ?? -1)),
      );
    }
  }
}
