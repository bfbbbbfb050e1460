import type { FileTree, Format, Game } from '@fl/core';
import { absolute, below } from './paths';

/** A tree, and where it is in its workspace. */
export interface MountedTree {
  tree: FileTree;
  /** The prefix of the tree's paths in the workspace, as the user typed it: empty, or `../mod/`. */
  prefix: string;
  /** Its absolute path, as it was reached. Format detection may use the folder's name. */
  place: string;
  /** Its canonical absolute path. */
  folder: string;
  /** The files and folders in it that were asked for. An empty path is all of it. */
  named: readonly string[];
  /** The files to report on, when that is not all of them. */
  only?: readonly string[] | undefined;
  /** It contains one file, which has no project around it. */
  isAlone?: boolean | undefined;
  /** The format of that file, if it is known already, so that no other is loaded. */
  format?: Format | undefined;
  /** Treat the tree as one project of this game, without detection. */
  game?: Game | undefined;
}

/** A folder or archive that a project is layered over. */
export interface Base {
  tree: FileTree;
  /** Its real path; `undefined` for one that was given as a tree. */
  path?: string | undefined;
}

/** Some files of a tree, as a tree. `paths` start after `prefix`. */
export function partOf(tree: FileTree, prefix: string, paths: readonly string[]): FileTree {
  return { list: async () => paths, read: (path) => tree.read(prefix + path) };
}

/** Standard input is a file with no name, which is in no folder. */
export function isStandardInput({ isAlone = false, named }: MountedTree): boolean {
  return isAlone && named[0] === '';
}

/** The absolute paths of what was asked for. */
export function namedLocations(trees: readonly MountedTree[], from: 'folder' | 'place' = 'folder'): string[] {
  return trees.flatMap((mounted) =>
    isStandardInput(mounted) ? [] : mounted.named.map((path) => absolute(mounted[from], path)),
  );
}

/** The tree that a workspace's path is in. */
export function treeOf(trees: readonly MountedTree[], path: string): MountedTree | undefined {
  const holds = ({ prefix, isAlone, named }: MountedTree): boolean =>
    isAlone ? below(prefix + named[0], path) !== undefined : path.startsWith(prefix);
  const around = trees.filter(holds).sort((a, b) => b.prefix.length - a.prefix.length);
  return around.find(({ isAlone }) => isAlone) ?? around[0];
}
