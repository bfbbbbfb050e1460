import { type Document, equal, type ProjectSymbol, type ProjectView, valueAt } from '@fl/core';
import { mission } from '@fl/mission';

/** Whether a file was meant as a campaign, however many errors it has. */
export function isMeantAsCampaign(document: Document): boolean {
  return document.ok || /^["']?(story|dynamic)\b/m.test(document.text);
}

/** Where a pack with no manifest yet starts, seen from the campaign's folder: above `missions/`, or else beside it. */
export function packTopFrom(folderName: string): '..' | '.' {
  return folderName === 'missions' ? '..' : '.';
}

/** Whether playing a campaign needs this file of its pack checked. */
export function isCheckedForPlay(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

/**
 * Whether writing a sortie to `path` would overwrite the author's work. Only an earlier sortie may be overwritten: a
 * mission that no file refers to, with the same triggers as one of the campaign's missions. Both paths are relative to
 * the top of the pack.
 */
export function isAuthorsFile(view: ProjectView, campaignPath: string, path: string): boolean {
  if (view.layerOf(path) !== 0) return false;
  const uses = [...view.references('file'), ...view.references('mission')];
  const filesNamedBy = (references: readonly ProjectSymbol[]): string[] =>
    references.flatMap(({ kind, name }) => view.definitions(kind, name).map(({ file }) => file));
  if (filesNamedBy(uses).includes(path) || view.document(path)?.format.id !== mission.id) return true;
  const triggersOf = (file: string) => valueAt(view.document(file)?.value, ['triggers']);
  const ownMissions = filesNamedBy(uses.filter(({ file }) => file === campaignPath));
  return !ownMissions.some((file) => equal(triggersOf(file), triggersOf(path)));
}
