import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { FileError, type FileTree, staysInside } from '../project/file-tree';
import { toFileError } from './file-errors';
import { STRANDED } from './stranded';

const NOT_CONTENT = new Set(['.git', '.hg', '.svn', 'node_modules']);

function follow(link: string): Stats | undefined {
  try {
    return statSync(link);
  } catch {
    return undefined;
  }
}

/** Reads a regular file. A pipe or device is refused, since reading one may never end. */
export function readFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile() && !stats.isDirectory()) throw new FileError(path, 'it is not a regular file.');
    return readFileSync(path);
  } catch (error) {
    throw toFileError(path, error);
  }
}

function listFolder(root: string): string[] {
  const paths: string[] = [];
  const visited = new Set<string>();
  // Linked folders wait until the real ones are done, so that a file is listed under its own name, and once.
  const pending = [''];
  const visit = (prefix: string): void => {
    const folder = join(root, prefix);
    const real = realpathSync.native(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (NOT_CONTENT.has(entry.name) || STRANDED.test(entry.name)) continue;
      if (entry.isDirectory()) visit(`${prefix}${entry.name}/`);
      else if (entry.isSymbolicLink() && follow(join(folder, entry.name))?.isDirectory())
        pending.push(`${prefix}${entry.name}/`);
      else paths.push(prefix + entry.name);
    }
  };
  try {
    for (const prefix of pending) visit(prefix);
  } catch (error) {
    throw toFileError((error as NodeJS.ErrnoException).path ?? root, error);
  }
  return paths.sort();
}

/**
 * A folder on disk as a tree. It leaves out version control, `node_modules` and fl's temporary files. It follows links,
 * but visits each folder only once.
 *
 * @example
 * ```js
 * import { folderTree } from '@fl/core/node';
 *
 * const paths = await folderTree('test-corpus/fighters-legacy').list();
 * console.log(paths.includes('weapons/dart.toml'));
 * // → true
 * ```
 */
export function folderTree(root: string): FileTree {
  // The calls inside are synchronous because, for thousands of small files, that is several times faster.
  return {
    list: async () => listFolder(root),
    async read(path) {
      if (!staysInside(path)) throw new FileError(path, 'the path leads outside its folder.');
      return readFile(join(root, path));
    },
  };
}
