import type { Archive } from '@fl/archive';
import { equal, type FileTree } from '@fl/core';
import { findFormat } from '../../registry';
import { asItIs, type MergedFile } from '../conflicts';
import { type FileMerge, mergeFile } from '../file';
import { awaitEach, type Versions } from '../versions';

/** The contents of a tree, by path. */
export type Files = ReadonlyMap<string, Uint8Array>;

export async function readAll(tree: FileTree): Promise<Files> {
  const files = new Map<string, Uint8Array>();
  for (const path of await tree.list()) files.set(path, await tree.read(path));
  return files;
}

/** The writes and deletions that turn `before` into `after`. */
export function changesBetween(before: Files, after: Files): Map<string, Uint8Array | undefined> {
  const removed = [...before.keys()].filter((path) => !after.has(path));
  const written = [...after].filter(([path, bytes]) => !equal(bytes, before.get(path)));
  return new Map([...removed.map((path) => [path, undefined] as const), ...written]);
}

/** Our archive with the merged files in it. */
export async function repack(
  { base, ours, theirs }: Versions<Archive | undefined> & { ours: Archive },
  files: Files,
  merge: Omit<FileMerge, 'format'>,
): Promise<MergedFile> {
  const filled = async (archive: Archive) => archive.with(changesBetween(await readAll(archive), files));
  if (base?.kind !== 'lab' || ours.kind !== 'lab' || theirs?.kind !== 'lab') return asItIs(await filled(ours));
  // A LAB also gives each entry a type. With the same files in all three, only those are left to merge.
  const contents = await awaitEach((version) => filled({ base, ours, theirs }[version]));
  return mergeFile({ ...merge, format: await findFormat('lab') }, contents);
}
