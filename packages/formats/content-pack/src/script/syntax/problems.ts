import type { Tree } from '@fl/core/format';
import { Kind } from '../lua.generated';
import type { Problem } from '../problem';
import { childrenOfKind } from '../tokens';
import { Lines } from './lines';
import { findMissingEnds, type MissingEnd } from './missing-ends';
import { afterReturnProblem, isUnfinished, parseProblem } from './parse-problems';
import { tokenProblem, UNCLOSED } from './token-problems';

/** The nodes at which the parser has certainly recovered from an error. */
const RECOVERY_POINTS = new Set<number>([
  Kind.localNames,
  Kind.localFunction,
  Kind.globalNames,
  Kind.globalFunction,
  Kind.functionStatement,
  Kind.ifStatement,
  Kind.numericFor,
  Kind.genericFor,
  Kind.whileLoop,
  Kind.repeatLoop,
  Kind.returnStatement,
  Kind.callOrAssignment,
  Kind.namedField,
]);
const CLOSING_TOKEN = /^(end|else|elseif|until|[)\]}])$/;

/** Walks a tree in file order and keeps the first error of each run. The rest are follow-on errors. */
class ProblemFinder {
  readonly problems: Problem[] = [];
  /** Where a problem first may have hidden the start or the end of a block. */
  blocksUnsureFrom = Number.POSITIVE_INFINITY;
  readonly #tree: Tree;
  readonly #lines: Lines;
  /** The offset of the last error, until the parser has recovered. */
  #lostAt: number | undefined;

  constructor(tree: Tree, lines: Lines) {
    this.#tree = tree;
    this.#lines = lines;
  }

  #isRecoveryPoint(node: number, lostAt: number): boolean {
    const tree = this.#tree;
    if (!RECOVERY_POINTS.has(tree.kind(node)) || this.#lines.areOnOneLine(lostAt, tree.start(node))) return false;
    return tree.kind(node) !== Kind.callOrAssignment || !isUnfinished(tree, node);
  }

  /** An earlier problem may have hidden what this token closes. */
  #isLeftOver(node: number): boolean {
    const tree = this.#tree;
    return this.problems.length > 0 && tree.kind(node) === Kind.stray && CLOSING_TOKEN.test(tree.spelling(node + 1));
  }

  #doubtBlocks(offset: number): void {
    this.blocksUnsureFrom = Math.min(this.blocksUnsureFrom, offset);
  }

  visit(node: number): void {
    const tree = this.#tree;
    if (this.#lostAt !== undefined && this.#isRecoveryPoint(node, this.#lostAt)) this.#lostAt = undefined;

    const ofToken = tokenProblem(tree, node);
    if (ofToken) {
      const { start } = ofToken.span;
      // The previous syntax error was caused by this token, and now the real cause is known.
      const last = this.problems.at(-1);
      const isEffect = last?.code === 'script/syntax' && last.span.start === this.#lostAt;
      if (isEffect && this.#lines.areOnOneLine(last.span.start, start) && ofToken.code === 'text/lookalike')
        this.problems.pop();
      this.problems.push(ofToken);
      this.#lostAt = start;
      if (UNCLOSED.has(tree.kind(node))) this.#doubtBlocks(start);
      return;
    }

    if (this.#lostAt !== undefined) return;
    const problem = parseProblem(tree, this.#lines, node);
    if (!problem) return;
    if (!this.#isLeftOver(node)) this.problems.push(problem);
    this.#lostAt = problem.span.start;
    if (problem.suggestion) this.#doubtBlocks(problem.span.start);
  }

  /** Skips what the grammar parsed as the fields of a table that is never closed. */
  skipFrom(offset: number): void {
    this.#lostAt ??= offset;
  }
}

/**
 * The missing commas in tables that are never closed, except the first in each, which is where the table should end.
 */
function lateSeparators(tree: Tree): Set<number> {
  const late = new Set<number>();
  for (let node = 1; node < tree.after(0); node++) {
    if (tree.kind(node) !== Kind.table || tree.kind(tree.after(node) - 1) !== Kind.missingBrace) continue;
    const gaps = [...childrenOfKind(tree, node, Kind.missingSeparator), tree.after(node) - 1];
    for (const gap of gaps.slice(1)) late.add(gap);
  }
  return late;
}

/** The statements that follow a `return` in its block. Stray tokens have their own problem. */
function* afterReturns(tree: Tree): Generator<number> {
  for (let node = 0; node < tree.after(0); node++) {
    if (node > 0 && tree.kind(node) !== Kind.block) continue;
    const statements = tree.children(node);
    const at = statements.findIndex((statement) => tree.kind(statement) === Kind.returnStatement);
    const next = at < 0 ? undefined : statements[at + 1];
    if (next !== undefined && tree.kind(next) !== Kind.stray) yield next;
  }
}

/** All syntax errors of a script, with one error per cause as far as possible. */
export function syntaxProblems(tree: Tree): Problem[] {
  const lines = new Lines(tree.text);
  const finder = new ProblemFinder(tree, lines);
  const late = lateSeparators(tree);
  for (let node = 1; node < tree.after(0); node++) {
    if (late.has(node)) finder.skipFrom(tree.start(node));
    else finder.visit(node);
  }

  const { problems, blocksUnsureFrom } = finder;
  const firstAt = problems[0]?.span.start ?? Number.POSITIVE_INFINITY;
  const isCause = ({ noticedAt, isShown }: MissingEnd): boolean => noticedAt < (isShown ? blocksUnsureFrom : firstAt);
  const missingEnds = findMissingEnds(tree, lines);
  const causes = missingEnds.filter(isCause).map(({ problem }) => problem);
  // Where an `end` is missing or a statement is broken, code only seems to follow a `return`.
  const unsureFrom = missingEnds.reduce((least, { extent }) => Math.min(least, extent.start), firstAt);
  const unreachable = [...afterReturns(tree)].filter((statement) => tree.start(statement) < unsureFrom);
  return [...problems, ...causes, ...unreachable.map((statement) => afterReturnProblem(tree, statement))];
}
