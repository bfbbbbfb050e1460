import { bisect } from '../bisect';
import {
  endsLine,
  lineEnd,
  lineStart,
  nextLineStart,
  previousLineStart,
  skipBlanks,
  skipBlanksBack,
  visualColumn,
} from '../text/lines';
import type { Span } from '../text/span';
import { type CommentStyle, isCommentAt } from './ownership';
import type { Splicer } from './splicer';

/** How many lines up and down a column is looked for. */
const REACH = 12;
/** Nobody aligns by hand on lines this long, and searching them for every edit would take quadratic time. */
const LONGEST_ALIGNED_LINE = 400;

function isOnShortLine(text: string, offset: number): boolean {
  const before = text.slice(Math.max(0, offset - LONGEST_ALIGNED_LINE), offset);
  const after = text.slice(offset, offset + LONGEST_ALIGNED_LINE);
  return [before, after].every((side) => side.length < LONGEST_ALIGNED_LINE || /[\r\n]/.test(side));
}

/** The other lines of the paragraph around `offset`, up to `reach` each way. */
function linesAround(text: string, offset: number, reach: number): string[] {
  const lines: string[] = [];
  const add = (start: number): boolean =>
    !endsLine(text, start) && isOnShortLine(text, start) && lines.push(text.slice(start, lineEnd(text, start))) > 0;
  for (let start = lineStart(text, offset), count = 0; start > 0 && count < reach; count++) {
    start = previousLineStart(text, start);
    if (!add(start)) break;
  }
  for (let start = offset, count = 0; count < reach; count++) {
    start = nextLineStart(text, start);
    if (!add(start)) break;
  }
  return lines;
}

function commentColumn(line: string, style: CommentStyle): number | undefined {
  for (let at = 1; at < line.length; at++) {
    if (line[at - 1] === ' ' && isCommentAt(line, at, style)) return visualColumn(line, at);
  }
  return undefined;
}

/** Replaces a value. If the comment after it is aligned with those of nearby lines, it stays aligned. */
export function replaceValue(splicer: Splicer, span: Span, spelling: string, style: CommentStyle): void {
  const { text } = splicer;
  splicer.replace(span, spelling);
  const growth = spelling.length - (span.end - span.start);
  const gapStart = /[,;]/.test(text.charAt(span.end)) ? span.end + 1 : span.end;
  const gap = { start: gapStart, end: skipBlanks(text, gapStart) };
  const blanks = text.slice(gap.start, gap.end);
  if (growth === 0 || !/^ +$/.test(blanks) || !isCommentAt(text, gap.end, style) || !isOnShortLine(text, gap.end))
    return;
  if (/[\r\n]/.test(spelling + text.slice(span.start, span.end))) return;

  const own = visualColumn(text, gap.end);
  const valueEnd = own - blanks.length + growth;
  const columns = linesAround(text, gap.end, REACH).flatMap((line) => commentColumn(line, style) ?? []);
  // A comment that a long value had pushed out goes back into the column once there is room.
  const pushedOutOf = blanks.length === 1 ? columns.find((column) => column < own && column > valueEnd) : undefined;
  const column = columns.includes(own) ? own : pushedOutOf;
  if (column !== undefined) splicer.replace(gap, ' '.repeat(Math.max(1, column - valueEnd)));
}

/** Replaces one cell of a hand-aligned grid, trading the spaces beside it so that the other cells keep their columns. */
export function replaceCell(splicer: Splicer, span: Span, spelling: string, style: CommentStyle): void {
  const { text } = splicer;
  const growth = spelling.length - (span.end - span.start);
  if (growth === 0 || !isOnShortLine(text, span.start)) {
    splicer.replace(span, spelling);
    return;
  }
  const margin = lineStart(text, span.start);
  const rows = linesAround(text, span.start, 2).filter((row) => !isCommentAt(row.trimStart(), 0, style));
  const isEdge = (row: string, at: number): boolean => /[\s,]/.test(row[at] ?? ' ');
  const endsAt = (offset: number) =>
    rows.filter((row) => !isEdge(row, offset - margin - 1) && isEdge(row, offset - margin)).length;
  const startsAt = (offset: number) =>
    rows.filter((row) => isEdge(row, offset - margin - 1) && !isEdge(row, offset - margin)).length;

  const before = skipBlanksBack(text, span.start);
  const gapStart = text[span.end] === ',' ? span.end + 1 : span.end;
  const next = skipBlanks(text, gapStart);
  const rightAligned = endsAt(span.end);
  const leftAligned = startsAt(span.start);
  const spare = span.start - before - (text[before - 1] === ',' && spelling.startsWith('-') ? 0 : 1);
  const canPadLeft = rightAligned > 0 && growth <= Math.max(0, spare) && !text.slice(before, span.start).includes('\t');
  const canPadRight =
    startsAt(next) > 0 && growth < next - gapStart && !endsLine(text, next) && /^ +$/.test(text.slice(gapStart, next));
  if (
    canPadLeft &&
    (rightAligned >= leftAligned || !canPadRight) &&
    (/^[-+.\d]/.test(spelling) || rightAligned > leftAligned)
  ) {
    splicer.replace(
      { start: span.start - Math.max(0, growth), end: span.end },
      ' '.repeat(Math.max(0, -growth)) + spelling,
    );
  } else if (canPadRight && leftAligned > 0) {
    splicer.replace(span, spelling);
    splicer.replace({ start: gapStart, end: next }, ' '.repeat(next - gapStart - growth));
  } else replaceValue(splicer, span, spelling, style);
}

/** A key of a neighbouring line, and the blanks between it and its `=` or value. */
export interface KeyPadding {
  key: string;
  blanks: string;
}

/** The text of a key, and the blanks after it. */
export function paddingOf(text: string, { start, end }: Span): KeyPadding {
  return { key: text.slice(start, end), blanks: text.slice(end, skipBlanks(text, end)) };
}

/** Up to `reach` nodes each way from one, to take a style from: itself and those above, nearest first, then those below. */
export function nearestFirst(nodes: readonly number[], node = 0, reach = REACH): number[] {
  const rank = bisect(nodes, (other) => other < node);
  return [...nodes.slice(Math.max(0, rank - reach), rank + 1).reverse(), ...nodes.slice(rank + 1, rank + reach)];
}

/** The column at which an editor shows the end of a line. */
export const widthOf = (line: string): number => visualColumn(line, line.length);

/** The blanks to put after a new key, given its neighbours nearest first: up to their column if they keep one. */
export function paddingAfter(key: string, neighbours: readonly KeyPadding[], usual = ' '): string {
  const [nearest] = neighbours;
  if (!nearest) return usual;
  const placed = neighbours.slice(0, REACH).map(({ key, blanks }) => ({ blanks, column: widthOf(key + blanks) }));
  const votes = (column: number): number => placed.filter((other) => other.column === column).length;
  const padded = placed.filter(({ blanks }) => blanks.length > 1 || blanks === '\t');
  const [model] = padded.sort((a, b) => votes(b.column) - votes(a.column));
  if (!model) return nearest.blanks;
  const unit = model.blanks.includes('\t') ? '\t' : ' ';
  let blanks = unit;
  while (widthOf(key + blanks) < model.column) blanks += unit;
  return blanks;
}
