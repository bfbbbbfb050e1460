import { type Document, equal, formatPath, type Value } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { findShifts, type Shift } from '../../set/positions/shifts';
import { absolute } from '../../workspace/paths';
import { type Conflict, Conflicts, type Decide, type Dispute } from '../conflicts';
import { SIDES, type Side, type Version, type Versions } from '../versions';

type Documents = ReadonlyMap<string, Document>;

const stemOf = (path: string): string => foldCase(path.replace(/\.[^./]*$/, ''));

/** The documents of one version, indexed by path and by stem. */
function indexOf(documents: Documents) {
  const entries = [...documents];
  return {
    byPath: new Map(entries.map((entry) => [foldCase(absolute('/', entry[0])), entry])),
    byStem: new Map(entries.map((entry) => [`${entry[1].format.id} ${stemOf(entry[0])}`, entry])),
  };
}

function describe({ old, number }: Shift, side: Side, path: string): Dispute {
  const fate = number === undefined ? 'is removed' : `is now number ${number}`;
  return {
    kind: 'value',
    path: formatPath(old.path),
    ...{ base: undefined, ours: undefined, theirs: undefined, [side]: old.number },
    reason: `It refers to ${formatPath(old.target)} of ${path}, which ${fate}. Correct it by hand: choosing a side does not change it.`,
  };
}

/**
 * The references that one side added to a file, such as a level's INF, to items that the other side moved in another
 * file. Choosing a side does not fix such a conflict; it only accepts it.
 */
export function staleCompanions(
  merged: Documents,
  versions: Versions<Documents>,
  { prefix, decide }: { prefix: string; decide: Decide | undefined },
): Conflict[] {
  const indexes = { base: indexOf(versions.base), ours: indexOf(versions.ours), theirs: indexOf(versions.theirs) };
  const byFile = new Map<string, Conflicts>();
  for (const [path, document] of merged) {
    const { positions } = document.format;
    for (const { format: id, pathFor } of positions?.companions ?? []) {
      const place = foldCase(absolute(absolute('/', `${path}/..`), pathFor?.(path) ?? ''));
      const companionIn = (version: Version) =>
        pathFor ? indexes[version].byPath.get(place) : indexes[version].byStem.get(`${id} ${stemOf(path)}`);
      const shiftsIn = (version: Version): Shift[] => {
        const [, companion] = companionIn(version) ?? [];
        const { byPath } = indexes[version];
        const own = foldCase(absolute('/', path));
        const before = (byPath.get(own) ?? indexes.base.byPath.get(own))?.[1].value as Value | undefined;
        if (!positions || !companion || before === undefined || equal(before, document.value)) return [];
        const shifts = findShifts(positions, { before, after: document.value as Value }, [companion], path);
        return shifts.filter((shift) => shift.companion && !shift.isHarmless);
      };
      for (const side of SIDES) {
        const [file = '', companion] = companionIn(side) ?? [];
        const shifts = companion && !equal(companion.bytes(), companionIn('base')?.[1].bytes()) ? shiftsIn(side) : [];
        // The side that moved an item has renumbered the references that it knew of.
        const known = shifts.length > 0 ? shiftsIn('base').map(({ old }) => formatPath(old.target)) : [];
        for (const shift of shifts) {
          const at = known.indexOf(formatPath(shift.old.target));
          if (at >= 0) known.splice(at, 1);
          else {
            const conflicts = byFile.get(file) ?? new Conflicts(prefix + file, decide);
            byFile.set(file, conflicts);
            conflicts.chooser('ours')(shift, () => describe(shift, side, path));
          }
        }
      }
    }
  }
  return [...byFile.values()].flatMap(({ all }) => all);
}
