import type { Format, ProjectOptions } from '@fl/core';
import type { PluginOptions } from '../plugins/plugins';
import type { Surroundings } from './settings';

/** Options of `open`, for a tree. */
export interface WorkspaceOptions extends ProjectOptions, PluginOptions {
  /** The id of a format to read every file with its extension as, each on its own. */
  as?: string | undefined;
  /** Has the last word on the format of a file outside any project, such as one that an edit has made hard to tell. */
  chooseFormat?: ((path: string, detected: Format | undefined) => Format | undefined) | undefined;
  /** The path of the tree itself, since a folder's name can tell what its files are. */
  place?: string | undefined;
  /** The path of a baseline from the top of the tree, in place of any that an `fl.toml` names. */
  baseline?: string | undefined;
  /** The way to configs, bases and baselines that are not in the tree. */
  outside?: Surroundings | undefined;
}
