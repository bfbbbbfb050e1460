import type { Format, Game } from '@fl/core';
import { addToGroup } from '@fl/core/internal';
import type { PluginOptions } from '../plugins/plugins';
import { formatAmong, gamesFor } from '../registry';

/** The id of the stand-in game for files that belong to no project. */
export const LOOSE_FILES = 'folder';

/** A game that checks each file on its own. `place` is the folder's own path, which detection may go by. */
export function looseFiles(formats: readonly Format[], place: string): Game {
  const extensions = [...new Set(formats.flatMap((format) => format.extensions))];
  return {
    id: LOOSE_FILES,
    title: 'folder',
    isRoot: () => false,
    claims: (path) => extensions.some((extension) => path.toLowerCase().endsWith(extension)) && 'leaf',
    formatOf: ({ path, bytes }) => formatAmong(formats, place + path, bytes),
    links: {},
  };
}

/** A game that reads every file as one format. */
export function everythingAs(format: Format): Game {
  return { ...looseFiles([format], ''), formatOf: () => format };
}

/** Whether a file is directly in the `ownFolder` of a game that shares its top folder. */
export function isInOwnFolder({ ownFolder }: Game, path: string): boolean {
  return ownFolder !== undefined && path.slice(0, path.lastIndexOf('/') + 1) === `${ownFolder}/`;
}

/**
 * Finds the projects among some files, outermost first, each with its folder and its paths from there. The rest
 * are loose.
 */
export async function findRoots(allPaths: readonly string[], options: PluginOptions = {}) {
  const games = await gamesFor(allPaths, options);
  const roots: { game: Game; prefix: string; paths: string[] }[] = [];
  const loose: string[] = [];
  const folders = [{ prefix: '', paths: [...allPaths] }];
  for (const folder of folders) {
    const { prefix } = folder;
    let { paths } = folder;
    for (const game of games) {
      if (paths.length === 0 || !game.isRoot(paths)) continue;
      const isOwn = (path: string): boolean =>
        !game.sharesFolder || isInOwnFolder(game, path) || (!path.includes('/') && game.claims(path) !== false);
      roots.push({ game, prefix, paths: paths.filter(isOwn) });
      paths = paths.filter((path) => !isOwn(path));
    }
    const below = new Map<string, string[]>();
    for (const path of paths) {
      const name = games.length > 0 ? path.slice(0, path.indexOf('/') + 1) : '';
      if (name === '') loose.push(prefix + path);
      else addToGroup(below, name, path.slice(name.length));
    }
    for (const [name, inner] of below) folders.push({ prefix: prefix + name, paths: inner });
  }
  return { roots, loose };
}
