// The code behind these is loaded on first use.
import type { ChangeSet } from '../changes/change-set';
import type { GitSetupOptions } from './node/git-setup';
import type { MergePathOptions, MergePlan } from './node/plan';
import type { Versions } from './versions';

export type { GitSetupOptions, MergePathOptions, MergePlan };

/**
 * Plans what `fl merge` would write for three files, or three folders or archives. The output may be `paths.ours`.
 * Rejects with a `RefusalError` if any other output exists and `force` is not set.
 */
export async function planMerge(
  paths: Versions<string>,
  output: string,
  options: MergePathOptions = {},
): Promise<MergePlan> {
  return (await import('./node/plan')).planPaths(paths, output, options);
}

/** Like `planMerge`, for the four arguments that git gives a merge driver. The result replaces our temporary file. */
export async function planMergeForGit(args: readonly string[], options: MergePathOptions = {}): Promise<MergePlan> {
  return (await import('./node/plan')).planDriverCall(args, options);
}

/** Plans the changes that make fl the merge and diff driver of the repository around a folder, if it is not yet. */
export async function planGitSetup(folder: string, options: GitSetupOptions): Promise<ChangeSet> {
  return (await import('./node/git-setup')).planDrivers(folder, options);
}
