import type { Span } from '../text/span';
import type { ListChange } from '../value/diff';
import { type Arrival, planList } from './list-plan';
import type { Splicer } from './splicer';

/** A list whose items each have whole lines to themselves. Other text may lie between them. */
export interface LineList {
  /** Each old item's lines, comments included: see `ownedLines`. */
  items: readonly Span[];
  /** Where lines go when there are no old items. */
  emptyAt: number;
  /** Whether a blank line parts the items, where there are too few to tell. */
  spaced?: boolean;
  /** A new item's lines, without endings. `neighbour` is the old item to take the style from. */
  print(arrival: Arrival, neighbour: number | undefined): readonly string[];
  /** Removes an item for good, where that takes more care than dropping its lines. */
  remove?(index: number): void;
}

function gapAfter(items: readonly Span[], index: number): Span | undefined {
  const [item, next] = [items[index], items[index + 1]];
  return item && next && { start: item.end, end: next.start };
}

/** Adds, removes and reorders the items of a list of lines. Comments go with their items, and spacing is kept up. */
export function spliceLineList(
  splicer: Splicer,
  list: LineList,
  change: Pick<ListChange, 'before' | 'after' | 'sources'>,
): void {
  const { items } = list;
  const { staying, removed, moved, arrivals } = planList(change);
  const textOf = ({ start, end }: Span): string => splicer.text.slice(start, end);
  const isBlank = (gap: Span | undefined): gap is Span => gap !== undefined && textOf(gap).trim() === '';
  const gaps = items
    .map((_, index) => gapAfter(items, index))
    .filter(isBlank)
    .map(textOf);
  const isSpaced = gaps.length > 0 ? gaps.every((gap) => gap !== '') : (list.spaced ?? false);

  const taken = splicer.takeLines(moved.map((index) => items[index] as Span));
  const movedText = new Map(moved.map((index, rank) => [index, taken[rank] ?? '']));
  const firstStaying = staying[0] ?? items.length;
  for (const index of [...removed, ...moved]) {
    if (list.remove && !movedText.has(index)) list.remove(index);
    else splicer.removeLines(items[index] as Span);
    const gap = gapAfter(items, index < firstStaying ? index : index - 1);
    if (isSpaced && isBlank(gap)) splicer.removeLines(gap);
  }

  for (const [anchor, group] of arrivals) {
    const neighbour = anchor >= 0 ? anchor : items.length > 0 ? (staying[0] ?? 0) : undefined;
    const beside = neighbour === undefined ? undefined : items[neighbour];
    const at = beside ? (anchor >= 0 ? beside.end : beside.start) : list.emptyAt;
    const blank = isSpaced ? (gaps[0] ?? splicer.joinLines([''], at)) : '';
    const text = group
      .map((arrival) => movedText.get(arrival.source ?? -1) ?? splicer.joinLines(list.print(arrival, neighbour), at))
      .join(blank);
    if (anchor >= 0) splicer.insertLinesAfter(at, blank + text);
    else if (beside) splicer.insertLinesBefore(at, staying.length > 0 ? text + blank : text);
    else splicer.insertLinesAfter(at, text);
  }
}
