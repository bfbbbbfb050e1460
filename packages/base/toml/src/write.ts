import { type Edit, EditError, equal, type Span, type Value, type ValueRecord } from '@fl/core';
import {
  type Change,
  eachChange,
  endsLine,
  indentAt,
  isRearranged,
  type KeyPadding,
  type ListChange,
  lineStart,
  paddingAfter,
  previousLineStart,
  type RecordChange,
  Splicer,
  spliceLineList,
} from '@fl/core/format';
import { keepSpellings, keptComments } from './kept';
import type { Layout } from './layout';
import { needsHeader, Printer, type TomlStyle } from './print';
import { spellKey } from './spell';
import type { Table } from './table';
import { Kind } from './toml.generated';
import { InlineWriter } from './write-inline';

/** Comment lines to put above new keys. */
type Notes = ReadonlyMap<string, readonly string[]>;

/** How many pairs around a new one are looked at for its columns. */
const NEIGHBOURS = 12;

/** Whether a change can be made within a table's headers or dotted keys, or needs them replaced by something else. */
function fitsInPlace(old: Table | Table[], change: Change): boolean {
  if (change.kind === 'list') return needsHeader(change.after);
  return change.kind === 'record' && ((old as Table).origin === 'header' || Object.keys(change.after).length > 0);
}

/** Writes changes to the lines of a file: its pairs, tables and arrays of tables. */
class StatementWriter {
  readonly splicer: Splicer;
  readonly #layout: Layout;
  readonly #printer: Printer;
  readonly #inline: InlineWriter;
  /** Whether the author puts a blank line above headers. */
  readonly #isSpaced: boolean;
  /** Removed pairs by key. One that turns up in another table with the same value has moved, and keeps its lines. */
  readonly #departures = new Map<string, { value: Value | undefined; lines: Span }>();

  constructor(layout: Layout, style: TomlStyle, change: Change) {
    const { tree, statements } = layout;
    const pairs = statements.filter((node) => tree.kind(node) === Kind.pair);
    const headers = statements
      .slice(1)
      .filter((node) => tree.text[tree.start(node)] === '[')
      .slice(0, NEIGHBOURS);
    this.#layout = layout;
    this.splicer = new Splicer(tree.text);
    this.#printer = new Printer(
      style,
      pairs.length < 2 || pairs.some((pair) => this.#paddingOf(pair).blanks.length > 1),
    );
    this.#inline = new InlineWriter(layout, this.splicer, this.#printer);
    this.#isSpaced =
      headers.length === 0 ||
      headers.some((header) => endsLine(tree.text, previousLineStart(tree.text, layout.linesOf(header).start)));

    for (const inner of eachChange(change)) {
      for (const key of inner.kind === 'record' ? inner.removed : []) {
        const start = layout.locate([...inner.path, key])?.key?.start;
        const pair =
          start !== undefined && this.#departures.size < NEIGHBOURS
            ? pairs.find((node) => tree.start(node) === start)
            : undefined;
        if (pair === undefined || layout.valueNode(pair) !== pair + 2) continue;
        this.#departures.set(key, { value: (inner.before as ValueRecord)[key], lines: layout.linesOf(pair) });
      }
    }
  }

  table(table: Table, change: RecordChange): void {
    const layout = this.#layout;
    const rewritten: string[] = [];
    for (const [key, inner] of change.changed) {
      const child = table.tables?.get(key);
      if (!child) this.#inline.write(layout.valueNode(layout.pairsNamed(table, key)[0] as number), inner);
      else if (!fitsInPlace(child, inner)) rewritten.push(key);
      else if (Array.isArray(child)) this.#arrayOfTables(child, inner as ListChange);
      else this.table(child, inner as RecordChange);
    }

    const notes = new Map<string, string[]>();
    for (const key of rewritten) {
      const [tables, inner] = [table.tables?.get(key), change.changed.get(key)];
      if (!Array.isArray(tables) || inner?.kind !== 'list') continue;
      notes.set(key, keptComments(layout, tables, inner));
      keepSpellings(layout, inner, this.#printer.spellings);
    }
    const gone = new Set<number>();
    for (const key of [...change.removed, ...rewritten]) {
      for (const pair of layout.pairsUnder(table, key)) this.splicer.removeLines(layout.linesOf(pair));
      for (const header of layout.headersOf(table.tables?.get(key) ?? [])) this.#removeSection(header, gone);
    }

    const added = new Set([...change.added, ...rewritten]);
    if (added.size === 0) return;
    // A dotted table's keys stay dotted, so that what is new stays beside them.
    const sectioned =
      table.origin === 'dotted' ? [] : [...added].filter((key) => needsHeader(change.after[key] as Value));
    for (const key of sectioned) added.delete(key);
    if (added.size > 0) this.#addPairs(table, change, added, notes);
    const sections = sectioned.flatMap((key) =>
      this.#printer.sections(change.after[key] as ValueRecord, [...change.path, key]),
    );
    if (sections.length > 0) this.#addSections(table, sections, gone, added.size > 0);
  }

  #arrayOfTables(tables: Table[], change: ListChange): void {
    const layout = this.#layout;
    for (const [index, inner] of change.changed) this.table(tables[index] as Table, inner as RecordChange);
    if (!isRearranged(change)) return;
    const headers = tables.map((table) => layout.headersOf(table));
    spliceLineList(
      this.splicer,
      {
        items: headers.map((own) => ({
          start: layout.linesOf(own[0] ?? 0).start,
          end: layout.endOfSection(own.at(-1) ?? 0),
        })),
        emptyAt: 0,
        spaced: this.#isSpaced,
        print: ({ value, index }, neighbour = 0) => {
          const sections = this.#printer.sections(value as ValueRecord, [...change.path, index]);
          return this.#joinSections(sections, headers[neighbour]?.[0]);
        },
        remove: (index) => {
          for (const header of headers[index] ?? []) this.#removeSection(header, new Set());
        },
      },
      change,
    );
  }

  /** Removes a header and what is under it, but for text that could not be parsed. */
  #removeSection(header: number, gone: Set<number>): void {
    const layout = this.#layout;
    let { start } = layout.linesOf(header);
    for (const broken of layout.section(header).filter((node) => layout.isUnparsed(node))) {
      const lines = layout.linesOf(broken);
      if (lines.start > start) this.splicer.removeLines({ start, end: lines.start });
      start = lines.end;
    }
    const end = layout.endOfSection(header);
    if (end > start) this.splicer.removeLines({ start, end });
    gone.add(header);
  }

  #paddingOf(pair: number): KeyPadding {
    const { tree } = this.#layout;
    const keyEnd = tree.end(this.#layout.valueNode(pair) - 1);
    return {
      key: tree.text.slice(lineStart(tree.text, tree.start(pair)), keyEnd),
      blanks: tree.text.slice(keyEnd, tree.text.indexOf('=', keyEnd)),
    };
  }

  /** The text of a new pair, set out like its neighbours, nearest first. */
  #pairText(
    table: Table,
    { after, path }: RecordChange,
    key: string,
    neighbours: readonly number[],
    at: number,
  ): string {
    const { tree } = this.#layout;
    const departed = this.#departures.get(key);
    if (departed && table.origin !== 'dotted' && equal(departed.value, after[key])) {
      this.#departures.delete(key);
      const moved = tree.text.slice(departed.lines.start, departed.lines.end);
      return /[\r\n]$/.test(moved) ? moved : moved + this.splicer.endingAt(at);
    }
    const [model] = neighbours;
    if (model === undefined)
      return this.splicer.joinLines(this.#printer.pair(`${spellKey(key)} = `, after, [...path, key]), at);
    const prefix =
      table.origin === 'dotted' ? tree.text.slice(tree.start(model), tree.start(model + table.depth + 1)) : '';
    const name = indentAt(tree.text, tree.start(model)) + prefix + spellKey(key);
    const afterEquals = tree.text[tree.start(this.#layout.valueNode(model)) - 1] === '=' ? '' : ' ';
    const lead = `${name}${paddingAfter(
      name,
      neighbours.map((pair) => this.#paddingOf(pair)),
    )}=${afterEquals}`;
    return this.splicer.joinLines(this.#printer.pair(lead, after, [...path, key]), at);
  }

  /** Puts each new key after the one that comes before it in the new value. */
  #addPairs(table: Table, change: RecordChange, added: Set<string>, notes: Notes): void {
    const layout = this.#layout;
    const pairs = layout.pairsOf(table);
    const [first] = pairs;
    if (first === undefined) {
      this.#addFirstPairs(table, change, added, notes);
      return;
    }
    const ranks = new Map(pairs.map((pair, rank) => [pair, rank]));
    let anchor: number | undefined;
    let leading = '';
    for (const key of Object.keys(change.after)) {
      if (!added.has(key)) {
        anchor = layout.pairsUnder(table, key).at(-1) ?? anchor;
        continue;
      }
      const rank = ranks.get(anchor ?? first) ?? 0;
      const neighbours = [
        ...pairs.slice(Math.max(0, rank - NEIGHBOURS / 2), rank + 1).reverse(),
        ...pairs.slice(rank + 1, rank + NEIGHBOURS / 2),
      ];
      const { end } = layout.linesOf(anchor ?? first);
      const text =
        this.splicer.joinLines(notes.get(key) ?? [], end) + this.#pairText(table, change, key, neighbours, end);
      if (anchor === undefined) leading += text;
      else this.splicer.insertLinesAfter(end, text);
    }
    if (leading) this.splicer.insertLinesBefore(layout.linesOf(first).start, leading);
  }

  #addFirstPairs(table: Table, change: RecordChange, added: Set<string>, notes: Notes): void {
    const layout = this.#layout;
    const above = [...notes.values()].flat();
    const lines = [...above, ...this.#printer.pairs(change.after, change.path, [...added])];
    const next = table.origin === 'root' ? layout.statements[0] : layout.headersOf(table)[0];
    if (table.origin === 'header') {
      const { end } = layout.linesOf(table.node);
      const [only] = added;
      this.splicer.insertLinesAfter(
        end,
        added.size === 1 && above.length === 0 && only !== undefined
          ? this.#pairText(table, change, only, [], end)
          : lines,
      );
    } else if (next === undefined) this.splicer.insertLinesAfter(layout.tree.text.length, lines);
    else {
      const header = table.origin === 'root' ? [] : [this.#printer.header(change.path)];
      this.splicer.insertLinesBefore(layout.linesOf(next).start, [
        ...header,
        ...lines,
        ...(this.#isSpaced ? [''] : []),
      ]);
    }
  }

  /** Sections as one run of lines, indented like the section of `model`. */
  #joinSections(sections: string[][], model: number | undefined): string[] {
    const { tree } = this.#layout;
    const [headerIndent = '', pairIndent = headerIndent] =
      model === undefined
        ? []
        : this.#layout
            .section(model)
            .slice(0, 2)
            .map((node) => indentAt(tree.text, tree.start(node)));
    return sections.flatMap((lines, index) => [
      ...(index > 0 && this.#isSpaced ? [''] : []),
      ...lines.map((line, row) => (row === 0 ? headerIndent : pairIndent) + line),
    ]);
  }

  #addSections(table: Table, sections: string[][], gone: Set<number>, hasNewPairs: boolean): void {
    const layout = this.#layout;
    const { text } = layout.tree;
    const headers = layout.headersOf(table);
    const last = headers.findLast((header) => !gone.has(header));
    const goesAtEnd = table.origin === 'root' && (last === headers.at(-1) || last === undefined);
    const at = goesAtEnd ? text.length : layout.endOfSection(last ?? headers.at(-1) ?? -1);
    const followsText =
      last !== undefined || gone.size === 0 ? at > 0 && !endsLine(text, previousLineStart(text, at)) : false;
    const needsGap = this.#isSpaced && (followsText || (hasNewPairs && layout.statements.length === 0));
    this.splicer.insertLinesAfter(at, [...(needsGap ? [''] : []), ...this.#joinSections(sections, last)]);
  }
}

/** The edits that make a change to a TOML file. */
export function write(layout: Layout, style: TomlStyle, change: Change): Edit[] {
  if (change.kind !== 'record') throw new EditError([], 'a TOML file holds a table of keys.');
  const writer = new StatementWriter(layout, style, change);
  writer.table(layout.root, change);
  return writer.splicer.edits();
}
