import {
  endingBefore,
  endsLine,
  indentAt,
  lineEnd,
  lineStart,
  nextLineStart,
  previousLineStart,
  skipBlanks,
  skipBlanksBack,
  startsLine,
} from '../text/lines';
import type { Span } from '../text/span';
import type { Entry, EntryBlock, Placement, PrintEntry } from './entry';
import { Headings } from './headings';
import { endOfLines, isCommentAt, ownedLines, startOfLines, trailingComment } from './ownership';
import type { Splicer } from './splicer';

/** An entry that was taken from its place, as whole lines. */
export interface Taken {
  lines: string;
  hasComments: boolean;
}

/** `before` is above an entry's comments, and `under` is between those and the entry. */
export type Side = 'before' | 'under' | 'after';

const trimmed = (text: string): string => text.slice(skipBlanks(text, 0), text.length - endingBefore(text).length);

/** Takes single entries out of a block and puts them in: as whole lines where they have those, and else within a line. */
export class EntrySplicer<E extends Entry> {
  readonly #splicer: Splicer;
  readonly #text: string;
  readonly #block: EntryBlock<E>;
  readonly #ranks: ReadonlyMap<E, number>;
  readonly #gone = new Set<E>();
  /** Those that are gone for good, and not moved. */
  readonly #removed = new Set<E>();
  #headings: Headings<E> | undefined;

  constructor(splicer: Splicer, block: EntryBlock<E>) {
    this.#splicer = splicer;
    this.#text = splicer.text;
    this.#block = block;
    this.#ranks = new Map(block.entries.map((entry, rank) => [entry, rank]));
  }

  get headings(): Headings<E> {
    this.#headings ??= new Headings(this.#text, this.#block.entries, (entry) => {
      const own = this.ownLines(entry);
      const start = own?.start ?? entry.start;
      const above = { start: this.linesOf(entry)?.start ?? start, end: start };
      return { above, start: entry.start, end: this.#lineAfter(entry) ?? entry.end };
    });
    return this.#headings;
  }

  isGone(entry: E): boolean {
    return this.#gone.has(entry);
  }

  /** An entry's lines with the comments above it; `undefined` when it shares a line. */
  linesOf(entry: E): Span | undefined {
    if (entry.lines) return entry.lines;
    const { entries, start = 0, comments, separator } = this.#block;
    const previousEnd = entries[(this.#ranks.get(entry) ?? 0) - 1]?.end ?? start;
    if (separator !== undefined) return ownedLines(this.#text, entry, previousEnd, comments);
    return {
      start: startOfLines(this.#text, entry.start, previousEnd, comments),
      end: this.#lineAfter(entry) as number,
    };
  }

  /** `removeLines` replaces the usual way of removing its lines. */
  remove(entry: E, removeLines = (lines: Span) => this.#splicer.removeLines(lines, this.#block.unread)): void {
    this.#gone.add(entry);
    this.#removed.add(entry);
    const comment = this.headings.leave(entry);
    if (comment) this.#splicer.removeLines(comment, this.#block.unread);
    const lines = this.ownLines(entry);
    if (lines) removeLines(lines);
    else this.#removeFromLine(entry, this.#commentOfEmptiedLine(entry)?.end ?? entry.end);
  }

  /** The comment that ends an entry's line, if that entry and all before it on the line are removed. */
  #commentOfEmptiedLine(last: E): Span | undefined {
    const comment = trailingComment(this.#text, last.end, this.#block.comments);
    for (let rank = this.#ranks.get(last) ?? -1; comment; rank--) {
      const entry = this.#block.entries[rank];
      if (!entry || !this.#removed.has(entry)) break;
      if (startsLine(this.#text, entry.start)) return comment;
    }
    return undefined;
  }

  /** Removes an entry that is to go elsewhere, with its comments and the edits made inside it. */
  take(entry: E): Taken {
    const splicer = this.#splicer;
    this.#gone.add(entry);
    const comment = this.headings.leave(entry);
    const lines = this.ownLines(entry);
    const next = endsLine(this.#text, entry.end) ? undefined : this.#lineAfter(entry);
    const spans = [comment, lines].filter((span) => span !== undefined);
    let taken = splicer.takeLines(spans).join('');
    for (const span of spans) splicer.removeLines(span);
    if (!lines) {
      const end = next === undefined ? entry.end : lineEnd(this.#text, previousLineStart(this.#text, next));
      const [code] = splicer.take([{ start: entry.start, end }]);
      taken += this.#indent(entry) + code + splicer.endingAt(end);
      this.#removeFromLine(entry, end);
    }
    return { lines: taken, hasComments: comment !== undefined || next !== undefined };
  }

  /** Replaces an entry's text, and keeps the comments around it. */
  replace(entry: E, print: PrintEntry<E>): void {
    const inline = !this.linesOf(entry);
    const lines = print({ beside: entry, indent: this.#indent(entry), inline });
    const code = inline
      ? this.#onOneLine(lines, entry.start)
      : trimmed(lines.join(this.#splicer.endingAt(entry.start)));
    const mark =
      inline && this.#markAfter(this.#text.slice(entry.start, entry.end)) === '' ? this.#markAfter(code) : '';
    this.#splicer.replace(entry, this.#pad(entry.start - 1) + code + mark + this.#pad(entry.end));
  }

  /** Puts entries beside an old one, or into an empty block. `gap` goes between those that get lines of their own. */
  insert(beside: E | undefined, side: Side, arrivals: readonly (Taken | PrintEntry<E>)[], gap = ''): void {
    const splicer = this.#splicer;
    const edge = beside ? this.#edge(beside, side) : this.#firstLine();
    const hasComments = arrivals.some((arrival) => 'hasComments' in arrival && arrival.hasComments);
    const placement: Placement<E> = {
      beside,
      indent: this.#indent(beside),
      inline: edge === undefined && !hasComments,
    };
    const offset = edge ?? (side === 'after' ? beside?.end : beside?.start) ?? this.#block.start ?? 0;
    if (placement.inline) {
      const codes = arrivals.map((each) =>
        'lines' in each ? trimmed(each.lines) : this.#onOneLine(each(placement), offset),
      );
      this.#insertInLine(beside, side, offset, codes);
      return;
    }
    const texts = arrivals.map((each) => ('lines' in each ? each.lines : splicer.joinLines(each(placement), offset)));
    const lines = texts.join(gap);
    if (edge === undefined) {
      // The line is broken, or the comments would pass to a neighbour.
      const lineBreak = splicer.endingAt(offset) + indentAt(this.#text, offset);
      const broken = (startsLine(this.#text, offset) ? '' : lineBreak) + trimmed(lines) + lineBreak;
      if (side === 'after') splicer.insertAfter(offset, broken);
      else splicer.insertBefore(offset, broken);
    } else if (!beside) splicer.insertLinesAfter(edge, lines);
    else if (side === 'after') splicer.insertLinesAfter(edge, gap + lines);
    else splicer.insertLinesBefore(edge, this.#gone.has(beside) ? lines : lines + gap);
  }

  #insertInLine(beside: E | undefined, side: Side, offset: number, codes: readonly string[]): void {
    const ended = codes.map((code) => code + this.#markAfter(code));
    if (beside && side !== 'after') {
      const spaced = this.#gone.has(beside) && this.#closesLine(beside.end) ? ` ${ended.join(' ')}` : undefined;
      this.#splicer.insertBefore(offset, spaced ?? `${this.#pad(offset - 1)}${ended.join(' ')} `);
      return;
    }
    // Where the last entry had no separator, the new last one has none.
    const mark = beside ? this.#markAfter(this.#text.slice(beside.start, beside.end)) : '';
    const code = ended.join(' ');
    const added = mark && code.endsWith(mark) ? code.slice(0, -mark.length) : code;
    this.#splicer.insertAfter(offset, `${mark} ${added}${this.#pad(offset)}`);
  }

  /** Removes an entry from a line that it shares, up to `end`, with the blanks on one side of it. */
  #removeFromLine(entry: E, end: number): void {
    const isFirst = this.#ranks.get(entry) === 0;
    const closesLine = this.#closesLine(entry.end) || (!isFirst && end > entry.end);
    const start = closesLine ? skipBlanksBack(this.#text, entry.start) : entry.start;
    if (closesLine) this.#splicer.remove({ start, end });
    else this.#splicer.replace({ start, end: skipBlanks(this.#text, end) }, isFirst ? '' : this.#pad(start - 1));
  }

  /** The blank after a mark such as `;` is that mark's, until a line break follows. */
  #closesLine(offset: number): boolean {
    return endsLine(this.#text, offset) && (offset < this.#text.length || this.#block.separator === ' ');
  }

  /** An entry's lines without the comments above it. */
  ownLines(entry: E): Span | undefined {
    const lines = this.linesOf(entry);
    return lines && { start: Math.max(lines.start, lineStart(this.#text, entry.start)), end: lines.end };
  }

  #lineAfter({ end, lines }: Entry): number | undefined {
    const next = lines?.end ?? endOfLines(this.#text, end, this.#block.comments);
    return next ?? (this.#block.separator === undefined ? nextLineStart(this.#text, end) : undefined);
  }

  #firstLine(): number | undefined {
    const { start, emptyAt } = this.#block;
    return emptyAt ?? (start === undefined ? this.#text.length : this.#lineAfter({ start, end: start }));
  }

  /** The start of the line where entries can go beside this one; `undefined` when other code is in the way. */
  #edge(entry: E, side: Side): number | undefined {
    if (side === 'after') return this.#lineAfter(entry);
    const comment = side === 'before' ? this.headings.above(entry) : undefined;
    return (comment ?? this.ownLines(entry))?.start;
  }

  #indent(near: E | undefined): string {
    if (near && startsLine(this.#text, near.start)) return indentAt(this.#text, near.start);
    return this.#block.indent ?? '';
  }

  /** The separator that has to follow this code before another entry can. */
  #markAfter(code: string): string {
    const mark = this.#block.separator?.trim() ?? '';
    return [mark, '{', '}'].some((end) => code.endsWith(end)) ? '' : mark;
  }

  /** The space that keeps new text apart from the character at `offset`, where nothing else separates entries. */
  #pad(offset: number): string {
    const character = this.#text.charAt(offset);
    return (this.#block.separator === ' ' ? /[^ \t\v\f\r\n]/ : /}/).test(character) ? ' ' : '';
  }

  /** Joins lines that go at `offset`. One that is a comment keeps its line break. */
  #onOneLine(lines: readonly string[], offset: number): string {
    const gapAfter = (part: string): string =>
      isCommentAt(part, 0, this.#block.comments) ? this.#splicer.endingAt(offset) : ' ';
    const parts = lines.map(trimmed).filter(Boolean);
    return parts
      .map((part) => part + gapAfter(part))
      .join('')
      .replace(/ $/, '');
  }
}
