import { type Dirent, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { FileTree } from '@fl/core';
import { folderTree } from '@fl/core/node';
import type { PluginOptions } from '../../plugins/plugins';
import { gamesFor } from '../../registry';
import { fullPath, slashed } from './identity';

/** No game keeps a file further than this below the top of its project. */
const FARTHEST_ROOT = 6;
/** Looking around must stay cheap in a folder such as the user's home. */
const MOST_FOLDERS_SEEN = 40;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  } catch {
    return [];
  }
}

/** A folder's files and those one level down, which is enough for a game to recognise its project. */
function listTwoLevels(folder: string): string[] {
  const entries = entriesOf(folder);
  const folders = entries.filter((entry) => entry.isDirectory());
  const below =
    folders.length > MOST_FOLDERS_SEEN
      ? []
      : folders.flatMap(({ name }) =>
          entriesOf(join(folder, name)).map((entry) => `${name}/${entry.name}${entry.isDirectory() ? '/' : ''}`),
        );
  return [...entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name), ...below];
}

/** For a folder that a project shares with other files. Subfolders are not listed, except `ownFolder`. */
export function shallowTree(folder: string, ownFolder?: string): FileTree {
  const filesIn = (prefix: string): string[] =>
    entriesOf(join(folder, prefix)).flatMap((entry) => (entry.isDirectory() ? [] : prefix + entry.name));
  const prefixes = ownFolder === undefined ? [''] : ['', `${ownFolder}/`];
  return { ...folderTree(folder), list: async () => prefixes.flatMap(filesIn).sort() };
}

/**
 * The project that a full path is in, given some files at or below that path. `seen` keeps what is in the folders
 * that were looked at, for the next path.
 */
export async function findProjectAround(
  path: string,
  files: readonly string[],
  seen: Map<string, string[]>,
  options: PluginOptions,
): Promise<{ place: string; tree: FileTree } | undefined> {
  let folder = resolve(path);
  for (let level = 0; level < FARTHEST_ROOT && dirname(folder) !== folder; level++) {
    folder = dirname(folder);
    const others = seen.get(folder) ?? listTwoLevels(folder);
    seen.set(folder, others);
    const own = files.map((file) => slashed(relative(folder, resolve(path, file))));
    const paths = [...new Set([...own, ...others])];
    for (const game of await gamesFor(paths, options)) {
      const isClaimed = own.some((file) => game.claims(file) && !(game.sharesFolder && file.includes('/')));
      if (isClaimed && game.isRoot(paths))
        return {
          place: fullPath(folder),
          tree: game.sharesFolder ? shallowTree(folder, game.ownFolder) : folderTree(folder),
        };
    }
  }
  return undefined;
}
