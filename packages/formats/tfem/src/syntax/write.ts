import type { Span, Value } from '@fl/core';
import {
  type Arrival,
  type Change,
  type CommentStyle,
  endOfLines,
  indentAt,
  isList,
  isRearranged,
  isRecord,
  type ListChange,
  lineStart,
  ownedLines,
  paddingAfter,
  planList,
  type RecordChange,
  replaceValue,
  Splicer,
  skipBlanks,
  skipBlanksBack,
  spellNumber,
  spliceLineList,
  startsLine,
  type Tree,
} from '@fl/core/format';
import { childField, type Field } from '@fl/core/schema';
import { countFor } from '../counts';
import { findIndexComments, numberedLike, renumber } from '../index-comments';
import { removeReadLines } from '../own-lines';
import { Kind } from '../tfem.generated';
import { Printer, type Style, terminated } from './print';
import { spellScalar } from './scalars';
import { type Shape, type Slot, type Statement, shapeOf } from './shape';
import { styleOf } from './style';

const COMMENTS: CommentStyle = { markers: ['//', '#'], block: ['/*', '*/'] };

type Print = (printer: Printer) => string[];

/** Turns a change of the value into splices of statements. */
export class Writer {
  readonly splicer: Splicer;
  readonly #tree: Tree;
  readonly #unread: readonly Span[];
  readonly #style: Style;

  constructor(tree: Tree, unread: readonly Span[]) {
    this.splicer = new Splicer(tree.text);
    this.#tree = tree;
    this.#unread = unread;
    this.#style = styleOf(tree);
  }

  record(shape: Extract<Shape, { kind: 'record' }>, field: Field | undefined, change: RecordChange): void {
    const { entries, body } = shape;
    for (const [key, inner] of change.changed) this.#slot(entries.get(key) as Slot, inner);
    for (const key of change.removed)
      for (const statement of entries.get(key)?.statements ?? []) this.#remove(statement);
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
      this.#fill(body, printOf(added));
      return;
    }
    const anchorOf = (key: string) => kept.findLast((slot) => rank(slot.key) <= rank(key))?.statements.at(-1);
    for (const anchor of new Set(added.map(anchorOf))) {
      const print = printOf(added.filter((key) => anchorOf(key) === anchor));
      this.#insert(anchor ?? (first.statements[0] as Statement), anchor ? 'after' : 'before', print);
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
    else if (shape.kind === 'named' && change.kind === 'record' && change.added.length + change.removed.length === 0) {
      for (const [name, inner] of change.changed) this.#slot(shape.entries.get(name) as Slot, inner);
    } else if (shape.kind === 'list' && change.kind === 'list' && shape.statement.block !== undefined) {
      if (shape.items.length === 0)
        this.#fill(shape.statement.block, (printer) => printer.items(key, change.after, field, change.path));
      else
        this.#items(shape.items, change, (printer, { value, index }) =>
          printer.item(key, value, field?.item, [...change.path, index]),
        );
      this.#recount(shape, change.after.length);
    } else if (
      shape.kind === 'repeated' &&
      change.kind === 'list' &&
      (field || (change.after.length > 1 && change.after.every(isRecord)))
    ) {
      this.#items(shape.items, change, (printer, { value, index }) =>
        printer.entry(key, value, field?.item, [...change.path, index]),
      );
    } else if (!this.#values(shape, field, change)) this.#rewrite(slot, change);
  }

  /** Writes scalars over scalars, if that is all there is to do. */
  #values(shape: Shape, field: Field | undefined, change: Change): boolean {
    const { after, before, path } = change;
    const tree = this.#tree;
    const nodes = shape.kind === 'scalar' || shape.kind === 'tuple' ? (shape.statement?.values ?? []) : [];
    const [values, olds] = [after, before].map((value) => (isList(value) ? value : [value])) as [Value[], Value[]];
    const isFlat = values.every((value) => value !== null && !isList(value) && !isRecord(value));
    const [first, last] = [nodes[0], nodes.at(-1)];
    if (first === undefined || last === undefined || !isFlat || (isList(after) && after.length < 2)) return false;
    const spell = (value: Value, index: number): string => {
      const old = tree.spelling(nodes[index] ?? last);
      const source = (change.kind === 'list' ? change.sources[index] : undefined) ?? index;
      if (value === olds[source]) return tree.spelling(nodes[source] ?? last);
      if (value === olds[index]) return old;
      return isList(after)
        ? spellScalar(value, field?.item, [...path, index], old)
        : spellScalar(value, field, path, old);
    };
    if (values.length === nodes.length) {
      for (const [index, node] of nodes.entries()) {
        replaceValue(this.splicer, tree.span(node), spell(values[index] as Value, index), COMMENTS);
      }
    } else
      replaceValue(
        this.splicer,
        { start: tree.start(first), end: tree.end(last) },
        values.map(spell).join(', '),
        COMMENTS,
      );
    return true;
  }

  /** Prints a value anew, where it has become another kind of thing. */
  #rewrite({ key, field, statements, isItem }: Slot, { after, path }: Change): void {
    const statement = statements.at(-1) as Statement;
    const span = this.#tree.span(statement.node);
    const { text } = this.#tree;
    // A row stays on its line, with its comment, when too few values are left for it to do without braces.
    const isRow = statement.block === undefined && statement.values.length > 1 && isList(after) && after.length < 2;
    const printer = new Printer({ ...this.#style, semicolons: false, inline: isRow || !this.#linesOf(statement) });
    const isRepeated =
      isItem &&
      statement.key !== undefined &&
      field &&
      this.#tree.spelling(statement.key).toLowerCase() === key.toLowerCase();
    const lines =
      isItem && !isRepeated ? printer.item(key, after, field, path) : printer.entry(key, after, field, path);
    const between = this.#linesOf(statement) ? this.splicer.endingAt(span.start) + indentAt(text, span.start) : ' ';
    const isFollowed = statement.block !== undefined && between === ' ';
    this.splicer.replace(span, isFollowed ? terminated(lines.join(between)) : lines.join(between));
    for (const loser of statements.slice(0, -1)) this.#remove(loser);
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
      statements.map((statement) => this.#head(statement)),
    );
    renumber(this.splicer, comments, change);
    const lines = statements.map((statement) => this.#linesOf(statement));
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
    const remove = (index: number): void => removeReadLines(this.splicer, lines[index] as Span, this.#unread);
    spliceLineList(this.splicer, { items: lines, emptyAt: 0, print: printLike, remove }, change);
  }

  #rearrangeInline(
    statements: Statement[],
    change: ListChange,
    print: (printer: Printer, arrival: Arrival) => string[],
  ): void {
    const { staying, removed, moved, arrivals } = planList(change);
    const at = (index: number): Statement => statements[index] as Statement;
    const taken = this.splicer.take(moved.map((index) => this.#tree.span(at(index).node)));
    const movedText = new Map(moved.map((index, rank) => [index, taken[rank] ?? '']));
    for (const index of [...removed, ...moved]) this.#remove(at(index));
    for (const [anchor, group] of arrivals) {
      this.#insert(at(anchor < 0 ? (staying[0] ?? 0) : anchor), anchor < 0 ? 'before' : 'after', (printer) =>
        group.flatMap((arrival) => movedText.get(arrival.source ?? -1) ?? print(printer, arrival)),
      );
    }
  }

  /** The code on a statement's first line, which an index comment follows. */
  #head({ node, key, block }: Statement): Span {
    const tree = this.#tree;
    const span = tree.span(node);
    if (block === undefined || !/[\r\n]/.test(tree.spelling(node))) return span;
    const isOnKeyLine = !/[\r\n]/.test(tree.text.slice(span.start, tree.start(block)));
    return { start: span.start, end: isOnKeyLine || key === undefined ? tree.start(block) + 1 : tree.end(key) };
  }

  /** A statement with its semicolon. */
  #extent({ node }: Statement): Span {
    const { start, end } = this.#tree.span(node);
    const next = skipBlanks(this.#tree.text, end);
    return { start, end: this.#tree.text[next] === ';' ? next + 1 : end };
  }

  #linesOf(statement: Statement): Span | undefined {
    const tree = this.#tree;
    const { start } = tree.span(statement.node);
    if (!startsLine(tree.text, start)) return undefined;
    // The node before is the last word of the statement above, or the block that this one opens.
    const before = statement.node - 1;
    const opensBlock = tree.kind(before) === Kind.block && tree.end(before) > start;
    const previousEnd = before === 0 ? 0 : opensBlock ? tree.start(before) + 1 : tree.end(before);
    const semicolon = /^:?[ \t]*;?/.exec(tree.text.slice(previousEnd, Math.min(start, previousEnd + 8)))?.[0] ?? '';
    return ownedLines(
      tree.text,
      this.#extent(statement),
      before === 0 ? 0 : previousEnd + semicolon.trimEnd().length,
      COMMENTS,
    );
  }

  #remove(statement: Statement): void {
    const { text } = this.#tree;
    const lines = this.#linesOf(statement);
    const { start, end } = this.#extent(statement);
    if (lines) removeReadLines(this.splicer, lines, this.#unread);
    else if (/[\r\n]/.test(text.charAt(skipBlanks(text, end))))
      this.splicer.remove({ start: skipBlanksBack(text, start), end });
    else this.splicer.remove({ start, end: skipBlanks(text, end) });
  }

  #insert(beside: Statement, side: 'before' | 'after', print: Print): void {
    const { text } = this.#tree;
    const lines = this.#linesOf(beside);
    const { start, end } = this.#extent(beside);
    if (lines) {
      const semicolons = beside.block === undefined ? text[end - 1] === ';' : this.#style.semicolons;
      const printed = print(new Printer({ ...this.#style, semicolons })).map((line) => indentAt(text, start) + line);
      if (side === 'after') this.splicer.insertLinesAfter(lines.end, printed);
      else this.splicer.insertLinesBefore(lines.start, printed);
      return;
    }
    const printed = this.#inline(print);
    if (side === 'before') this.splicer.insertBefore(start, `${printed} `);
    else if (text[end - 1] === ';' || beside.block !== undefined) this.splicer.insertAfter(end, ` ${printed}`);
    else this.splicer.insertAfter(end, `; ${printed.replace(/;$/, '')}`);
  }

  #inline(print: Print): string {
    return print(new Printer({ ...this.#style, inline: true }))
      .map(terminated)
      .join(' ');
  }

  /** Puts the first statements into a block, or into the file. */
  #fill(body: number, print: Print): void {
    const tree = this.#tree;
    const { text } = tree;
    if (body === 0) {
      this.splicer.insertLinesAfter(text.length, print(new Printer(this.#style)));
      return;
    }
    const open = tree.start(body);
    const margin = indentAt(text, open);
    const lines = (): string[] => print(new Printer(this.#style)).map((line) => margin + this.#style.indent + line);
    const below = endOfLines(text, open + 1, COMMENTS);
    const close = skipBlanks(text, open + 1);
    const hasLineToItself =
      !/[{;]/.test(text.slice(lineStart(text, open), open)) && endOfLines(text, close + 1, COMMENTS) !== undefined;
    if (below !== undefined) this.splicer.insertLinesAfter(below, lines());
    else if (text[close] === '}' && hasLineToItself) {
      const ending = this.splicer.endingAt(open);
      const inside = ending + lines().join(ending) + ending + margin;
      if (this.#style.bracesTrail || startsLine(text, open))
        this.splicer.replace({ start: open + 1, end: close }, inside);
      else this.splicer.replace({ start: skipBlanksBack(text, open), end: close }, `${ending}${margin}{${inside}`);
    } else this.splicer.insertAfter(open + 1, ` ${this.#inline(print)}${close === open + 1 ? ' ' : ''}`);
  }
}
