import { FileError, type FileTree } from '@fl/core';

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
