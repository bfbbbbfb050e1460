// The kinds of symbol are `tech`, `group`, `weapon`, `section` and `string`. A weapon's or section's name is its stem,
// and its scope is its folder. The scope of a tech or group is its tech file.
import type { Path } from '@fl/core';
import { foldCase, type SymbolPlan } from '@fl/core/format';
import { type FileKind, folderOf, foldPath, splitFileName, TECH_TREE } from './layout';

/** The scope of the techs and groups that the game loads. */
export const LOADED_TECHS = foldPath(TECH_TREE);

/** The scope of a reference that no file can answer. */
export const NOWHERE = '*';

const GROUP_PREFIX = 'grp_';

/** The group that a requirement names, if it names one. */
export function groupIn(requirement: string): string | undefined {
  return foldCase(requirement).startsWith(GROUP_PREFIX) ? requirement.slice(GROUP_PREFIX.length) : undefined;
}

/** A value that is a name and nothing else. */
export function reference(kind: string, name: string | undefined, path: Path, scope?: string): SymbolPlan[] {
  return name ? [{ role: 'reference', kind, name, path, scope }] : [];
}

/** A tech, or a group as `GRP_NAME`. */
export function requirement(token: string | undefined, path: Path, scope = LOADED_TECHS): SymbolPlan[] {
  const name = token && groupIn(token);
  if (!name) return reference('tech', token, path, scope);
  return [{ role: 'reference', kind: 'group', name, path, scope, within: [GROUP_PREFIX.length, token.length] }];
}

/** The stem inside a file name. Any scope will do unless one is given. */
export function fileReference(kind: FileKind, fileName: string | undefined, path: Path, scope?: string): SymbolPlan[] {
  if (!fileName) return [];
  const { start, stem, kind: written } = splitFileName(fileName);
  // With a folder, or without the right extension, it names no file, and so must not match a stem.
  if (start > 0 || written !== kind) return [{ role: 'reference', kind, name: fileName, path, scope: NOWHERE }];
  return [{ role: 'reference', kind, name: stem, path, scope, within: [0, stem.length] }];
}

/** The stem inside a weapon's path from the root. */
export function weaponPath(written: string | undefined, path: Path): SymbolPlan[] {
  if (!written) return [];
  const { start, stem, kind } = splitFileName(written);
  if (kind !== 'weapon') return fileReference('weapon', written, path);
  return [
    { role: 'reference', kind, name: stem, path, scope: folderOf(written), within: [start, start + stem.length] },
  ];
}

/** The key of a string, in text that starts with `@`. */
export function stringToken(written: string | undefined, path: Path): SymbolPlan[] {
  if (!written?.startsWith('@') || written.length === 1) return [];
  return [{ role: 'reference', kind: 'string', name: written.slice(1), path, within: [1, written.length] }];
}

/** A section of one race, by its stem. For the race `any`, that of any race will do. */
export function sectionOfRace(stem: string | undefined, race: string | undefined, path: Path): SymbolPlan[] {
  const isAny = race === undefined || foldCase(race) === 'any';
  return reference('section', stem, path, isAny ? undefined : `species/${foldCase(race)}/sections`);
}

/** The symbols of each item of a list. */
export function each<Item>(
  items: readonly (Item | undefined)[] | undefined,
  path: Path,
  symbolsOf: (item: Item, path: Path) => SymbolPlan[],
): SymbolPlan[] {
  const symbols: SymbolPlan[] = [];
  items?.forEach((item, index) => {
    if (item !== undefined) for (const symbol of symbolsOf(item, [...path, index])) symbols.push(symbol);
  });
  return symbols;
}
