import { EditError, equal, type Span, type TextEdit, type Value, type ValueRecord } from '@fl/core';
import { type Arrival, type Change, endsLine, getKey, type ListChange, Splicer } from '@fl/core/format';
import { asListChange, planList, previousLineStart, spliceLineList } from '@fl/core/internal';
import { integer } from './cell-types';
import { type Cell, withQuotes } from './cells';
import { type Column, type Line, type Section, typeOf } from './layout';
import { keyPath, NEW_LINE, printCell, printLines, sectionsOf, shapeOf, spellCell } from './print';
import type { Block, Row, RowList, Rows } from './read';

type Rearrangement = Pick<ListChange, 'before' | 'after' | 'sources' | 'changed'>;

function changeOfKey(change: Change, key: string): Change | undefined {
  return change.kind === 'record' ? change.changed.get(key) : undefined;
}

function wholeLine({ start, next }: Line): Span {
  return { start, end: next };
}

/** The end of the last line of a list, read or not. */
function endOf({ rows, unread }: RowList): number {
  return Math.max(rows.at(-1)?.next ?? 0, unread.at(-1)?.next ?? 0);
}

function blockEnd({ header, lists }: Block): number {
  return Math.max(header.next, ...Array.from(lists.values(), endOf));
}

/** A section that occurs at most once, as a list of at most one block. */
function asRearrangement(
  before: Value | undefined,
  after: Value | undefined,
  change: Change | undefined,
): Rearrangement {
  return {
    before: before === undefined ? [] : [before],
    after: after === undefined ? [] : [after],
    sources: after === undefined ? [] : [before === undefined ? undefined : 0],
    changed: new Map(change ? [[0, change]] : []),
  };
}

class Writer {
  readonly #rows: Rows;
  readonly #splicer: Splicer;

  constructor(rows: Rows) {
    this.#rows = rows;
    this.#splicer = new Splicer(rows.text, NEW_LINE);
  }

  write(change: Change): TextEdit[] {
    const { file, blocks, value, lines } = this.#rows;
    const root = sectionsOf(file, change.after);
    let emptyAt = lines[0]?.start ?? this.#rows.text.length;
    for (const section of file.sections) {
      const { key } = section;
      const inner = changeOfKey(change, key);
      const own = blocks.get(key) ?? [];
      if (!section.repeats)
        this.#section(section, own, asRearrangement(getKey(value, key), getKey(root, key), inner), emptyAt);
      else if (inner) this.#section(section, own, asListChange(inner), emptyAt);
      const last = own.at(-1);
      if (last) emptyAt = Math.max(emptyAt, blockEnd(last));
    }
    return this.#splicer.edits();
  }

  #section(section: Section, blocks: readonly Block[], change: Rearrangement, emptyAt: number): void {
    for (const [index, inner] of change.changed) this.#block(blocks[index] as Block, inner);
    const { removed, moved } = planList(change);
    const items = blocks.map((block) => ({ start: block.header.start, end: blockEnd(block) }));
    const moves = new Set(moved);
    for (const index of [...moved, ...removed]) {
      const { run, strays } = this.#detach(blocks[index] as Block);
      items[index] = run;
      // The rows of a block that moves are gathered under its header first.
      const gathered = moves.has(index) ? this.#splicer.takeLines(strays) : [];
      for (const lines of gathered) this.#splicer.insertLinesAfter(run.end, lines);
      for (const stray of strays) this.#splicer.removeLines(stray);
    }
    const { text } = this.#rows;
    const start = blocks[0]?.header.start ?? 0;
    const spaced = Object.keys(section.lists).length > 0 && start > 0 && endsLine(text, previousLineStart(text, start));
    const print = ({ value, index }: Arrival): string[] =>
      printLines(section, value, section.repeats ? [section.key, index] : [section.key]);
    spliceLineList(this.#splicer, { items, emptyAt, spaced, print }, change);
  }

  /** A block's lines, to be moved or removed: the unbroken run from its header, and the rows past other lines. */
  #detach({ header, lists, rows }: Block): { run: Span; strays: Span[] } {
    for (const { unread, kind } of lists.values()) {
      if (unread.length === 0) continue;
      throw new EditError(
        header.path,
        `one of its ${kind.tag} lines could not be read, and would end up under another header. Fix that line first.`,
      );
    }
    const run = wholeLine(header);
    const strays: Span[] = [];
    for (const row of rows.slice(1)) {
      if (strays.length === 0 && this.#rows.text.slice(run.end, row.start).trim() === '') run.end = row.next;
      else strays.push(wholeLine(row));
    }
    return { run, strays };
  }

  #block({ header, lists }: Block, change: Change): void {
    const changes = new Map<string, ListChange>();
    const counts = new Map<string, number>();
    for (const [key, { rows, unread }] of lists) {
      const inner = key === header.kind.only ? change : changeOfKey(change, key);
      if (!inner) continue;
      const listChange = asListChange(inner);
      changes.set(key, listChange);
      if (listChange.after.length !== rows.length) counts.set(key, listChange.after.length + unread.length);
    }
    this.#row(header, change.after, counts);
    let emptyAt = header.next;
    for (const [key, list] of lists) {
      const listChange = changes.get(key);
      if (listChange) this.#list(list, listChange, emptyAt);
      emptyAt = Math.max(emptyAt, endOf(list));
    }
  }

  #list({ kind, path, rows }: RowList, change: ListChange, emptyAt: number): void {
    for (const [index, { after }] of change.changed) this.#row(rows[index] as Row, after);
    const print = ({ value, index }: Arrival): string[] => printLines(kind, value, [...path, index]);
    spliceLineList(this.#splicer, { items: rows.map(wholeLine), emptyAt, print }, change);
  }

  /** Rewrites the cells whose value changed, and those of `counts`. */
  #row(row: Row, value: Value, counts?: ReadonlyMap<string, number>): void {
    const { keys, layout } = shapeOf(row.kind, value, row.path);
    for (const [index, column] of layout.columns.entries()) {
      const cell = row.cells[index] as Cell;
      if (column !== row.layout.columns[index]) {
        this.#tail(row, index, layout.columns.slice(index), keys);
        return;
      }
      if (!('key' in column)) {
        const count = counts?.get(column.counts);
        if (count !== undefined) this.#cell(row, cell, integer.spell(count, cell.text) as string);
      } else if (!equal(row.keys[column.key], keys[column.key]) || typeOf(column, row.keys) !== typeOf(column, keys)) {
        const path = keyPath(row.kind, row.path, column.key);
        this.#cell(row, cell, spellCell(column, keys, path, cell.text, cell.text.includes('\t')));
      }
    }
  }

  #cell(row: Row, cell: Cell, text: string): void {
    const spelled = cell.quoted ? text.replaceAll('"', '""') : text;
    if (cell.start < cell.end) this.#splicer.replace(cell, spelled);
    else this.#splicer.insertAfter(cell.start, (cell.start === row.tag.end ? '\t' : '') + spelled);
  }

  /** Rewrites a row from the column at which it takes another form. */
  #tail(row: Row, from: number, columns: readonly Column[], keys: ValueRecord): void {
    const first = row.cells[from] as Cell;
    const last = row.cells.at(-1) as Cell;
    const text = columns.map((column) => printCell(row.kind, column, keys, row.path)).join('\t');
    this.#splicer.replace({ start: withQuotes(first).start, end: withQuotes(last).end }, text);
  }
}

/** The edits that make a change. A header's count is rewritten only when its list changes length. */
export function writeChange(rows: Rows, change: Change): TextEdit[] {
  return new Writer(rows).write(change);
}
