import { EditError, type Span } from '@fl/core';
import {
  type Arrival,
  endOfLines,
  endsLine,
  indentAt,
  type ListChange,
  ownedLines,
  planList,
  type Splicer,
  skipBlanks,
  skipBlanksBack,
  spliceLineList,
  startsLine,
  trailingComment,
} from '@fl/core/format';
import { COMMENTS, isSolid, trimBlanks } from '../tokens';
import { type Entries, ROOT } from './entries';
import { isBlock, type NewEntry, type Printer } from './print';

/** How many entries each way are looked at for a style. */
const REACH = 12;

const onOneLine = (lines: readonly string[]): string => lines.map(trimBlanks).filter(Boolean).join(' ');

/** Adds, removes and moves the entries of one block: as whole lines where they have them, and else within the line. */
export class BlockEditor {
  /** The block's entries, in file order. */
  readonly all: readonly number[];
  readonly #entries: Entries;
  readonly #splicer: Splicer;
  readonly #printer: Printer;
  readonly #block: number;
  readonly #ranks: ReadonlyMap<number, number>;
  readonly #gone = new Set<number>();

  constructor(entries: Entries, splicer: Splicer, printer: Printer, block: number) {
    this.#entries = entries;
    this.#splicer = splicer;
    this.#printer = printer;
    this.#block = block;
    this.all = entries.of(block);
    this.#ranks = new Map(this.all.map((entry, rank) => [entry, rank]));
  }

  /** Whether something written after an entry would be read as its sibling. */
  canFollow(entry: number): boolean {
    return !this.#entries.isLoneWord(entry) && !this.#entries.isUnclosed(entry);
  }

  /** The entries that are still in their place, and that a new one can follow. */
  anchors(): number[] {
    return this.all.filter((entry) => !this.#gone.has(entry) && this.canFollow(entry));
  }

  remove(entry: number, { start, end } = this.#entries.span(entry)): void {
    this.#gone.add(entry);
    const lines = this.#ownedLines(entry);
    if (lines) {
      this.#splicer.removeLines(lines);
      return;
    }
    const { text } = this.#splicer;
    if (endsLine(text, end)) this.#splicer.remove({ start: skipBlanksBack(text, start), end });
    else
      this.#splicer.replace({ start, end: skipBlanks(text, end) }, text[start - 1] === '{' ? '' : this.#pad(start - 1));
  }

  /** Writes another entry where one stands, keeping the comments around it. */
  replace(entry: number, fresh: NewEntry): void {
    const span = this.#entries.span(entry);
    const lines = this.#print(fresh, entry);
    // Comments between the key and its value go above the entry.
    const above = this.#entries.innerComments(entry).map((comment) => this.#indent(entry) + comment);
    const all = [...above, ...(this.#ownedLines(entry) ? lines : [onOneLine(lines)])];
    const spelled = trimBlanks(all.join(this.#splicer.endingAt(span.start)));
    this.#splicer.replace(span, this.#pad(span.start - 1) + spelled + this.#pad(span.end));
  }

  /** Adds entries after one, or at the top of the block. */
  insert(fresh: readonly NewEntry[], after: number | undefined): void {
    const near = after ?? this.all[0];
    const followsBlock = after !== undefined && this.#entries.block(after) !== undefined;
    const lines = fresh.flatMap((entry, index) => {
      const isSpaced = isBlock(entry) ? after !== undefined || index > 0 : followsBlock && index === 0;
      return [...(isSpaced ? [''] : []), ...this.#print(entry, near)];
    });
    const { text } = this.#splicer;
    if (after !== undefined) this.#insertAt(this.#entries.span(after).end, lines);
    else if (this.#block !== ROOT) this.#insertAt(this.#entries.tree.start(this.#block) + 1, lines);
    else if (near === undefined) this.#splicer.insertLinesAfter(text.length, lines);
    else this.#insertBefore(near, lines);
  }

  /** Rearranges the occurrences of one key. */
  splice(
    old: readonly number[],
    change: Pick<ListChange, 'before' | 'after' | 'sources'>,
    make: (arrival: Arrival) => NewEntry,
  ): void {
    const plan = planList(change);
    for (const [anchor, arrivals] of plan.arrivals) {
      const unfinished = arrivals.find(({ source }) => source !== undefined && !this.canFollow(old[source] as number));
      if (unfinished) throw new EditError(make(unfinished).path, 'it lacks its } or its value. Mend that first.');
      const [arrival, entry] = [arrivals[0], old[anchor]];
      if (arrival && entry !== undefined && !this.canFollow(entry)) {
        throw new EditError(make(arrival).path, 'the entry before it lacks its } or its value. Mend that first.');
      }
    }
    const items = old.map((entry) => this.#ownedLines(entry));
    if (items.every((item) => item !== undefined)) {
      const spaced = old.every((entry) => this.#entries.block(entry) !== undefined);
      const print = (arrival: Arrival, neighbour = 0) => this.#print(make(arrival), old[neighbour]);
      spliceLineList(this.#splicer, { items, emptyAt: 0, spaced, print }, change);
      return;
    }
    const entryAt = (index: number): number => old[index] as number;
    const spans = plan.moved.map((index) => items[index] ?? this.#withComment(entryAt(index)));
    const taken = this.#splicer.take(spans);
    const movedText = new Map(plan.moved.map((index, rank) => [index, taken[rank] ?? '']));
    for (const index of plan.removed) this.remove(entryAt(index));
    for (const [rank, index] of plan.moved.entries()) this.remove(entryAt(index), spans[rank]);
    for (const [anchor, arrivals] of plan.arrivals) {
      const beside = entryAt(anchor >= 0 ? anchor : (plan.staying[0] ?? 0));
      const lines = arrivals.flatMap((arrival) => {
        const moved = movedText.get(arrival.source ?? -1);
        return moved === undefined ? this.#print(make(arrival), beside) : [this.#indent(beside) + trimBlanks(moved)];
      });
      if (anchor >= 0) this.#insertAt(this.#entries.span(beside).end, lines);
      else this.#insertBefore(beside, lines);
    }
  }

  /** An entry with the comment that follows it on its line. */
  #withComment(entry: number): Span {
    const { start, end } = this.#entries.span(entry);
    return { start, end: trailingComment(this.#splicer.text, end, COMMENTS)?.end ?? end };
  }

  /** The space that keeps new text from running into the character at `offset`. */
  #pad(offset: number): string {
    return isSolid(this.#splicer.text.charAt(offset)) ? ' ' : '';
  }

  /** Lines as a part of another line. With comments they stay lines, or those would pass to a neighbour. */
  #inline(lines: readonly string[], offset: number, before: string, after: string): string {
    if (!lines.some((line) => line.includes('//'))) return before + onOneLine(lines) + after;
    const ending = this.#splicer.endingAt(offset);
    const indent = indentAt(this.#splicer.text, offset);
    const spelled = trimBlanks(lines.join(ending)) + ending + indent;
    return startsLine(this.#splicer.text, offset) ? spelled : ending + indent + spelled;
  }

  #insertAt(offset: number, lines: readonly string[]): void {
    const { text } = this.#splicer;
    const nextLine = endOfLines(text, offset, COMMENTS);
    if (nextLine !== undefined) this.#splicer.insertLinesAfter(nextLine, lines);
    else this.#splicer.insertAfter(offset, this.#inline(lines, offset, ' ', this.#pad(offset)));
  }

  #insertBefore(entry: number, lines: readonly string[]): void {
    const owned = this.#ownedLines(entry);
    const { start, end } = this.#entries.span(entry);
    // The last entry of a line takes the blanks before it when it goes.
    const losesBlanks = this.#gone.has(entry) && endsLine(this.#splicer.text, end);
    const [before, after] = losesBlanks ? [' ', ''] : [this.#pad(start - 1), ' '];
    if (owned) this.#splicer.insertLinesBefore(owned.start, lines);
    else this.#splicer.insertBefore(start, this.#inline(lines, start, before, after));
  }

  #ownedLines(entry: number): Span | undefined {
    const { tree } = this.#entries;
    const previous = this.all[(this.#ranks.get(entry) ?? 0) - 1];
    const opening = this.#block === ROOT ? 0 : tree.start(this.#block) + 1;
    return ownedLines(
      tree.text,
      this.#entries.span(entry),
      previous === undefined ? opening : tree.end(previous),
      COMMENTS,
    );
  }

  #indent(near: number | undefined): string {
    const { tree } = this.#entries;
    if (near !== undefined && startsLine(tree.text, tree.start(near))) return indentAt(tree.text, tree.start(near));
    if (this.#block === ROOT) return '';
    const [outermost] = this.#entries.of(ROOT).filter((entry) => this.#entries.block(entry) !== undefined);
    return indentAt(tree.text, tree.start(this.#block)) + this.#printer.step(outermost);
  }

  #print(entry: NewEntry, near: number | undefined): string[] {
    const rank = this.#ranks.get(near ?? -1) ?? 0;
    const above = this.all.slice(Math.max(0, rank - REACH), rank + 1).reverse();
    return this.#printer.lines(entry, this.#indent(near), [...above, ...this.all.slice(rank + 1, rank + REACH)]);
  }
}
