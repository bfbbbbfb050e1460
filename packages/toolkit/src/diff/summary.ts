import { addToGroup } from '@fl/core/internal';
import type { FileDifference } from './difference';
import { keysOf } from './labels';

/** How much differs in one top folder. */
export interface FolderSummary {
  /** Empty for the files at the top. */
  folder: string;
  /** How many of its files were added, removed, moved or changed. */
  files: Record<FileDifference['kind'], number>;
  /** Each key that differs, as in `tech.allows.rp`, the most frequent first. Empty for text and whole files. */
  keys: { key: string; differences: number; files: number }[];
}

/** Files by their top folder, in the order of their paths. */
export function byFolder(files: readonly FileDifference[]): Map<string, FileDifference[]> {
  const folders = new Map<string, FileDifference[]>([['', []]]);
  for (const found of files) {
    const folder = found.file.slice(0, Math.max(0, found.file.indexOf('/')));
    addToGroup(folders, folder, found);
  }
  return new Map([...folders].filter(([, group]) => group.length > 0));
}

function countKeys(files: readonly FileDifference[]): FolderSummary['keys'] {
  const counts = new Map<string, FolderSummary['keys'][number]>();
  for (const { differences } of files) {
    const seen = new Set<string>();
    for (const { path } of differences) {
      const key = keysOf(path).join('.');
      const count = counts.get(key) ?? { key, differences: 0, files: 0 };
      counts.set(key, count);
      count.differences++;
      if (!seen.has(key)) count.files++;
      seen.add(key);
    }
  }
  return [...counts.values()].sort((a, b) => b.differences - a.differences);
}

/** Counts what `diffTrees` found, by top folder and by key. */
export function summariseDiff(files: readonly FileDifference[]): FolderSummary[] {
  return [...byFolder(files)].map(([folder, group]) => {
    const counts = { changed: 0, added: 0, removed: 0, moved: 0 };
    for (const { kind } of group) counts[kind]++;
    return { folder, files: counts, keys: countKeys(group) };
  });
}
