import { basename } from 'node:path';
import { memoryTree } from '@fl/core';
import { readFile } from '@fl/core/node/internal';
import { UsageError } from '../../errors';
import type { FileDifference } from '../difference';
import { filterFiles } from '../filter';
import { releaseNotes } from '../release-notes';
import { type DiffOptions, diffFiles, diffTrees } from '../trees';
import { openSides, type Side, type SideOptions } from './sides';

/** Options of `diffPaths` and `releaseNotesFor`. */
export type DiffPathsOptions = DiffOptions & SideOptions;

async function compare(before: Side, after: Side, options: DiffOptions): Promise<FileDifference[]> {
  if (before.tree && after.tree) return diffTrees(before.tree, after.tree, { ...options, place: after.place });
  if (!before.bytes || !after.bytes) {
    const folder = (before.bytes ? after : before).path || '.';
    const file = (before.bytes ? before : after).path;
    throw new UsageError(`${folder} is a folder and ${file} is a file. Give two files, or two folders or archives.`);
  }
  const differences = await diffFiles(
    { path: before.place, bytes: before.bytes },
    { path: after.place, bytes: after.bytes },
    options,
  );
  return filterFiles([{ file: after.path, kind: 'changed', differences }], options);
}

/** What changed in meaning between two files, or between two folders or archives. */
export async function diffPaths(a: string, b: string, options: DiffPathsOptions = {}): Promise<FileDifference[]> {
  const [before, after] = await openSides(a, b, options);
  return compare(before, after, options);
}

/** Like `diffPaths`, but returns Markdown as `releaseNotes` does. The result is empty if nothing differs. */
export async function releaseNotesFor(a: string, b: string, options: DiffPathsOptions = {}): Promise<string> {
  const [before, after] = await openSides(a, b, options);
  const files = await compare(before, after, options);
  if (files.length === 0) return '';
  // The parent folders of a single file are not used as a heading.
  const named = after.tree ? files : files.map((one) => ({ ...one, file: basename(one.file) }));
  return releaseNotes(named, { plugins: options.plugins, before: await before.open(), after: await after.open() });
}

/**
 * Like `diffPaths`, from the 7 or 9 arguments that git gives a diff driver. Its temporary files are read under
 * their real name.
 */
export async function diffForGit(args: readonly string[], options: DiffOptions = {}): Promise<FileDifference[]> {
  const [path = '', oldFile = '', oldHash, , newFile = '', newHash, , newPath = path] = args;
  // For a file with a merge conflict, git passes only the path. Failing would abort git's entire diff.
  if (args.length === 1) return [];
  if (args.length !== 7 && args.length !== 9)
    throw new UsageError(
      '--git is meant to be called by git, with the 7 or 9 arguments of a diff driver. To compare two paths, leave out --git.',
    );
  // Git gives a dot for the hash of a version that does not exist.
  const treeOf = (file: string, hash: string | undefined) =>
    memoryTree(new Map(hash === '.' ? [] : [[newPath, readFile(file)]]));
  const found = await diffTrees(treeOf(oldFile, oldHash), treeOf(newFile, newHash), options);
  if (newPath === path) return found;
  const differences = found.find(({ file }) => file === newPath)?.differences ?? [];
  return [{ file: newPath, kind: 'moved', from: path, differences }, ...found.filter(({ file }) => file !== newPath)];
}
