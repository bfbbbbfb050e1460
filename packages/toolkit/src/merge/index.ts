import type { FileTree } from '@fl/core';
import type { Merge, MergeOptions } from './trees';
import type { Versions } from './versions';

export type { Merge, MergeOptions };

/**
 * Merges the changes that two sides made to a base: by value if fl can write the format, and otherwise by line. To
 * resolve conflicts, call it again with `decide`.
 *
 * @example
 * ```js
 * import { memoryTree } from '@fl/core';
 * import { mergeTrees } from '@fl/toolkit';
 *
 * const { files } = await mergeTrees({
 *   base: memoryTree({ 'gun.toml': 'gun = { cost = 40, range = 600 }' }),
 *   ours: memoryTree({ 'gun.toml': 'gun = { cost = 44, range = 600 }' }),
 *   theirs: memoryTree({ 'gun.toml': 'gun = { cost = 40, range = 700 }' }),
 * });
 * console.log(new TextDecoder().decode(files.get('gun.toml'))); // → gun = { cost = 44, range = 700 }
 * ```
 */
export async function mergeTrees(trees: Versions<FileTree>, options: MergeOptions = {}): Promise<Merge> {
  return (await import('./trees')).mergeAndCheck(trees, options);
}
