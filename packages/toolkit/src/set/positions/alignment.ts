import { equal, type Path, type Value, valueAt } from '@fl/core';
import { isList } from '@fl/core/format';
import { matchItems } from '@fl/core/internal';

/** The indexes that an edit deleted from the list at a path, if it is known to have moved nothing else there. */
export type KnownDeletions = (list: Path) => ReadonlySet<number> | undefined;

/** What happened to the items of one list. */
interface IndexMapping {
  /** For each old item, its new index; `undefined` for one that was deleted. */
  indexes: readonly (number | undefined)[];
  /** Items were added or removed, so they had to be matched by similarity. */
  isGuess: boolean;
}

function afterDeleting(length: number, deleted: ReadonlySet<number>): IndexMapping {
  let next = 0;
  return { indexes: Array.from({ length }, (_, index) => (deleted.has(index) ? undefined : next++)), isGuess: false };
}

/** An edited item is assumed to stay in place. Only an unchanged item at a new index shows a move. */
function infer(before: readonly Value[], after: readonly Value[]): IndexMapping {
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
  readonly #mappings = new Map<readonly Value[], IndexMapping>();
  /** Whether any list so far had to be determined, and was not known. */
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
        const mapping = this.#mappings.get(old) ?? this.#mappingOf(old, isList(now) ? now : [], path.slice(0, depth));
        next = mapping.indexes[step];
        isGuess ||= mapping.isGuess;
      }
      if (next === undefined) return { path: undefined, isGuess };
      moved.push(next);
      old = valueAt(old, [step]);
      now = valueAt(now, [next]);
    }
    return { path: moved, isGuess };
  }

  #mappingOf(old: readonly Value[], now: readonly Value[], path: Path): IndexMapping {
    const deleted = now.length > 0 ? this.#known?.(path) : new Set(old.keys());
    this.hasInferred ||= !deleted;
    const mapping = deleted ? afterDeleting(old.length, deleted) : infer(old, now);
    this.#mappings.set(old, mapping);
    return mapping;
  }
}
