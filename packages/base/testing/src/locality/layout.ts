import { type Document, type Path, type Span, valueAt } from '@fl/core';
import { indentAt, lineEnd, lineStart, nextLineStart } from '@fl/core/format';
import { previousLineStart } from '@fl/core/internal';
import { eachValue, stepsOf } from '../paths';
import { type Comment, findComments } from './find-comments';

const layouts = new WeakMap<Document, Layout>();

/**
 * Where the entries and comments of a text are. It uses only the public face of a document, and none of the writers' own
 * rules of ownership, so that a bug in those cannot hide itself.
 */
export class Layout {
  readonly document: Document;
  readonly text: string;
  readonly comments: readonly Comment[];
  /** By the start of the line on which they begin. */
  readonly #starting = new Map<number, Comment[]>();
  /** Those with no code before them, by the start of the line on which they end. */
  readonly #alone = new Map<number, Comment>();

  private constructor(document: Document) {
    const { text } = document;
    this.document = document;
    this.text = text;
    this.comments = [...findComments(document)];
    for (const comment of this.comments) {
      const line = lineStart(text, comment.start);
      const onLine = this.#starting.get(line) ?? [];
      onLine.push(comment);
      this.#starting.set(line, onLine);
      if (onLine.length === 1 && this.opensLine(comment) && this.#isBlank(comment.end, lineEnd(text, comment.end)))
        this.#alone.set(lineStart(text, comment.end), comment);
    }
  }

  static of(document: Document): Layout {
    const layout = layouts.get(document) ?? new Layout(document);
    layouts.set(document, layout);
    return layout;
  }

  #isBlank(start: number, end: number): boolean {
    return this.text.slice(start, end).trim() === '';
  }

  /** A value with its key. */
  entry(path: Path): Span | undefined {
    const node = this.document.format.isText ? this.document.node(path) : undefined;
    if (!node) return undefined;
    const spelling = this.text.slice(node.start, node.end).trimEnd();
    return { start: Math.min(node.start, node.key?.start ?? node.start), end: node.start + spelling.length };
  }

  /** From the first of an entry's parts to the last. They may be outside its own node, as a TOML subtable does. */
  extent(path: Path): Span | undefined {
    let extent = this.entry(path);
    for (const [inner] of eachValue(valueAt(this.document.value, path), path)) {
      const part = this.entry(inner);
      if (!part) continue;
      extent = { start: Math.min(part.start, extent?.start ?? Infinity), end: Math.max(part.end, extent?.end ?? 0) };
    }
    return extent && typeof path.at(-1) === 'number' ? this.#withDash(extent) : extent;
  }

  /** The dash of a YAML list item may be on a line above it. */
  #withDash(item: Span): Span {
    let before = this.text.slice(0, item.start).trimEnd();
    for (const comment of this.comments.toReversed())
      if (comment.end === before.length) before = before.slice(0, comment.start).trimEnd();
    const dash = { start: before.length - 1, end: item.end };
    return before.endsWith('-') && this.opensLine(dash) ? dash : item;
  }

  /** The entries next to one in its list, or all the others of its record. */
  siblings(path: Path): Path[] {
    const last = path.at(-1);
    const outer = path.slice(0, -1);
    const steps = typeof last === 'number' ? [last - 1, last + 1] : stepsOf(valueAt(this.document.value, outer));
    return steps
      .filter((step) => step !== last)
      .map((step) => [...outer, step])
      .filter((sibling) => valueAt(this.document.value, sibling) !== undefined);
  }

  /** The whole lines that a span touches, without the last line ending. */
  lines({ start, end }: Span): Span {
    return { start: lineStart(this.text, start), end: lineEnd(this.text, end) };
  }

  /** A key's line and those under it: the ones indented further, and a YAML list or `:` in the key's own column. */
  indentedBlock({ start }: Span): Span {
    const { text } = this;
    const column = /^[ \t-]*/.exec(text.slice(lineStart(text, start), start))?.[0].length ?? 0;
    let end = lineEnd(text, start);
    for (let line = nextLineStart(text, start); line < text.length; line = nextLineStart(text, line)) {
      const indent = indentAt(text, line).length;
      const code = text.slice(line + indent, lineEnd(text, line));
      if (code !== '' && (indent > column || (indent === column && /^[-:](?:\s|$)/.test(code))))
        end = lineEnd(text, line);
      else if (code !== '' && !this.#alone.has(line)) break;
    }
    return { start, end };
  }

  /** Whether nothing but indentation and list dashes comes before an entry. */
  opensLine({ start }: Span): boolean {
    return /^[\s-]*$/.test(this.text.slice(lineStart(this.text, start), start));
  }

  /** Whether nothing but a separator and a comment comes after an entry. */
  closesLine(entry: Span): boolean {
    return !!this.beside(entry) || /^[\s,;]*$/.test(this.text.slice(entry.end, lineEnd(this.text, entry.end)));
  }

  /** Whether an entry shares no line with another. */
  hasOwnLines(entry: Span | undefined): entry is Span {
    return !!entry && this.opensLine(entry) && this.closesLine(entry);
  }

  /** The comment that follows an entry on its line. */
  beside({ end }: Span): Comment | undefined {
    const next = this.#starting.get(lineStart(this.text, end))?.find(({ start }) => start >= end);
    return next && /^[\s,;]*$/.test(this.text.slice(end, next.start)) ? next : undefined;
  }

  /** The comment lines directly above a span, nearest first. */
  linesAbove({ start }: Span): Comment[] {
    const found: Comment[] = [];
    for (let line = lineStart(this.text, start); line > 0; ) {
      const comment = this.#alone.get(previousLineStart(this.text, line));
      if (!comment) break;
      found.push(comment);
      line = lineStart(this.text, comment.start);
    }
    return found;
  }

  /** The comment lines directly below a span. */
  linesBelow({ end }: Span): Comment[] {
    const found: Comment[] = [];
    for (let line = nextLineStart(this.text, end); line < this.text.length; ) {
      const comment = this.#alone.get(line);
      if (!comment) break;
      found.push(comment);
      line = nextLineStart(this.text, comment.end);
    }
    return found;
  }

  /** The comments above an entry that are surely about it: not the file's header, nor the rest of an earlier comment. */
  above(entry: Span): Comment[] {
    // In a spreadsheet a comment is a row of its own, which heads a section and stays where it is.
    if (this.document.format.extensions.includes('.csv')) return [];
    const comments = this.hasOwnLines(entry) ? this.linesAbove(entry) : [];
    const top = comments.at(-1);
    if (!top || this.#isBlank(0, top.start)) return [];
    const indent = indentAt(this.text, entry.start);
    // One with a number may be an index or a tombstone, which stays in its place.
    const isPlain = ({ start, words }: Comment): boolean => indentAt(this.text, start) === indent && !/\d/.test(words);
    return comments.every(isPlain) ? comments : [];
  }

  /** Whether an entry is on the first line of a list item that holds it. The comments above that line are the item's. */
  opensOuterItem(path: Path): boolean {
    const own = this.entry(path);
    const holder = typeof path.at(-2) === 'number' ? this.entry(path.slice(0, -1)) : undefined;
    return !!own && !!holder && this.lines(holder).start === this.lines(own).start;
  }

  /** Whether the comments above an entry may head it and the next one, which follows with no comment of its own. */
  mayHeadGroup(path: Path): boolean {
    const own = this.entry(path);
    if (!own) return true;
    return this.siblings(path).some((sibling) => {
      const other = this.entry(sibling);
      if (!other || other.start <= own.start) return false;
      // A comment below an item's dash is inside the item, and ends no group.
      return this.linesAbove(typeof sibling.at(-1) === 'number' ? this.#withDash(other) : other).length === 0;
    });
  }
}
