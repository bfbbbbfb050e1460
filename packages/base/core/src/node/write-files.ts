import fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FileError } from '../project/file-tree';
import type { FileMove } from '../project/naming';
import { equal } from '../value/value';
import { toFileError } from './file-errors';
import { makeFolder } from './make-folder';
import { temporaryPaths } from './stranded';

/** One file to write or delete. */
export interface FileWrite {
  path: string;
  /** `undefined` deletes the file. */
  bytes: Uint8Array | undefined;
  /** What the file contained when it was read, or `'absent'`. The write is refused if that has changed. */
  expected?: Uint8Array | 'absent' | undefined;
  /** With no `bytes`: make it a symbolic link that says this. */
  link?: string | undefined;
  /** The permissions of a new file. One that exists keeps its own. */
  mode?: number | undefined;
}

interface Staged extends FileWrite {
  /** Behind any symbolic link, so that the link survives. */
  target: string;
  existed: boolean;
  temporary: string;
  backup: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function isDeletion({ bytes, link }: FileWrite): boolean {
  return !bytes && link === undefined;
}

function checkUnchanged({ path, expected }: FileWrite): void {
  if (expected === undefined) return;
  const exists = fs.existsSync(path);
  if (expected === 'absent' && exists) throw new FileError(path, 'it already exists.');
  if (expected !== 'absent' && !(exists && equal(fs.readFileSync(path), expected))) {
    throw new FileError(path, 'it changed after it was read. Run the command again.');
  }
}

function checkMovable({ from, to }: FileMove): void {
  const source = fs.lstatSync(from, { bigint: true });
  const other = fs.lstatSync(to, { bigint: true, throwIfNoEntry: false });
  // Where letter case does not count, a file that changes only its case finds itself in the way.
  const isItself = other?.ino === source.ino && from.toLowerCase() === to.toLowerCase();
  if (other && !isItself) throw new FileError(to, 'it already exists.');
}

function makeFolderFor(target: string, newFolders: string[]): void {
  makeFolder(dirname(target), { onMade: (folder) => newFolders.push(folder) });
}

async function stage(write: FileWrite, staged: Staged[], newFolders: string[]): Promise<void> {
  const own = fs.lstatSync(write.path, { throwIfNoEntry: false });
  // Deleting or replacing a link leaves its target alone, so the target has no say.
  const isAboutLink = own?.isSymbolicLink() && !write.bytes;
  const stats = isAboutLink ? undefined : fs.statSync(write.path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new FileError(write.path, 'it is not a regular file.');
  // Renaming over a read-only file would succeed, so the author's wish has to be checked for.
  if (stats && (stats.mode & 0o222) === 0) throw new FileError(write.path, 'it is read-only. Make it writable first.');
  // So would renaming over a file that only its owner may write.
  if (stats) fs.accessSync(write.path, fs.constants.W_OK);
  const target = stats && write.bytes ? fs.realpathSync(write.path) : resolve(write.path);
  const { temporary, backup } = temporaryPaths(target, staged.length);
  staged.push({ ...write, target, existed: !!own, temporary, backup });
  if (isDeletion(write)) return;

  makeFolderFor(target, newFolders);
  if (!write.bytes) return fs.symlinkSync(write.link ?? '', temporary);
  // Only a file that replaces another must reach the disk before the rename; a crash cannot cost a new one anything.
  await fs.promises.writeFile(temporary, write.bytes, { flag: 'wx', flush: !!stats });
  const mode = stats?.mode ?? write.mode;
  if (mode !== undefined) fs.chmodSync(temporary, mode);
  if (stats && process.getuid?.() === 0) fs.chownSync(temporary, stats.uid, stats.gid);
}

function keepBackup({ target, backup }: Staged): void {
  try {
    if (fs.lstatSync(target).isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(target), backup);
    else fs.linkSync(target, backup);
  } catch {
    fs.copyFileSync(target, backup);
  }
}

/** Synchronous, so that no signal handler or other task runs between the first rename and the last. */
function commit(staged: readonly Staged[], moves: readonly FileMove[], newFolders: string[]): void {
  const done: Staged[] = [];
  const moved: FileMove[] = [];
  let current = staged[0];
  let moving: FileMove | undefined;
  try {
    for (current of staged) checkUnchanged(current);
    if (staged.length + moves.length > 1) for (current of staged) if (current.existed) keepBackup(current);
    for (current of staged) {
      if (isDeletion(current)) fs.rmSync(current.target, { force: true });
      else fs.renameSync(current.temporary, current.target);
      done.push(current);
    }
    for (moving of moves) {
      checkMovable(moving);
      makeFolderFor(resolve(moving.to), newFolders);
      fs.renameSync(moving.from, moving.to);
      moved.push(moving);
    }
  } catch (error) {
    for (const { from, to } of moved.reverse()) fs.renameSync(to, from);
    for (const { existed, backup, target } of done.reverse()) {
      if (existed) fs.renameSync(backup, target);
      else fs.rmSync(target, { force: true });
    }
    throw toFileError(moving?.from ?? current?.path ?? '', error);
  }
}

function attempt(cleanUp: () => void): void {
  try {
    cleanUp();
  } catch {
    // What is left is a stray temporary file or an empty folder; the error that matters is already on its way.
  }
}

/** Stops, by failing, at the first folder that is not empty: at the latest, the one that the file is now below. */
function removeEmptiedFolders({ from }: FileMove): void {
  for (let folder = dirname(resolve(from)); folder !== process.cwd(); folder = dirname(folder)) fs.rmdirSync(folder);
}

/**
 * Writes all of the files or none. Each is written through a temporary file, and keeps its permissions. `moves` happen
 * after the writes, are undone with them, and remove the folders that they leave empty. Rejects with a `FileError`.
 *
 * @example
 * ```js
 * import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
 * import { tmpdir } from 'node:os';
 * import { join } from 'node:path';
 * import { writeFiles } from '@fl/core/node';
 *
 * const folder = mkdtempSync(join(tmpdir(), 'mod-'));
 * const bytes = new TextEncoder().encode('size = 1');
 * await writeFiles([{ path: join(folder, 'kite.toml'), bytes, expected: 'absent' }]);
 * console.log(readdirSync(folder).join());
 * // → kite.toml
 * rmSync(folder, { recursive: true });
 * ```
 */
export async function writeFiles(writes: readonly FileWrite[], moves: readonly FileMove[] = []): Promise<void> {
  const staged: Staged[] = [];
  const newFolders: string[] = [];
  let isInterrupted = false;
  const interrupt = (): void => {
    isInterrupted = true;
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    for (const write of writes) {
      await stage(write, staged, newFolders).catch((error) => Promise.reject(toFileError(write.path, error)));
      if (isInterrupted) throw new FileError(write.path, 'the command was interrupted, so nothing was written.');
    }
    commit(staged, moves, newFolders);
    newFolders.length = 0;
  } finally {
    for (const { temporary, backup } of staged)
      for (const path of [temporary, backup]) attempt(() => fs.rmSync(path, { force: true }));
    for (const folder of newFolders.sort().reverse()) attempt(() => fs.rmdirSync(folder));
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  for (const move of moves) attempt(() => removeEmptiedFolders(move));
}
