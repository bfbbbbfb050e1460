import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { FileError } from '@fl/core';
import { hasArchiveName } from '../../archive/archives';
import { UsageError } from '../../errors';
import { ChangeWatcher, type DiskChanges, DiskSnapshot } from '../../workspace/node/disk-watch';
import { expandGlobs, fixedPart } from '../../workspace/node/globs';
import { mountAll } from '../../workspace/node/mount';
import { openTrees, refuseUnknown } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import { onDisk, settingsInputs, topOf, update } from '../../workspace/node/recheck';
import type { Workspace } from '../../workspace/workspace';
import { type CheckResult, resultOf } from './check';

/** One round of a watch. */
export interface WatchReport {
  /** Missing if the paths could not be checked at all. `error` then says why, and the watch continues. */
  result?: CheckResult;
  error?: FileError | UsageError;
  /** The full paths of the files that triggered this round; none in the first round. */
  changed: string[];
}

/** Ignores changes to an editor's swap file, and to a log of these reports, which would trigger an endless loop. */
function isWorthReporting(
  changed: readonly string[],
  before: CheckResult,
  after: CheckResult,
  options: OpenOptions,
): boolean {
  const problemsOf = ({ diagnostics }: CheckResult): string =>
    diagnostics.map(({ file, start, message }) => [file, start, message]).join();
  const checked = [before, after].flatMap(({ documents, configs }) => [...documents.keys(), ...configs.keys()]);
  const files = new Set(checked.map((path) => resolve(path)));
  return (
    problemsOf(before) !== problemsOf(after) || changed.some((file) => files.has(file) || hasArchiveName(file, options))
  );
}

/**
 * Checks paths or globs as `checkPaths` does, and again after each change on disk, until `signal` is aborted or the
 * loop is left. Only what a change affects is checked again. Throws if the first check cannot run.
 */
export async function* watchPaths(
  patterns: readonly string[],
  options: OpenOptions & { signal?: AbortSignal | undefined } = {},
): AsyncGenerator<WatchReport, void> {
  const { signal, base = [] } = options;
  const changeWatcher = new ChangeWatcher();
  const snapshot = new DiskSnapshot();
  let paths: readonly string[] = [];
  let workspace: Workspace | undefined;

  const follow = async (found: readonly string[]): Promise<void> => {
    changeWatcher.listen([...snapshot.inputs, ...found]);
    await snapshot.follow(found);
  };

  const reopen = async (): Promise<Workspace> => {
    paths = await expandGlobs(patterns, options);
    const trees = await mountAll(paths, options);
    await follow([...trees.map((mounted) => topOf(mounted, options)), ...base.map((path) => onDisk(path, options))]);
    const opened = await openTrees(trees, options);
    await follow(settingsInputs(opened));
    return refuseUnknown(opened);
  };

  const recheck = async (old: Workspace, changes: DiskChanges): Promise<Workspace> => {
    const isGone = paths.some((path) => !existsSync(onDisk(path, options)));
    if (isGone || (await expandGlobs(patterns, options)).join() !== paths.join()) return reopen();
    return (await update(old, changes)) ?? reopen();
  };

  signal?.addEventListener('abort', changeWatcher.notify);
  try {
    await follow(patterns.map((pattern) => onDisk(fixedPart(pattern), options)));
    workspace = await reopen();
    let last: CheckResult | undefined = resultOf(workspace);
    yield { result: last, changed: [] };
    while (!signal?.aborted) {
      await changeWatcher.next();
      if (signal?.aborted) return;
      changeWatcher.listen(snapshot.inputs);
      const changes = await snapshot.changes();
      const changed = changes.files;
      if (changed.length === 0) continue;
      try {
        workspace = workspace ? await recheck(workspace, changes) : await reopen();
        const previous: CheckResult | undefined = last;
        const result = resultOf(workspace);
        last = result;
        if (!previous || isWorthReporting(changed, previous, result, options)) yield { result, changed };
      } catch (error) {
        if (!(error instanceof FileError || error instanceof UsageError)) throw error;
        workspace = undefined;
        last = undefined;
        yield { error, changed };
      }
    }
  } finally {
    signal?.removeEventListener('abort', changeWatcher.notify);
    changeWatcher.close();
  }
}
