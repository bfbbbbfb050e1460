import { isGzip } from './compression/deflate';
import { peekGzip } from './compression/portable-inflate';
import type { ArchiveKind, Dialect } from './container';
import { gobDialect } from './flat/gob';
import { labDialect } from './flat/lab';
import { zipDialect } from './zip/zip';

export const DIALECTS: Readonly<Record<ArchiveKind, Dialect>> = { zip: zipDialect, gob: gobDialect, lab: labDialect };

const LONGEST_MAGIC = 6;

/** The kind of archive that the bytes start as, looking inside gzip. */
export function dialectOf(bytes: Uint8Array): Dialect | undefined {
  const opening = isGzip(bytes) ? peekGzip(bytes, LONGEST_MAGIC) : bytes;
  return Object.values(DIALECTS).find((dialect) => dialect.hasMagic(opening));
}

/** Whether the bytes start as a zip, GOB or LAB archive does, gzipped or not. */
export function isArchive(bytes: Uint8Array): boolean {
  return dialectOf(bytes) !== undefined;
}
