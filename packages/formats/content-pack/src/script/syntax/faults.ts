import type { Tree } from '@fl/core/format';
import type { Fault } from '../fault';
import { Kind } from '../lua.generated';
import { childrenOfKind } from '../tokens';
import { Lines } from './lines';
import { findMissingEnds, type MissingEnd } from './missing-ends';
import { afterReturnFault, isUnfinished, parseFault } from './parse-faults';
import { tokenFault, UNCLOSED } from './token-faults';

/** Where the parser is surely on course again after a fault. */
const FRESH_STARTS = new Set<number>([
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

/** Goes through a tree in file order, and keeps the first of each run of faults: the rest are its effects. */
class FaultFinder {
  readonly faults: Fault[] = [];
  /** Where a fault first may have hidden the start or the end of a block. */
  blocksUnsureFrom = Number.POSITIVE_INFINITY;
  readonly #tree: Tree;
  readonly #lines: Lines;
  /** Where the last fault was, until the parser is on course again. */
  #lostAt: number | undefined;

  constructor(tree: Tree, lines: Lines) {
    this.#tree = tree;
    this.#lines = lines;
  }

  #isFreshStart(node: number, lostAt: number): boolean {
    const tree = this.#tree;
    if (!FRESH_STARTS.has(tree.kind(node)) || this.#lines.areOnOneLine(lostAt, tree.start(node))) return false;
    return tree.kind(node) !== Kind.callOrAssignment || !isUnfinished(tree, node);
  }

  /** An earlier fault may have hidden what this token closes. */
  #isLeftOver(node: number): boolean {
    const tree = this.#tree;
    return this.faults.length > 0 && tree.kind(node) === Kind.stray && CLOSING_TOKEN.test(tree.spelling(node + 1));
  }

  #doubtBlocks(offset: number): void {
    this.blocksUnsureFrom = Math.min(this.blocksUnsureFrom, offset);
  }

  visit(node: number): void {
    const tree = this.#tree;
    if (this.#lostAt !== undefined && this.#isFreshStart(node, this.#lostAt)) this.#lostAt = undefined;

    const ofToken = tokenFault(tree, node);
    if (ofToken) {
      const { start } = ofToken.span;
      // The parser has stumbled over this very token, and now the cause is known.
      const last = this.faults.at(-1);
      const isEffect = last?.code === 'script/syntax' && last.span.start === this.#lostAt;
      if (isEffect && this.#lines.areOnOneLine(last.span.start, start) && ofToken.code === 'text/lookalike')
        this.faults.pop();
      this.faults.push(ofToken);
      this.#lostAt = start;
      if (UNCLOSED.has(tree.kind(node))) this.#doubtBlocks(start);
      return;
    }

    if (this.#lostAt !== undefined) return;
    const fault = parseFault(tree, this.#lines, node);
    if (!fault) return;
    if (!this.#isLeftOver(node)) this.faults.push(fault);
    this.#lostAt = fault.span.start;
    if (fault.suggestion) this.#doubtBlocks(fault.span.start);
  }

  /** Passes over what the grammar took for the fields of a table that is never closed. */
  loseWay(offset: number): void {
    this.#lostAt ??= offset;
  }
}

/** The missing commas of tables that are never closed, but for the first in each: there the table was to end. */
function lateSeparators(tree: Tree): Set<number> {
  const late = new Set<number>();
  for (let node = 1; node < tree.after(0); node++) {
    if (tree.kind(node) !== Kind.table || tree.kind(tree.after(node) - 1) !== Kind.missingBrace) continue;
    const gaps = [...childrenOfKind(tree, node, Kind.missingSeparator), tree.after(node) - 1];
    for (const gap of gaps.slice(1)) late.add(gap);
  }
  return late;
}

/** The statements that follow a `return` in its block. Stray tokens have their own fault. */
function* afterReturns(tree: Tree): Generator<number> {
  for (let node = 0; node < tree.after(0); node++) {
    if (node > 0 && tree.kind(node) !== Kind.block) continue;
    const statements = tree.children(node);
    const at = statements.findIndex((statement) => tree.kind(statement) === Kind.returnStatement);
    const next = at < 0 ? undefined : statements[at + 1];
    if (next !== undefined && tree.kind(next) !== Kind.stray) yield next;
  }
}

/** Everything that keeps a script from parsing, with one fault for each cause as far as that can be told. */
export function syntaxFaults(tree: Tree): Fault[] {
  const lines = new Lines(tree.text);
  const finder = new FaultFinder(tree, lines);
  const late = lateSeparators(tree);
  for (let node = 1; node < tree.after(0); node++) {
    if (late.has(node)) finder.loseWay(tree.start(node));
    else finder.visit(node);
  }

  const { faults, blocksUnsureFrom } = finder;
  const firstAt = faults[0]?.span.start ?? Number.POSITIVE_INFINITY;
  const isCause = ({ noticedAt, isShown }: MissingEnd): boolean => noticedAt < (isShown ? blocksUnsureFrom : firstAt);
  const missingEnds = findMissingEnds(tree, lines);
  const causes = missingEnds.filter(isCause).map(({ fault }) => fault);
  // Where an `end` is missing or a statement is broken, code only seems to follow a `return`.
  const unsureFrom = missingEnds.reduce((least, { extent }) => Math.min(least, extent.start), firstAt);
  const unreachable = [...afterReturns(tree)].filter((statement) => tree.start(statement) < unsureFrom);
  return [...faults, ...causes, ...unreachable.map((statement) => afterReturnFault(tree, statement))];
}
