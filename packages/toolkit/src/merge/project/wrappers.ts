import type { FileTree } from '@fl/core';
import type { PluginOptions } from '../../plugins/plugins';
import { findRoots } from '../../workspace/roots';
import { awaitEach, eachVersion, VERSIONS, type Versions } from '../versions';

/**
 * A download often wraps the mod in a folder. Returns that folder for each tree, if every tree has a single project.
 */
export async function wrappers(trees: Versions<FileTree>, options: PluginOptions): Promise<Versions<string>> {
  const found = await awaitEach(async (version) => {
    const paths = await trees[version].list();
    const { roots } = await findRoots(paths, options);
    const prefix = roots.length === 1 ? roots[0]?.prefix : undefined;
    return prefix !== undefined && paths.every((path) => path.startsWith(prefix)) ? prefix : undefined;
  });
  const isKnown = VERSIONS.every((version) => found[version] !== undefined);
  return eachVersion((version) => (isKnown && found[version]) || '');
}
