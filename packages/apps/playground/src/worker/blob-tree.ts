import { FileError, type FileTree } from '@fl/core';
import type { Source } from '../protocol';

/** Files that the browser was given. Each is read when first needed, and kept, since one that changes on disk is gone. */
export function blobTree(files: ReadonlyMap<string, Blob>): FileTree {
  const paths = [...files.keys()].sort();
  const kept = new Map<string, Uint8Array>();
  return {
    list: async () => paths,
    async read(path) {
      const blob = files.get(path);
      if (!blob) throw new FileError(path, 'there is no such file.');
      try {
        const bytes = kept.get(path) ?? new Uint8Array(await blob.arrayBuffer());
        kept.set(path, bytes);
        return bytes;
      } catch {
        throw new FileError(path, 'it is too large for the browser, or changed after it was opened. Open it again.');
      }
    },
  };
}

/** A folder or one archive, as a tree to check other files over. */
export async function baseTree({ name, isFolder, files }: Source): Promise<FileTree> {
  const tree = blobTree(files);
  if (isFolder) return tree;
  const { isArchive, openArchive } = await import('@fl/archive');
  const bytes = await tree.read(name);
  if (!isArchive(bytes)) throw new FileError(name, 'it is not a folder or an archive, so it cannot be a base.');
  return openArchive(bytes, { path: name });
}
