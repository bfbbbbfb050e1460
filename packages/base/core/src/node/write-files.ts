import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { FileError } from '../project/file-tree';
import { equal } from '../value/value';
import { toFileError } from './file-errors';

/** One file to write or delete. */
export interface FileWrite {
  path: string;
  /** `undefined` deletes the file. */
  bytes: Uint8Array | undefined;
  /** What the file held when it was read, or `'absent'`. The write is refused if that is no longer so. */
  expected?: Uint8Array | 'absent' | undefined;
}

interface Staged extends FileWrite {
  /** Behind any symbolic link, so that the link survives. */
  target: string;
  existed: boolean;
  temporary: string;
  backup: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function checkUnchanged({ path, expected }: FileWrite): void {
  if (expected === undefined) return;
  const exists = fs.existsSync(path);
  if (expected === 'absent' && exists) throw new FileError(path, 'it already exists.');
  if (expected !== 'absent' && !(exists && equal(fs.readFileSync(path), expected))) {
    throw new FileError(path, 'it changed after it was read. Run the command again.');
  }
}

async function stage(write: FileWrite, staged: Staged[], newFolders: string[]): Promise<void> {
  const stats = fs.statSync(write.path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new FileError(write.path, 'it is not a regular file.');
  // Renaming over a read-only file would succeed, so the author's wish has to be checked for.
  if (stats && (stats.mode & 0o222) === 0) throw new FileError(write.path, 'it is read-only. Make it writable first.');
  const target = stats && write.bytes ? fs.realpathSync(write.path) : resolve(write.path);
  const stem = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}-${staged.length}`);
  const temporary = `${stem}.fl-new`;
  staged.push({ ...write, target, existed: !!stats, temporary, backup: `${stem}.fl-old` });
  if (!write.bytes) return;

  const firstNew = fs.mkdirSync(dirname(target), { recursive: true });
  for (let folder = dirname(target); firstNew && folder.length >= resolve(firstNew).length; folder = dirname(folder))
    newFolders.push(folder);
  // Only a file that replaces another must reach the disk before the rename; a crash cannot cost a new one anything.
  await fs.promises.writeFile(temporary, write.bytes, { flag: 'wx', flush: !!stats });
  if (!stats) return;
  fs.chmodSync(temporary, stats.mode);
  if (process.getuid?.() === 0) fs.chownSync(temporary, stats.uid, stats.gid);
}

function keepBackup({ target, backup }: Staged): void {
  try {
    fs.linkSync(target, backup);
  } catch {
    fs.copyFileSync(target, backup);
  }
}

/** Synchronous, so that no signal handler or other task runs between the first rename and the last. */
function commit(staged: readonly Staged[]): void {
  const done: Staged[] = [];
  let current = staged[0];
  try {
    for (current of staged) checkUnchanged(current);
    if (staged.length > 1) for (current of staged) if (current.existed) keepBackup(current);
    for (current of staged) {
      if (current.bytes) fs.renameSync(current.temporary, current.target);
      else fs.rmSync(current.target, { force: true });
      done.push(current);
    }
  } catch (error) {
    for (const { existed, backup, target } of done.reverse()) {
      if (existed) fs.renameSync(backup, target);
      else fs.rmSync(target, { force: true });
    }
    throw toFileError(current?.path ?? '', error);
  }
}

function attempt(cleanUp: () => void): void {
  try {
    cleanUp();
  } catch {
    // What is left is a stray temporary file or an empty folder; the error that matters is already on its way.
  }
}

/** Writes all of the files or none, each through a temporary file and keeping its mode. Rejects with a `FileError`. */
export async function writeFiles(writes: readonly FileWrite[]): Promise<void> {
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
    commit(staged);
    newFolders.length = 0;
  } finally {
    for (const { temporary, backup } of staged)
      for (const path of [temporary, backup]) attempt(() => fs.rmSync(path, { force: true }));
    for (const folder of newFolders.sort().reverse()) attempt(() => fs.rmdirSync(folder));
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
