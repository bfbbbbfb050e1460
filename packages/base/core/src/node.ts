export { toFileError } from './node/file-errors';
export { folderTree, readFile } from './node/folder-tree';
export { isWithin, realPath } from './node/real-path';
export { type FileWrite, writeFiles } from './node/write-files';
