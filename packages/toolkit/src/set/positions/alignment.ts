import { equal, type Path, type Value, valueAt } from '@fl/core';
import { isList } from '@fl/core/format';
import { matchItems } from '@fl/core/internal';

/** The indexes that an edit deleted from the list at a path, if it is known to have moved nothing else there. */
export type KnownDeletions = (list: Path) => ReadonlySet<number> | undefined;

/** What became of the items of one list. */
interface Fate {
  /** For each old item, its new index; `undefined` for one that was deleted. */
  indexes: readonly (number | undefined)[];
  /** Items came or went, and which is which had to be worked out from their likeness. */
  isGuess: boolean;
}

function afterDeleting(length: number, deleted: ReadonlySet<number>): Fate {
  let next = 0;
  return { indexes: Array.from({ length }, (_, index) => (deleted.has(index) ? undefined : next++)), isGuess: false };
}

/** An item that was only edited stays where it is. It takes an unchanged item in a new place to show a move. */
function infer(before: readonly Value[], after: readonly Value[]): Fate {
  const isGuess = before.length !== after.length;
  const unmoved = { indexes: [...before.keys()], isGuess };
  if (before.every((item, index) => equal(item, after[index]))) return unmoved;

  const sources = matchItems(before, after, {});
  const isIntact = (source: number | undefined, index: number): source is number =>
    source !== undefined && equal(before[source], after[index]);
  const hasMoved = sources.some((source, index) => isIntact(source, index) && !equal(before[source], after[source]));
  if (!hasMoved && after.length >= before.length) return unmoved;
  // A point that is dragged may well land where its neighbour was.
  if (!isGuess && before.every(isList) && !sources.every(isIntact)) return unmoved;

  const indexes: (number | undefined)[] = before.map(() => undefined);
  for (const [index, source] of sources.entries()) if (source !== undefined) indexes[source] = index;
  return { indexes, isGuess };
}

/** Tells where the parts of a value are after an edit. */
export class Alignment {
  readonly #before: Value;
  readonly #after: Value;
  readonly #known: KnownDeletions | undefined;
  readonly #fates = new Map<readonly Value[], Fate>();
  /** Whether any list so far had to be worked out, and was not known. */
  hasInferred = false;

  constructor(before: Value, after: Value, known?: KnownDeletions) {
    this.#before = before;
    this.#after = after;
    this.#known = known;
  }

  /** The new path of an old one: `undefined` if a list item on the way was deleted. */
  follow(path: Path): { path: Path | undefined; isGuess: boolean } {
    let old: Value | undefined = this.#before;
    let now: Value | undefined = this.#after;
    let isGuess = false;
    const moved: (string | number)[] = [];
    for (const [depth, step] of path.entries()) {
      let next: string | number | undefined = step;
      if (isList(old) && typeof step === 'number') {
        const fate = this.#fates.get(old) ?? this.#fateOf(old, isList(now) ? now : [], path.slice(0, depth));
        next = fate.indexes[step];
        isGuess ||= fate.isGuess;
      }
      if (next === undefined) return { path: undefined, isGuess };
      moved.push(next);
      old = valueAt(old, [step]);
      now = valueAt(now, [next]);
    }
    return { path: moved, isGuess };
  }

  #fateOf(old: readonly Value[], now: readonly Value[], path: Path): Fate {
    const deleted = now.length > 0 ? this.#known?.(path) : new Set(old.keys());
    this.hasInferred ||= !deleted;
    const fate = deleted ? afterDeleting(old.length, deleted) : infer(old, now);
    this.#fates.set(old, fate);
    return fate;
  }
}
