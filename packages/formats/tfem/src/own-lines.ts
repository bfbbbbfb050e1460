import type { Span } from '@fl/core';
import { lineStart, nextLineStart, type Splicer } from '@fl/core/format';

/** Removes whole lines, except those with text that could not be read. `unread` is in file order. */
export function removeReadLines(splicer: Splicer, lines: Span, unread: readonly Span[]): void {
  let [low, high] = [0, unread.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((unread[middle] as Span).start < lines.start) low = middle + 1;
    else high = middle;
  }
  let { start } = lines;
  for (let kept = unread[low]; kept && kept.start < lines.end; kept = unread[++low]) {
    if (kept.end <= start) continue;
    const end = lineStart(splicer.text, kept.start);
    if (end > start) splicer.removeLines({ start, end });
    start = nextLineStart(splicer.text, kept.end);
  }
  if (start < lines.end) splicer.removeLines({ start, end: lines.end });
}
