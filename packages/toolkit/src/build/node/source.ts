import { join, relative } from 'node:path';
import { type FileTree, memoryTree, type ProjectView } from '@fl/core';
import { isWithin, realPath } from '@fl/core/node/internal';
import type { ReleaseFiles } from '@fl/core/plugin';
import { RefusalError, UsageError } from '../../errors';
import { gameOfBases } from '../../workspace/node/bases';
import { fullPath } from '../../workspace/node/identity';
import { mountFolder } from '../../workspace/node/mount';
import { openTrees } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import { openSource, prefixOf, slashed } from '../../workspace/node/source';
import { findRoots } from '../../workspace/roots';
import { isConfigPath } from '../../workspace/settings';
import { partOf } from '../../workspace/trees';
import type { Workspace } from '../../workspace/workspace';
import { isPrivate } from '../private-files';
import { findRecipe, type Recipe, recipeOf } from '../recipe';

/** A project that is to be built. It is read, and not checked. */
export interface BuildSource extends Recipe {
  /** What goes before its paths, to give them as the user did. */
  prefix: string;
  /** Its real path. */
  root: string;
  paths: readonly string[];
  workspace: Workspace;
  ships(path: string): boolean;
  /** Rejects with a `RefusalError` for a link that leads out of the project, or to a private file. */
  read(path: string): Promise<Uint8Array>;
  /** Checks other files in its place, so that its bases, settings and baseline hold for them. */
  check(files: ReleaseFiles): Promise<Workspace>;
}

async function requireRecipe(folder: string, paths: readonly string[], options: OpenOptions): Promise<Recipe> {
  const found = await findRecipe(paths, fullPath(folder), options);
  if (found) return found;
  const game = await gameOfBases(folder, options);
  const inner = (await findRoots(paths, options)).roots.map(({ prefix }) => prefixOf(folder) + prefix);
  if (game && inner.length === 0) return recipeOf(game, options);
  const remedy =
    inner.length > 0
      ? `Name one, such as ${inner[0]}.`
      : "Name its top folder. For another game's, add --plugin. To pack any folder as it is, use fl pack.";
  throw new UsageError(`${folder} is not the top of a pack, mod or level. ${remedy}`);
}

/** What is wrong with where a file really is, as the end of a sentence. */
function linkFault(root: string, real: string): string | undefined {
  if (!isWithin(root, real)) return `${real}, outside the project`;
  const inner = slashed(relative(root, real));
  return isPrivate(inner) ? `${inner}, which is hidden or holds a key` : undefined;
}

/** Opens the project in a folder. `isOutput` tells, by its real path, a file that an earlier build put there. */
export async function openBuildSource(
  given: string,
  isOutput: (real: string) => boolean,
  options: OpenOptions,
): Promise<BuildSource> {
  const { path: folder, tree, bytes, inside } = await openSource(given, options);
  if (!tree || bytes || inside) throw new UsageError(`${folder} is not a folder. Name the top folder of a project.`);
  const prefix = prefixOf(folder);
  const root = realPath(folder);
  const paths: string[] = [];
  const faults = new Map<string, string>();
  for (const path of await tree.list()) {
    const real = realPath(join(root, path));
    if (isOutput(real)) continue;
    paths.push(path);
    const fault = linkFault(root, real);
    if (fault) faults.set(path, fault);
  }

  const visible = paths.filter((path) => !isPrivate(path));
  const { game, release } = await requireRecipe(folder, visible, options);
  const openAs = (files: FileTree, given: OpenOptions) =>
    openTrees([{ ...mountFolder(folder, files, options), game }], given);
  const own = visible.filter((path) => !faults.has(path));
  const workspace = await openAs(partOf(tree, '', own), { ...options, onProgress: undefined });
  const view = workspace.projects[0]?.project.view as ProjectView;
  return {
    game,
    release,
    prefix,
    root,
    paths,
    workspace,
    ships: (path) => !isConfigPath(path) && release.ships(path, view),
    async read(path) {
      const fault = faults.get(path);
      if (!fault) return workspace.read(prefix + path);
      throw new RefusalError(
        `${prefix}${path} leads through a link to ${fault}. Put a copy in the link's place, or exclude it in fl.toml.`,
      );
    },
    async check(files) {
      const withSettings = new Map(files);
      for (const path of own.filter(isConfigPath)) withSettings.set(path, await tree.read(path));
      return openAs(memoryTree(withSettings), options);
    },
  };
}
