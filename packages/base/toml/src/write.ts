import { type Edit, equal, type Span, type Value, type ValueRecord } from '@fl/core';
import {
  type Change,
  type Entry,
  EntryEditor,
  eachChange,
  endsLine,
  indentAt,
  isRearranged,
  type ListChange,
  lineStart,
  type RecordChange,
  Splicer,
} from '@fl/core/format';
import {
  asRecordChange,
  type KeyPadding,
  nearestFirst,
  paddingAfter,
  paddingOf,
  previousLineStart,
} from '@fl/core/internal';
import { keepSpellings, keptComments } from './kept';
import { COMMENTS, type Layout } from './layout';
import { type Comment, needsHeader, Printer, type TomlStyle } from './print';
import { spellKey } from './spell';
import type { Table } from './table';
import { Kind } from './toml.generated';
import { InlineWriter } from './write-inline';

interface Statement extends Entry {
  node: number;
}

/** The statements under one header, ready to be edited. */
interface Section {
  editor: EntryEditor<Statement>;
  entries: ReadonlyMap<number, Statement>;
}

/** Stands for the header of the keys that come before any. */
const NO_HEADER = -1;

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
  readonly #departures = new Map<string, { value: Value | undefined; lines: Span | undefined }>();
  readonly #sections = new Map<number, Section>();

  constructor(layout: Layout, style: TomlStyle, change: Change) {
    const { tree, statements } = layout;
    const pairs = statements.filter((node) => tree.kind(node) === Kind.pair);
    const headers = statements.filter((node, rank) => rank > 0 && layout.isHeader(node)).slice(0, NEIGHBOURS);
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
        const header = statements.findLast((node) => node < pair && layout.isHeader(node));
        const { editor, entries } = this.#sectionOf(header ?? NO_HEADER);
        const lines = editor.linesOf(entries.get(pair) as Statement);
        this.#departures.set(key, { value: (inner.before as ValueRecord)[key], lines });
      }
    }
  }

  /** `outer` is the header above the pairs of a table that has none of its own. */
  table(table: Table, change: RecordChange, outer = NO_HEADER): void {
    const layout = this.#layout;
    const header = table.origin === 'header' ? table.node : outer;
    const rewritten: string[] = [];
    const notes = new Map<string, Comment[][]>();
    for (const [key, inner] of change.changed) {
      const child = table.tables?.get(key);
      if (!child) this.#inline.write(layout.valueNode(layout.pairsNamed(table, key)[0] as number), inner);
      else if (!fitsInPlace(child, inner)) {
        rewritten.push(key);
        if (!Array.isArray(child) || inner.kind !== 'list') continue;
        notes.set(key, keptComments(layout, child, inner));
        keepSpellings(layout, inner, this.#printer.spellings);
      } else if (Array.isArray(child)) this.#arrayOfTables(child, inner as ListChange);
      else this.table(child, inner as RecordChange, header);
    }

    const keys = this.#inline.rename(table, change);
    const removed = [...keys.removed, ...rewritten];
    const added = [...keys.added, ...rewritten];
    if (removed.length + added.length === 0) return;
    const gone = new Set(removed.flatMap((key) => layout.headersOf(table.tables?.get(key) ?? [])));
    for (const each of gone) this.#removeSection(each);
    // A dotted table's keys stay dotted, so that what is new stays beside them.
    const isPair = (key: string): boolean => table.origin === 'dotted' || !needsHeader(change.after[key] as Value);
    const pairs = added.filter(isPair);
    this.#editPairs(table, header, { ...change, added: pairs, removed }, notes);
    const sections = added.flatMap((key) =>
      isPair(key) ? [] : this.#printer.sections(change.after[key] as ValueRecord, [...change.path, key]),
    );
    if (sections.length > 0) this.#addSections(table, sections, gone, pairs.length > 0);
  }

  #open(nodes: readonly number[], start: number | undefined): Section {
    const layout = this.#layout;
    const entries = nodes.map(
      (node): Statement => ({ ...layout.tree.span(node), node, isSection: layout.isHeader(node) }),
    );
    const editor = new EntryEditor(this.splicer, { entries, start, comments: COMMENTS, spaced: this.#isSpaced });
    return { editor, entries: new Map(entries.map((entry) => [entry.node, entry])) };
  }

  #sectionOf(header: number): Section {
    const { tree, statements } = this.#layout;
    const known = this.#sections.get(header);
    if (known) return known;
    const nodes = this.#layout.section(header);
    // The first header is among the top-level entries, since new keys must stay above it.
    const section =
      header === NO_HEADER
        ? this.#open(statements.slice(0, nodes.length + 1), undefined)
        : this.#open(nodes.slice(1), tree.end(header));
    this.#sections.set(header, section);
    return section;
  }

  /** `notes` are the comments that the items of new keys bring along. */
  #editPairs(table: Table, header: number, change: RecordChange, notes: ReadonlyMap<string, Comment[][]>): void {
    const layout = this.#layout;
    const pairs = layout.pairsOf(table);
    // A table that is only named in the headers below it gets its own, above those.
    const [below] = table.origin === 'implied' && pairs.length === 0 ? layout.headersOf(table) : [];
    const above = below === undefined ? undefined : layout.statementBefore(below);
    const { editor, entries } =
      below === undefined ? this.#sectionOf(header) : this.#open([below], above && layout.tree.end(above));
    let opening = below === undefined ? [] : [this.#printer.header(change.path)];
    const width = this.#printer.widthOf(change.added);
    editor.editKeys(change, {
      find: (key) => layout.pairsUnder(table, key).flatMap((pair) => entries.get(pair) ?? []),
      print: (key, { beside }) => {
        const lead = this.#lead(table, key, nearestFirst(pairs, beside?.node, NEIGHBOURS / 2), width);
        const lines =
          (notes.has(key) ? undefined : this.#arrival(table, key, change.after[key])) ??
          this.#printer.pair(lead, change.after, [...change.path, key], notes.get(key));
        const all = [...opening, ...lines];
        opening = [];
        return all;
      },
    });
  }

  #arrayOfTables(tables: Table[], change: ListChange): void {
    const layout = this.#layout;
    for (const [index, inner] of change.changed) this.table(tables[index] as Table, inner as RecordChange);
    if (!isRearranged(change)) return;
    const entries = tables.map((table) => {
      const headers = layout.headersOf(table);
      const lines = { start: layout.linesOf(table.node).start, end: layout.endOfSection(headers.at(-1) ?? 0) };
      return { start: layout.tree.start(table.node), end: lines.end, lines, headers };
    });
    new EntryEditor(this.splicer, { entries, comments: COMMENTS }).editList(change, {
      spaced: this.#isSpaced,
      print: ({ value, path }, { beside }) =>
        this.#joinSections(this.#printer.sections(value as ValueRecord, path), beside?.headers[0]),
      // Other tables may be between those of one item.
      remove: (index, { start }) => {
        for (const header of entries[index]?.headers ?? []) this.#removeSection(header, start);
      },
    });
  }

  /** Removes a header and what is under it, but for text that could not be parsed or that is before `floor`. */
  #removeSection(header: number, floor = 0): void {
    const layout = this.#layout;
    const broken = layout.section(header).filter((node) => layout.isUnparsed(node));
    const lines = { start: Math.max(floor, layout.linesOf(header).start), end: layout.endOfSection(header) };
    this.splicer.removeLines(
      lines,
      broken.map((node) => layout.linesOf(node)),
    );
  }

  #paddingOf(pair: number): KeyPadding {
    const { tree } = this.#layout;
    const start = lineStart(tree.text, tree.start(pair));
    return paddingOf(tree.text, { start, end: tree.end(this.#layout.valueNode(pair) - 1) });
  }

  /** The lines of a pair that comes from another table. */
  #arrival(table: Table, key: string, value: Value | undefined): string[] | undefined {
    const departed = this.#departures.get(key);
    if (!departed?.lines || table.origin === 'dotted' || !equal(departed.value, value)) return undefined;
    this.#departures.delete(key);
    return [this.splicer.text.slice(departed.lines.start, departed.lines.end).replace(/\r{0,2}\n$|\r$/, '')];
  }

  /** All of a new pair up to its value, laid out like its neighbours, nearest first. */
  #lead(table: Table, key: string, neighbours: readonly number[], width: number): string {
    const { tree } = this.#layout;
    const [model] = neighbours;
    if (model === undefined) return `${spellKey(key).padEnd(width)} = `;
    const prefix = tree.text.slice(tree.start(model), tree.start(model + table.depth + 1));
    const name = indentAt(tree.text, tree.start(model)) + prefix + spellKey(key);
    const paddings = neighbours.map((pair) => this.#paddingOf(pair));
    const afterEquals = tree.text[tree.start(this.#layout.valueNode(model)) - 1] === '=' ? '' : ' ';
    return `${name}${paddingAfter(name, paddings)}=${afterEquals}`;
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
  const writer = new StatementWriter(layout, style, change);
  writer.table(layout.root, asRecordChange(change));
  return writer.splicer.edits();
}
