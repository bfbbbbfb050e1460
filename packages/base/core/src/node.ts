export { toFileError } from './node/file-errors';
export { folderTree, readFile } from './node/folder-tree';
export { type FileWrite, writeFiles } from './node/write-files';
