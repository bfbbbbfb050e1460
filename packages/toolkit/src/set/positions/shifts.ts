import { type Document, equal, type Path, type Value, valueAt } from '@fl/core';
import { isList, isRecord, type PositionRule, type Positions, type PositionUse } from '@fl/core/format';
import { groupBy } from '@fl/core/internal';
import { Alignment, type KnownDeletions } from './alignment';
import { itemsInto, usesOf, withoutOutwardNumbers } from './rules';

/** A value before and after an edit. */
export interface Versions {
  before: Value;
  after: Value;
  known?: KnownDeletions | undefined;
}

/** A reference that an edit left as it was, so that it no longer means the same item. */
export interface Shift {
  old: PositionUse;
  /** The same reference in the edited value. */
  use: PositionUse;
  /** The number that means its item now; `undefined` when that was deleted. */
  number: number | undefined;
  /** The shift makes no difference in the game. */
  isHarmless: boolean;
  /** The other file that contains the reference, if it is not in the edited one. */
  companion?: Document;
}

const keyOf = (path: Path): string => path.join('\0');
const listOf = ({ target }: PositionUse): Path => target.slice(0, -1);

export function allUses({ rules = [], find }: Positions, value: Value): PositionUse[] {
  return [...rules.flatMap((rule) => usesOf(rule, value)), ...(find?.(value as never) ?? [])];
}

/** One value may contain several numbers. */
function byPath(uses: readonly PositionUse[]): Map<string, PositionUse[]> {
  return groupBy(uses, ({ path }) => keyOf(path));
}

function shiftOf(old: PositionUse, use: PositionUse, versions: Versions, alignment: Alignment): Shift | undefined {
  const item = valueAt(versions.before, old.target);
  // If a list was deleted with its owner, the references to that owner are reported instead.
  const list = alignment.follow(listOf(old)).path;
  if (item === undefined || !list) return undefined;
  const isRedirected = !equal(listOf(use), listOf(old)) && !equal(listOf(use), list);
  if (isRedirected) return undefined;

  const index = alignment.follow(old.target).path?.at(-1) as number | undefined;
  const items = valueAt(versions.after, list);
  const number = index !== undefined && isList(items) ? (old.numberOf?.(items, index) ?? index) : undefined;
  if (number === use.number) return undefined;
  const findsTwin = !isRecord(item) && equal(item, valueAt(versions.after, use.target));
  if (findsTwin && number === undefined) return undefined;
  return { old, use, number, isHarmless: findsTwin || (use.isIgnored ?? false) };
}

function shiftsWithin(positions: Positions, versions: Versions, alignment: Alignment): Shift[] {
  const current = byPath(allUses(positions, versions.after));
  const shifts: Shift[] = [];
  const guessed = new Set<string>();
  const renumbered = new Set<string>();
  for (const uses of byPath(allUses(positions, versions.before)).values()) {
    for (const [slot, old] of uses.entries()) {
      const { path, isGuess } = alignment.follow(old.path);
      if (isGuess) guessed.add(keyOf(listOf(old)));
      const use = path && current.get(keyOf(path))?.[slot];
      if (!use) continue;
      if (use.number === old.number || use.isImplied) {
        const shift = shiftOf(old, use, versions, alignment);
        if (shift) shifts.push(shift);
      } else if (valueAt(versions.after, use.target) !== undefined) renumbered.add(keyOf(listOf(old)));
    }
  }
  // If walls were added or removed, one that looks unchanged may be its renumbered neighbour. Then trust the author.
  const isTrusted = (list: string): boolean => guessed.has(list) && renumbered.has(list);
  return shifts.filter(({ old }) => !isTrusted(keyOf(listOf(old))));
}

/** The rules into whose lists items have moved. Most edits have none, and a large level has many references. */
function affectedRules({ rules = [] }: Positions, before: Value, alignment: Alignment): PositionRule[] {
  const hasMoved = (into: string): boolean =>
    itemsInto(into, before).some((path) => !equal(alignment.follow(path).path, path));
  const moved = new Set([...new Set(rules.map(({ into }) => into))].filter(hasMoved));
  return rules.filter(({ into }) => moved.has(into));
}

/** The references that point to another item, or to none, after an edit. Numbers that the edit changed are trusted. */
export function findShifts(
  positions: Positions,
  versions: Versions,
  companions: readonly Document[],
  path: string,
): Shift[] {
  const { before, after, known } = versions;
  const plain = new Alignment(before, after, known);
  const rules = affectedRules(positions, before, plain);
  // If the edit says what it deleted, no item has to be matched by similarity.
  const isExact = known !== undefined && !plain.hasInferred;
  const masked = (value: Value): Value => withoutOutwardNumbers(rules, value);
  const alignment = isExact || rules.length === 0 ? plain : new Alignment(masked(before), masked(after), known);
  const elsewhere = companions.flatMap((companion) => {
    const declared = positions.companions?.find(({ format }) => format === companion.format.id);
    return [...(declared?.find(companion.value as never, versions.before as never, path) ?? [])].flatMap((use) => {
      const shift = shiftOf(use, use, versions, alignment);
      return shift ? { ...shift, companion } : [];
    });
  });
  return [...shiftsWithin({ ...positions, rules }, versions, alignment), ...elsewhere];
}
