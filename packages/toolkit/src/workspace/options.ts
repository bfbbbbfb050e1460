import type { ProjectOptions } from '@fl/core';
import type { PluginOptions } from '../plugins/plugins';
import type { Surroundings } from './settings';

/** Options of `open`, for a tree. */
export interface WorkspaceOptions extends ProjectOptions, PluginOptions {
  /** The id of a format to read every file with its extension as, each on its own. */
  as?: string | undefined;
  /** The path of the tree itself, since a folder's name can tell what its files are. */
  place?: string | undefined;
  /** The path of a baseline from the top of the tree, in place of any that an `fl.toml` names. */
  baseline?: string | undefined;
  /** The way to configs, bases and baselines that are not in the tree. */
  outside?: Surroundings | undefined;
}
