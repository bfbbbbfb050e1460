import {
  endsLine,
  indentAt,
  lineEnd,
  lineStart,
  nextLineStart,
  skipBlanks,
  skipBlanksBack,
  startsLine,
  visualColumn,
} from '../text/lines';
import type { Span } from '../text/span';
import { Headings } from './headings';
import { type Arrival, type ListPlan, planList, type Rearrangement } from './list-plan';
import { type CommentStyle, endOfLines, isCommentAt, startOfLines, trailingComment } from './ownership';
import type { Splicer } from './splicer';

/** Items between brackets with commas between them, on one line or many. */
export interface CommaList {
  /** From just after the opening bracket to just before the closing one. */
  inside: Span;
  items: readonly Span[];
  comments: CommentStyle;
  /** Goes inside each bracket of a list that was empty: `' '` gives `{ a = 1 }`. */
  padding?: string;
  /** A new item, on one line. `neighbour` is the old item to take the style from. */
  print(arrival: Arrival, neighbour: number | undefined): string;
}

/** An item, with the comma and comments around it. */
interface Cell extends Span {
  comma: number | undefined;
  /** Past the comma when that follows on the same line. */
  tail: number;
  /** Which run of items that share lines it is in. */
  row: Cell[];
  previousEnd: number;
}

/** A new or moved item, with the comments that it brings. */
interface IncomingItem {
  above: string;
  text: string;
  beside: string;
}

function cellsOf(text: string, { items, inside, comments }: CommaList): Cell[] {
  const cells: Cell[] = [];
  for (const [index, item] of items.entries()) {
    const limit = items[index + 1]?.start ?? inside.end;
    let at = item.end;
    while (at < limit && text[at] !== ',') at = isCommentAt(text, at, comments) ? lineEnd(text, at) : at + 1;
    const comma = at < limit ? at : undefined;
    const previous = cells.at(-1);
    const sharesLine = previous && !/[\r\n]/.test(text.slice(previous.end, item.start));
    const cell: Cell = {
      start: item.start,
      end: item.end,
      comma,
      tail: comma === skipBlanks(text, item.end) ? comma + 1 : item.end,
      row: sharesLine ? previous.row : [],
      previousEnd: previous ? (previous.comma ?? previous.end - 1) + 1 : inside.start,
    };
    cell.row.push(cell);
    cells.push(cell);
  }
  return cells;
}

class CommaListWriter {
  readonly #splicer: Splicer;
  readonly #text: string;
  readonly #list: CommaList;
  readonly #cells: Cell[];
  readonly #plan: ListPlan;
  readonly #headings: Headings<Cell[]>;
  readonly #hasFinalComma: boolean;
  readonly #separator: string;
  readonly #trailer: Span | undefined;

  constructor(splicer: Splicer, list: CommaList, plan: ListPlan) {
    this.#splicer = splicer;
    this.#text = splicer.text;
    this.#list = list;
    this.#plan = plan;
    this.#cells = cellsOf(splicer.text, list);
    this.#hasFinalComma = this.#cells.at(-1)?.comma !== undefined;
    const pairs = this.#cells.filter((cell) => cell.row[0] !== cell);
    this.#separator = pairs.length > 0 && pairs.every((cell) => cell.start === cell.previousEnd) ? ',' : ', ';
    this.#trailer = this.#findTrailer();
    this.#headings = new Headings(this.#text, [...new Set(this.#cells.map(({ row }) => row))], (row) => {
      const { above, beside } = this.#commentsOf(row);
      const end = endsLine(this.#text, beside.end) ? nextLineStart(this.#text, beside.end) : beside.end;
      return { above, start: (row[0] as Cell).start, end };
    });
  }

  /** The comment after a bracket that hugs the last row. It is that row's when the row before has one beside it too. */
  #findTrailer(): Span | undefined {
    const text = this.#text;
    const cells = this.#cells;
    const { inside, comments } = this.#list;
    const last = cells.at(-1);
    const above = last && cells.at(-1 - last.row.length);
    if (!last || !above || skipBlanks(text, last.tail) !== inside.end) return undefined;
    const earlier = trailingComment(text, above.tail, comments);
    const own = trailingComment(text, inside.end + 1, comments);
    if (!earlier || !own || earlier.start === earlier.end || own.start === own.end) return undefined;
    return { start: inside.end + 1, end: own.end };
  }

  /** Takes the trailer away from the bracket, and gives it. */
  #takeTrailer(): string {
    if (!this.#trailer) return '';
    this.#splicer.remove(this.#trailer);
    return this.#text.slice(this.#trailer.start, this.#trailer.end);
  }

  #removeComma({ comma }: Cell): void {
    if (comma !== undefined) this.#splicer.remove({ start: comma, end: comma + 1 });
  }

  /** The comments above a row and beside it. A comment after the closing bracket is not among them. */
  #commentsOf(row: readonly Cell[]): { above: Span; beside: Span } {
    const first = row[0] as Cell;
    const last = row.at(-1) as Cell;
    const text = this.#text;
    const start = startsLine(text, first.start) ? lineStart(text, first.start) : undefined;
    const comment = trailingComment(text, last.tail, this.#list.comments);
    const next = comment && comment.end > comment.start ? endOfLines(text, last.tail, this.#list.comments) : undefined;
    return {
      above:
        start === undefined
          ? { start: first.start, end: first.start }
          : { start: startOfLines(text, first.start, first.previousEnd, this.#list.comments), end: start },
      beside: {
        start: last.tail,
        end: next === undefined ? last.tail : next - this.#splicer.endingAt(next - 1).length,
      },
    };
  }

  #hasCommentBeside(row: readonly Cell[]): boolean {
    const { start, end } = this.#commentsOf(row).beside;
    return end > start || (this.#trailer !== undefined && row.at(-1) === this.#cells.at(-1));
  }

  /** Lets items change places while the rows stay as they are, unless that would part one from its comment. */
  #shuffle({ sources }: Rearrangement): boolean {
    if (this.#plan.removed.length > 0 || sources.length !== this.#cells.length) return false;
    const movers = new Set(this.#plan.moved);
    const displaced = sources.flatMap((source = 0, index) => {
      const from = this.#cells[source] as Cell;
      return source === index ? [] : { from, to: this.#cells[index] as Cell, isPushed: !movers.has(source) };
    });
    const differ = (row: Cell[], other: Cell[]): boolean =>
      this.#hasCommentBeside(row) || (this.#headings.areTogether(row, row) && !this.#headings.areTogether(row, other));
    for (const { from, to, isPushed } of displaced) {
      if (to.row.length === 1 && differ(to.row, from.row)) return false;
      if (isPushed && from.row !== to.row && differ(from.row, to.row)) return false;
    }
    const texts = this.#splicer.take(displaced.map(({ from }) => from));
    for (const [rank, { to }] of displaced.entries()) this.#splicer.replace(to, texts[rank] ?? '');
    return true;
  }

  /** An item that moves. It takes the comments of its row if it has that to itself. */
  #take(cell: Cell, above: Span | undefined): IncomingItem {
    const [text = ''] = this.#splicer.take([cell]);
    if (cell.row.length > 1) return { above: '', text, beside: '' };
    const beside = (cell === this.#cells.at(-1) && this.#trailer) || this.#commentsOf(cell.row).beside;
    return {
      above: above ? this.#text.slice(above.start, above.end) : '',
      text,
      beside: this.#text.slice(beside.start, beside.end),
    };
  }

  write(change: Rearrangement): void {
    if (this.#shuffle(change)) return;
    const { moved, removed, staying, arrivals } = this.#plan;
    // Moved items leave last, so that a heading goes with the first of them.
    const going = new Set([...removed, ...moved.toSorted((a, b) => b - a)].map((index) => this.#cells[index] as Cell));
    const rows = new Set([...going].map(({ row }) => row));
    const emptied = [...rows].filter((row) => row.every((cell) => going.has(cell)));
    const above = new Map(emptied.map((row) => [row, this.#headings.leave(row)]));
    const taken = new Map<number, IncomingItem>();
    for (const index of moved) {
      const cell = this.#cells[index] as Cell;
      taken.set(index, this.#take(cell, above.get(cell.row)));
    }
    for (const comment of above.values()) if (comment) this.#splicer.remove(comment);
    if (this.#cells.at(-1)?.row.every((cell) => going.has(cell))) this.#takeTrailer();
    this.#removeAll(going);
    const lastStaying = staying.at(-1) ?? -1;
    const firstNeighbour = this.#cells.length > 0 ? (staying[0] ?? 0) : undefined;
    for (const [anchor, group] of arrivals) {
      const neighbour = anchor >= 0 ? anchor : firstNeighbour;
      const fresh = (arrival: Arrival): IncomingItem => ({
        above: '',
        text: this.#list.print(arrival, neighbour),
        beside: '',
      });
      const incoming = group.map((arrival) => taken.get(arrival.source ?? -1) ?? fresh(arrival));
      const isLast = anchor === lastStaying;
      if (anchor >= 0) this.#insertAfter(this.#cells[anchor] as Cell, incoming, isLast);
      else this.#insertFirst(incoming, isLast);
    }
    const last = this.#cells[lastStaying];
    if (last && !this.#hasFinalComma && !arrivals.has(lastStaying)) this.#removeComma(last);
  }

  /** Whether only a comma and white space are between each of these items and the next. */
  #areBare(cells: readonly Cell[]): boolean {
    return cells.slice(1).every((cell, index) => /^,\s*$/.test(this.#text.slice(cells[index]?.end, cell.start)));
  }

  /** Removes whole rows next to a bracket that shares their line, so that it hugs what is left. Gives those rows. */
  #removeBesideBrackets(): Set<Cell[]> {
    const cells = this.#cells;
    const text = this.#text;
    const { staying, arrivals } = this.#plan;
    const firstKept = cells[staying[0] ?? -1]?.row[0];
    const lastKept = cells[staying.at(-1) ?? -1]?.row.at(-1);
    if (!firstKept || !lastKept || arrivals.size > 0) return new Set();
    const first = cells[0] as Cell;
    const last = cells.at(-1) as Cell;
    const leading = cells.slice(0, cells.indexOf(firstKept));
    const trailing = cells.slice(cells.indexOf(lastKept) + 1);
    const isLedBare = leading.length > 0 && !startsLine(text, first.start) && this.#areBare([...leading, firstKept]);
    const isTrailedBare =
      trailing.length > 0 &&
      skipBlanks(text, last.tail) === this.#list.inside.end &&
      this.#areBare([lastKept, ...trailing]);
    if (isLedBare) this.#splicer.remove({ start: first.start, end: firstKept.start });
    if (isTrailedBare) this.#splicer.remove({ start: lastKept.tail, end: last.tail });
    return new Set([...(isLedBare ? leading : []), ...(isTrailedBare ? trailing : [])].map(({ row }) => row));
  }

  #removeAll(going: Set<Cell>): void {
    const splicer = this.#splicer;
    const text = this.#text;
    const { inside } = this.#list;
    const isEmptied = going.size === this.#cells.length && this.#plan.arrivals.size === 0;
    const gone = this.#removeBesideBrackets();
    for (const row of new Set([...going].map((cell) => cell.row))) {
      if (gone.has(row)) continue;
      const lastKept = row.findLastIndex((cell) => !going.has(cell));
      for (const [column, cell] of row.entries()) {
        if (!going.has(cell)) continue;
        if (cell.tail === cell.end) this.#removeComma(cell);
        if (column < lastKept) splicer.remove({ start: cell.start, end: (row[column + 1] as Cell).start });
        else if (lastKept >= 0) splicer.remove({ start: (row[column - 1] as Cell).tail, end: cell.tail });
      }
      if (lastKept >= 0) continue;
      const first = row[0] as Cell;
      const { above, beside } = this.#commentsOf(row);
      const opensLine = startsLine(text, first.start);
      const closesLine = endsLine(text, beside.end);
      if (opensLine && closesLine) splicer.remove({ start: above.end, end: nextLineStart(text, beside.end) });
      else {
        splicer.remove({ start: first.start, end: beside.end });
        if (isEmptied && !opensLine && !closesLine && first.previousEnd === inside.start)
          splicer.remove({ start: inside.start, end: skipBlanks(text, beside.end) });
      }
    }
  }

  /** The indent that puts a new line's item under the first of this row. */
  #indentFor(cell: Cell): string {
    const { start } = cell.row[0] as Cell;
    if (startsLine(this.#text, start)) return indentAt(this.#text, start);
    return ' '.repeat(visualColumn(this.#text, start));
  }

  /** Incoming items as lines. `finalComma` says whether the last one gets a comma. */
  #asLines(incoming: readonly IncomingItem[], beside: Cell, finalComma: boolean): string {
    const indent = this.#indentFor(beside);
    const ending = this.#splicer.endingAt(beside.start);
    const width = incoming.some((item) => item.above || item.beside) ? 1 : beside.row.length;
    return incoming
      .map((item, index) => {
        const isLast = index === incoming.length - 1;
        const start = index % width === 0 ? item.above + indent : '';
        if (!isLast && (index + 1) % width !== 0) return start + item.text + this.#separator;
        return `${start}${item.text}${isLast && !finalComma ? '' : ','}${item.beside}${ending}`;
      })
      .join('');
  }

  /** New items get their own lines if they bring comments, or fill whole rows of a list that is laid out in rows. */
  #wantsLines(incoming: readonly IncomingItem[], { row }: Cell, atEdgeOfRow: boolean): boolean {
    if (incoming.some((item) => item.above || item.beside)) return true;
    const isInRows = row.length < this.#cells.length || startsLine(this.#text, (row[0] as Cell).start);
    return isInRows && atEdgeOfRow && incoming.length % row.length === 0;
  }

  #insertAfter(cell: Cell, incoming: readonly IncomingItem[], isLast: boolean): void {
    const splicer = this.#splicer;
    const text = this.#text;
    const finalComma = !isLast || this.#hasFinalComma;
    const hasOwnComma = cell.tail > cell.end;
    const isCommaFirst = cell.comma !== undefined && !hasOwnComma;
    if (!this.#wantsLines(incoming, cell, cell.row.at(-1) === cell && !isCommaFirst)) {
      splicer.insertAfter(cell.end, incoming.map((item) => this.#separator + item.text).join(''));
      if (!finalComma) this.#removeComma(cell);
      return;
    }
    const next = endOfLines(text, cell.tail, this.#list.comments);
    if (!hasOwnComma) {
      this.#removeComma(cell);
      splicer.insertAfter(cell.end, ',');
      // The comma takes the place of a space, so that an aligned comment stays in its column.
      if (next !== undefined && text.startsWith('   ', cell.end))
        splicer.remove({ start: cell.end, end: cell.end + 1 });
    }
    const lines = this.#asLines(incoming, cell, finalComma);
    if (next !== undefined) splicer.insertAfter(next, lines);
    else {
      const rest = incoming.at(-1)?.beside ? lines + this.#indentFor(cell) : lines.trimEnd();
      const trailer = cell === this.#cells.at(-1) ? this.#takeTrailer() : '';
      splicer.insertAfter(cell.tail, trailer + splicer.endingAt(cell.start) + rest);
    }
  }

  #insertFirst(incoming: readonly IncomingItem[], isOnly: boolean): void {
    const splicer = this.#splicer;
    const text = this.#text;
    const { inside, padding = '' } = this.#list;
    const inline = incoming.map((item) => item.text).join(this.#separator);
    const first = this.#cells[this.#plan.staying[0] ?? 0];
    if (!first) {
      if (startsLine(text, inside.end)) {
        const indent = `${indentAt(text, inside.end)}  `;
        splicer.insertLinesBefore(
          lineStart(text, inside.end),
          incoming.map((item) => `${indent}${item.text},`),
        );
      } else splicer.replace({ start: skipBlanksBack(text, inside.end), end: inside.end }, padding + inline + padding);
      return;
    }
    const finalComma = !isOnly || this.#hasFinalComma;
    const ownsLines = first.row[0] === first && startsLine(text, first.start);
    const canUseLines = (): boolean =>
      isOnly
        ? endOfLines(text, (first.row.at(-1) as Cell).tail, this.#list.comments) !== undefined
        : this.#wantsLines(incoming, first, true);
    if (ownsLines && canUseLines()) {
      const top = this.#headings.above(first.row)?.start ?? lineStart(text, first.start);
      splicer.insertBefore(top, this.#asLines(incoming, first, finalComma));
    } else if (!isOnly && this.#wantsLines(incoming, first, first.row[0] === first)) {
      const lines = this.#asLines(incoming, first, true) + this.#indentFor(first);
      splicer.insertBefore(first.start, incoming[0]?.above ? splicer.endingAt(first.start) + lines : lines.trimStart());
    } else if (!isOnly) splicer.insertBefore(first.start, inline + this.#separator);
    else splicer.insertBefore(first.start, finalComma ? `${inline},` : inline);
  }
}

/** Adds, removes and reorders the items of a bracketed list. It keeps the rows, the comments and any final comma. */
export function spliceCommaList(splicer: Splicer, list: CommaList, change: Rearrangement): void {
  new CommaListWriter(splicer, list, planList(change)).write(change);
}
