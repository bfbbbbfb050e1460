import type { FileTree } from '@fl/core';
import type { Merge, MergeOptions } from './trees';
import type { Versions } from './versions';

export type { Merge, MergeOptions };

/**
 * Merges the changes that two sides made to a base: by value where fl can write the format, and otherwise by line.
 * To settle conflicts, call it again with `decide`. Its code is loaded on first use.
 * @example
 * const { files, conflicts } = await mergeTrees({ base, ours, theirs }, { decide: ({ id }) => choices.get(id) });
 */
export async function mergeTrees(trees: Versions<FileTree>, options: MergeOptions = {}): Promise<Merge> {
  return (await import('./trees')).mergeAndCheck(trees, options);
}
