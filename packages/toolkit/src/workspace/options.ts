import type { Format, ProjectOptions } from '@fl/core';
import type { PluginOptions } from '../plugins/plugins';
import type { Surroundings } from './settings';

/** Options of `open`, for a tree. */
export interface WorkspaceOptions extends ProjectOptions, PluginOptions {
  /** A format id. Every file with that format's extension is read as that format, and checked on its own. */
  as?: string | undefined;
  /** Overrides the detected format of a file outside any project, for example after an edit has broken detection. */
  chooseFormat?: ((path: string, detected: Format | undefined) => Format | undefined) | undefined;
  /** The path of the tree itself. Format detection may use the folder's name. */
  place?: string | undefined;
  /** The path of a baseline from the top of the tree, instead of any that an `fl.toml` names. */
  baseline?: string | undefined;
  /** Access to configs, bases and baselines that are outside the tree. */
  outside?: Surroundings | undefined;
}
