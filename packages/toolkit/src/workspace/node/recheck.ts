import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { isWithin, readFile } from '@fl/core/node/internal';
import { hasArchiveName } from '../../archive/archives';
import type { PluginOptions } from '../../plugins/plugins';
import { findRoots, LOOSE_FILES } from '../roots';
import { isConfigPath } from '../settings';
import { type MountedTree, treeOf } from '../trees';
import type { Workspace } from '../workspace';
import type { DiskChanges } from './disk-watch';
import { slashed } from './identity';
import { configPlacesOf } from './surroundings';

/** The file on disk that contains a path: the path itself, or the archive that it leads into. */
export function onDisk(path: string, options: PluginOptions): string {
  for (let part = resolve(path); dirname(part) !== part; part = dirname(part))
    if (hasArchiveName(part, options) && existsSync(part)) return part;
  return resolve(path);
}

/** The bases, baselines and possible config files that affect a workspace. */
export function settingsInputs({ trees, bases, settings }: Workspace): string[] {
  return [...bases, ...settings.bases.keys(), ...settings.baselines.keys(), ...configPlacesOf(trees)].map((path) =>
    onDisk(path, settings),
  );
}

/** The file or folder on disk that contains a tree. */
export function topOf({ place, named, isAlone }: MountedTree, options: PluginOptions): string {
  return onDisk(isAlone ? resolve(place, named[0] ?? '') : place, options);
}

async function hasSameProjects(workspace: Workspace, mounted: MountedTree, paths: readonly string[]): Promise<boolean> {
  const found = (await findRoots(paths, workspace.settings)).roots.map(
    ({ prefix, game }) => `${mounted.prefix}${prefix} ${game.id}`,
  );
  const known = workspace.projects
    .filter(({ prefix, project }) => project.game.id !== LOOSE_FILES && treeOf(workspace.trees, prefix) === mounted)
    .filter(
      ({ prefix }) =>
        !prefix
          .slice(mounted.prefix.length)
          .split('/')
          .some((name) => hasArchiveName(name, workspace.settings)),
    )
    .map(({ prefix, project }) => `${prefix} ${project.game.id}`);
  return found.sort().join() === known.sort().join();
}

async function updateTree(old: Workspace, mounted: MountedTree, changes: DiskChanges): Promise<Workspace | undefined> {
  const { before, after } = changes;
  const top = topOf(mounted, old.settings);
  const own = changes.files.filter((file) => isWithin(top, file));
  if (own.some((file) => file === top || hasArchiveName(file, old.settings) || isConfigPath(slashed(file))))
    return undefined;
  const inner = (file: string): string => slashed(relative(top, file));

  const cameOrWent = own.filter((file) => before.has(file) !== after.has(file));
  if (cameOrWent.length > 0) {
    const isPlaced = (path: string): boolean => {
      const game = old.projectOf(path)?.project.game;
      // Loose files are read only with the formats that were loaded for the original set of files.
      if (!game || game.id === LOOSE_FILES || game.sharesFolder) return false;
      return !mounted.only || !old.settings.covers(old.settings.locate(path));
    };
    if (!cameOrWent.every((file) => isPlaced(mounted.prefix + inner(file)))) return undefined;
    const paths = [...after.keys()].filter((file) => isWithin(top, file)).map(inner);
    if (!(await hasSameProjects(old, mounted, paths))) return undefined;
  }

  let workspace = old;
  for (const file of own) {
    const path = mounted.prefix + inner(file);
    const owner = workspace.projectOf(path);
    const isListed = owner?.project.view.layerOf(path.slice(owner.prefix.length)) === 0;
    if (isListed || !before.has(file))
      workspace = workspace.withSaved(path, after.has(file) ? readFile(file) : undefined);
  }
  return workspace;
}

/**
 * A workspace after some files changed on disk, with only what that affects checked again. `undefined` when its layout
 * or settings changed, so that it must be opened again.
 */
export async function update(old: Workspace, changes: DiskChanges): Promise<Workspace | undefined> {
  const settings = settingsInputs(old);
  if (changes.files.some((file) => settings.some((top) => isWithin(top, file)))) return undefined;
  let workspace: Workspace | undefined = old;
  for (const mounted of old.trees) workspace &&= await updateTree(workspace, mounted, changes);

  // A change can make a check need a file that was not worth reading before, as a new hash in a manifest does.
  const unchanged = new Set(old.projects);
  const lacksInput = workspace?.projects.some((one) => {
    const { game, view } = one.project;
    return !unchanged.has(one) && game.alsoRead?.(view).some((path) => view.find(path) === path && !view.bytes(path));
  });
  return lacksInput ? undefined : workspace;
}
