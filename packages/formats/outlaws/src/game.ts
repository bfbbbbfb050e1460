import {
  type Document,
  type FileTree,
  type Game,
  loadProject as load,
  type Project,
  type ProjectOptions,
} from '@fl/core';
import { levelGame } from '@fl/tfem/internal';
import { levelBeside, lvb, lvt, obt } from './formats';
import { foldId } from './ids';
import { checkPlacement } from './placement';
import type { LevelObjects } from './schema';

const levels = levelGame([lvt, lvb], obt);

/** Outlaws levels in a folder or LAB archive: each an LVT or LVB, with the OBT of the same name. */
export const game: Game = {
  id: 'outlaws',
  title: 'Outlaws level',
  ...levels,
  // An Outlaws INF is claimed and left unread, so that it is not judged by the rules of Dark Forces.
  claims: (path) => levels.claims(path) || /\.inf$/i.test(path),
  // An id that no sector has is left to `checkFile`, which can tell from the position which one was meant.
  links: { 'sector-id': { fold: foldId } },
  checkFile(document, view) {
    const level = document.format.id === obt.id ? levelBeside(view, document.path) : undefined;
    return level ? checkPlacement(document as Document<LevelObjects>, level) : [];
  },
};

/** Reads the levels in a folder or archive, to check each OBT against its level. */
export function loadProject(tree: FileTree, options: ProjectOptions = {}): Promise<Project> {
  return load(tree, { ...options, game });
}
