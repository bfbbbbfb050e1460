import type { Span } from '@fl/core';
import type { Reporter, Tree } from '@fl/core/format';
import type { LineReader } from './cells';
import type { LineCode } from './code';
import { firstUncountedLine } from './counted';
import type { Dialect } from './dialect';
import type { Block, Line } from './layout';
import { locateInBlock } from './placed';
import { StructureReporter } from './problems';
import { Gatherer, type Reach } from './read';
import type { LineProblem, Review, ReviewedFile } from './review';

/** A dialect, compiled. */
export interface Layout {
  dialect: Dialect;
  block: Block;
  lines: readonly Line[];
  readers: readonly (LineReader | undefined)[];
}

/** The lines of a file, gathered. */
export interface Gathered {
  /** All that the file says. */
  all: Gatherer;
  unread: Span[];
  /** The part that the game reads. It is `all` unless there are leftovers, or lines that interrupt a list. */
  loaded: Gatherer;
  /** The first line of the leftovers. */
  leftovers?: number;
}

type Emit = (problem: LineProblem) => void;

const IGNORE: Emit = () => {};

function readLines(tree: Tree, { dialect, block, lines, readers }: Layout, emit: Emit, reach?: Reach) {
  const problems = new StructureReporter(tree, dialect, lines, emit);
  return { problems, gatherer: new Gatherer(tree, dialect, block, readers, problems, reach) };
}

function fileToReview(tree: Tree, layout: Layout): ReviewedFile {
  let gatherer: Gatherer | undefined;
  return {
    tree,
    locate(path) {
      gatherer ??= readLines(tree, layout, IGNORE).gatherer;
      return locateInBlock(tree, layout.block, gatherer.root.placed, path);
    },
  };
}

/** Reports each problem as it is found, after the dialect's review. */
function emitTo(report: Reporter<LineCode>, tree: Tree, layout: Layout): Emit {
  let correct: ReturnType<Review> | undefined;
  return (found) => {
    correct ??= layout.dialect.review?.(fileToReview(tree, layout));
    const problem = correct ? correct(found) : found;
    if (!problem) return;
    const { severity, code, where, message, outcome, details } = problem;
    report[severity](code, where, outcome ? `${message} ${outcome}` : message, details);
  };
}

/**
 * Gathers a file and reports its problems. Valid items after the count are treated as a mistake in the count. Anything
 * else there is a leftover, such as the end of an older file that an editor overwrote, and is not checked.
 */
export function gather(tree: Tree, layout: Layout, report: Reporter<LineCode>): Gathered {
  const emit = emitTo(report, tree, layout);
  const uncounted = firstUncountedLine(tree, layout.dialect, layout.block);
  if (uncounted !== undefined) {
    let hasLeftovers = false;
    const all = readLines(tree, layout, ({ code, where }) => {
      hasLeftovers ||= code !== 'level/ignored-text' && where.start >= tree.start(uncounted);
    });
    if (hasLeftovers) {
      const loaded = readLines(tree, layout, emit, { end: uncounted });
      loaded.problems.neverRead(uncounted);
      return { all: all.gatherer, unread: all.problems.unread, loaded: loaded.gatherer, leftovers: uncounted };
    }
  }
  const loaded = readLines(tree, layout, emit, { followsCounts: true });
  // The value follows the keywords only, because that is how stored documents have it.
  const all = loaded.gatherer.hasInterruptions ? readLines(tree, layout, IGNORE) : loaded;
  return { all: all.gatherer, unread: all.problems.unread, loaded: loaded.gatherer };
}
