import type { Severity, Span, Value } from '@fl/core';
import { indentAt, nearest, type Reporter, show, startsLine, type Tree, typingHint } from '@fl/core/format';
import { checkCount } from '../counts';
import { checkLastComment } from '../unclosed-comment';
import type { LineCode } from './code';
import { declaredBy } from './counted';
import type { Dialect } from './dialect';
import { describeLine, type Line, type List, type Outcome } from './layout';
import type { PlacedList } from './placed';
import type { LineProblem } from './review';

/** Each suggestion searches every keyword, so a file gets only this many. */
const MOST_SUGGESTIONS = 200;
const SKIPPED = 'The game skips it.';
const REPLACE_PLACEHOLDER =
  'Replace it with the line that belongs here. Do not delete it, because the lines below would move up.';

/** Describes what is wrong with a file's structure, and passes each problem to `emit`. */
export class StructureReporter {
  /** The lines that are not part of the value. */
  readonly unread: Span[] = [];
  readonly #tree: Tree;
  readonly #dialect: Dialect;
  readonly #lines: readonly Line[];
  readonly #emit: (problem: LineProblem) => void;
  /** `#emit` as a reporter, for the problems that carry no extra facts for a review. */
  readonly #report: Reporter<LineCode>;
  /** What usually follows from a broken structure. */
  readonly #rejection: Outcome;
  /** Reports with the severity of `#rejection`. */
  readonly #reject: Reporter<LineCode>['error'];
  #hasMisplacedLine = false;

  constructor(tree: Tree, dialect: Dialect, lines: readonly Line[], emit: (problem: LineProblem) => void) {
    const reportAs =
      (severity: Severity): Reporter<LineCode>[Severity] =>
      (code, where, message, details) =>
        emit({ severity, code, where: where as Span, message, details });
    this.#tree = tree;
    this.#dialect = dialect;
    this.#lines = lines.filter(({ keyword }) => keyword !== '');
    this.#emit = emit;
    this.#report = { error: reportAs('error'), warning: reportAs('warning'), info: reportAs('info') };
    this.#rejection = [dialect.severity ?? 'error', dialect.rejection];
    this.#reject = this.#report[this.#rejection[0]];
    if (dialect.comments.block) checkLastComment(tree, this.#report, { opensAnywhere: true });
  }

  /** What follows from a line that the game does not expect. */
  get #unexpectedLine(): Outcome {
    return this.#dialect.skipsUnknownLines ? ['warning', SKIPPED] : this.#rejection;
  }

  #deleteOrComment(what: string): string {
    return `Delete ${what}, or make it a comment with ${this.#dialect.comments.markers[0]}.`;
  }

  /**
   * Reports a line that no rule matches, and returns the kind of line that it was probably meant to be.
   * `asPlaceholder` is the outcome, if the game reads the line in place of another.
   */
  stray(node: number, previous: number | undefined, asPlaceholder?: Outcome): Line | undefined {
    const code = 'level/bad-line';
    const span = this.#tree.span(node);
    const written = this.#tree.spelling(node).slice(0, 200).trimEnd();
    const words = written.toUpperCase().replace(/\s+/g, ' ');
    const meant = this.#lines.findLast(
      ({ keyword }) => words.startsWith(keyword) && !/[A-Z_]/.test(words.charAt(keyword.length)),
    );
    const unread = asPlaceholder ? undefined : { node, previous, meantKind: meant?.kind };
    this.unread.push(span);
    if (meant) {
      const [severity, outcome] = asPlaceholder ?? this.#rejection;
      const message = `This ${meant.keyword} line cannot be read.`;
      const hint = typingHint(written) ?? `Write it as: ${describeLine(meant)}`;
      this.#emit({ severity, code, where: span, message, outcome, details: { hint }, unread });
      return meant;
    }
    const [word = ''] = written.split(/[\s:]/, 1);
    const keywords = this.#lines.map(({ keyword }) => keyword.replace(/ .*/, ''));
    const suggestion = this.unread.length <= MOST_SUGGESTIONS ? nearest(word, keywords) : undefined;
    const where = suggestion ? { start: span.start, end: span.start + word.length } : span;
    const [severity, outcome] = asPlaceholder ?? this.#unexpectedLine;
    const message = `${show(word)} is not a keyword that the game knows.`;
    const remedy = asPlaceholder ? REPLACE_PLACEHOLDER : this.#deleteOrComment('the line');
    const details = suggestion ? { suggestion } : { hint: remedy };
    this.#emit({ severity, code, where, message, outcome, details, unread });
    return undefined;
  }

  /** Reports a valid line that does not belong where it is. */
  misplaced(node: number, previous: number | undefined, asPlaceholder?: Outcome): void {
    const [severity, outcome] = asPlaceholder ?? this.#unexpectedLine;
    const where = this.#tree.span(node);
    const message = 'This line repeats an earlier one, or does not belong here.';
    const hint = asPlaceholder ? REPLACE_PLACEHOLDER : 'Delete it, or add the missing line that starts its group.';
    const unread = asPlaceholder ? undefined : { node, previous };
    this.unread.push(where);
    this.#hasMisplacedLine = true;
    this.#emit({ severity, code: 'level/misplaced-line', where, message, outcome, details: { hint }, unread });
  }

  outOfOrder(node: number, line: Line, later: Line): void {
    if (!this.#dialect.isOrdered) return;
    const message = `${line.keyword} must come before ${later.keyword}. ${this.#dialect.rejection}`;
    this.#reject('level/misplaced-line', this.#tree.span(node), message, { hint: 'Move the line up.' });
  }

  /** `after` is the line that it should follow, if there is one. */
  missing(line: Line, after: number | undefined): void {
    const [severity, outcome] = this.#rejection;
    this.#emit({
      severity,
      code: 'level/missing-line',
      where: after === undefined ? { start: 0, end: 0 } : this.#tree.span(after),
      message: `The ${line.keyword} line is missing${after === undefined ? '' : ' after this line'}.`,
      outcome,
      details: { hint: `Add this line: ${describeLine(line)}` },
      missingKeyword: line.keyword,
    });
  }

  /** Even a game that skips bad lines reads nothing from a file without its first line. */
  missingVersion(line: Line): void {
    const message = `The file has no valid ${line.keyword} line, so the game rejects the file.`;
    this.#report.error('level/missing-line', { start: 0, end: 0 }, message, {
      hint: `Start the file with: ${describeLine(line)}`,
    });
  }

  /** The game reads on to the next such line, or to the end of the file, so the level still loads. */
  unclosed({ keyword }: Line, after: number): void {
    const message = `${keyword} is missing after this line, so the game reads everything up to the next ${keyword} as part of this sequence.`;
    this.#report.warning('level/missing-line', this.#tree.span(after), message, {
      hint: `Add ${keyword} below this line.`,
    });
  }

  ignored(node: number): void {
    const message = `The game ignores ${show(this.#tree.spelling(node).trimEnd())} after the line's last field.`;
    const hint = this.#deleteOrComment('the extra text');
    this.#report.warning('level/ignored-text', this.#tree.span(node), message, { hint });
  }

  readonly overflow = (node: number): void => {
    const message = `${show(this.#tree.spelling(node))} does not fit in 32 bits, so the game reads a different number.`;
    this.#reject('schema/out-of-range', this.#tree.span(node), message, { hint: 'Use a smaller number.' });
  };

  /** All from this line on. */
  neverRead(node: number): void {
    const message =
      'The game stops after the last item that the counts above include, so it never reads the rest of the file.';
    this.#report.info('level/never-read', this.#tree.span(node), message, {
      hint: 'Delete the rest of the file. If some of it belongs to the level, increase the count instead.',
    });
  }

  /** The line that a file should open with. */
  checkOpening(node: number, line: Line): void {
    const { opensAtMargin, opensFirst, isOrdered } = this.#dialect;
    if (opensAtMargin) this.#checkMargin(node, line, this.#rejection);
    if (!opensFirst || isOrdered || node === 1) return;
    const message = `${line.keyword} is not on the first line, so the game rejects the file.`;
    this.#reject('level/misplaced-line', this.#tree.span(node), message, { hint: 'Move the line to the top.' });
  }

  checkHeader(node: number, { header, optional }: List): void {
    const isHarmless = optional && declaredBy(this.#tree, node) === 0;
    this.#checkMargin(node, header, isHarmless ? ['info', SKIPPED] : this.#rejection);
  }

  #checkMargin(node: number, { keyword }: Line, [severity, outcome]: Outcome): void {
    const { text } = this.#tree;
    const start = this.#tree.start(node);
    const indent = startsLine(text, start) ? indentAt(text, start) : '';
    if (indent === '') return;
    const edits = [{ start: start - indent.length, end: start, text: '' }];
    const message = `${keyword} is indented, but the game finds it only at the very start of a line. ${outcome}`;
    this.#report[severity]('level/indented-keyword', this.#tree.span(node), message, {
      hint: 'Remove the spaces or tabs before it.',
      fix: { title: 'Remove the indentation', safe: true, edits },
    });
  }

  checkCount(list: List, { header, items, skipped }: PlacedList, values: readonly Value[]): void {
    if (header === undefined || list.header.cells.length === 0) return;
    const spelling = this.#tree.spelling(header + 1);
    if (Number(spelling) === items.length) return;
    const usual: Outcome = ['error', this.#dialect.rejection];
    const [severity, outcome] = list.miscount?.(Number(spelling), items.length, values) ?? usual;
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
