import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import type { FileWrite } from '@fl/core/node';
import { makeFolder, removeStrandedFiles } from '@fl/core/node/internal';
import type { DiskChanges } from './disk-changes';
import { linkAt } from './links';
import { ABSENT, type CommitRecord, type FileRecord, inspect, linkIn } from './record';

/** The changes that revert a complete or partial commit. */
export interface Reversal extends DiskChanges {
  /** The files that match neither their state before the commit nor after it. If there are any, do not revert. */
  changedSince: string[];
}

/** On a case-insensitive disk, only a listing shows which of two cases a file's name has. */
function isThere(path: string, otherName: string): boolean {
  if (!fs.existsSync(path) && linkAt(path) === undefined) return false;
  return path.toLowerCase() !== otherName.toLowerCase() || fs.readdirSync(dirname(path)).includes(basename(path));
}

function restoring({ before, mode }: FileRecord, bytesOf: (hash: string) => Uint8Array): Omit<FileWrite, 'path'> {
  const link = linkIn(before);
  if (link !== undefined || before === ABSENT) return { bytes: undefined, link };
  return { bytes: bytesOf(before), mode };
}

/** Determines how to get from the files as they are now to the files as a commit found them. */
export function reversalOf({ files }: CommitRecord, bytesOf: (hash: string) => Uint8Array): Reversal {
  const reversal: Reversal = { writes: [], moves: [], changedSince: [] };
  for (const file of files) {
    const { path: home, movedTo, before, after } = file;
    const hasMoved = movedTo !== undefined && isThere(movedTo, home);
    const path = hasMoved ? movedTo : home;
    const { state, bytes } = inspect(path);
    if (hasMoved && isThere(home, movedTo)) reversal.changedSince.push(home);
    else if (state !== before && state !== after)
      reversal.changedSince.push(state === ABSENT ? (movedTo ?? home) : path);
    else if (state !== before) reversal.writes.push({ path, expected: bytes, ...restoring(file, bytesOf) });
    if (hasMoved) reversal.moves.push({ from: movedTo, to: home });
  }
  return reversal;
}

/** After a commit's files are restored, restores its folders and removes a killed process's temporary files. */
export function tidyAfterReversal({ files, newFolders, oldFolders }: CommitRecord): void {
  removeStrandedFiles(files.flatMap(({ path, movedTo }) => [path, movedTo ?? path]));
  for (const folder of oldFolders) makeFolder(folder);
  // A folder's own path sorts before those of the folders in it.
  for (const folder of newFolders.toSorted().reverse()) {
    const isEmpty = fs.existsSync(folder) && fs.statSync(folder).isDirectory() && fs.readdirSync(folder).length === 0;
    if (isEmpty && folder !== process.cwd()) fs.rmdirSync(folder);
  }
}
