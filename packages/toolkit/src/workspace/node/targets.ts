import { dirname, resolve } from 'node:path';
import { memoryTree } from '@fl/core';
import { UsageError } from '../../errors';
import { unknownFormat } from '../../registry';
import { below } from '../silencing/paths';
import { loadAlone, loadWorkspace, type Workspace } from '../workspace';
import { type Context, contextOf, loadContext, type OpenOptions } from './context';
import { openSource, parseSource, type Source, slashed } from './source';
import { surroundingsOf } from './surroundings';

/** The named paths that share one workspace. */
export interface Target {
  /** What goes before the workspace's paths, to give them as the user did. */
  prefix: string;
  /** Where the named paths are in the workspace. An empty one is all of it. */
  inners: string[];
  sources: Source[];
  /** `undefined` for a file that is checked on its own. */
  context: Context | undefined;
}

/** Opens paths and sorts them by the project that each is in. A path inside another named one is passed over. */
export async function findTargets(paths: readonly (string | Source)[], options: OpenOptions): Promise<Target[]> {
  const sources: Source[] = [];
  for (const path of paths) sources.push(typeof path === 'string' ? await openSource(path, options) : path);
  const locate = ({ path }: Source): string => path && slashed(resolve(path));
  const folders = sources.filter(({ tree }) => tree).map(locate);

  const targets = new Map<string, Target>();
  for (const source of sources) {
    if (folders.some((folder) => below(folder, locate(source)))) continue;
    const context = await contextOf(source, options);
    if (context.isAlone && !source.archive) {
      targets.set(locate(source), { prefix: '', inners: [source.path], sources: [source], context: undefined });
      continue;
    }
    const key = `${resolve(context.prefix, context.isAlone ? context.inner : '')}/`;
    const target = targets.get(key) ?? { prefix: context.prefix, inners: [], sources: [], context };
    targets.set(key, target);
    target.inners.push(context.inner);
    target.sources.push(source);
  }
  return [...targets.values()];
}

async function loadLoneFile(source: Source, options: OpenOptions): Promise<Workspace> {
  const { path } = source;
  const around = {
    limits: options.limits,
    plugins: options.plugins,
    ...surroundingsOf('', path ? dirname(path) : undefined, options),
  };
  try {
    const document = await parseSource(source, options);
    return await loadAlone(path, document.bytes(), document.format, around);
  } catch (error) {
    if (!(error instanceof UsageError) || options.as !== undefined) throw error;
    // A hook names every changed file, so one that is ignored need not be of a known format.
    const empty = await loadWorkspace(memoryTree({}), { ...around, only: [] });
    if (empty.isIgnored(path)) return empty;
    throw error;
  }
}

/** Loads a target. With `isWhole`, its whole project is read and reported on, and not only the named paths. */
export async function loadTarget(target: Target, options: OpenOptions, isWhole = false): Promise<Workspace> {
  const { prefix, inners, sources, context } = target;
  if (!context) return loadLoneFile(sources[0] ?? { path: '' }, options);
  const workspace = await loadContext(context, isWhole && !context.isAlone ? [''] : inners, options);
  const unknown = new Set(
    workspace.unrecognised.filter((path) => !workspace.isIgnored(path)).map((path) => resolve(prefix, path)),
  );
  const named = sources.find(({ path, tree }) => !tree && unknown.has(resolve(path)));
  if (named) throw await unknownFormat(named.path, named.bytes, options);
  return workspace;
}

/** Whether a path in a target's workspace is one that was named, or lies in one. */
export function isNamed({ inners }: Target, path: string): boolean {
  return inners.some((inner) => inner === '' || below(inner, path) !== undefined);
}
