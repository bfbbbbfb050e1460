import { EditError, type Limits, type Piece, type Span } from '@fl/core';
import type { Reporter } from '@fl/core/format';
import type { Code } from './code';

/** The kinds of archive. A Sword of the Stars `.gob` is a `zip`; a Dark Forces one is a `gob`. */
export type ArchiveKind = 'zip' | 'gob' | 'lab';

/** Why an entry's contents cannot be had. */
export interface Fault {
  code: 'archive/bad-entry' | 'archive/unsupported' | 'limit/exceeded';
  /** A clause, without a full stop. */
  reason: string;
  hint: string;
}

/** One item of an archive's index. */
export interface Entry {
  /** As the archive spells it. */
  name: string;
  /** A LAB's tag for the kind of file. */
  type?: string;
  /** Its size once decompressed. */
  size: number;
  /** Its record in the index. */
  record: Span;
  /** Its contents as they are stored in the archive. */
  stored: Span;
  /** Set when the index alone shows that it cannot be read. */
  fault?: Fault | undefined;
}

/** One entry of the archive to be written. An old one whose contents stay has no `data`. */
export type Planned<E extends Entry = Entry> = { name: string; type?: string | undefined } & (
  | { source: E; data?: Uint8Array | undefined }
  | { source?: undefined; data: Uint8Array }
);

/** A span of the old archive, and what replaces it in the new one. */
export interface Rebuilt extends Span {
  bytes: Uint8Array;
}

/** A parsed archive of any kind. */
export interface Container<E extends Entry = Entry> {
  /** In the order of the index. */
  entries: readonly E[];
  /** They cover the archive with no gaps. Some are empty, and mark where new things go. */
  pieces: readonly Piece[];
  /** May be a view of the archive's own bytes. */
  contents(entry: E, limits: Limits): Uint8Array | Fault;
  /** Rebuilds every piece, for an archive with these entries in this order. Throws an `EditError`. */
  rebuild(plan: readonly Planned<E>[]): Rebuilt[];
}

/** What differs from one kind of archive to the next. */
export interface Dialect {
  kind: ArchiveKind;
  /** As a message names it. */
  name: string;
  hasMagic(bytes: Uint8Array): boolean;
  /** An archive with no entries, from which fresh ones are built. */
  empty(): Uint8Array;
  /** Gives `undefined` after reporting why nothing can be read. */
  read(bytes: Uint8Array, report: Reporter<Code>): Container | undefined;
  /** The tag for a new entry, in a kind that has them. */
  typeFor?(name: string): string;
}

export const FETCH_AGAIN = 'Restore the archive from a copy, or download it again.';

export const UNSAFE_NAME_HINT =
  'Pack the archive again with relative names only. Do not extract it with other tools, which may overwrite files elsewhere.';
export const DUPLICATE_NAME_HINT = 'Extract the archive and pack it again, with only the version that you want.';

export function damaged(reason: string): Fault {
  return { code: 'archive/bad-entry', reason, hint: FETCH_AGAIN };
}

export function reportBadIndex(report: Reporter<Code>, span: Span, message: string): undefined {
  report.error('archive/bad-index', { ...span, location: 'index' }, message, { hint: FETCH_AGAIN });
  return undefined;
}

/** Sorts pieces that do not overlap, and adds the gaps between them and the tail after them. */
export function tile<P extends Piece>(known: readonly P[], size: number): (P | Piece)[] {
  const pieces: (P | Piece)[] = [];
  let at = 0;
  for (const piece of known.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (piece.start > at) pieces.push({ kind: 'gap', start: at, end: piece.start });
    pieces.push(piece);
    at = piece.end;
  }
  if (at < size) pieces.push({ kind: 'tail', start: at, end: size });
  return pieces;
}

/** Refuses an archive that 32-bit offsets cannot span. */
export function requireAddressable(size: number): void {
  if (size >= 2 ** 32 - 1)
    throw new EditError([], 'the archive would be 4 GiB or larger. Split it into several archives.');
}
