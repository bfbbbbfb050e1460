import { type Document, formatPath, type Value } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { findShifts } from '../../set/positions/shifts';
import type { Workspace } from '../../workspace/workspace';
import { type Conflict, Conflicts, type Decide } from '../conflicts';
import { SIDES, type Side, type Version } from '../versions';

const stemOf = (path: string): string => foldCase(path.replace(/\.[^./]*$/, ''));

/**
 * The references into a merged file that a side added to another file, such as a level's INF, and whose items the
 * other side moved. Each is a conflict that no side settles, so the caller's decision only accepts it.
 */
export async function staleCompanions(
  path: string,
  merged: Document,
  workspaceOf: (version: Version) => Promise<Workspace>,
  decide: Decide | undefined,
  prefix: string,
): Promise<Conflict[]> {
  const { positions } = merged.format;
  if (!positions?.companions) return [];
  const shiftsIn = async (version: Version) => {
    const { documents } = await workspaceOf(version);
    const before = documents.get(path)?.value as Value | undefined;
    const beside = new Map([...documents].filter(([other]) => other !== path && stemOf(other) === stemOf(path)));
    const shifts = before && findShifts(positions, { before, after: merged.value as Value }, [...beside.values()]);
    return [...beside].flatMap(([file, document]) =>
      (shifts || [])
        .filter(({ companion, isHarmless }) => companion === document && !isHarmless)
        .map(({ old, number }) => ({ file, old, number })),
    );
  };
  const known = (await shiftsIn('base')).map(({ old }) => formatPath(old.target));
  const found: Conflict[] = [];
  for (const side of SIDES) {
    const oldTargets = [...known];
    for (const { file, old, number } of await shiftsIn(side)) {
      const target = formatPath(old.target);
      // The side that moved the item has renumbered the references that it knew of.
      if (oldTargets.includes(target)) oldTargets.splice(oldTargets.indexOf(target), 1);
      else {
        const fate = number === undefined ? 'is removed' : `is now number ${number}`;
        const numbers: Partial<Record<Side, number>> = { [side]: old.number };
        const conflicts = new Conflicts(prefix + file, decide);
        conflicts.chooser('ours')(old, () => ({
          kind: 'value',
          path: formatPath(old.path),
          base: undefined,
          ours: numbers.ours,
          theirs: numbers.theirs,
          reason: `It means ${target} of ${path}, which ${fate}. Correct it by hand: neither choice changes it.`,
        }));
        found.push(...conflicts.all);
      }
    }
  }
  return found;
}
