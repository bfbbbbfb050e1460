import type { Span } from '@fl/core';
import {
  type Arrival,
  type CommentStyle,
  EntryEditor,
  nextLineStart,
  type Rearrangement,
  type Splicer,
  skipBlanks,
  startsLine,
} from '@fl/core/format';
import { endOfLines, startOfLines } from '@fl/core/internal';
import type { Entry } from './nodes';
import { columnOf, indented } from './printer';

export const COMMENTS: CommentStyle = { markers: ['#'] };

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
  let head = 0;
  let tail = 0;
  while (tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  while (head < most - tail && old[head] === next[head]) head++;
  // Neither end may fall inside a surrogate pair.
  if (/[\udc00-\udfff]/.test(old.charAt(head))) head = Math.max(0, head - 1);
  if (/[\udc00-\udfff]/.test(old.charAt(old.length - tail))) tail--;
  splicer.replace({ start: start + head, end: end - tail }, next.slice(head, next.length - tail));
}

/** Adds, removes and reorders the entries of a block collection. At least one must be left. */
export function spliceBlock(
  splicer: Splicer,
  holder: Entry,
  change: Rearrangement,
  print: (arrival: Arrival, neighbour: Entry | undefined) => string[],
): void {
  const { text } = splicer;
  const { node } = holder;
  const lines = linesOfEntries(text, holder);
  const entries = node.entries.map((entry, index) => ({ ...entry, lines: lines[index] }));
  const column = columnOf(text, node.entries[0]?.start ?? node.start);
  // The first entry may share a line with its parent's dash. If it gives way, it is edited as if it had the line to itself.
  const givesWay = !startsLine(text, node.start) && change.sources[0] !== 0;
  if (givesWay && change.sources.includes(0)) splicer.insertBefore(node.start, ' '.repeat(column));
  new EntryEditor(splicer, { entries, comments: COMMENTS }).editList(change, {
    print: (arrival, { beside }) => indented(print(arrival, beside), column),
  });
  if (!givesWay) return;
  const whole = { start: node.start, end: lines.at(-1)?.end ?? node.end };
  const [edited = ''] = splicer.take([whole]);
  replaceNarrowly(splicer, whole, edited.replace(/^[ \t\r\n]+/, ''));
}
