// An editor keeps one workspace for each project that it has a file of, with paths from the top of that project.
import { resolve } from 'node:path';
import type { Game } from '@fl/core';
import type { PluginOptions } from '../../plugins/plugins';
import type { DiskSnapshot } from '../../workspace/node/disk-watch';
import { isFile } from '../../workspace/node/identity';
import { openTrees } from '../../workspace/node/open';
import { onDisk, settingsInputs } from '../../workspace/node/recheck';
import { below } from '../../workspace/paths';
import { findRoots, isInOwnFolder } from '../../workspace/roots';
import { isConfigPath } from '../../workspace/settings';
import type { MountedTree } from '../../workspace/trees';
import type { Workspace } from '../../workspace/workspace';
import { hasGameFile } from './claim';

const isOwn = (game: Game, path: string): boolean =>
  game.claims(path) !== false || isInOwnFolder(game, path) || isConfigPath(path);

/** The project's folder or archive, or just its files where that folder is not its own. */
async function ownInputs({ tree, place, game }: MountedTree, options: PluginOptions): Promise<string[]> {
  const holder = onDisk(place, options);
  if (isFile(holder)) return [holder];
  const paths = game?.sharesFolder ? [...(await tree.list()), game.ownFolder ?? []].flat() : [''];
  return paths.map((path) => resolve(place, path));
}

/** The files and folders whose changes matter to a project. */
export async function inputsOf(workspace: Workspace): Promise<string[]> {
  const own = await Promise.all(workspace.trees.map((mounted) => ownInputs(mounted, workspace.settings)));
  return [...own.flat(), ...settingsInputs(workspace)];
}

/** Opens all of the project around a file. `undefined` when the folder only looks like one. */
export async function openProject(
  around: MountedTree,
  snapshot: DiskSnapshot,
  options: PluginOptions,
): Promise<Workspace | undefined> {
  const {
    tree: whole,
    named: [inner = ''],
  } = around;
  const { roots } = await findRoots(await whole.list(), options);
  const game = roots.find((root) => root.prefix === '' && root.game.claims(inner))?.game;
  if (!game) return undefined;
  // A level may be in the user's downloads folder. The other files there must not be read or watched.
  const list = async (): Promise<string[]> => (await whole.list()).filter((path) => isOwn(game, path));
  const mounted = { ...around, prefix: '', named: [''], game, tree: game.sharesFolder ? { ...whole, list } : whole };

  await snapshot.follow(await ownInputs(mounted, options));
  const workspace = await openTrees([mounted], options);
  if (!hasGameFile(workspace)) return undefined;
  await snapshot.follow(settingsInputs(workspace));
  return workspace;
}

/** A project's path for a full one, if the file is the project's or would be once saved. */
export function pathIn({ trees: [mounted] }: Workspace, location: string): string | undefined {
  const game = mounted?.game;
  const inner = mounted && (below(mounted.place, location) ?? below(mounted.folder, location));
  if (!game || !inner || (game.sharesFolder && inner.includes('/') && !isInOwnFolder(game, inner))) return undefined;
  return isOwn(game, inner) ? inner : undefined;
}
