import type { Archive } from '@fl/archive';
import { type FileTree, memoryTree, subtree } from '@fl/core';
import type { Versions } from '@fl/toolkit';
import { asArchive, hasArchiveName } from '@fl/toolkit/internal';
import { awaitEach, eachVersion, wrappers } from '@fl/toolkit/internal/merge';
import type { Source } from '../protocol';
import { BlobTree } from './blob-tree';
import type { OnProgress } from './work';

/** Three things to merge, each from the top of its data. */
export interface MergeInputs {
  sources: Versions<Source>;
  trees: Versions<FileTree>;
  archives: Versions<Archive | undefined>;
  /** The folder that ours has around its data, and that the result has too. */
  wrapper: string;
  /** Each is one file that is not an archive. */
  areFiles: boolean;
}

async function archiveOf({ name, isFolder }: Source, files: FileTree): Promise<Archive | undefined> {
  if (isFolder || !hasArchiveName(name)) return undefined;
  const archive = await asArchive(name, await files.read(name));
  const problem = archive?.diagnostics.find(({ severity }) => severity === 'error');
  if (archive && !problem) return archive;
  throw new Error(`${name} cannot be merged: it is damaged, or it is not an archive. ${problem?.message ?? ''}`.trim());
}

export async function openInputs(sources: Versions<Source>, onProgress: OnProgress): Promise<MergeInputs> {
  const given = eachVersion((version) => new BlobTree(sources[version].files));
  const archives = await awaitEach(async (version) => {
    await given[version].preload(onProgress);
    return archiveOf(sources[version], given[version]);
  });
  const all = Object.values<Source>({ ...sources });
  const [file, ...otherFiles] = all.filter(({ name, isFolder }) => !isFolder && !hasArchiveName(name));
  if (!file) {
    const whole = eachVersion((version): FileTree => archives[version] ?? given[version]);
    const tops = await wrappers(whole, {});
    const trees = eachVersion((version) => subtree(whole[version], tops[version]));
    return { sources, trees, archives, wrapper: tops.ours, areFiles: false };
  }
  if (otherFiles.length < all.length - 1)
    throw new Error(`${file.name} is a single file. Choose three files, or three folders or archives.`);
  // Three files are versions of each other, whatever they are called.
  const trees = await awaitEach(async (version) =>
    memoryTree(new Map([[sources.ours.name, await given[version].read(sources[version].name)]])),
  );
  return { sources, trees, archives, wrapper: '', areFiles: true };
}
