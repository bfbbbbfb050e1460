export { type Archive, createArchive, openArchive } from './archive';
export type { ArchiveKind } from './container';
export { isArchive } from './dialects';
export { gob, lab, zip } from './formats';
export type { ArchiveContents, ArchiveEntry } from './plan';
export { createTar } from './tar/create';
export { openTar } from './tar/open';
