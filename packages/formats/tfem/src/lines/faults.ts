import type { Span, Value } from '@fl/core';
import { indentAt, nearest, type Reporter, show, startsLine, type Tree, typingHint } from '@fl/core/format';
import { checkCount } from '../counts';
import { checkLastComment } from '../unclosed-comment';
import { declaredBy } from './counted';
import type { Dialect, LineCode } from './dialect';
import { describeLine, type Line, type List, type Outcome } from './layout';
import type { PlacedList } from './placed';

/** Each suggestion searches every keyword, so a file gets only this many. */
const MOST_SUGGESTIONS = 200;
const REPLACE_STAND_IN =
  'Replace it with the line that belongs here. Do not delete it, because the lines below would move up.';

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
  #kindsInFile: Set<number> | undefined;

  constructor(tree: Tree, dialect: Dialect, lines: readonly Line[], report: Reporter<LineCode>) {
    this.#tree = tree;
    this.#dialect = dialect;
    this.#lines = lines.filter(({ keyword }) => keyword !== '');
    this.#report = report;
    this.#fault = report[dialect.severity ?? 'error'];
    if (dialect.comments.block) checkLastComment(tree, report, { opensAnywhere: true });
  }

  /** What a line leads to that the game has no use for. */
  get #usualOutcome(): Outcome {
    const { rejection, severity = 'error', skipsUnknownLines } = this.#dialect;
    return skipsUnknownLines ? ['warning', 'The game skips it.'] : [severity, rejection];
  }

  #outcomeOf(node: number, previous: number | undefined, meant?: Line): Outcome | undefined {
    const tree = this.#tree;
    if (!this.#dialect.outcomeOf) return undefined;
    this.#kindsInFile ??= new Set(tree.children(0).map((line) => tree.kind(line)));
    const start = meant && { kind: meant.kind, isElsewhere: this.#kindsInFile.has(meant.kind) };
    return this.#dialect.outcomeOf({ tree, node, previous, meant: start });
  }

  /** Reports a line that no rule matches, and gives the kind of line that it was probably meant as. */
  stray(node: number, previous: number | undefined, given?: Outcome): Line | undefined {
    const span = this.#tree.span(node);
    const written = this.#tree.spelling(node).slice(0, 200).trimEnd();
    const words = written.toUpperCase().replace(/\s+/g, ' ');
    const meant = this.#lines.findLast(
      ({ keyword }) => words.startsWith(keyword) && !/[A-Z_]/.test(words.charAt(keyword.length)),
    );
    const known = given ?? this.#outcomeOf(node, previous, meant);
    this.unread.push(span);
    if (meant) {
      const [severity, outcome] = known ?? [this.#dialect.severity ?? 'error', this.#dialect.rejection];
      const hint = typingHint(written) ?? `Write it as: ${describeLine(meant)}`;
      this.#report[severity]('level/bad-line', span, `This ${meant.keyword} line cannot be read. ${outcome}`, { hint });
      return meant;
    }
    const [word = ''] = written.split(/[\s:]/, 1);
    const keywords = this.#lines.map(({ keyword }) => keyword.replace(/ .*/, ''));
    const suggestion = this.unread.length <= MOST_SUGGESTIONS ? nearest(word, keywords) : undefined;
    const where = suggestion ? { start: span.start, end: span.start + word.length } : span;
    const [severity, outcome] = known ?? this.#usualOutcome;
    const message = `${show(word)} is not a keyword that the game knows. ${outcome}`;
    const remedy = given
      ? REPLACE_STAND_IN
      : `Delete it, or make it a comment with ${this.#dialect.comments.markers[0]}.`;
    const hint = suggestion ? undefined : remedy;
    this.#report[severity]('level/bad-line', where, message, { suggestion, hint });
    return undefined;
  }

  /** A sound line that has no place where it stands. */
  misplaced(node: number, previous: number | undefined, given?: Outcome): void {
    const [severity, outcome] = given ?? this.#outcomeOf(node, previous) ?? this.#usualOutcome;
    const span = this.#tree.span(node);
    const message = `This line repeats an earlier one, or does not belong here. ${outcome}`;
    this.unread.push(span);
    this.#hasMisplacedLine = true;
    this.#report[severity]('level/misplaced-line', span, message, {
      hint: given ? REPLACE_STAND_IN : 'Delete it, or add the missing line that starts its group.',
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
    const message = `The ${line.keyword} line is missing${after === undefined ? '' : ' after this line'}. ${this.#dialect.rejection}`;
    this.#fault('level/missing-line', where, message, { hint: `Add this line: ${describeLine(line)}` });
  }

  /** Whatever else the game passes over, it reads nothing of a file that lacks its first line. */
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
    const hint = `Delete it, or make it a comment with ${this.#dialect.comments.markers[0]}.`;
    this.#report.warning('level/ignored-text', this.#tree.span(node), message, { hint });
  }

  readonly overflow = (node: number): void => {
    const message = `${show(this.#tree.spelling(node))} does not fit in 32 bits, so the game reads a different number.`;
    this.#fault('schema/out-of-range', this.#tree.span(node), message, { hint: 'Use a smaller number.' });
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
    const { opensAtMargin, opensFirst, isOrdered, rejection, severity = 'error' } = this.#dialect;
    if (opensAtMargin) this.#checkMargin(node, line, [severity, rejection]);
    if (!opensFirst || isOrdered || node === 1) return;
    const message = `${line.keyword} is not on the first line, so the game rejects the file.`;
    this.#fault('level/misplaced-line', this.#tree.span(node), message, { hint: 'Move the line to the top.' });
  }

  checkHeader(node: number, { header, optional }: List): void {
    const { rejection, severity = 'error' } = this.#dialect;
    const isHarmless = optional && declaredBy(this.#tree, node) === 0;
    this.#checkMargin(node, header, isHarmless ? ['info', 'The game skips it.'] : [severity, rejection]);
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
    const [severity, outcome] = list.miscount?.(Number(spelling), items.length, values) ?? [
      'error',
      this.#dialect.rejection,
    ];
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
