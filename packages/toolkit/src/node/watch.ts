import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { FileError } from '@fl/core';
import { readFile } from '@fl/core/node';
import { hasArchiveName } from '../archives';
import { UsageError } from '../errors';
import { findRoots, LOOSE_FILES } from '../roots';
import { below } from '../silencing/paths';
import { isConfigPath } from '../silencing/settings';
import { settingsOf, type Workspace } from '../workspace';
import { type CheckResult, type Loaded, resultOf } from './check';
import type { OpenOptions } from './context';
import { Alarm, differences, type Stamps, stamp } from './disk-watch';
import { expandGlobs } from './globs';
import { slashed } from './source';
import { configPlaces } from './surroundings';
import { findTargets, isNamed, loadTarget, type Target } from './targets';

/** One round of a watch. */
export interface WatchReport {
  /** Missing when the paths could not be checked at all, for the reason in `error`. The watch goes on. */
  result?: CheckResult;
  error?: FileError | UsageError;
  /** The full paths of the files that set it off; none in the first round. */
  changed: string[];
}

/** The file on disk that holds a path: the path itself, or the archive that it leads into. */
function onDisk(path: string): string {
  for (let part = resolve(path); dirname(part) !== part; part = dirname(part))
    if (hasArchiveName(part) && existsSync(part)) return part;
  return resolve(path);
}

/** The part of a path or glob before its first wildcard. */
function fixedPart(pattern: string): string {
  const steps = slashed(pattern).split('/');
  const wild = existsSync(pattern) ? -1 : steps.findIndex((step) => /[*?{[]/.test(step));
  return wild < 0 ? pattern : steps.slice(0, wild).join('/');
}

/** The bases, baselines and places for a config that bear on a target. */
function settingsInputs({ target, workspace }: Loaded): string[] {
  const { bases, baselines } = settingsOf(workspace);
  const folder = target.context ? target.prefix : dirname(target.inners[0] ?? '');
  return [...bases.keys(), ...baselines.keys(), ...configPlaces(folder)].map(onDisk);
}

function topOf({ context, prefix, inners }: Target): string {
  return onDisk(!context || context.isAlone ? prefix + inners[0] : prefix);
}

const isWithin = (top: string, file: string): boolean => below(slashed(top), slashed(file)) !== undefined;

async function hasSameProjects(workspace: Workspace, paths: readonly string[]): Promise<boolean> {
  const found = (await findRoots(paths)).roots.map(({ prefix, game }) => `${prefix} ${game.id}`);
  const known = workspace.projects
    .filter(({ prefix, project }) => project.game.id !== LOOSE_FILES && !prefix.split('/').some(hasArchiveName))
    .map(({ prefix, project }) => `${prefix} ${project.game.id}`);
  return found.sort().join() === known.sort().join();
}

/** A target after some of its files changed; `undefined` when its layout did, so that it must be loaded anew. */
async function update(
  loaded: Loaded,
  changed: readonly string[],
  before: Stamps,
  after: Stamps,
): Promise<Loaded | undefined> {
  const { target } = loaded;
  const top = topOf(target);
  const own = changed.filter((file) => isWithin(top, file));
  if (own.length === 0) return loaded;
  if (own.some((file) => file === top || hasArchiveName(file))) return undefined;
  const inner = (file: string): string => slashed(relative(top, file));
  let { workspace } = loaded;

  const cameOrWent = own.filter((file) => before.has(file) !== after.has(file)).map(inner);
  if (cameOrWent.length > 0) {
    const isPlaced = (path: string): boolean => {
      const game = workspace.projectOf(path)?.project.game;
      // Loose files are read only with the formats that the first of them called for.
      return (
        !!game &&
        game.id !== LOOSE_FILES &&
        !game.sharesFolder &&
        (target.inners.includes('') || !isNamed(target, path))
      );
    };
    const paths = [...after.keys()].filter((file) => isWithin(top, file)).map(inner);
    if (!cameOrWent.every(isPlaced) || !(await hasSameProjects(workspace, paths))) return undefined;
  }

  for (const file of own) {
    const owner = workspace.projectOf(inner(file));
    const isListed = owner?.project.view.layerOf(inner(file).slice(owner.prefix.length)) === 0;
    if (isListed || !before.has(file))
      workspace = workspace.with(inner(file), after.has(file) ? readFile(file) : undefined);
  }
  // A change can make a check need a file that was not worth reading before, as a new hash in a manifest does.
  const lacksInput = workspace.projects.some(({ project }) => {
    const { game, view } = project;
    const isOld = loaded.workspace.projects.some((other) => other.project === project);
    return !isOld && game.alsoRead?.(view).some((path) => view.find(path) === path && !view.bytes(path));
  });
  return lacksInput ? undefined : { target, workspace };
}

/** An editor's swap file is no news, and neither is the log that the reports go to, which would set off the next. */
function isNews(changed: readonly string[], before: CheckResult, after: CheckResult): boolean {
  const [was, is] = [before, after].map(({ diagnostics }) =>
    diagnostics.map(({ file, start, message }) => [file, start, message]).join(),
  );
  const checked = [before, after].flatMap(({ documents, configs }) => [...documents.keys(), ...configs.keys()]);
  const files = new Set(checked.map((path) => resolve(path)));
  return was !== is || changed.some((file) => files.has(file) || hasArchiveName(file));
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
    paths = await expandGlobs(patterns);
    const fresh: Loaded[] = [];
    const targets = await findTargets(paths, options);
    await follow([...targets.map(topOf), ...base.map(onDisk)]);
    for (const target of targets) fresh.push({ target, workspace: await loadTarget(target, options) });
    await follow(fresh.flatMap(settingsInputs));
    return fresh;
  };

  const recheck = async (old: readonly Loaded[], changed: readonly string[], before: Stamps): Promise<Loaded[]> => {
    const settings = [...old.flatMap(settingsInputs), ...base.map(onDisk)];
    const isSetting = (file: string): boolean =>
      isConfigPath(slashed(file)) || settings.some((top) => isWithin(top, file));
    if (changed.some(isSetting) || (await expandGlobs(patterns)).join() !== paths.join()) return reload();
    const next: Loaded[] = [];
    for (const one of old) {
      const isGone = one.target.sources.some(({ path }) => !existsSync(onDisk(path)));
      const updated = isGone ? undefined : await update(one, changed, before, stamps);
      if (!updated) return reload();
      next.push(updated);
    }
    return next;
  };

  signal?.addEventListener('abort', alarm.ring);
  try {
    await follow(patterns.map((pattern) => onDisk(fixedPart(pattern))));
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
        if (!previous || isNews(changed, previous, result)) yield { result, changed };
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
