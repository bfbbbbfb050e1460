import type { Span } from '@fl/core';
import type { Reporter, Tree } from '@fl/core/format';
import { SILENT } from '@fl/core/internal';
import type { LineReader } from './cells';
import { firstUncountedLine } from './counted';
import type { Dialect, LineCode } from './dialect';
import { Faults } from './faults';
import type { Block, Line } from './layout';
import { Gatherer, type Reach } from './read';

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

/**
 * Gathers a file and reports its faults. Sound items past the count are taken for a slip in the count. Anything else
 * there is a leftover, such as the end of an older file that an editor wrote over, and is not judged.
 */
export function gather(tree: Tree, { dialect, block, lines, readers }: Layout, report: Reporter<LineCode>): Gathered {
  const run = (reporter: Reporter<LineCode>, reach?: Reach) => {
    const faults = new Faults(tree, dialect, lines, reporter);
    return { faults, gatherer: new Gatherer(tree, dialect, block, readers, faults, reach) };
  };
  const uncounted = firstUncountedLine(tree, dialect, block);
  if (uncounted !== undefined) {
    let hasLeftovers = false;
    const notice: Reporter<LineCode>['error'] = (code, where) => {
      hasLeftovers ||= code !== 'level/ignored-text' && (where as Span).start >= tree.start(uncounted);
    };
    const whole = run({ error: notice, warning: notice, info: notice });
    if (hasLeftovers) {
      const { faults, gatherer } = run(report, { end: uncounted });
      faults.neverRead(uncounted);
      return { all: whole.gatherer, unread: whole.faults.unread, loaded: gatherer, leftovers: uncounted };
    }
  }
  const { faults, gatherer } = run(report, { followsCounts: true });
  // The value goes by keywords alone, since stored documents hold it so.
  const all = gatherer.hasInterruptions ? run(SILENT) : { faults, gatherer };
  return { all: all.gatherer, unread: all.faults.unread, loaded: gatherer };
}
