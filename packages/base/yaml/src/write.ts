import { EditError, type Path, type Span, type TextEdit, type Value } from '@fl/core';
import {
  type Arrival,
  type Change,
  endsLine,
  indentAt,
  isList,
  isRearranged,
  type ListChange,
  lineEnd,
  lineStart,
  nextLineStart,
  type RecordChange,
  replaceValue,
  Splicer,
  skipBlanks,
  skipBlanksBack,
  spliceCommaList,
  startsLine,
} from '@fl/core/format';
import { appending, type KeyPadding, paddingAfter, renameKeys } from '@fl/core/internal';
import { aliasesThatFollow } from './anchors';
import { COMMENTS, endOfEntry, linesOfEntries, spliceBlock } from './block-list';
import type { Dialect } from './dialect';
import { type Entry, entryAt, isBlock, isBlockScalar, isFlow, type Node, type Outline } from './nodes';
import { columnOf, indented, isFilled, Printer } from './printer';
import { blockScalar } from './spell';
import { unreadKeys } from './unread-keys';

/** How many other items of a list are searched for a key to imitate. */
const MOST_SIBLINGS = 24;
/** A tag that makes a number, a flag or null of any text that looks like one, even in quotes. */
const TYPED_TAG = /[!:](?:int|float|bool|null)>?$/;

/** An entry, and the collection that it is in. */
interface Slot {
  entry: Entry;
  parent: Node | undefined;
}

function typeOf(value: Value): string {
  if (value === null) return 'null';
  return isList(value) ? 'list' : typeof value;
}

class Writer {
  readonly splicer: Splicer;
  readonly #text: string;
  readonly #printer: Printer;
  readonly #following: Set<Node>;
  readonly #unreadKeys: Map<Node, Set<string>>;

  constructor(text: string, outline: Outline, options: Dialect, change: Change) {
    this.splicer = new Splicer(text);
    this.#text = text;
    this.#printer = new Printer(options, text, outline.root.node);
    this.#following = aliasesThatFollow(outline, change, text);
    this.#unreadKeys = unreadKeys(text, outline);
  }

  write(slot: Slot, change: Change): void {
    const { node } = slot.entry;
    if (this.#following.has(node)) return;
    if (node.kind === 'stream' && (change.kind !== 'list' || isRearranged(change))) {
      throw new EditError(
        change.path,
        'the file contains several documents. fl can edit them, but cannot add, remove or move one.',
      );
    }
    const unreadKey =
      change.kind === 'record' ? change.added.find((key) => this.#unreadKeys.get(node)?.has(key)) : undefined;
    if (unreadKey !== undefined)
      throw new EditError(
        [...change.path, unreadKey],
        'that key appears in text that could not be parsed. Fix that text first.',
      );
    if (change.kind === 'replace' || this.#needsRewriting(slot, change)) {
      this.#replace(slot, change.after, change.path);
      return;
    }
    for (const [step, inner] of change.changed)
      this.write({ entry: entryAt(node, step) as Entry, parent: node }, inner);
    if (change.kind === 'record') this.#spliceKeys(slot, change);
    else if (isRearranged(change)) this.#spliceItems(slot.entry, change);
  }

  /** Whether a collection cannot be edited entry by entry, or should not be. */
  #needsRewriting({ entry: { node }, parent }: Slot, change: RecordChange | ListChange): boolean {
    if (node.kind === 'pair') return change.kind === 'record' && change.removed.length > 0;
    if (node.target || (isBlock(node) && !isFilled(change.after))) return true;
    // `[]` and `{}` are the only way to write nothing, so they show no taste for brackets.
    const isPlaceholder = isFlow(node) && /^.[ ]*.$/.test(this.#text.slice(node.start, node.end));
    return (
      isPlaceholder && !(parent && isFlow(parent)) && this.#printer.wantsLines(change.after, change.path, undefined)
    );
  }

  #spliceItems(entry: Entry, change: ListChange): void {
    const { node } = entry;
    const path = (index: number): Path => [...change.path, index];
    if (isBlock(node)) {
      spliceBlock(this.splicer, entry, change, ({ value, index }, like) =>
        this.#printer.item(value, path(index), like),
      );
      return;
    }
    const print = ({ value, index }: Arrival, neighbour = -1): string =>
      this.#printer.inline(value, path(index), node.entries[neighbour]?.node, true);
    spliceCommaList(this.splicer, { ...this.#between(node), print }, change);
  }

  #between({ start, end, entries }: Node) {
    return { inside: { start: start + 1, end: end - 1 }, items: entries, comments: COMMENTS };
  }

  #renameKey(node: Node, from: string, to: string): boolean {
    const entry = entryAt(node, from) as Entry;
    const spelling = this.#printer.keyInPlaceOf(entry, to, !isBlock(node));
    if (spelling === undefined) return false;
    this.splicer.replace(entry.key as Node, spelling);
    return true;
  }

  #spliceKeys({ entry, parent }: Slot, keys: RecordChange): void {
    const { node } = entry;
    const { path, after } = keys;
    const hasRepeats = node.entries.length > Object.keys(keys.before).length;
    const { added, removed } = renameKeys(keys, (from, to) => !hasRepeats && this.#renameKey(node, from, to));
    if (added.length + removed.length === 0) return;
    const going = new Set(removed);
    const change = appending(node.entries, ({ name }) => going.has(name), added);
    const last = node.entries.at(-1);
    const siblings = parent?.entries.slice(0, MOST_SIBLINGS) ?? [];
    const parts = (index: number) => {
      const name = String(change.after[index]);
      const value = after[name] as Value;
      const model = siblings.map((other) => entryAt(other.node, name)).find(Boolean);
      const isAlike =
        typeof value === 'object' && last && isList(last.node.value) === isList(value) && isFilled(last.node.value);
      return [name, value, path, model ?? (isAlike ? last : undefined), (model ?? last)?.key] as const;
    };
    if (isBlock(node)) {
      const paddings = this.#paddings(node);
      spliceBlock(this.splicer, entry, change, ({ index }) =>
        this.#printer.entry(...parts(index), (key) => paddingAfter(key, paddings)),
      );
    } else if (node.kind === 'pair') {
      const others = added.map((_, index) => this.#printer.flowEntry(...parts(index + 1)));
      this.splicer.insertBefore(node.start, '{ ');
      this.splicer.insertAfter(node.end, `, ${others.join(', ')} }`);
    } else {
      const print = ({ index }: Arrival): string => this.#printer.flowEntry(...parts(index));
      spliceCommaList(this.splicer, { ...this.#between(node), padding: ' ', print }, change);
    }
  }

  /** The blanks after the last few keys of a mapping, nearest first. */
  #paddings({ entries }: Node): KeyPadding[] {
    return entries
      .slice(-MOST_SIBLINGS)
      .reverse()
      .flatMap(({ start, indicator, node }) => {
        const blanks = this.#text.slice(indicator, node.start);
        return indicator !== undefined && /^ +$/.test(blanks)
          ? { key: this.#text.slice(start, indicator), blanks }
          : [];
      });
  }

  #replace(slot: Slot, value: Value, path: Path): void {
    const { entry, parent } = slot;
    const { node, tag } = entry;
    const like = node.target ?? node;
    const inFlow = parent !== undefined && isFlow(parent);
    // A tag would force the old type on the new value.
    const forcesType = tag && typeof value === 'string' && TYPED_TAG.test(this.#text.slice(tag.start, tag.end));
    if (tag && (forcesType || typeOf(value) !== typeOf(node.value))) {
      const end = skipBlanks(this.#text, tag.end);
      const isLast = endsLine(this.#text, end) || node.kind === 'empty' || this.#text[end] === '#';
      this.splicer.remove(
        isLast ? { start: skipBlanksBack(this.#text, tag.start), end: tag.end } : { start: tag.start, end },
      );
    }
    if (entry.key && entry.indicator === undefined) this.#addColon(entry, inFlow);
    if (isBlockScalar(node) && typeof value === 'string' && this.#rewriteBlockScalar(entry, value)) return;
    if (!inFlow && this.#printer.wantsLines(value, path, like))
      this.#putLines(entry, value, this.#printer.block(value, path, like));
    else this.#putInline(entry, this.#printer.inline(value, path, like, inFlow, true));
  }

  /** For a key that stands alone: `{ a }`, or `? a`. */
  #addColon(entry: Entry, inFlow: boolean): void {
    const newLine = this.splicer.endingAt(entry.end) + ' '.repeat(columnOf(this.#text, entry.start));
    // Without a space, the colon would become part of a `?`, an anchor or an alias.
    const gap = entry.key?.kind === 'empty' || entry.key?.kind === 'alias' ? ' ' : '';
    this.splicer.insertAfter(entry.end, `${inFlow ? gap : newLine}:`);
  }

  /** The header of a block scalar, and the lines of its text. */
  #partsOf(node: Node): { header: Span; body: Span } {
    const { start, end } = node;
    const length = /^.[-+\d]*/.exec(this.#text.slice(start, start + 3))?.[0].length ?? 1;
    return {
      header: { start, end: start + length },
      body: { start: nextLineStart(this.#text, start), end: nextLineStart(this.#text, end) },
    };
  }

  #rewriteBlockScalar({ node }: Entry, value: string): boolean {
    const { header, body } = this.#partsOf(node);
    const block = blockScalar(value, node.kind === 'literal' ? '|' : '>');
    const old = this.#text.slice(body.start, node.end);
    if (!block || /\d/.test(this.#text.slice(header.start, header.end)) || old.trim() === '') return false;
    const indent = indentAt(this.#text, body.start + old.search(/[^ \t\r\n]/)).replace(/\t.*/, '').length;
    this.splicer.replace(header, block.header);
    this.splicer.replace(
      { start: body.start, end: node.end },
      indented(block.lines, indent).join(this.splicer.endingAt(node.start)),
    );
    return true;
  }

  /** Removes the lines that a value has to itself, and gives what is left of it on its first line. */
  #clear(entry: Entry): Span {
    const { node, lead } = entry;
    if (isBlockScalar(node)) {
      const { header, body } = this.#partsOf(node);
      if (body.end > body.start) this.splicer.remove({ start: lineEnd(this.#text, header.end), end: node.end });
      return header;
    }
    if (!isBlock(node)) return node;
    const whole = { start: node.start, end: lineEnd(this.#text, node.end) };
    if (!startsLine(this.#text, node.start)) return whole;
    const lines = linesOfEntries(this.#text, entry);
    if (entry.indicator === undefined) {
      const firstLine = lineStart(this.#text, node.start);
      this.splicer.remove({ start: lines[0]?.start ?? firstLine, end: firstLine });
      return whole;
    }
    for (const [index, { start, end }] of lines.entries()) {
      const above = lines[index - 1]?.end ?? start;
      this.splicer.removeLines({ start: this.#text.slice(above, start).trim() === '' ? above : start, end });
    }
    return { start: lead, end: lead };
  }

  #putInline(entry: Entry, spelling: string): void {
    const span = this.#clear(entry);
    if (span.end > span.start) replaceValue(this.splicer, span, spelling, COMMENTS);
    else if (this.#isBlank(entry)) this.splicer.insertLinesAfter(this.#text.length, [spelling]);
    else this.splicer.insertAfter(span.start, ` ${spelling}`);
  }

  /** A file with no document in it. */
  #isBlank({ start, end }: Entry): boolean {
    return start === end;
  }

  #putLines(entry: Entry, value: Value, lines: readonly string[]): void {
    const text = this.#text;
    const { splicer } = this;
    const { key, indicator, lead, node } = entry;
    if (this.#isBlank(entry)) {
      splicer.insertLinesAfter(text.length, lines);
      return;
    }
    const isItem = !key && indicator === entry.start + 1;
    const dashWidth = isItem ? 2 : 0;
    const column = columnOf(text, entry.start) + (key ? this.#printer.indentOf(value) : dashWidth);
    const span = this.#clear(entry);
    const below = isBlock(node) || isBlockScalar(node) ? endOfEntry(text, entry) : nextLineStart(text, entry.end);
    // The first line can take the old value's place after a bare dash, or at the top of a file.
    if (!key && (isItem ? lead === indicator && !startsLine(text, span.start) : entry.start === node.start)) {
      const isEmpty = span.start === span.end;
      // The blanks before it become indentation, which a tab cannot be.
      const start = skipBlanksBack(text, span.start);
      if (isEmpty) splicer.insertAfter(span.start, ` ${lines[0]}`);
      else splicer.replace({ start, end: span.end }, ' '.repeat(span.start - start) + lines[0]);
      if (lines.length > 1)
        splicer.insertLinesAfter(below, indented(lines.slice(1), columnOf(text, span.start) + Number(isEmpty)));
      return;
    }
    if (span.end > span.start) {
      if (startsLine(text, span.start) && endsLine(text, span.end))
        splicer.removeLines({ start: skipBlanksBack(text, span.start), end: nextLineStart(text, span.end) });
      else splicer.remove({ start: skipBlanksBack(text, span.start), end: span.end });
    }
    splicer.insertLinesAfter(below, indented(lines, column));
  }
}

/** The edits that make a change to a file. */
export function writeChange(text: string, outline: Outline, options: Dialect, change: Change): TextEdit[] {
  const writer = new Writer(text, outline, options, change);
  writer.write({ entry: outline.root, parent: undefined }, change);
  const edits = writer.splicer.edits();
  if (edits.some(({ start, end }) => outline.unread.some((span) => start < span.end && end > span.start))) {
    throw new EditError(change.path, 'the change affects text that could not be parsed. Fix that text first.');
  }
  return edits;
}
