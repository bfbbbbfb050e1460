// For fl's own playground. No promise covers these names.
export { repack } from './project/files';
export { wrappers } from './project/wrappers';
export { awaitEach, eachVersion } from './versions';
