import { resolve } from 'node:path';
import { memoryTree } from '@fl/core';
import { readFile } from '@fl/core/node/internal';
import { UsageError } from '../errors';
import { openSource, slashed } from '../workspace/node/source';
import type { FileDifference } from './difference';
import { type DiffOptions, diffFiles, diffTrees } from './trees';

/** What changed in meaning between two files, or between two folders or archives. */
export async function diffPaths(a: string, b: string, options: DiffOptions = {}): Promise<FileDifference[]> {
  const [before, after] = [await openSource(a, options), await openSource(b, options)];
  const placeOf = (path: string): string => slashed(resolve(path));
  if (before.tree && after.tree) return diffTrees(before.tree, after.tree, { ...options, place: placeOf(b) });
  if (!before.bytes || !after.bytes) {
    const [folder, file] = before.bytes ? [b, a] : [a, b];
    throw new UsageError(`${folder} is a folder and ${file} is a file. Give two files, or two folders or archives.`);
  }
  const differences = await diffFiles(
    { path: placeOf(a), bytes: before.bytes },
    { path: placeOf(b), bytes: after.bytes },
    options,
  );
  return differences.length > 0 ? [{ file: after.path, kind: 'changed', differences }] : [];
}

/** The same, from the 7 or 9 arguments that git gives a diff driver. Its temporary files are read under their real name. */
export async function diffForGit(args: readonly string[], options: DiffOptions = {}): Promise<FileDifference[]> {
  const [path = '', oldFile = '', oldHash, , newFile = '', newHash, , newPath = path] = args;
  // A file with a merge conflict comes alone, and failing would end the whole of git's diff.
  if (args.length === 1) return [];
  if (args.length !== 7 && args.length !== 9)
    throw new UsageError('--git is for git to call, with the 7 or 9 arguments that it gives a diff driver.');
  // Git gives a dot for the hash of a version that does not exist.
  const treeOf = (file: string, hash: string | undefined) =>
    memoryTree(new Map(hash === '.' ? [] : [[newPath, readFile(file)]]));
  const found = await diffTrees(treeOf(oldFile, oldHash), treeOf(newFile, newHash), options);
  if (newPath === path) return found;
  const differences = found.find(({ file }) => file === newPath)?.differences ?? [];
  return [{ file: newPath, kind: 'moved', from: path, differences }, ...found.filter(({ file }) => file !== newPath)];
}
