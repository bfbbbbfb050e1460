import type { Value } from '@fl/core';
import {
  type Change,
  type CommaList,
  isRearranged,
  type KeyChange,
  type ListChange,
  type RecordChange,
  replaceValue,
  type Splicer,
  spliceCommaList,
} from '@fl/core/format';
import { appending, renameKeys, replaceCell } from '@fl/core/internal';
import { COMMENTS, type Layout } from './layout';
import type { Printer } from './print';
import { spellKey } from './spell';
import { Table } from './table';

/** The pairs that an inline table loses, and the text of those it gains, gathered through its dotted keys. */
interface PairChanges {
  removed: Set<number>;
  added: string[];
}

/** Writes changes to what follows an `=`: scalars, arrays and inline tables. */
export class InlineWriter {
  readonly #layout: Layout;
  readonly #splicer: Splicer;
  readonly #printer: Printer;

  constructor(layout: Layout, splicer: Splicer, printer: Printer) {
    this.#layout = layout;
    this.#splicer = splicer;
    this.#printer = printer;
  }

  write(node: number, change: Change, replace = replaceValue): void {
    const { tree } = this.#layout;
    if (change.kind === 'list') this.#array(node, change);
    else if (change.kind === 'record') this.#inlineTable(node, change);
    else
      replace(
        this.#splicer,
        tree.span(node),
        this.#printer.inline(change.after, change.path, tree.spelling(node)),
        COMMENTS,
      );
  }

  /** Writes each key that only changes its name, and gives the rest of the change. */
  rename(table: Table, change: RecordChange): KeyChange {
    return renameKeys(change, (from, to) => {
      for (const span of this.#layout.keySpans(table, from, change.path)) this.#splicer.replace(span, spellKey(to));
      return true;
    });
  }

  #between(node: number, items: readonly number[]): Omit<CommaList, 'print'> {
    const { tree } = this.#layout;
    const inside = { start: tree.start(node) + 1, end: tree.end(node) - 1 };
    return { inside, items: items.map((item) => tree.span(item)), comments: COMMENTS };
  }

  #array(node: number, change: ListChange): void {
    const { tree } = this.#layout;
    const items = this.#layout.items(node);
    const isGrid = !isRearranged(change) && /[\r\n]/.test(tree.spelling(node));
    for (const [index, inner] of change.changed)
      this.write(items[index] as number, inner, isGrid ? replaceCell : replaceValue);
    if (!isRearranged(change)) return;
    const spellingOf = (index = -1): string => (items[index] === undefined ? '' : tree.spelling(items[index]));
    const print: CommaList['print'] = ({ value, index }, neighbour) =>
      this.#printer.inline(value, [...change.path, index], spellingOf(neighbour));
    spliceCommaList(this.#splicer, { ...this.#between(node, items), print }, change);
  }

  #inlineTable(node: number, change: RecordChange): void {
    const { tree } = this.#layout;
    const table = this.#layout.inlineTable(node);
    const pairs = this.#layout.pairsOf(table);
    const value = pairs[0] === undefined ? undefined : this.#layout.valueNode(pairs[0]);
    const equals =
      value === undefined ? ' = ' : tree.text.slice(tree.end(value - 1), tree.start(value)).replace(/\s+/g, ' ');
    const changes: PairChanges = { removed: new Set(), added: [] };
    this.#gather(table, change, '', equals, changes);
    if (changes.removed.size + changes.added.length === 0) return;
    spliceCommaList(
      this.#splicer,
      { ...this.#between(node, pairs), padding: ' ', print: (arrival) => String(arrival.value) },
      appending(pairs, (pair) => changes.removed.has(pair), changes.added),
    );
  }

  #gather(table: Table, change: RecordChange, prefix: string, equals: string, changes: PairChanges): void {
    const rewritten: string[] = [];
    for (const [key, inner] of change.changed) {
      const dotted = table.tables?.get(key);
      if (!(dotted instanceof Table))
        this.write(this.#layout.valueNode(this.#layout.pairsNamed(table, key)[0] as number), inner);
      else if (inner.kind === 'record' && Object.keys(inner.after).length > 0) {
        this.#gather(dotted, inner, `${prefix}${spellKey(key)}.`, equals, changes);
      } else rewritten.push(key);
    }
    const { added, removed } = this.rename(table, change);
    for (const key of [...removed, ...rewritten]) {
      for (const pair of this.#layout.pairsUnder(table, key)) changes.removed.add(pair);
    }
    for (const key of [...rewritten, ...added]) {
      changes.added.push(
        prefix + spellKey(key) + equals + this.#printer.inline(change.after[key] as Value, [...change.path, key]),
      );
    }
  }
}
