import type { Span } from '@fl/core';
import { indentAt, nearest, type Reporter, show, startsLine, type Tree, typingHint } from '@fl/core/format';
import { checkCount } from '../counts';
import { checkLastComment } from '../unclosed-comment';
import type { Dialect, LineCode } from './dialect';
import { describeLine, type Line, type List } from './layout';
import type { PlacedList } from './placed';

/** Each suggestion searches every keyword, so a file gets only this many. */
const MOST_SUGGESTIONS = 200;

/** Words what is wrong with a file's structure. */
export class Faults {
  /** The lines that are in no value. */
  readonly unread: Span[] = [];
  readonly #tree: Tree;
  readonly #dialect: Dialect;
  readonly #lines: readonly Line[];
  readonly #report: Reporter<LineCode>;
  readonly #fault: Reporter<LineCode>['error'];
  #hasMisplacedLine = false;

  constructor(tree: Tree, dialect: Dialect, lines: readonly Line[], report: Reporter<LineCode>) {
    this.#tree = tree;
    this.#dialect = dialect;
    this.#lines = lines.filter(({ keyword }) => keyword !== '');
    this.#report = report;
    this.#fault = report[dialect.severity ?? 'error'];
    if (dialect.comments.block) checkLastComment(tree, report, { opensAnywhere: true });
  }

  /** Reports a line that no rule matches, and gives the kind of line that it was probably meant as. */
  stray(node: number): Line | undefined {
    const span = this.#tree.span(node);
    const written = this.#tree.spelling(node).slice(0, 200).trimEnd();
    const words = written.toUpperCase().replace(/\s+/g, ' ');
    const meant = this.#lines.findLast(
      ({ keyword }) => words.startsWith(keyword) && !/[A-Z_]/.test(words.charAt(keyword.length)),
    );
    const { rejection, skipsUnknownLines } = this.#dialect;
    this.unread.push(span);
    if (meant) {
      const hint = typingHint(written) ?? `Write it as: ${describeLine(meant)}`;
      this.#fault('level/bad-line', span, `This ${meant.keyword} line cannot be read. ${rejection}`, { hint });
      return meant;
    }
    const [word = ''] = written.split(/[\s:]/, 1);
    const keywords = this.#lines.map(({ keyword }) => keyword.replace(/ .*/, ''));
    const suggestion = this.unread.length <= MOST_SUGGESTIONS ? nearest(word, keywords) : undefined;
    const where = suggestion ? { start: span.start, end: span.start + word.length } : span;
    const message = `${show(word)} starts no line that the game knows. ${skipsUnknownLines ? 'It is skipped.' : rejection}`;
    const hint = suggestion ? undefined : `Delete it, or make it a comment with ${this.#dialect.comments.markers[0]}.`;
    (skipsUnknownLines ? this.#report.warning : this.#fault)('level/bad-line', where, message, { suggestion, hint });
    return undefined;
  }

  /** A sound line that has no place where it stands. */
  misplaced(node: number): void {
    const { rejection, skipsUnknownLines } = this.#dialect;
    const span = this.#tree.span(node);
    const message = `This line repeats an earlier one, or does not belong here. ${skipsUnknownLines ? 'It is skipped.' : rejection}`;
    this.unread.push(span);
    this.#hasMisplacedLine = true;
    (skipsUnknownLines ? this.#report.warning : this.#fault)('level/misplaced-line', span, message, {
      hint: 'Delete it, or add the line that should open its group.',
    });
  }

  outOfOrder(node: number, line: Line, later: Line): void {
    if (!this.#dialect.isOrdered) return;
    const message = `${line.keyword} must come before ${later.keyword}. ${this.#dialect.rejection}`;
    this.#fault('level/misplaced-line', this.#tree.span(node), message, { hint: 'Move the line up.' });
  }

  /** `after` is the line that it should follow, if there is one. */
  missing(line: Line, after: number | undefined): void {
    const where = after === undefined ? { start: 0, end: 0 } : this.#tree.span(after);
    const message = `A line with ${line.keyword} is missing${after === undefined ? '' : ' after this one'}. ${this.#dialect.rejection}`;
    this.#fault('level/missing-line', where, message, { hint: `Add: ${describeLine(line)}` });
  }

  /** Whatever else the game passes over, it reads nothing of a file that lacks its first line. */
  missingVersion(line: Line): void {
    const message = `The file has no ${line.keyword} line that can be read, so the game refuses it.`;
    this.#report.error('level/missing-line', { start: 0, end: 0 }, message, {
      hint: `Start it with: ${describeLine(line)}`,
    });
  }

  /** The game reads on to the next such line, or to the end of the file, so the level still loads. */
  unclosed({ keyword }: Line, after: number): void {
    const message = `${keyword} is missing after this line, so the game takes all up to the next ${keyword} for more of it.`;
    this.#report.warning('level/missing-line', this.#tree.span(after), message, { hint: `Add: ${keyword}` });
  }

  ignored(node: number): void {
    const message = `The game ignores ${show(this.#tree.spelling(node).trimEnd())} after the line's last field.`;
    const hint = `Delete it, or make it a comment with ${this.#dialect.comments.markers[0]}.`;
    this.#report.warning('level/ignored-text', this.#tree.span(node), message, { hint });
  }

  readonly overflow = (node: number): void => {
    const message = `${show(this.#tree.spelling(node))} does not fit in 32 bits, so the game reads another number.`;
    this.#fault('schema/out-of-range', this.#tree.span(node), message, { hint: 'Use a smaller number.' });
  };

  checkMargin(node: number, { keyword }: Line): void {
    const { text } = this.#tree;
    const start = this.#tree.start(node);
    const indent = startsLine(text, start) ? indentAt(text, start) : '';
    if (indent === '') return;
    const edits = [{ start: start - indent.length, end: start, text: '' }];
    const message = `${keyword} is indented, and the game looks for it only at the start of a line.`;
    this.#report.warning('level/indented-keyword', this.#tree.span(node), message, {
      hint: 'Remove the blanks before it.',
      fix: { title: 'Remove the indentation', safe: true, edits },
    });
  }

  checkCount(list: List, { header, items, skipped }: PlacedList): void {
    if (header === undefined || list.header.cells.length === 0) return;
    const spelling = this.#tree.spelling(header + 1);
    if (Number(spelling) === items.length) return;
    const [severity, outcome] = list.miscount?.(Number(spelling), items.length) ?? ['error', this.#dialect.rejection];
    const span = this.#tree.span(header + 1);
    checkCount(this.#report, {
      name: list.header.keyword,
      span,
      spelling,
      found: items.length,
      skipped,
      severity,
      outcome,
      isDoubtful: this.#hasMisplacedLine,
    });
  }
}
