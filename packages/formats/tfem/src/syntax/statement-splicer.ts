import type { Span } from '@fl/core';
import {
  endOfLines,
  endsLine,
  indentAt,
  lineEnd,
  lineStart,
  ownedLines,
  previousLineStart,
  type Splicer,
  skipBlanks,
  skipBlanksBack,
  startsLine,
  type Tree,
} from '@fl/core/format';
import { removeReadLines } from '../own-lines';
import { Kind } from '../tfem.generated';
import { Printer, type Style, terminated } from './print';
import type { Statement } from './shape';
import { COMMENTS } from './style';

/** Prints new statements, once their place has settled the style. */
export type Print = (printer: Printer) => string[];

/** Puts statements in and takes them out, whether they have lines to themselves or share them. */
export class StatementSplicer {
  readonly #splicer: Splicer;
  readonly #tree: Tree;
  readonly #style: Style;
  readonly #unread: readonly Span[];

  constructor(splicer: Splicer, tree: Tree, style: Style, unread: readonly Span[]) {
    this.#splicer = splicer;
    this.#tree = tree;
    this.#style = style;
    this.#unread = unread;
  }

  /** The start of the line after the comment that follows a statement, if one does. */
  #belowComment(statement: Statement): number | undefined {
    const [{ text }, { end }] = [this.#tree, this.#extent(statement)];
    return endsLine(text, end) ? undefined : endOfLines(text, end, COMMENTS);
  }

  /** A statement with the comments above and after it. */
  withComments(statement: Statement): Span {
    const { text } = this.#tree;
    const { start, end } = this.#tree.span(statement.node);
    const below = this.#belowComment(statement);
    return {
      start: skipBlanks(text, this.linesOf(statement)?.start ?? start),
      end: below === undefined ? end : lineEnd(text, previousLineStart(text, below)),
    };
  }

  /** The code on a statement's first line, which an index comment follows. */
  head({ node, key, block }: Statement): Span {
    const tree = this.#tree;
    const span = tree.span(node);
    if (block === undefined || !/[\r\n]/.test(tree.spelling(node))) return span;
    const isOnKeyLine = !/[\r\n]/.test(tree.text.slice(span.start, tree.start(block)));
    return { start: span.start, end: isOnKeyLine || key === undefined ? tree.start(block) + 1 : tree.end(key) };
  }

  /** A statement with its semicolon. */
  #extent({ node }: Statement): Span {
    const { start, end } = this.#tree.span(node);
    const next = skipBlanks(this.#tree.text, end);
    return { start, end: this.#tree.text[next] === ';' ? next + 1 : end };
  }

  linesOf(statement: Statement): Span | undefined {
    const tree = this.#tree;
    const { start } = tree.span(statement.node);
    if (!startsLine(tree.text, start)) return undefined;
    // The node before is the last word of the statement above, or the block that this one opens.
    const before = statement.node - 1;
    const opensBlock = tree.kind(before) === Kind.block && tree.end(before) > start;
    const previousEnd = before === 0 ? 0 : opensBlock ? tree.start(before) + 1 : tree.end(before);
    const semicolon = /^:?[ \t]*;?/.exec(tree.text.slice(previousEnd, Math.min(start, previousEnd + 8)))?.[0] ?? '';
    return ownedLines(
      tree.text,
      this.#extent(statement),
      before === 0 ? 0 : previousEnd + semicolon.trimEnd().length,
      COMMENTS,
    );
  }

  remove(statement: Statement): void {
    const { text } = this.#tree;
    const lines = this.linesOf(statement);
    const { start, end } = this.#extent(statement);
    if (lines) removeReadLines(this.#splicer, lines, this.#unread);
    else if (/[\r\n]/.test(text.charAt(skipBlanks(text, end))))
      this.#splicer.remove({ start: skipBlanksBack(text, start), end });
    else this.#splicer.remove({ start, end: skipBlanks(text, end) });
  }

  /** What `needsLines` holds a comment, so that nothing may follow it on its line. */
  insert(beside: Statement, side: 'before' | 'after', print: Print, needsLines = false): void {
    const { text } = this.#tree;
    const lines = this.linesOf(beside);
    const { start, end } = this.#extent(beside);
    const edge = side === 'before' ? lines?.start : (lines?.end ?? this.#belowComment(beside));
    if (edge !== undefined || needsLines) {
      const indent = indentAt(text, start);
      const semicolons = beside.block === undefined ? text[end - 1] === ';' : this.#style.semicolons;
      const printed = print(new Printer({ ...this.#style, semicolons })).map((line) => indent + line);
      if (edge === undefined) {
        const broken = ['', ...printed, indent].join(this.#splicer.endingAt(start));
        if (side === 'after') this.#splicer.insertAfter(end, broken);
        else this.#splicer.insertBefore(start, broken);
      } else if (side === 'after') this.#splicer.insertLinesAfter(edge, printed);
      else this.#splicer.insertLinesBefore(edge, printed);
      return;
    }
    const printed = this.inline(print);
    if (side === 'before') this.#splicer.insertBefore(start, `${printed} `);
    else if (text[end - 1] === ';' || beside.block !== undefined) this.#splicer.insertAfter(end, ` ${printed}`);
    else this.#splicer.insertAfter(end, `; ${printed.replace(/;$/, '')}`);
  }

  inline(print: Print): string {
    return print(new Printer({ ...this.#style, inline: true }))
      .map(terminated)
      .join(' ');
  }

  /** Puts the first statements into a block, or into the file. */
  fill(body: number, print: Print): void {
    const tree = this.#tree;
    const { text } = tree;
    if (body === 0) {
      this.#splicer.insertLinesAfter(text.length, print(new Printer(this.#style)));
      return;
    }
    const open = tree.start(body);
    const margin = indentAt(text, open);
    const lines = (): string[] => print(new Printer(this.#style)).map((line) => margin + this.#style.indent + line);
    const below = endOfLines(text, open + 1, COMMENTS);
    const close = skipBlanks(text, open + 1);
    const hasLineToItself =
      !/[{;]/.test(text.slice(lineStart(text, open), open)) && endOfLines(text, close + 1, COMMENTS) !== undefined;
    if (below !== undefined) this.#splicer.insertLinesAfter(below, lines());
    else if (text[close] === '}' && hasLineToItself) {
      const ending = this.#splicer.endingAt(open);
      const inside = ending + lines().join(ending) + ending + margin;
      if (this.#style.bracesTrail || startsLine(text, open))
        this.#splicer.replace({ start: open + 1, end: close }, inside);
      else this.#splicer.replace({ start: skipBlanksBack(text, open), end: close }, `${ending}${margin}{${inside}`);
    } else this.#splicer.insertAfter(open + 1, ` ${this.inline(print)}${close === open + 1 ? ' ' : ''}`);
  }
}
