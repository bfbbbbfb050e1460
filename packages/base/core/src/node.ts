export { folderTree } from './node/folder-tree';
export { type FileWrite, writeFiles } from './node/write-files';

// Released, and kept for the programs that import them.

export {
  /** @deprecated Use `folderTree`, or `node:fs`. */
  readFile,
  /** @deprecated Use `folderTree` or `writeFiles`, which reject with a `FileError`. */
  toFileError,
} from './node/internal';
