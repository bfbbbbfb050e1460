import { EditError, equal, type Path, type Span, valueAt } from '@fl/core';
import {
  type Change,
  type CommentStyle,
  EntryEditor,
  indentAt,
  isRearranged,
  type ListChange,
  lineEnd,
  lineStart,
  nextLineStart,
  replaceValue,
  Splicer,
  skipBlanksBack,
  spellNumber,
  startsLine,
  type Tree,
} from '@fl/core/format';
import { asListChange, asRecordChange, endOfLines, startOfLines } from '@fl/core/internal';
import { countFor } from '../counts';
import { findIndexComments, numberedLike, renumber } from '../index-comments';
import { findOpenComment } from '../unclosed-comment';
import { printCell } from './cells';
import type { Dialect } from './dialect';
import { type Block, type Cell, isBlock, isListPart, type Line, type List } from './layout';
import { cellNode, firstLine, lastLine, type Placed, type PlacedBlock, type PlacedList, partHolding } from './placed';
import { LinePrinter } from './print';

const COMMENT_IN_THE_WAY =
  'a block comment starts on a line next to the change, and does not end on that line. Close it with */, or move it to its own lines.';

const TRAILING_TEXT =
  'the extra text at the end of its line would be read as the value. Delete that text, or make it a comment.';

/** The old path of a field whose list was only reordered, so that the value keeps how it was written. */
function shuffledFrom(change: Change | undefined, [step, ...rest]: Path): (string | number)[] | undefined {
  if (change?.kind === 'record') {
    const inner = shuffledFrom(change.changed.get(step as string), rest);
    return inner && [step as string, ...inner];
  }
  if (change?.kind !== 'list' || change.changed.size > 0 || change.sources.includes(undefined)) return undefined;
  const source = change.sources[step as number];
  return source === undefined ? undefined : [source, ...rest];
}

/** Turns a change of the value into splices of keyword lines. */
export class LineWriter {
  readonly splicer: Splicer;
  readonly #tree: Tree;
  readonly #style: CommentStyle;
  readonly #ignored: number;
  readonly #unread: readonly Span[];
  readonly #printer: LinePrinter;

  constructor(tree: Tree, { comments, kinds }: Dialect, unread: readonly Span[]) {
    this.splicer = new Splicer(tree.text, '\r\n');
    this.#tree = tree;
    this.#style = comments;
    this.#ignored = kinds.ignored;
    this.#unread = unread;
    this.#printer = new LinePrinter(tree);
  }

  block(block: Block, placed: PlacedBlock, whole: Change): void {
    const change = asRecordChange(whole);
    const { path } = change;
    const touched = new Set<number>();
    for (const key of [...change.changed.keys(), ...change.added, ...change.removed]) {
      const index = partHolding(block, placed, key);
      if (index < 0) throw new EditError([...path, key], 'this kind of file has no line for it.');
      touched.add(index);
    }
    for (const [index, part] of block.parts.entries()) {
      if (!touched.has(index)) continue;
      const found = placed.parts[index];
      const keys = isListPart(part) ? [part.key] : part.keys;
      if (found === undefined) this.#insertPart(placed, index, this.#printer.part(part, change.after, path));
      else if (keys.every((key) => change.after[key] === undefined)) {
        if (!(isListPart(part) ? part.closer : part.optional)) {
          throw new EditError([...path, ...keys.slice(0, 1)], 'the game requires this line.');
        }
        this.splicer.removeLines(this.#linesOf(found), this.#unread);
      } else if (isListPart(part)) this.#list(part, found as PlacedList, change.changed.get(part.key) as Change);
      else this.#line(part, found as number, change);
    }
  }

  /** Where a block comment starts that is still open at the end of a stretch between lines. */
  #openComment(start: number, end: number): number | undefined {
    return this.#style.block && findOpenComment(this.#tree.text, { start, end }, { opensAnywhere: true });
  }

  /** The start of the line after a node's, and after any comment that opens on it. */
  #lineAfter(node: number): number {
    const tree = this.#tree;
    const { text } = tree;
    const next = tree.after(node) < tree.after(0) ? tree.start(tree.after(node)) : text.length;
    let end = endOfLines(text, tree.end(node), this.#style) ?? nextLineStart(text, tree.end(node));
    for (let open = this.#openComment(tree.end(node), end); open !== undefined; ) {
      const close = text.indexOf('*/', open + 2);
      end = close < 0 ? Infinity : nextLineStart(text, close);
      if (end > next) throw new EditError([], COMMENT_IN_THE_WAY);
      open = this.#openComment(close + 2, end);
    }
    return end;
  }

  #linesOf(placed: Placed): Span {
    const tree = this.#tree;
    const first = firstLine(placed);
    const previousEnd = first > 1 ? tree.end(first - 1) : 0;
    let start = startsLine(tree.text, tree.start(first))
      ? startOfLines(tree.text, tree.start(first), previousEnd, this.#style)
      : lineStart(tree.text, tree.start(first));
    // A comment that ends on the first line is included completely.
    const open = this.#openComment(previousEnd, start);
    if (open !== undefined) start = lineStart(tree.text, open);
    if (open !== undefined && (start < previousEnd || this.#openComment(previousEnd, start) !== undefined))
      throw new EditError([], COMMENT_IN_THE_WAY);
    return { start, end: this.#lineAfter(lastLine(placed)) };
  }

  #insertPart(placed: PlacedBlock, index: number, lines: string[]): void {
    const before = placed.parts.slice(0, index).findLast((part) => part !== undefined) ?? placed.first;
    this.splicer.insertLinesAfter(before === 0 ? 0 : this.#lineAfter(lastLine(before)), lines);
  }

  #line(line: Line, node: number, change: Change): void {
    const tree = this.#tree;
    const { path, before, after } = change;
    for (const [index, cell] of line.cells.entries()) {
      const value = valueAt(after, cell.path);
      if (equal(valueAt(before, cell.path), value)) continue;
      const at = cellNode(tree, node, index);
      if (at === undefined) {
        this.splicer.insertAfter(tree.end(node), cell.lead + printCell(cell, value, path));
        continue;
      }
      const isDropped = value === undefined && cell.optional;
      if ((isDropped || value === '') && this.#hasIgnoredText(node))
        throw new EditError([...path, ...cell.path], TRAILING_TEXT);
      if (isDropped) this.splicer.remove({ start: index > 0 ? tree.end(at - 1) : tree.start(at), end: tree.end(at) });
      else {
        const from = shuffledFrom(change, cell.path);
        const sourceIndex = from && line.cells.findIndex((other) => equal([...other.path], from));
        const source = sourceIndex === undefined ? undefined : cellNode(tree, node, sourceIndex);
        this.#cell(cell, at, source ? tree.spelling(source) : printCell(cell, value, path, tree.spelling(at)));
      }
    }
  }

  #hasIgnoredText(line: number): boolean {
    const next = this.#tree.after(line);
    return next < this.#tree.after(0) && this.#tree.kind(next) === this.#ignored;
  }

  #cell(cell: Cell, node: number, spelling: string): void {
    const { text } = this.#tree;
    const span = this.#tree.span(node);
    if (spelling === '' && cell.takesMarker) {
      this.#clear(span);
      return;
    }
    // The game needs no space before a minus sign, or around a field that was empty. The new text may need one.
    const wasEmpty = span.start === span.end;
    const isTouching = skipBlanksBack(text, span.start) === span.start;
    const left = isTouching && (wasEmpty || /[\d.]/.test(text.charAt(span.start - 1))) ? ' ' : '';
    const right = (wasEmpty ? /\S/ : /[\d.]/).test(text.charAt(span.end)) ? ' ' : '';
    if (wasEmpty) this.splicer.insertAfter(span.end, left + spelling + right);
    else replaceValue(this.splicer, span, left + spelling + right, this.#style);
  }

  /** Empties the rest of a line. Its comment moves to a line above. */
  #clear({ start, end }: Span): void {
    const { text } = this.#tree;
    const comment = text.slice(end, lineEnd(text, end)).trim();
    if (this.#style.markers.some((marker) => comment.startsWith(marker))) {
      this.splicer.insertLinesBefore(lineStart(text, start), [indentAt(text, start) + comment]);
      this.splicer.remove({ start, end: lineEnd(text, end) });
    } else this.splicer.remove({ start, end });
  }

  #list(list: List, placed: PlacedList, whole: Change): void {
    const change = asListChange(whole);
    for (const [index, inner] of change.changed) {
      if (isBlock(list.item)) this.block(list.item, placed.items[index] as PlacedBlock, inner);
      else this.#line(list.item, placed.items[index] as number, inner);
    }
    if (isRearranged(change)) this.#rearrange(list, placed, change);
  }

  #rearrange(list: List, { header, items, skipped, first }: PlacedList, change: ListChange): void {
    const tree = this.#tree;
    const { splicer } = this;
    if (header !== undefined && list.header.cells.length > 0 && change.after.length !== items.length) {
      const old = tree.spelling(header + 1);
      const count = countFor(change.after.length, { declared: Number(old), found: items.length, skipped });
      splicer.replace(tree.span(header + 1), spellNumber(count, old));
    }
    const comments = findIndexComments(
      tree.text,
      items.map((item) => tree.span(firstLine(item))),
    );
    renumber(splicer, comments, change);
    const entries = items.map((item, index) => {
      const lines = this.#linesOf(item);
      const start = tree.start(firstLine(item));
      return { start: startsLine(tree.text, start) ? start : lines.start, end: lines.end, lines, index };
    });
    const block = { entries, emptyAt: this.#lineAfter(first), comments: this.#style, unread: this.#unread };
    new EntryEditor(splicer, block).editList(change, {
      print: ({ index, value, path }, { beside }) => {
        const printed = this.#printer.item(list, value, path, items[beside?.index ?? -1]);
        return numberedLike(tree.text, comments[beside?.index ?? -1], index, printed);
      },
    });
  }
}
