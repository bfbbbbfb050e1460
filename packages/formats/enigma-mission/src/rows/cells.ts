import type { Span } from '@fl/core';
import { type Column, isText, type Layout, type RecordKind, typeOf } from './layout';

/** Where one column of a row is written, without blanks or a spreadsheet's quotes around it. */
export interface Cell extends Span {
  text: string;
  quoted: boolean;
}

/** A row's cells, one for each column of its layout. */
export interface Arranged {
  layout: Layout;
  cells: Cell[];
  /** How the cells were told apart, where single tabs did not do it. */
  separatedBy?: 'spaces' | 'doubledTabs';
  /** Another split of the same words would fit too. */
  isAmbiguous?: boolean;
  /** Cells past the last column. */
  extra?: Span;
}

/** Why a row's cells cannot be matched with columns. */
export type Mismatch =
  { cause: 'selector'; cell: Cell } | { cause: 'width'; found: number; layouts: readonly Layout[] };

/** A line as the grammar splits it: at every tab. */
export interface SplitLine {
  source: string;
  spans: readonly Span[];
  end: number;
  /** The tag is in quotes, so the quotes around text are a spreadsheet's too. */
  allQuoted: boolean;
}

const NUMERIC = /^[+-]?\d+$/;
const DOTTED = /^[+-]?\d[-+\d.]*$/;

/** The text inside a spreadsheet's quotes, if that is what they are. */
export function unquote(text: string): string | undefined {
  if (text.length < 2 || text[0] !== '"' || !text.endsWith('"')) return undefined;
  const inner = text.slice(1, -1);
  return inner.replaceAll('""', '').includes('"') ? undefined : inner.replaceAll('""', '"');
}

export function withQuotes({ start, end, quoted }: Cell): Span {
  return quoted ? { start: start - 1, end: end + 1 } : { start, end };
}

function cellAt({ source, allQuoted }: SplitLine, span: Span, isFreeText: boolean): Cell {
  let { start, end } = span;
  if (!isFreeText) {
    while (start < end && source[start] === ' ') start++;
    while (end > start && source[end - 1] === ' ') end--;
  }
  const text = source.slice(start, end);
  const inner = isFreeText && !allQuoted ? undefined : unquote(text);
  return inner === undefined
    ? { start, end, text, quoted: false }
    : { start: start + 1, end: end - 1, text: inner, quoted: true };
}

function isEmpty(line: SplitLine, span: Span): boolean {
  return cellAt(line, span, false).text === '';
}

/** Gives each column a span. Text in the last column takes the rest of the first `used`. */
function assign(line: SplitLine, layout: Layout, spans: readonly Span[], used: number): Arranged {
  const { columns } = layout;
  const rest = used > columns.length ? (spans[used - 1] as Span).end : undefined;
  const takesRest = isText(columns.at(-1));
  const cells = columns.map((column, index) => {
    const span = spans[index] as Span;
    const isRest = takesRest && rest !== undefined && index === columns.length - 1;
    return cellAt(line, isRest ? { start: span.start, end: rest } : span, isText(column));
  });
  if (takesRest || rest === undefined) return { layout, cells };
  return { layout, cells, extra: { start: (spans[columns.length] as Span).start, end: rest } };
}

function looksRight(column: Column, { text }: Cell): boolean {
  const { kind } = typeOf(column, {});
  if (kind === 'text' || kind === 'word') return kind === 'text' || text !== '';
  return (kind === 'course' || kind === 'ammo' ? DOTTED : NUMERIC).test(text);
}

function fits({ layout, cells, extra }: Arranged): boolean {
  return !extra && layout.columns.every((column, index) => looksRight(column, cells[index] as Cell));
}

function isInRange({ layout, cells }: Arranged): boolean {
  return layout.columns.every((column, index) => {
    const type = typeOf(column, {});
    return type.kind !== 'enum' || typeof type.read((cells[index] as Cell).text) === 'string';
  });
}

function byTabs(
  line: SplitLine,
  layouts: readonly Layout[],
  spans: readonly Span[],
  used: number,
): Arranged | undefined {
  const layout = layouts.length > 1 ? layouts.find(({ columns }) => columns.length === used) : layouts[0];
  return layout && spans.length >= layout.columns.length ? assign(line, layout, spans, used) : undefined;
}

function wordsOf({ source, spans, end }: SplitLine): Span[] {
  const offset = spans[0]?.start ?? end;
  return Array.from(source.slice(offset, end).matchAll(/[^ \t]+/g), ({ index, 0: word }) => ({
    start: offset + index,
    end: offset + index + word.length,
  }));
}

function firstWordOf({ source, spans, end }: SplitLine): Span | undefined {
  const offset = spans[0]?.start ?? end;
  const word = /[^ \t]+/.exec(source.slice(offset, end));
  return word ? { start: offset + word.index, end: offset + word.index + word[0].length } : undefined;
}

/** A row has at most one cell of free text, so the words before and after it can be counted off from each end. */
function byBlanks(line: SplitLine, layout: Layout, words: readonly Span[]): Arranged | undefined {
  const { columns } = layout;
  const textAt = columns.findIndex(isText);
  const surplus = words.length - columns.length;
  // Where some tabs are left, a space in the text is more likely to be just that.
  if (surplus < 0 || (textAt < 0 ? surplus > 0 : line.spans.length > 1)) return undefined;
  const spans = columns.map((_, index) => ({
    start: (words[index > textAt ? index + surplus : index] as Span).start,
    end: (words[index >= textAt ? index + surplus : index] as Span).end,
  }));
  const arranged = assign(line, layout, spans, spans.length);
  return fits(arranged) ? { ...arranged, separatedBy: 'spaces' } : undefined;
}

function selectLayouts(line: SplitLine, { layouts }: RecordKind): readonly Layout[] | Mismatch {
  if (layouts[0].selector === undefined) return layouts;
  const first = firstWordOf(line);
  if (!first) return { cause: 'width', found: 0, layouts };
  const cell = cellAt(line, first, false);
  const name = typeOf(layouts[0].columns[0] as Column, {}).read(cell.text);
  const selected = layouts.filter(({ selector }) => selector === name);
  return selected.length > 0 ? selected : { cause: 'selector', cell };
}

/** Matches a line's cells with the columns of its record, seeing through what spreadsheets and editors do to tabs. */
export function arrange(line: SplitLine, kind: RecordKind): Arranged | Mismatch {
  const layouts = selectLayouts(line, kind);
  if ('cause' in layouts) return layouts;
  const { spans, end } = line;
  if (spans.length === 0 && isText(kind.layouts[0].columns[0]))
    return assign(line, kind.layouts[0], [{ start: end, end }], 0);

  const used = spans.findLastIndex((span) => !isEmpty(line, span)) + 1;
  const plain = byTabs(line, layouts, spans, used);
  if (plain && fits(plain)) return plain;

  const written = spans.filter((span) => !isEmpty(line, span));
  const closedUp = written.length < used ? byTabs(line, layouts, written, written.length) : undefined;
  if (closedUp && fits(closedUp)) return { ...closedUp, separatedBy: 'doubledTabs' };

  const words = wordsOf(line);
  const splits = layouts.flatMap((layout) => byBlanks(line, layout, words) ?? []);
  const [spaced = splits[0], rival] = splits.filter(isInRange);
  if (spaced) return { ...spaced, isAmbiguous: rival !== undefined };
  return plain ?? { cause: 'width', found: used, layouts };
}
