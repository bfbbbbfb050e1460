import { show } from '@fl/core/format';
import { RefusalError } from '../errors';
import { fitsPath } from '../workspace/globs';
import { type Settings, settingsIn } from '../workspace/settings';
import { creditsFor } from './credits';
import { isPrivate } from './private-files';

/** A file of a project that its build does not have. */
export interface LeftOut {
  /** From the top of the project. */
  path: string;
  /**
   * `private` is hidden, or holds a key. `excluded` is so by `fl.toml`. `unused` is not loaded by the game. `replaced`
   * gave way to a file that was built. `no-room` cannot go in the game's kind of archive.
   */
  reason: 'private' | 'excluded' | 'unused' | 'replaced' | 'no-room';
}

/** What the choice of files depends on. */
export interface Candidates {
  /** From the top of the project. */
  paths: readonly string[];
  /** What goes before them in the workspace. */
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

/** A release must not silently lack what was asked for. A file further up may speak of other projects, so it is let be. */
function refuseIdleIncludes({ paths, prefix, settings }: Candidates): void {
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
  refuseIdleIncludes(candidates);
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
