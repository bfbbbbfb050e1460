import type { PluginOptions } from '../../plugins/plugins';
import { findRoots } from '../../workspace/roots';
import { isConfigPath } from '../../workspace/settings';
import type { Workspace } from '../../workspace/workspace';
import { changesBetween, type Files } from './files';

/** Each change copies the project's list of files, so past this many it is quicker to open the result again. */
const MOST_CHANGES = 500;

/**
 * The workspace of the merged files, made from that of a side, so that what the two share is parsed and checked once.
 * `undefined` where the changes may alter which files are read, or as part of which project.
 */
export async function deriveWorkspace(
  side: { workspace: Workspace; files: Files },
  merged: Files,
  options: PluginOptions,
): Promise<Workspace | undefined> {
  const { workspace } = side;
  const [only, another] = workspace.projects;
  if (!only || another || only.project.game.alsoRead || only.project.game.sharesFolder) return undefined;
  const changes = [...changesBetween(side.files, merged)];
  if (changes.length > MOST_CHANGES || changes.some(([path]) => isConfigPath(path))) return undefined;
  const { roots, loose } = await findRoots([...merged.keys()], options);
  const isSameProject = ({ game, prefix }: (typeof roots)[number]): boolean =>
    game.id === only.project.game.id && prefix === only.prefix;
  if (loose.length > 0 || roots.length !== 1 || !roots.every(isSameProject)) return undefined;
  // Removals go first, since a file may come back under its name in another letter case.
  return changes.reduce((changed, [path, bytes]) => changed.with(path, bytes), workspace);
}
