import { memoryTree } from '@fl/core';
import { mergeTrees } from '../index';

export const textOf = (bytes) => bytes && Buffer.from(bytes).toString('latin1');

/** Merges three sets of files, each given as an object. `prefer` settles every conflict. */
export async function mergeSets(base, ours, theirs, { prefer, ...options } = {}) {
  const trees = { base: memoryTree(base), ours: memoryTree(ours), theirs: memoryTree(theirs) };
  const merge = await mergeTrees(trees, { decide: () => prefer, ...options });
  return { ...merge, texts: Object.fromEntries([...merge.files].map(([path, bytes]) => [path, textOf(bytes)])) };
}

/** Merges three versions of one file. */
export async function mergeOne(path, base, ours, theirs, options = {}) {
  const merge = await mergeSets({ [path]: base }, { [path]: ours }, { [path]: theirs }, options);
  return { ...merge, text: merge.texts[path], bytes: merge.files.get(path) };
}
