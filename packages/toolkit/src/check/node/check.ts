import type { Diagnostic, Document, Project } from '@fl/core';
import type { RecallOptions } from '../../workspace/gather';
import { open, refuseUnknown } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import type { Source } from '../../workspace/node/source';
import type { Workspace } from '../../workspace/workspace';
import { checkOnThreads } from './share';

/** What a check found, with paths as the user gave them. */
export interface CheckResult {
  /** Every file that was checked. */
  documents: Map<string, Document>;
  /** The files in folders and archives that no format claims. */
  unrecognised: string[];
  /** The files that an `fl.toml` lists under `ignore`. They are in neither of the above. */
  ignored: string[];
  /** The `fl.toml` files that applied, including those in parent folders. */
  configs: Map<string, Document>;
  diagnostics: Diagnostic[];
  /** How many diagnostics were silenced, outside ignored files. */
  silenced: number;
}

/** Options of `checkPaths`. */
export interface CheckOptions extends OpenOptions {
  /**
   * Any text that changes whenever the code of fl does, such as a hash of your lockfile. With it, results are kept in
   * the user's cache folder, and only what a change affects is checked again. It has no effect with `plugins`.
   */
  codeVersion?: string | undefined;
}

export function resultOf({
  documents,
  unrecognised,
  settings,
  diagnostics,
  silenced,
  isIgnored,
}: Workspace): CheckResult {
  return {
    documents: new Map([...documents].filter(([path]) => !isIgnored(path))),
    unrecognised: unrecognised.filter((path) => !isIgnored(path)),
    ignored: [...documents.keys(), ...unrecognised].filter(isIgnored),
    configs: new Map([...settings.configs.values()].map(({ document }) => [document.path, document as Document])),
    diagnostics: [...diagnostics],
    silenced: silenced.filter(({ diagnostic }) => !isIgnored(diagnostic.file)).length,
  };
}

/** fl cannot know what a plug-in imports or reads, so nothing is cached when there are plug-ins. */
function cachesFor(options: CheckOptions): RecallOptions['recallFor'] {
  const { codeVersion, plugins } = options;
  if (codeVersion === undefined || plugins?.length) return undefined;
  return async (place) => (await import('./cache')).projectCache(codeVersion, place, options);
}

/**
 * Checks files, folders and archives. A file inside a project is checked in that project.
 *
 * @example
 * ```js
 * import { checkPaths } from '@fl/toolkit/node';
 *
 * const { diagnostics } = await checkPaths(['test-corpus/broken/sots']);
 * console.log(diagnostics.some(({ severity }) => severity === 'error')); // → true
 * ```
 */
export async function checkPaths(
  paths: readonly (string | Source)[],
  options: CheckOptions = {},
): Promise<CheckResult> {
  const unchecked: Project[] = [];
  const opening: OpenOptions & RecallOptions = {
    ...options,
    recallFor: cachesFor(options),
    onUnchecked: (project) => unchecked.push(project),
  };
  const workspace = await refuseUnknown(await open(paths, opening));
  await checkOnThreads(unchecked, options);
  return resultOf(workspace);
}
