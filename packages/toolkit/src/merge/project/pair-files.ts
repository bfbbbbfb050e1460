import { foldCase } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import { groupBy } from '@fl/core/internal';
import { extensionOf } from '../../registry';
import { textOf } from '../file';
import { otherSide, SIDES, type Side, type Versions } from '../versions';
import type { Files } from './files';

/** One file: its path in each version that has it. */
export type FilePaths = Versions<string | undefined>;

/** The share of their lines that two texts must have in common to be one file under two names. */
const RENAMED_LIKENESS = 0.6;
/** How much more similar they must be than any other pair. */
const CLEAR_LEAD = 0.05;
/** Past this many pairs, only files with the same bytes are found to be renamed. */
const MOST_COMPARISONS = 250_000;

const nameOf = (path: string): string => foldCase(path.slice(path.lastIndexOf('/') + 1));

function lineSet(bytes: Uint8Array | undefined): Set<string> {
  const lines = (bytes && textOf(bytes)?.content.split(/[\r\n]+/)) ?? [];
  return new Set(lines.map((line) => line.replace(/\s+/g, '')).filter((line) => /\w/.test(line)));
}

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const line of a) if (b.has(line)) shared++;
  return shared / Math.max(a.size, b.size, 1);
}

/** For each path of one version, the path in another that it continues. */
class PathPairs {
  readonly pairs = new Map<string, string>();
  readonly olds: Set<string>;
  readonly news: Set<string>;

  constructor(olds: Iterable<string>, news: Iterable<string>) {
    this.olds = new Set(olds);
    this.news = new Set(news);
    this.byKey(String, String);
    this.byKey(foldCase, foldCase);
  }

  #pair(old: string, now: string): void {
    this.pairs.set(old, now);
    this.olds.delete(old);
    this.news.delete(now);
  }

  /** Pairs the paths that are the only ones with their key. */
  byKey(oldKey: (path: string) => string, newKey: (path: string) => string): void {
    if (this.olds.size === 0 || this.news.size === 0) return;
    const candidates = groupBy(this.news, newKey);
    for (const [key, [old, another]] of groupBy(this.olds, oldKey)) {
      const [now, rival] = candidates.get(key) ?? [];
      if (old !== undefined && now !== undefined && another === undefined && rival === undefined) this.#pair(old, now);
    }
  }

  /**
   * Pairs very similar texts, unless either has a close second match. A wrong guess would put edits into the wrong
   * file.
   */
  byLikeness(before: Files, after: Files): void {
    if (this.olds.size === 0 || this.olds.size * this.news.size > MOST_COMPARISONS) return;
    const news = [...this.news].map((now) => ({ now, lines: lineSet(after.get(now)) }));
    const candidates = [...this.olds].flatMap((old) => {
      const oldLines = lineSet(before.get(old));
      return news
        .filter(({ now }) => extensionOf(now) === extensionOf(old))
        .map(({ now, lines }) => ({ old, now, score: likeness(oldLines, lines) }))
        .filter(({ score }) => score >= RENAMED_LIKENESS);
    });
    const byOld = groupBy(candidates, ({ old }) => old);
    const byNew = groupBy(candidates, ({ now }) => now);
    for (const candidate of candidates) {
      const leads = (rivals: typeof candidates = []): boolean =>
        rivals.every((rival) => rival === candidate || rival.score + CLEAR_LEAD <= candidate.score);
      if (leads(byOld.get(candidate.old)) && leads(byNew.get(candidate.now))) this.#pair(candidate.old, candidate.now);
    }
  }
}

function pairWithBase(files: Versions<Files>, side: Side, findsRenames: boolean): PathPairs {
  const { base, [side]: own } = files;
  const paths = new PathPairs(base.keys(), own.keys());
  if (!findsRenames) return paths;
  const digestIn = (tree: Files) => (path: string) => sha256(tree.get(path) ?? new Uint8Array());
  const namedDigestIn = (tree: Files) => (path: string) => digestIn(tree)(path) + nameOf(path);
  paths.byKey(namedDigestIn(base), namedDigestIn(own));
  paths.byKey(digestIn(base), digestIn(own));
  paths.byLikeness(base, own);
  return paths;
}

/** Determines which file is which in three trees. Paths match in any letter case. */
export function pairFiles(files: Versions<Files>, findsRenames: boolean): FilePaths[] {
  const sides = {
    ours: pairWithBase(files, 'ours', findsRenames),
    theirs: pairWithBase(files, 'theirs', findsRenames),
  };
  // A file that is renamed to a path where the other side has another file is a deletion and an addition.
  const taken = (side: Side) => new Set([...files[side].keys()].map(foldCase));
  const clashes = SIDES.flatMap((side) => {
    const other = otherSide(side);
    const occupied = taken(other);
    return [...sides[side].pairs]
      .filter(([old, now]) => foldCase(old) !== foldCase(now) && occupied.has(foldCase(now)))
      .filter(([old, now]) => foldCase(sides[other].pairs.get(old) ?? '') !== foldCase(now))
      .map(([old, now]) => ({ side, old, now }));
  });
  for (const { side, old, now } of clashes) {
    sides[side].pairs.delete(old);
    sides[side].news.add(now);
  }
  const added = new PathPairs(sides.ours.news, sides.theirs.news);
  return [
    ...[...files.base.keys()].map((base) => ({
      base,
      ours: sides.ours.pairs.get(base),
      theirs: sides.theirs.pairs.get(base),
    })),
    ...[...sides.ours.news].map((ours) => ({ base: undefined, ours, theirs: added.pairs.get(ours) })),
    ...[...added.news].map((theirs) => ({ base: undefined, ours: undefined, theirs })),
  ];
}
