import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sha256 } from '@fl/core/hash';
import type { FileWrite } from '@fl/core/node';
import { readFile } from '@fl/core/node/internal';
import type { DiskChanges } from './disk-changes';
import { landingOf, linkAt, placeOf } from './links';
import { OutdatedError, requireExpected } from './outdated';

/** What is at a path: the SHA-256 of a file, `link:` followed by a symbolic link's target, or `absent`. */
export type FileState = string;

/** What one commit did to one file. Paths are real paths. */
export interface FileRecord {
  path: string;
  /** The absolute path that the user gave, if a link makes it differ from `path`. */
  alias?: string | undefined;
  movedTo?: string | undefined;
  before: FileState;
  after: FileState;
  /** The permissions that a deleted file had. */
  mode?: number | undefined;
}

/** Everything that is needed to revert a commit, except the old bytes. */
export interface CommitRecord {
  files: FileRecord[];
  /** The folders that it made. */
  newFolders: string[];
  /** Folders that it moved files into. They stay when the files move out again. */
  oldFolders: string[];
}

export const ABSENT: FileState = 'absent';
const LINK = 'link:';

/** The link's target, if the state is a symbolic link. */
export function linkIn(state: FileState): string | undefined {
  return state.startsWith(LINK) ? state.slice(LINK.length) : undefined;
}

function stateOf({ bytes, link }: Pick<FileWrite, 'bytes' | 'link'>): FileState {
  if (link !== undefined) return LINK + link;
  return bytes ? sha256(bytes) : ABSENT;
}

/** Reads what is at a path, without following a link there. */
export function inspect(path: string): { state: FileState; bytes: Uint8Array | undefined } {
  const link = linkAt(path);
  const isThere = link === undefined && existsSync(path);
  if (isThere && !statSync(path).isFile()) return { state: 'other', bytes: undefined };
  const bytes = isThere ? readFile(path) : undefined;
  return { state: stateOf({ bytes, link }), bytes };
}

function aliasOf(given: string, real: string): string | undefined {
  return resolve(given) === real ? undefined : resolve(given);
}

function missingFolders(path: string): string[] {
  const folder = dirname(path);
  return existsSync(folder) || folder === path ? [] : [folder, ...missingFolders(folder)];
}

/**
 * Records what some changes are about to do, and returns the bytes that they replace, by hash. `writes` are the same
 * writes, each expecting exactly what was recorded. Throws an `OutdatedError` if a file is not as expected.
 */
export function recordChanges(changes: DiskChanges): {
  record: CommitRecord;
  oldBytes: Map<string, Uint8Array>;
  writes: FileWrite[];
} {
  const files = new Map<string, FileRecord>();
  const oldBytes = new Map<string, Uint8Array>();
  const writes = changes.writes.map((write): FileWrite => {
    const path = landingOf(write);
    const { state: before, bytes } = inspect(path);
    const after = stateOf(write);
    if (before === ABSENT || bytes) requireExpected(write, bytes);
    if (before !== after) {
      const mode = bytes && !write.bytes ? statSync(path).mode : undefined;
      files.set(path, { path, alias: aliasOf(write.path, path), before, after, mode });
      if (bytes) oldBytes.set(before, bytes);
    }
    return { ...write, expected: write.expected ?? bytes };
  });

  const oldFolders = new Set<string>();
  for (const { from, to } of changes.moves) {
    const path = placeOf(from);
    const movedTo = placeOf(to);
    const { state } = inspect(path);
    if (state === ABSENT) throw new OutdatedError(from, 'there is no such file or folder.');
    files.set(path, { path, alias: aliasOf(from, path), before: state, after: state, ...files.get(path), movedTo });
    oldFolders.add(dirname(missingFolders(movedTo).at(-1) ?? movedTo));
  }
  const newFolders = new Set([...files.values()].flatMap(({ path, movedTo }) => missingFolders(movedTo ?? path)));
  return {
    record: { files: [...files.values()], newFolders: [...newFolders], oldFolders: [...oldFolders] },
    oldBytes,
    writes,
  };
}
