import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { FileError } from '@fl/core';
import { hasArchiveName } from '../../archive/archives';
import { UsageError } from '../../errors';
import type { OpenOptions } from '../../workspace/node/context';
import { Alarm, differences, type Stamps, stamp } from '../../workspace/node/disk-watch';
import { expandGlobs } from '../../workspace/node/globs';
import { isWithin, onDisk, settingsInputs, topOf, update } from '../../workspace/node/recheck';
import { slashed } from '../../workspace/node/source';
import { findTargets, loadTarget } from '../../workspace/node/targets';
import { isConfigPath } from '../../workspace/silencing/settings';
import { type CheckResult, type Loaded, resultOf } from './check';

/** One round of a watch. */
export interface WatchReport {
  /** Missing when the paths could not be checked at all, for the reason in `error`. The watch goes on. */
  result?: CheckResult;
  error?: FileError | UsageError;
  /** The full paths of the files that set it off; none in the first round. */
  changed: string[];
}

/** The part of a path or glob before its first wildcard. */
function fixedPart(pattern: string): string {
  const steps = slashed(pattern).split('/');
  const wild = existsSync(pattern) ? -1 : steps.findIndex((step) => /[*?{[]/.test(step));
  return wild < 0 ? pattern : steps.slice(0, wild).join('/');
}

/** An editor's swap file is no news, and neither is the log that the reports go to, which would set off the next. */
function isNews(changed: readonly string[], before: CheckResult, after: CheckResult, options: OpenOptions): boolean {
  const [was, is] = [before, after].map(({ diagnostics }) =>
    diagnostics.map(({ file, start, message }) => [file, start, message]).join(),
  );
  const checked = [before, after].flatMap(({ documents, configs }) => [...documents.keys(), ...configs.keys()]);
  const files = new Set(checked.map((path) => resolve(path)));
  return was !== is || changed.some((file) => files.has(file) || hasArchiveName(file, options));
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
  const alarm = new Alarm();
  const inputs = new Set<string>();
  let stamps: Stamps = new Map();
  let paths: readonly string[] = [];
  let loaded: Loaded[] | undefined;

  /** Files are stamped before they are read, so that a change in between is seen next time. */
  const follow = async (found: readonly string[]): Promise<void> => {
    const added = found.filter((path) => !inputs.has(path));
    for (const path of added) inputs.add(path);
    alarm.listen(inputs);
    stamps = new Map([...(await stamp(added)), ...stamps]);
  };

  const reload = async (): Promise<Loaded[]> => {
    paths = await expandGlobs(patterns, options);
    const fresh: Loaded[] = [];
    const targets = await findTargets(paths, options);
    await follow([...targets.map((target) => topOf(target, options)), ...base.map((path) => onDisk(path, options))]);
    for (const target of targets) fresh.push({ target, workspace: await loadTarget(target, options) });
    await follow(fresh.flatMap(settingsInputs));
    return fresh;
  };

  const recheck = async (old: readonly Loaded[], changed: readonly string[], before: Stamps): Promise<Loaded[]> => {
    const settings = [...old.flatMap(settingsInputs), ...base.map((path) => onDisk(path, options))];
    const isSetting = (file: string): boolean =>
      isConfigPath(slashed(file)) || settings.some((top) => isWithin(top, file));
    if (changed.some(isSetting) || (await expandGlobs(patterns, options)).join() !== paths.join()) return reload();
    const next: Loaded[] = [];
    for (const one of old) {
      const isGone = one.target.sources.some(({ path }) => !existsSync(onDisk(path, options)));
      const updated = isGone ? undefined : await update(one, changed, before, stamps);
      if (!updated) return reload();
      next.push(updated);
    }
    return next;
  };

  signal?.addEventListener('abort', alarm.ring);
  try {
    await follow(patterns.map((pattern) => onDisk(fixedPart(pattern), options)));
    loaded = await reload();
    let last: CheckResult | undefined = resultOf(loaded);
    yield { result: last, changed: [] };
    while (!signal?.aborted) {
      await alarm.next();
      if (signal?.aborted) return;
      alarm.listen(inputs);
      const before = stamps;
      stamps = await stamp(inputs);
      const changed = differences(before, stamps);
      if (changed.length === 0) continue;
      try {
        loaded = loaded ? await recheck(loaded, changed, before) : await reload();
        const [previous, result]: [CheckResult | undefined, CheckResult] = [last, resultOf(loaded)];
        last = result;
        if (!previous || isNews(changed, previous, result, options)) yield { result, changed };
      } catch (error) {
        if (!(error instanceof FileError || error instanceof UsageError)) throw error;
        [loaded, last] = [undefined, undefined];
        yield { error, changed };
      }
    }
  } finally {
    signal?.removeEventListener('abort', alarm.ring);
    alarm.close();
  }
}
