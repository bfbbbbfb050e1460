import type { Path, Span, Value, ValueRecord } from '@fl/core';
import { nextLineStart, type Reporter, type Tree } from '@fl/core/format';
import type { Code } from '../codes';
import { Kind } from '../records.generated';
import { type Arranged, arrange, type Cell } from './cells';
import type { FileKind, Line, RecordKind, Section } from './layout';
import { PlainRow, plainLayout, readKeys } from './plain-row';
import { reportMismatch, reportOrphan, reportRepeat, reportUnknownLines } from './unread';

/** A line that was read. */
export interface Row extends Line, Arranged {
  /** Where its value is. */
  path: Path;
  keys: ValueRecord;
}

/** The rows of one tag under a header. */
export interface RowList {
  kind: RecordKind;
  path: Path;
  rows: Row[];
  /** Lines with that tag which could not be read. The header counts them too. */
  unread: Line[];
}

/** A header that was read, and the rows under it. */
export interface Block {
  header: Row;
  lists: Map<string, RowList>;
  /** The header and the rows of all its lists, in file order. */
  rows: Row[];
}

/** The lines of a file, sorted under their headers. */
export interface Rows {
  text: string;
  file: FileKind;
  value: ValueRecord;
  /** By the key of their section. */
  blocks: Map<string, Block[]>;
  /** In file order. */
  rows: Row[];
  /** Every line with a known tag, read or not, in file order. */
  lines: Line[];
  unknownLines: Span[];
  unread: Span[];
  /** Some of the unknown lines are records with commas for tabs. */
  isCsv: boolean;
}

function openBlock(header: Row, section: Section): Block {
  const { path } = header;
  const lists = new Map<string, RowList>();
  for (const key in section.lists) {
    const kind = section.lists[key] as RecordKind;
    lists.set(key, { kind, path: key === section.only ? path : [...path, key], rows: [], unread: [] });
  }
  return { header, lists, rows: [header] };
}

function blockValue({ header, lists }: Block): Value {
  // A spread copy is slow to take more keys.
  const value: Record<string, Value | undefined> = Object.assign({}, header.keys);
  for (const [key, { rows }] of lists) value[key] = rows.map(({ keys }) => keys);
  return header.kind.only === undefined ? value : (value[header.kind.only] as Value);
}

/** Puts each row under the latest header of its family, by tag and never by count, so a wrong count misleads nothing. */
class Reader {
  readonly #tree: Tree;
  readonly #report: Reporter<Code>;
  readonly #result: Omit<Rows, 'value' | 'isCsv'>;
  readonly #byTag = new Map<string, { section: Section; list?: string }>();
  /** The latest header of each family, or `undefined` for one that could not be read. */
  readonly #open = new Map<Section, Block | undefined>();

  constructor(tree: Tree, file: FileKind, report: Reporter<Code>) {
    this.#tree = tree;
    this.#report = report;
    const blocks = new Map(file.sections.map(({ key }): [string, Block[]] => [key, []]));
    this.#result = { text: tree.text, file, blocks, rows: [], lines: [], unknownLines: [], unread: [] };
    for (const section of file.sections) {
      this.#byTag.set(section.tag, { section });
      for (const [list, { tag }] of Object.entries(section.lists)) this.#byTag.set(tag, { section, list });
    }
  }

  read(): Rows {
    const tree = this.#tree;
    const result = this.#result;
    for (let node = 1; node < tree.after(0); node = tree.after(node)) this.#line(node);
    const isCsv = reportUnknownLines(result.text, result.unknownLines, [...this.#byTag.keys()], this.#report);
    const value: Record<string, Value> = {};
    for (const { key, repeats } of result.file.sections) {
      const values = result.blocks.get(key)?.map(blockValue) ?? [];
      if (repeats || values.length > 0) value[key] = repeats ? values : (values[0] as Value);
    }
    return { ...result, value, isCsv };
  }

  #line(node: number): void {
    const tree = this.#tree;
    const result = this.#result;
    const span = tree.span(node);
    const tag = tree.kind(node) === Kind.record ? tree.spelling(node + 1) : '';
    const { section, list } = this.#byTag.get(tag) ?? this.#byTag.get(tag.replaceAll('"', '').toUpperCase()) ?? {};
    if (!section) {
      result.unknownLines.push(span);
      result.unread.push(span);
      return;
    }
    const kind = list === undefined ? section : (section.lists[list] as RecordKind);
    const line: Line = {
      start: span.start,
      end: span.end,
      kind,
      tag: tree.span(node + 1),
      next: nextLineStart(tree.text, span.end),
    };
    const row = list === undefined ? this.#header(node, line, section) : this.#child(node, line, section, list);
    result.lines.push(row ?? line);
    if (row) result.rows.push(row);
    const unread = row ? row.extra : span;
    if (unread) result.unread.push(unread);
  }

  #row(node: number, line: Line, path: Path): Row | undefined {
    const tree = this.#tree;
    const layout = plainLayout(tree, node, line.kind);
    if (layout) return new PlainRow(tree, node, line, layout, path);
    const spans: Span[] = [];
    for (let cell = node + 2; cell < tree.after(node); cell++) spans.push(tree.span(cell));
    const { start, end, kind, tag, next } = line;
    const arranged = arrange({ source: tree.text, spans, end, allQuoted: tree.text[tag.start] === '"' }, kind);
    if ('cause' in arranged) {
      reportMismatch(tree.text, line, arranged, this.#report);
      return undefined;
    }
    const keys = readKeys(arranged.layout, (index) => (arranged.cells[index] as Cell).text);
    return { start, end, kind, tag, next, path, keys, ...arranged };
  }

  #header(node: number, line: Line, section: Section): Row | undefined {
    const blocks = this.#result.blocks.get(section.key) as Block[];
    const earlier = section.repeats ? undefined : blocks[0];
    if (earlier) reportRepeat(line, earlier.header, this.#report);
    const path = section.repeats ? [section.key, blocks.length] : [section.key];
    const header = earlier ? undefined : this.#row(node, line, path);
    const block = header && openBlock(header, section);
    if (block) blocks.push(block);
    this.#open.set(section, block);
    return header;
  }

  #child(node: number, line: Line, section: Section, key: string): Row | undefined {
    if (!this.#open.has(section)) {
      reportOrphan(line, section, this.#report);
      // The rows that follow are missing the same header, and one diagnostic covers them.
      this.#open.set(section, undefined);
    }
    const block = this.#open.get(section);
    const list = block?.lists.get(key);
    if (!block || !list) return undefined;
    const row = this.#row(node, line, [...list.path, list.rows.length]);
    if (row) {
      list.rows.push(row);
      block.rows.push(row);
    } else list.unread.push(line);
    return row;
  }
}

export function readRows(tree: Tree, file: FileKind, report: Reporter<Code>): Rows {
  return new Reader(tree, file, report).read();
}

/** Whether every line with a tag was read, so that anything missing from the value is really not in the file. */
export function isAllRead({ lines }: Rows, tag: string): boolean {
  return lines.every((line) => 'keys' in line || line.kind.tag !== tag);
}

/** How many rows with one of these tags were read. */
export function countRows(file: Rows | undefined, ...tags: string[]): number {
  return file?.rows.filter(({ kind }) => tags.includes(kind.tag)).length ?? 0;
}
