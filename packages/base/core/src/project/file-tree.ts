import { recogniseAcrossCopies } from '../across-copies';
import { shortenMessage } from '../text/shorten-message';

/** Files by relative path with forward slashes: a folder, an archive, memory, or several layered. */
export interface FileTree {
  list(): Promise<readonly string[]>;
  /** Rejects with a `FileError` for a file that is missing or cannot be read. */
  read(path: string): Promise<Uint8Array>;
}

/** A file could not be read or written. The message names the file, the cause and any remedy. */
export class FileError extends Error {
  static {
    recogniseAcrossCopies(FileError, 'FileError');
  }

  override name = 'FileError';
  readonly path: string;
  /** The cause and remedy, without the path. */
  readonly reason: string;

  constructor(path: string, reason: string) {
    super(shortenMessage(`${path}: ${reason}`));
    this.path = path;
    this.reason = shortenMessage(reason);
  }
}

type Contents = Uint8Array | string;

/**
 * A tree of files held in memory. Strings are stored as UTF-8.
 *
 * @example
 * ```js
 * import { memoryTree } from '@fl/core';
 *
 * const tree = memoryTree({ 'b.toml': 'size = 2', 'a.toml': 'size = 1' });
 * console.log((await tree.list()).join(' '));
 * // → a.toml b.toml
 * ```
 */
export function memoryTree(files: Readonly<Record<string, Contents>> | ReadonlyMap<string, Contents>): FileTree {
  const byPath: ReadonlyMap<string, Contents> = new Map(files instanceof Map ? files : Object.entries(files));
  return {
    list: async () => [...byPath.keys()].sort(),
    async read(path) {
      const contents = byPath.get(path);
      if (contents === undefined) throw new FileError(path, 'there is no such file.');
      return typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    },
  };
}

/** Several trees as one. Where they have the same path, the earliest wins. */
export function layeredTree(layers: readonly FileTree[]): FileTree {
  let owners: Promise<Map<string, FileTree>> | undefined;
  const findOwners = async (): Promise<Map<string, FileTree>> => {
    const listed = await Promise.all(
      layers.map(async (layer) => (await layer.list()).map((path) => [path, layer] as const)),
    );
    return new Map(listed.reverse().flat());
  };
  return {
    async list() {
      owners ??= findOwners();
      return [...(await owners).keys()].sort();
    },
    async read(path) {
      owners ??= findOwners();
      const owner = (await owners).get(path);
      if (!owner) throw new FileError(path, 'there is no such file.');
      return owner.read(path);
    },
  };
}

/** One folder of a tree, as a tree. */
export function subtree(tree: FileTree, folder: string): FileTree {
  if (folder === '') return tree;
  const prefix = `${folder.replace(/\/$/, '')}/`;
  return {
    list: async () =>
      (await tree.list()).filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    read: (path) => tree.read(prefix + path),
  };
}

/** Whether a path that was read from a file stays inside the folder that it is relative to, on every system. */
export function staysInside(path: string): boolean {
  // Windows drops trailing spaces and dots, so `.. ` climbs too.
  return !/^[\\/]|^[a-z]:|\0/i.test(path) && !path.split(/[\\/]/).some((step) => /^\.\.[. ]*$/.test(step));
}

/** Whether Windows allows a name for a file or folder. It keeps some for devices, and drops a last dot or space. */
export function isWindowsName(name: string): boolean {
  return !/[<>:"|?*\\]|[. ]$|^$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name);
}
