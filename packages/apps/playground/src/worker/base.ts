import { type Archive, openArchive } from '@fl/archive';
import { FileError, type FileTree, type Game } from '@fl/core';
import { findRoots, hasArchiveName, LOOSE_FILES } from '@fl/toolkit/internal';
import { nameOf } from '../paths';
import type { Outcome, Source } from '../protocol';
import { BlobTree } from './blob-tree';
import type { Base } from './edits';
import type { Session } from './session';

/** The folder in which a tree has one of some games' data; `undefined` if it has none. */
async function topOf(tree: FileTree, games: readonly Game[]): Promise<string | undefined> {
  const paths = await tree.list();
  const root = (await findRoots(paths)).roots.find(({ game }) => games.some(({ id }) => id === game.id));
  // Such a game keeps its textures and sounds in archives with no level.
  const hasAssets = games.some((game) => game.looksBesideArchive && paths.some((path) => game.claims(path)));
  return root?.prefix ?? (hasAssets ? '' : undefined);
}

async function archiveAt(tree: FileTree, path: string): Promise<Archive> {
  const archive = openArchive(await tree.read(path), { path });
  const [problem] = archive.diagnostics;
  if (problem && (await archive.list()).length === 0)
    throw new FileError(path, `it cannot be read as an archive. ${problem.message} ${problem.hint ?? ''}`.trim());
  return archive;
}

/** A base of some archives among `files`, and with `hasLoose` of the other files too, which take priority. */
export async function baseOf(name: string, files: BlobTree, archives: string[], hasLoose: boolean): Promise<Base> {
  const opened = await Promise.all(archives.map((path) => archiveAt(files, path)));
  return { name, files, archives, hasLoose, layers: hasLoose ? [files, ...opened] : opened };
}

const depthOf = (path: string): number => path.split('/').length;

/** Takes the game's data that is nearest the top of a source, since a game's folder may have mods further down. */
async function findBase({ name, isFolder, files }: Source, games: readonly Game[]): Promise<Base> {
  const tree = new BlobTree(files);
  const looseTop = isFolder ? await topOf(tree, games) : undefined;
  const candidates = [...files.keys()].filter((path) => !isFolder || hasArchiveName(path));
  let depth = looseTop === undefined ? Number.POSITIVE_INFINITY : depthOf(looseTop);
  const archives: string[] = [];
  let damage: unknown;
  for (const path of candidates.sort((a, b) => depthOf(a) - depthOf(b) || a.localeCompare(b))) {
    if (depthOf(path) > depth) break;
    try {
      if ((await topOf(await archiveAt(tree, path), games)) === undefined) continue;
      archives.push(path);
      depth = depthOf(path);
    } catch (error) {
      damage ??= error;
    }
  }
  if (looseTop !== undefined && depthOf(looseTop) === depth) return baseOf(name, tree, archives, true);
  const wanted = games.map(({ title }) => title).join(' or ');
  if (archives.length === 0)
    throw damage ?? new Error(`${name} has no data for a ${wanted}. Choose the game's own folder or archive.`);
  const own = new BlobTree(new Map([...files].filter(([path]) => archives.includes(path))));
  return baseOf(archives.length === 1 ? nameOf(archives.join()) : name, own, archives, false);
}

/** Checks the files against a base from now on, and keeps their changes. */
export async function choose(session: Session, source: Source): Promise<Outcome> {
  const games = session.workspace.projects.map(({ project }) => project.game).filter(({ id }) => id !== LOOSE_FILES);
  if (games.length === 0)
    throw new Error(
      'A base works only with a complete mod, but the open files are checked one by one. Open the folder or archive of the mod.',
    );
  const base = await findBase(source, [...new Set(games)]);
  return session.commit(`Chose ${base.name} as the base`, { ...session.work.edits, base });
}

export function remove(session: Session): Promise<Outcome> {
  return session.commit('Removed the base', { ...session.work.edits, base: undefined });
}
