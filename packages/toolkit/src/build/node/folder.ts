import { join, relative } from 'node:path';
import type { FileTree } from '@fl/core';
import { isWithin, realPath } from '@fl/core/node/internal';
import { UsageError } from '../../errors';
import { gameOfBases } from '../../workspace/node/bases';
import { fullPath } from '../../workspace/node/identity';
import type { OpenOptions } from '../../workspace/node/options';
import { openSource, prefixOf, slashed } from '../../workspace/node/source';
import { findRoots } from '../../workspace/roots';
import { isPrivate } from '../private-files';
import { findRecipe, type Recipe, recipeOf } from '../recipe';

/** The folder of a project that is to be built, with none of its files read yet. */
export interface ProjectFolder extends Recipe {
  /** As the user gave it. */
  path: string;
  /** Its real path. */
  root: string;
  tree: FileTree;
  paths: readonly string[];
  /** For each link that leads outside the project or to a private file: its target, as the end of a sentence. */
  badLinks: ReadonlyMap<string, string>;
}

async function requireRecipe(folder: string, paths: readonly string[], options: OpenOptions): Promise<Recipe> {
  const found = await findRecipe(paths, fullPath(folder), options);
  if (found) return found;
  const game = await gameOfBases(folder, options);
  const inner = (await findRoots(paths, options)).roots.map(({ prefix }) => prefixOf(folder) + prefix);
  if (game && inner.length === 0) return recipeOf(game, options);
  const remedy =
    inner.length > 0
      ? `Name the top folder of one, such as ${inner[0]}.`
      : 'Name its top folder. For a game that is not built in, add --plugin. To pack any folder as it is, use fl pack.';
  throw new UsageError(`${folder} is not the top folder of a pack, mod or level. ${remedy}`);
}

/** What is wrong with a link's target, as the end of a sentence. */
function linkProblem(root: string, real: string): string | undefined {
  if (!isWithin(root, real)) return `${real}, outside the project`;
  const inner = slashed(relative(root, real));
  return isPrivate(inner) ? `${inner}, which is hidden or may contain a key or password` : undefined;
}

/** Lists the project in a folder. `isOutput` identifies, by real path, the files that an earlier build wrote. */
export async function listProject(
  given: string,
  isOutput: (real: string) => boolean,
  options: OpenOptions,
): Promise<ProjectFolder> {
  const { path: folder, tree, bytes, inside } = await openSource(given, options);
  if (!tree || bytes || inside) throw new UsageError(`${folder} is not a folder. Name the top folder of a project.`);
  const root = realPath(folder);
  const paths: string[] = [];
  const badLinks = new Map<string, string>();
  for (const path of await tree.list()) {
    const real = realPath(join(root, path));
    if (isOutput(real)) continue;
    paths.push(path);
    const fault = linkProblem(root, real);
    if (fault) badLinks.set(path, fault);
  }
  const visible = paths.filter((path) => !isPrivate(path));
  return { ...(await requireRecipe(folder, visible, options)), path: folder, root, tree, paths, badLinks };
}
