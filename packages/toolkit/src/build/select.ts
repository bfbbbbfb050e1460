import { show } from '@fl/core/format';
import { RefusalError } from '../errors';
import { fitsPath } from '../workspace/globs';
import { type Settings, settingsIn } from '../workspace/settings';
import { creditsFor } from './credits';
import { isPrivate } from './private-files';

/** A file of a project that is not in its release. */
export interface LeftOut {
  /** Relative to the project. */
  path: string;
  /**
   * `private`: hidden, or named like a key or password file. `excluded`: by `fl.toml`. `unused`: the game does not load
   * it. `replaced`: by a generated file. `no-room`: the game's kind of archive cannot store it.
   */
  reason: 'private' | 'excluded' | 'unused' | 'replaced' | 'no-room';
}

/** What the choice of files depends on. */
export interface Candidates {
  /** Relative to the project. */
  paths: readonly string[];
  /** The prefix of these paths in the workspace. */
  prefix: string;
  settings: Settings;
  ships(path: string): boolean;
}

function isListed(list: 'include' | 'exclude', path: string, { prefix, settings }: Candidates): boolean {
  return settings
    .over(prefix + path)
    .some(({ config, inner }) =>
      settingsIn(config).build?.[list]?.some((pattern) => pattern && fitsPath(pattern, inner)),
    );
}

/**
 * An `include` that matches nothing is an error, so that no file is silently missing. An `fl.toml` in a parent folder
 * is exempt, because its patterns may be for other projects.
 */
function refuseUnmatchedIncludes({ paths, prefix, settings }: Candidates): void {
  const own = settings.over(prefix).find(({ inner }) => inner === '')?.config;
  for (const pattern of own ? (settingsIn(own).build?.include ?? []) : []) {
    if (!pattern) continue;
    const matches = paths.filter((path) => fitsPath(pattern, path));
    if (matches.some((path) => !isPrivate(path))) continue;
    const fault =
      matches.length > 0 ? 'hidden files, keys and passwords are never shipped' : 'no file in the project matches it';
    throw new RefusalError(
      `${own?.document.path} includes ${show(pattern)}, but ${fault}. Correct the pattern, or remove it.`,
    );
  }
}

/** Sorts a project's files into those that players get and the rest. */
export function selectFiles(candidates: Candidates): { shipped: string[]; leftOut: LeftOut[] } {
  refuseUnmatchedIncludes(candidates);
  const leftOut: LeftOut[] = [];
  const allowed: string[] = [];
  for (const path of candidates.paths) {
    if (isPrivate(path)) leftOut.push({ path, reason: 'private' });
    else if (isListed('exclude', path, candidates)) leftOut.push({ path, reason: 'excluded' });
    else allowed.push(path);
  }
  const wanted = new Set(allowed.filter((path) => candidates.ships(path) || isListed('include', path, candidates)));
  const isCredit = creditsFor(wanted);
  const shipped: string[] = [];
  for (const path of allowed) {
    if (wanted.has(path) || isCredit(path)) shipped.push(path);
    else leftOut.push({ path, reason: 'unused' });
  }
  return { shipped, leftOut };
}
