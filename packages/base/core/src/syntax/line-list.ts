import type { Span } from '../text/span';
import { EntryEditor } from './entry-editor';
import type { Arrival, Rearrangement } from './list-plan';
import type { Splicer } from './splicer';

/** A list whose items each have whole lines to themselves. Other text may be between them. */
export interface LineList {
  /** Each old item's lines, comments included: see `ownedLines`. */
  items: readonly Span[];
  /** Where lines go when there are no old items. */
  emptyAt: number;
  /** Whether a blank line separates the items. Used only if there are too few items to tell. */
  spaced?: boolean;
  /** A new item's lines, without endings. `neighbour` is the old item to take the style from. */
  print(arrival: Arrival, neighbour: number | undefined): readonly string[];
  /** Removes an item for good, where that takes more care than dropping its lines. */
  remove?(index: number): void;
}

/** `EntryEditor.editList` for items that are given as whole lines, in which it looks for no comments. */
export function spliceLineList(splicer: Splicer, list: LineList, change: Rearrangement): void {
  const entries = list.items.map((lines, index) => ({ start: lines.start, end: lines.end, lines, index }));
  new EntryEditor(splicer, { entries, emptyAt: list.emptyAt, comments: { markers: [] } }).editList(change, {
    spaced: list.spaced,
    print: (arrival, { beside }) => list.print(arrival, beside?.index),
    remove: list.remove && ((index) => list.remove?.(index)),
  });
}
