// A mod's tables completely replace the game's, so they refer to many files that only the game has. These functions
// tell those files from the ones that are really missing.
import type { ProjectSymbol, ProjectView } from '@fl/core';
import { foldCase, subjectOf } from '@fl/core/format';
import { aiSectionAffinities } from '../../ai/tables';
import { folderOf, loadedAs, MANIFESTS, STRINGS, splitFileName } from '../../layout';
import { present } from '../../loaded';
import { manifest } from '../../manifest/format';
import { DERIVED_KEYS } from '../../strings/keys';
import { isLoaded } from '../documents';

/** The folded stems that each manifest lists, by its folded folder. */
export function listedStems(view: ProjectView): Map<string, Set<string>> {
  const manifests = view.documentsOf(manifest).filter(({ path }) => isLoaded(path));
  return new Map(
    manifests.map((document) => {
      const stems = present(subjectOf(document).value.entries).map(({ name = '' }) => splitFileName(name).stem);
      return [folderOf(document.path), new Set(stems.map(foldCase))];
    }),
  );
}

/** Whether there is a manifest for each race that has a section here, or that the AI's table names. */
function hasEveryRace(view: ProjectView): boolean {
  const listed = view.memo(listedStems);
  const withFiles = view.paths().flatMap((path) => (loadedAs(path) === 'section' ? folderOf(path) : []));
  const named = view
    .documentsOf(aiSectionAffinities)
    .flatMap((table) => aiSectionAffinities.symbols?.(table) ?? [])
    .flatMap(({ scope }) => scope ?? []);
  const folders = [...withFiles, ...named];
  return folders.length > 0 && folders.every((folder) => listed.has(folder));
}

/** Whether a weapon or section that no layer has a file for cannot be one of the game's either. */
export function isSurelyAbsent({ kind, name, scope }: ProjectSymbol, view: ProjectView): boolean {
  const listed = view.memo(listedStems);
  const folders = scope === undefined ? [...listed.keys()].filter((folder) => folder.endsWith('/sections')) : [scope];
  if (folders.some((folder) => listed.get(folder)?.has(foldCase(name)))) return false;
  if (scope === undefined ? view.memo(hasEveryRace) : view.find(`${scope}/${manifestOf(kind)}`)) return true;
  // Without the manifests, a name in the strings is the sign of a section that players can build.
  const isForPlayers = kind === 'section' && !name.startsWith('_') && !scope?.includes('_npc');
  return (
    isForPlayers && view.find(STRINGS) !== undefined && !view.isDefined('string', DERIVED_KEYS.section.name + name)
  );
}

function manifestOf(kind: string): string {
  return kind === 'weapon' ? MANIFESTS.weapon : MANIFESTS.section;
}
