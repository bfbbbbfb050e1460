import { type Document, formatPath, type Value, valueAt } from '@fl/core';
import { locate } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import { RefusalError } from '../../errors';
import { put } from '../put';
import { findShifts, type Shift, type Versions } from './shifts';
import { addTombstones } from './tombstones';

/** Options for an edit that deletes, inserts or reorders list items that other values refer to by position. */
export interface ReferenceOptions {
  /**
   * `refuse` rejects such an edit, and `renumber` updates those values. Both add a tombstone for a deleted id. By
   * default, the values are not changed.
   */
  references?: 'refuse' | 'renumber' | undefined;
  /**
   * The files that refer to this one's items, such as a level's INF. Read them with `readCompanions` of
   * `@fl/toolkit/node`.
   */
  companions?: readonly Document[] | undefined;
  /** The absolute path of the edited file, if its own path is missing the folders that a companion identifies it by. */
  fullPath?: string | undefined;
  force?: boolean | undefined;
}

/** The extra changes that kept the references correct. */
export interface KeptReferences {
  /** The companions that had to change. */
  companions: { before: Document; document: Document }[];
  /** What was changed besides what was asked for, as sentences. */
  notes: string[];
}

/** `undefined` when no number would be right. */
function newNumberOf({ use, number }: Shift): number | undefined {
  return use.isImplied ? undefined : (number ?? use.none);
}

/** Whether the reference is deleted together with its owner. */
function isDeleted({ use, number }: Shift): boolean {
  return number === undefined && use.owner !== undefined;
}

function canFollow(shift: Shift): boolean {
  return isDeleted(shift) || newNumberOf(shift) !== undefined;
}

function describe({ old, number, companion }: Shift, document: Document): string {
  const { file, line } = locate(companion ?? document, old.path);
  const place = [companion && file, line && `line ${line}`].filter(Boolean).join(', ');
  const fate = number === undefined ? 'would be deleted' : 'would move';
  return `${formatPath(old.path)}${place && ` (${place})`} refers to ${formatPath(old.target)}, which ${fate}`;
}

function refuse(shifts: readonly Shift[], document: Document, options: ReferenceOptions): void {
  const harmful = shifts.filter(({ isHarmless }) => !isHarmless);
  const stuck = harmful.filter((shift) => !canFollow(shift));
  const blamed = options.references === 'renumber' ? stuck : harmful;
  const example = stuck[0] ?? blamed[0];
  if (!example) return;
  let remedy = 'Add --renumber to update the references';
  if (example.use.isImplied) remedy = 'The two are linked only by their order, so change both together';
  else if (stuck.length > 0) remedy = 'It must refer to an item, so first delete it or point it to another item';
  throw new RefusalError(
    `${document.path}: the edit would break ${counted(blamed.length, 'reference')} by position, so nothing was written. ` +
      `${describe(example, document)}. ${remedy}, or use --force to make the edit anyway.`,
  );
}

function renumber(draft: unknown, all: readonly Shift[]): void {
  const shifts = all.filter((shift) => !isDeleted(shift));
  // Last first, so that a longer number does not displace the next in the same text.
  for (const shift of shifts.toReversed()) {
    const { path, within } = shift.use;
    const number = newNumberOf(shift) as number;
    const text = String(valueAt(draft, path));
    put(draft, path, within ? text.slice(0, within[0]) + number + text.slice(within[1]) : number);
  }
  for (const { use } of shifts.filter(({ number }) => number === undefined)) {
    const dependents = (use.clears ?? []).map((key) => [...use.path.slice(0, -1), key]);
    for (const path of dependents) if (valueAt(draft, path) !== undefined) put(draft, path, use.none as number);
  }
  // Last first here too, so that taking one item out does not shift the next.
  const owners = all.filter(isDeleted).map(({ use }) => use.owner ?? []);
  for (const owner of owners.sort((a, b) => Number(b.at(-1)) - Number(a.at(-1))))
    (valueAt(draft, owner.slice(0, -1)) as Value[]).splice(Number(owner.at(-1)), 1);
}

function summarise(path: string, shifts: readonly Shift[]): string[] {
  const deleted = shifts.filter(isDeleted).length;
  const cleared = shifts.filter(({ number }) => number === undefined).length - deleted;
  const moved = shifts.length - cleared - deleted;
  return [
    ...(moved > 0 ? [`${path}: renumbered ${counted(moved, 'reference')}.`] : []),
    ...(cleared > 0 ? [`${path}: set ${counted(cleared, 'reference')} to none, because the item is deleted.`] : []),
    ...(deleted > 0 ? [`${path}: deleted ${counted(deleted, 'reference')} along with the item.`] : []),
  ];
}

/**
 * Checks an edit against the format's position rules. `draft` contains the edit, and references are renumbered in it.
 * Throws a `RefusalError` for references that would be left wrong.
 */
export function keepReferences(
  document: Document,
  draft: unknown,
  versions: Versions,
  options: ReferenceOptions,
): KeptReferences {
  const kept: KeptReferences = { companions: [], notes: [] };
  const { positions } = document.format;
  const { references, force, companions = [] } = options;
  if (!positions || !references || (force && references === 'refuse')) return kept;

  const retired = positions.tombstones ? addTombstones(positions.tombstones, versions.before, draft) : [];
  if (retired.length > 0)
    kept.notes.push(`${document.path}: marked ${retired.join(', ')} as deleted, so that no new entry reuses the id.`);

  const shifts = findShifts(positions, versions, companions, options.fullPath ?? document.path);
  if (!force) refuse(shifts, document, options);
  if (references === 'refuse') return kept;

  const shiftsIn = (file: Document | undefined): Shift[] =>
    shifts.filter((shift) => shift.companion === file && canFollow(shift));
  renumber(draft, shiftsIn(undefined));
  kept.notes.push(...summarise(document.path, shiftsIn(undefined)));
  for (const before of companions) {
    const own = shiftsIn(before);
    if (own.length === 0) continue;
    kept.companions.push({ before, document: before.edit((other) => renumber(other, own)) });
    kept.notes.push(...summarise(before.path, own));
  }
  return kept;
}

/** The same for an edit that has been made already. */
export function keepReferencesAfter(
  before: Document,
  edited: Document,
  options: ReferenceOptions,
): { document: Document; notes: string[] } {
  let notes: string[] = [];
  if (edited === before || !before.format.positions) return { document: edited, notes };
  const versions = { before: before.value as Value, after: edited.value as Value };
  const document = edited.edit((draft) => {
    notes = keepReferences(before, draft, versions, options).notes;
  });
  return { document, notes };
}
