// For fl's own packages. No promise covers it.

export { type Bundle, currentBundle } from './bundle';
export { toFileError } from './file-errors';
export { readFile } from './folder-tree';
export { makeFolder } from './make-folder';
export { isWithin, realPath } from './real-path';
export { type SharingOptions, shareWork } from './share-work';
export { removeStrandedFiles } from './stranded';
export { threadsFor } from './thread-count';
export { serveThread, startThreads, type Thread } from './threads';
