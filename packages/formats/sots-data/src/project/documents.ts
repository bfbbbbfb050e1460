import type { Document, Format, ProjectView } from '@fl/core';
import { DEFAULT_WEAPONS, foldPath, loadedAs, manifestFor, TECH_TREE, TURRETS, WEAPON_MANIFEST } from '../layout';
import { type TurretTable, turretTable } from '../tables/turrets';

/** The document at a path, if it was read as that format. */
export function documentAt<V>(view: ProjectView, path: string, format: Format<V>): Document<V> | undefined {
  const document = view.document(path);
  return document?.format.id === format.id ? (document as Document<V>) : undefined;
}

export function turretsOf(view: ProjectView): TurretTable | undefined {
  const document = documentAt(view, TURRETS, turretTable);
  return document && turretTable.resolve(document);
}

const FIXED_PLACES = new Set([TECH_TREE, TURRETS, DEFAULT_WEAPONS, WEAPON_MANIFEST].map(foldPath));

/** Whether the game follows a file's links. It does not read spare copies, such as a second tech tree. */
export function isLoaded(path: string): boolean {
  const folded = foldPath(path);
  return (
    loadedAs(path) !== undefined ||
    FIXED_PLACES.has(folded) ||
    /^species\/[^/]+\/sections\/_shipsections\.txt$/.test(folded)
  );
}

/** The files that the game cannot start without, and that no layer has. */
export function missingFiles(view: ProjectView): string[] {
  const needed = [WEAPON_MANIFEST, TURRETS, TECH_TREE, ...view.paths().flatMap((path) => manifestFor(path) ?? [])];
  const distinct = new Map(needed.toReversed().map((path) => [foldPath(path), path]));
  return [...distinct.values()].filter((path) => view.find(path) === undefined).sort();
}
