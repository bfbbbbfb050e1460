import { addToGroup } from '../groups';
import { lineEnd, lineStart, nextLineStart } from '../text/lines';
import type { Span } from '../text/span';
import { isRearranged } from '../value/diff';
import { EditError } from '../value/edit-error';
import type { Path } from '../value/path';
import type { Entry, EntryBlock, Placement, PrintEntry } from './entry';
import { EntrySplicer, type Taken } from './entry-splicer';
import { type KeyChange, renameKeys } from './key-plan';
import { type Arrival, planList, type Rearrangement } from './list-plan';
import { startOfComments } from './ownership';
import type { Splicer } from './splicer';

/** An item that has to be printed, with its path in the new list. */
export type NewItem = Arrival & { path: Path };

/** What `EntryEditor.editList` needs from a syntax. */
export interface ListSyntax<E extends Entry = Entry> {
  /** The entries that are the list's items. By default, all of the block's. */
  items?: readonly E[];
  /** The lines of a new item, indented and without endings. */
  print(item: NewItem, placement: Placement<E>): readonly string[];
  /** Whether blank lines separate the items. Used only if there are too few items to tell. */
  spaced?: boolean | undefined;
  /** Deletes an item, if that takes more than removing its lines. */
  remove?: ((index: number, lines: Span) => void) | undefined;
}

/** What `EntryEditor.editKeys` needs from a syntax. */
export interface KeySyntax<E extends Entry = Entry> {
  /** Every occurrence of a key of the old value, in file order. */
  find(key: string): readonly E[];
  /** The lines of a new key, indented and without endings. */
  print(key: string, placement: Placement<E>): readonly string[];
  /** The usual order of keys; any other goes last. By default, that of the new value. */
  order?: readonly string[];
  /** Whether a new key is written as a section. */
  isSection?(key: string): boolean;
  /** Renames a key. Without this, or after `false`, a key that occurs once is printed again in the same place. */
  rename?(from: string, to: string): boolean;
}

/**
 * Adds, removes, renames and moves the entries of one block. It decides where a new key goes, whether an edit affects
 * whole lines or part of one, and which comments move with an entry. Make the edits inside the entries first.
 *
 * @example
 * ```js
 * import { applyEdits, EntryEditor, Splicer } from '@fl/core/format';
 *
 * const text = 'a = 1\n# About b.\nb = 2\n';
 * const entries = [
 *   { start: 0, end: 5 },
 *   { start: 17, end: 22 },
 * ];
 * const splicer = new Splicer(text);
 * new EntryEditor(splicer, { entries, comments: { markers: ['#'] } }).remove(entries[1]);
 * console.log(JSON.stringify(applyEdits(text, splicer.edits())));
 * // → "a = 1\n"
 * ```
 */
export class EntryEditor<E extends Entry = Entry> {
  readonly #splicer: Splicer;
  readonly #block: EntryBlock<E>;
  readonly #entries: EntrySplicer<E>;

  constructor(splicer: Splicer, block: EntryBlock<E>) {
    this.#splicer = splicer;
    this.#block = block;
    this.#entries = new EntrySplicer(splicer, block);
  }

  /** The whole lines that would go with an entry, its comments included; `undefined` when it shares a line. */
  linesOf(entry: E): Span | undefined {
    return this.#entries.headings.isShared(entry) ? this.#entries.ownLines(entry) : this.#entries.linesOf(entry);
  }

  /** Removes an entry with its comments. One that heads other entries too stays while any of them does. */
  remove(entry: E): void {
    this.#entries.remove(entry);
  }

  /** Writes another entry in the place of one, and keeps the comments around it. */
  replace(entry: E, print: PrintEntry<E>): void {
    this.#entries.replace(entry, print);
  }

  /** Adds entries beside one, outside its comments. Without one, they go at the top of the block. */
  insert(side: 'before' | 'after', entry: E | undefined, print: PrintEntry<E>): void {
    this.#entries.insert(entry, side, [print]);
  }

  /** Adds, removes and reorders the items of a list, and keeps up the blank lines between them. */
  editList(change: Rearrangement & { path?: Path }, list: ListSyntax<E>): void {
    if (!isRearranged(change)) return;
    const entries = this.#entries;
    const { items = this.#block.entries, remove } = list;
    const { path = [] } = change;
    const { staying, removed, moved, arrivals } = planList(change);
    const itemAt = (index: number): E => items[index] as E;
    const gaps = items.map((item, index) => this.#blankBetween(item, items[index + 1]));
    const blanks = gaps.flatMap((gap) => (gap ? this.#splicer.text.slice(gap.start, gap.end) : []));
    const isSpaced = blanks.length > 0 ? !blanks.includes('') : list.spaced;

    for (const index of removed) entries.remove(itemAt(index), remove && ((lines) => remove(index, lines)));
    // From the last, so that a heading whose items all move goes with the first of them.
    const taken = new Map(moved.toSorted((a, b) => b - a).map((index) => [index, entries.take(itemAt(index))]));
    for (const index of isSpaced ? [...removed, ...moved] : []) {
      const gap = gaps[index < (staying[0] ?? items.length) ? index : index - 1];
      if (gap) this.#splicer.removeLines(gap);
    }

    const textOf = (arrival: Arrival): Taken | PrintEntry<E> =>
      taken.get(arrival.source ?? -1) ??
      ((placement) => list.print({ ...arrival, path: [...path, arrival.index] }, placement));
    for (const [rank, anchor] of [-1, ...staying].entries()) {
      const group = arrivals.get(anchor);
      if (!group) continue;
      const previous = items[anchor];
      const next = items[staying[rank] ?? -1];
      this.#requireFinished(path, group, previous, items);
      const gap = isSpaced ? (blanks[0] ?? this.#splicer.endingAt((previous ?? next)?.start ?? 0)) : '';
      // Items that change places under one heading stay under it.
      const rejoins = ({ source }: Arrival): boolean =>
        source !== undefined && next !== undefined && entries.headings.areTogether(itemAt(source), next);
      const under = group.some(rejoins) ? group.splice(group.findIndex(rejoins)) : [];
      if (under.length > 0) entries.insert(next, 'under', under.map(textOf), gap);
      if (group.length > 0)
        entries.insert(previous ?? next ?? items[0], previous ? 'after' : 'before', group.map(textOf), gap);
    }
  }

  /** Adds, removes and renames keys. A new key goes after the nearest one that comes before it in the order. */
  editKeys(change: KeyChange, keys: KeySyntax<E>): void {
    const inFileOrder = (some: readonly string[]): E[] =>
      some.flatMap((key) => keys.find(key)).sort((a, b) => a.start - b.start);
    const names = new Map<string, string>();
    const { added, removed } = renameKeys(change, (from, to) => {
      const isRenamed = keys.rename?.(from, to) || this.#reprint(keys, from, to);
      if (isRenamed) names.set(to, from);
      return isRenamed;
    });
    for (const entry of inFileOrder(removed)) this.remove(entry);
    if (added.length === 0) return;

    const old = inFileOrder(Object.keys(change.before));
    const canFollow = (entry: E): boolean => !entry.unfinished && !this.#entries.isGone(entry);
    const isPlain = (entry: E): boolean => canFollow(entry) && !entry.isSection;
    const first = old.find((entry) => !this.#entries.isGone(entry)) ?? old[0] ?? this.#block.entries[0];
    const groups = new Map<E | undefined, string[]>();
    const waiting = new Set(added.filter((key) => !keys.isSection?.(key)));
    const place = (key: string, anchor: E | undefined): void => addToGroup(groups, anchor, key);

    // Where the order is free, the comment that opens the file can stay both first and above its entry.
    let anchor =
      !keys.order && first && isPlain(first) && this.#openingComment(first) !== undefined ? first : undefined;
    for (const key of keys.order ?? Object.keys(change.after)) {
      const name = names.get(key) ?? key;
      if (waiting.delete(key)) place(key, anchor);
      else if (Object.hasOwn(change.before, name)) anchor = keys.find(name).findLast(isPlain) ?? anchor;
    }
    const lastPlain = old.findLast(isPlain);
    for (const key of waiting) place(key, lastPlain);
    const last = old.findLast(canFollow);
    for (const key of added) if (keys.isSection?.(key)) place(key, last);
    for (const [after, group] of groups) this.#addKeys(keys, group, after, first);
  }

  #addKeys(keys: KeySyntax<E>, added: readonly string[], after: E | undefined, first: E | undefined): void {
    const blank = this.#block.spaced === false ? [] : [''];
    const print: PrintEntry<E> = (placement) => {
      const lines = added.flatMap((key, index) => {
        const isApart = keys.isSection?.(key) && (after !== undefined || index > 0);
        return [...(isApart ? blank : []), ...keys.print(key, placement)];
      });
      return !after && first?.isSection && !this.#entries.isGone(first) ? [...lines, ...blank] : lines;
    };
    const top = after || !first ? undefined : this.#openingComment(first);
    if (top !== undefined) this.#splicer.insertLinesBefore(top, print({ beside: first, indent: '', inline: false }));
    else this.#entries.insert(after ?? first, after ? 'after' : 'before', [print]);
  }

  /** Where the comment starts that opens the file directly above an entry. It may be about that entry. */
  #openingComment(entry: E): number | undefined {
    const { text } = this.#splicer;
    const { entries, start, comments } = this.#block;
    if (start !== undefined || entry !== entries[0] || this.#entries.isGone(entry)) return undefined;
    const own = lineStart(text, entry.start);
    if (own === 0 || startOfComments(text, own, 0, comments) > 0) return undefined;
    // A line that is addressed to a tool, such as `#!` or `#:schema`, has to stay first.
    return /^#[!:]/.test(text.slice(0, lineEnd(text, 0))) ? nextLineStart(text, 0) : 0;
  }

  #reprint(keys: KeySyntax<E>, from: string, to: string): boolean {
    const [entry, another] = keys.find(from);
    if (!entry || another || entry.unfinished || Boolean(entry.isSection) !== Boolean(keys.isSection?.(to)))
      return false;
    this.replace(entry, (placement) => keys.print(to, placement));
    return true;
  }

  #requireFinished(path: Path, group: readonly Arrival[], previous: E | undefined, items: readonly E[]): void {
    for (const { index, source } of group) {
      const own = items[source ?? -1]?.unfinished;
      if (own) throw new EditError([...path, index], `it ${own}. Fix that first.`);
      if (previous?.unfinished)
        throw new EditError([...path, index], `the entry before it ${previous.unfinished}. Fix that first.`);
    }
  }

  /** What is between the lines of two entries, if it is nothing or blank lines. */
  #blankBetween(entry: E, next: E | undefined): Span | undefined {
    const start = this.#entries.linesOf(entry)?.end;
    const end = next && this.#entries.linesOf(next)?.start;
    if (start === undefined || end === undefined) return undefined;
    return this.#splicer.text.slice(start, end).trim() === '' ? { start, end } : undefined;
  }
}
