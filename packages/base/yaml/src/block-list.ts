import type { Span } from '@fl/core';
import {
  type Arrival,
  type CommentStyle,
  endOfLines,
  type ListChange,
  nextLineStart,
  type Splicer,
  skipBlanks,
  spliceLineList,
  startOfLines,
  startsLine,
} from '@fl/core/format';
import type { Entry, Node } from './nodes';
import { columnOf, indented } from './printer';

export const COMMENTS: CommentStyle = { markers: ['#'] };

export type Rearrangement = Pick<ListChange, 'before' | 'after' | 'sources'>;

/** The start of the line after an entry. Comments indented inside it, such as a key that is switched off, are its own. */
export function endOfEntry(text: string, { start, end }: Span): number {
  const column = columnOf(text, start);
  let next = endOfLines(text, end, COMMENTS) ?? nextLineStart(text, end);
  for (let at = skipBlanks(text, next); text[at] === '#' && at - next > column; at = skipBlanks(text, next)) {
    next = nextLineStart(text, at);
  }
  return next;
}

/** The lines that each entry of a block collection owns. The first may start in mid-line, after its parent's dash. */
export function linesOfEntries(text: string, { node, lead, indicator }: Entry): Span[] {
  let floor = indicator === undefined && lead === node.start ? 0 : lead;
  return node.entries.map((entry) => {
    const start = startsLine(text, entry.start) ? startOfLines(text, entry.start, floor, COMMENTS) : entry.start;
    floor = endOfEntry(text, entry);
    return { start, end: floor };
  });
}

/** Replaces a stretch, leaving out of the edit whatever stays the same at either end. */
function replaceNarrowly(splicer: Splicer, { start, end }: Span, next: string): void {
  const old = splicer.text.slice(start, end);
  const most = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  while (head < most - tail && old[head] === next[head]) head++;
  // Neither end may fall inside a surrogate pair.
  if (/[\udc00-\udfff]/.test(old.charAt(head))) head = Math.max(0, head - 1);
  if (/[\udc00-\udfff]/.test(old.charAt(old.length - tail))) tail--;
  splicer.replace({ start: start + head, end: end - tail }, next.slice(head, next.length - tail));
}

/** Sets the entries out afresh, for when the one that shares a line with its parent's dash does not stay first. */
function relay(
  splicer: Splicer,
  node: Node,
  items: readonly Span[],
  change: Rearrangement,
  print: (arrival: Arrival) => string[],
): void {
  const { text } = splicer;
  const whole = { start: node.start, end: items.at(-1)?.end ?? node.end };
  const taken = splicer.takeLines(items);
  const gaps = items.map(({ start }, index) => text.slice(items[index - 1]?.end ?? start, start));
  const slots = change.sources.map((source, index) =>
    source === undefined
      ? splicer.joinLines(print({ index, source, value: change.after[index] ?? null }), whole.end)
      : ' '.repeat(source === 0 ? columnOf(text, node.start) : 0) + taken[source],
  );
  // What lay between the entries stays above the one that it preceded, or else goes to the end.
  const kept = new Set(change.sources);
  const orphans = gaps.filter((gap, index) => !kept.has(index) && gap.trim() !== '');
  const lines = [...slots.map((slot, index) => (gaps[change.sources[index] ?? 0] ?? '') + slot), ...orphans]
    .join('')
    .replace(/^[ \t\r\n]+/, '');
  replaceNarrowly(splicer, whole, /[\r\n]/.test(text.charAt(whole.end - 1)) ? lines : lines.replace(/\r?\n$|\r$/, ''));
}

/** Adds, removes and reorders the entries of a block collection. At least one must be left. */
export function spliceBlock(
  splicer: Splicer,
  holder: Entry,
  change: Rearrangement,
  print: (arrival: Arrival, neighbour: number | undefined) => string[],
): void {
  const { text } = splicer;
  const { node } = holder;
  const items = linesOfEntries(text, holder);
  const column = columnOf(text, node.entries[0]?.start ?? node.start);
  const printIndented = (arrival: Arrival, neighbour: number | undefined) =>
    indented(print(arrival, neighbour), column);
  if (!startsLine(text, node.start) && change.sources[0] !== 0) {
    relay(splicer, node, items, change, (arrival) => printIndented(arrival, 0));
  } else spliceLineList(splicer, { items, emptyAt: nextLineStart(text, node.end), print: printIndented }, change);
}
