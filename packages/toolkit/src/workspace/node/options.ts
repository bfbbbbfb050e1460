import type { GatherOptions } from '../gather';

/** Options of the functions that open paths. */
export interface OpenOptions extends GatherOptions {
  /** The paths of folders or archives to layer projects over, highest first, instead of those in any `fl.toml`. */
  base?: readonly string[] | undefined;
  /** The path of a baseline, instead of any that an `fl.toml` names. */
  baseline?: string | undefined;
  /** Read and report on all of a project, though only a part of it is named. */
  whole?: boolean | undefined;
  /**
   * The number of threads for work that can be shared. By default, as many as are useful. Results do not depend on it.
   */
  threads?: number | undefined;
}
