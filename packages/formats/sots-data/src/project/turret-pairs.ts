import type { Document, Path, ProjectView } from '@fl/core';
import { foldCase, nearest, type Reporter, show, subjectOf } from '@fl/core/format';
import type { Code } from '../codes';
import { TURRETS } from '../layout';
import { shipSection } from '../section/format';
import type { ShipSectionFile } from '../section/schema';
import { weapon } from '../weapon/format';
import type { WeaponFile } from '../weapon/schema';
import { turretsOf } from './documents';

/** A weapon's or bank's size and class. `path` is the block that holds them. */
export interface TurretPair {
  owner: 'weapon' | 'bank';
  path: Path;
  size: string;
  turretClass: string;
}

function pairsOf(document: Document): TurretPair[] {
  const pair = (owner: TurretPair['owner'], path: Path, block: { turretsize?: string; turretclass?: string } = {}) => {
    const { turretsize: size, turretclass: turretClass } = block;
    return size === undefined || turretClass === undefined ? [] : [{ owner, path, size, turretClass }];
  };
  if (document.format.id === weapon.id)
    return pair('weapon', ['weapon'], subjectOf(document as Document<WeaponFile>).value.weapon);
  if (document.format.id !== shipSection.id) return [];
  const { shipsection } = subjectOf(document as Document<ShipSectionFile>).value;
  return shipsection?.bank?.flatMap((bank, index) => pair('bank', ['shipsection', 'bank', index], bank)) ?? [];
}

/** The folded sizes that each folded class of turret has rows for. */
function sizesByClass(view: ProjectView): Map<string, Record<TurretPair['owner'], Set<string>>> | undefined {
  const turrets = turretsOf(view);
  // A table that was saved as CSV has its own error, and would seem to be missing every row.
  if (view.document(TURRETS)?.diagnostics.some(({ code }) => code === 'sots/wrong-separator')) return undefined;
  const classes = new Map<string, Record<TurretPair['owner'], Set<string>>>();
  for (const { turret_class = '', weapon_size = '', mount_size = '' } of turrets?.rows ?? []) {
    const sizes = classes.get(foldCase(turret_class)) ?? { weapon: new Set(), bank: new Set() };
    sizes.weapon.add(foldCase(weapon_size));
    sizes.bank.add(foldCase(mount_size));
    classes.set(foldCase(turret_class), sizes);
  }
  return turrets && classes;
}

/** The pairs in a document that the turret table has no row for. */
export function pairsWithoutTurret(document: Document, view: ProjectView): TurretPair[] {
  const pairs = pairsOf(document);
  const classes = pairs.length > 0 ? view.memo(sizesByClass) : undefined;
  return classes
    ? pairs.filter(({ owner, size, turretClass }) => !classes.get(foldCase(turretClass))?.[owner].has(foldCase(size)))
    : [];
}

export function checkTurretPairs(document: Document, view: ProjectView, report: Reporter<Code>): void {
  for (const { owner, path, size, turretClass } of pairsWithoutTurret(document, view)) {
    const classes = view.memo(sizesByClass);
    const sizes = classes?.get(foldCase(turretClass))?.[owner];
    const [subject, outcome] =
      owner === 'weapon' ? ['weapon', 'no mount can carry it'] : ['mount', 'no weapon fits this bank'];
    const message = `_turrets.txt has no row for a ${show(size)} ${subject} of class ${show(turretClass)}, so ${outcome}.`;
    report.error('sots/no-turret', [...path, sizes ? 'turretsize' : 'turretclass'], message, {
      suggestion: sizes ? nearest(size, sizes) : nearest(turretClass, classes?.keys() ?? []),
      hint: sizes
        ? `Add a row to _turrets.txt, or use one of the sizes for this class: ${[...sizes].join(', ')}.`
        : 'Add a row to _turrets.txt, or use a class that is listed there.',
    });
  }
}
