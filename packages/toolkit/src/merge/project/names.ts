import { foldCase } from '@fl/core/format';
import { type Conflict, Conflicts, type Decide } from '../conflicts';
import { otherSide, SIDES, undisputedSide } from '../versions';
import type { FilePaths } from './pair-files';

/** Rewrites their paths to the letter case of our folders, because a case-sensitive disk would keep both. */
export function inOurFolders(ourPaths: Iterable<string>): (path: string) => string {
  const foldersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const spellings = new Map([...ourPaths].flatMap(foldersOf).map((folder) => [foldCase(folder), folder]));
  return (path) => {
    const known = foldersOf(path).findLast((folder) => spellings.has(foldCase(folder)));
    return known ? spellings.get(foldCase(known)) + path.slice(known.length) : path;
  };
}

/**
 * What a file is called after the merge. It is `isDeleted` if one side renamed it, the other deleted it, and the caller
 * chose the deletion.
 */
export function mergeName(
  paths: FilePaths,
  { overlays, decide }: { overlays?: boolean | undefined; decide?: Decide | undefined },
  prefix: string,
): { path: string; isDeleted: boolean; conflicts: Conflict[] } {
  const { base, ours, theirs } = paths;
  const usual = ours ?? theirs ?? base ?? '';
  const agreed = undisputedSide(paths, (a, b) => a === b);
  const differOnlyInCase = (a = '', b = ''): boolean => foldCase(a) === foldCase(b);
  const keeper = SIDES.find((side) => paths[otherSide(side)] === undefined);
  if (overlays || base === undefined) return { path: usual, isDeleted: false, conflicts: [] };
  const unmoved = SIDES.find((side) => differOnlyInCase(paths[side], base));
  const winner = agreed ?? (unmoved && otherSide(unmoved));
  if (winner || differOnlyInCase(ours, theirs))
    return { path: paths[winner ?? 'ours'] ?? usual, isDeleted: false, conflicts: [] };

  const conflicts = new Conflicts(prefix + usual, decide);
  const chosen = paths[conflicts.chooser(keeper ?? 'ours')(paths, () => ({ kind: 'name', path: '', ...paths }))];
  return { path: chosen ?? usual, isDeleted: chosen === undefined, conflicts: conflicts.all };
}
