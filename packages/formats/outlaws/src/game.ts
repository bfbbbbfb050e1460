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

/**
 * Outlaws as a game: how the levels in a folder or LAB archive are found and checked. A level is an LVT or LVB, and
 * the OBT of the same name.
 */
export const game: Game = {
  id: 'outlaws',
  title: 'Outlaws level',
  ...levels,
  // An Outlaws INF is claimed and left unread, so that it is not checked by the rules of Dark Forces.
  claims: (path) => levels.claims(path) || /\.inf$/i.test(path),
  // An id that no sector has is left to `checkFile`, which can tell from the position which one was meant.
  links: { 'sector-id': { fold: foldId } },
  checkFile(document, view) {
    const level = document.format.id === obt.id ? levelBeside(view, document.path) : undefined;
    return level ? checkPlacement(document as Document<LevelObjects>, level) : [];
  },
};

/**
 * Reads the levels in a folder or archive, and checks each OBT against its level.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { openArchive } from '@fl/archive';
 * import { loadProject } from '@fl/outlaws';
 *
 * const project = await loadProject(openArchive(readFileSync('test-corpus/outlaws/ranch.lab')));
 * console.log(project.diagnostics.length);
 * // → 0
 * ```
 */
export function loadProject(tree: FileTree, options: ProjectOptions = {}): Promise<Project> {
  return load(tree, { ...options, game });
}
