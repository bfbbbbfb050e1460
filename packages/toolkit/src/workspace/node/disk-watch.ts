import { existsSync, type FSWatcher, readdirSync, realpathSync, statSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { FileError } from '@fl/core';
import { folderTree } from '@fl/core/node';

/** What some files were like at one moment, by full path. */
type Stamps = ReadonlyMap<string, string>;

/** An editor saves in several steps, and a checkout in many. */
const QUIET_MS = 60;
const LONGEST_WAIT_MS = 1000;
/** Where the system will watch no more folders, they are looked at this often. */
const POLL_MS = 1000;
/**
 * Linux can only watch one folder at a time. On Windows that would stop a watched folder's parents from being renamed.
 */
const CAN_RECURSE = process.platform === 'win32' || process.platform === 'darwin';

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Changes when a folder is replaced. The new one may well get the old one's inode. */
function identityOf(folder: string): string | undefined {
  const stats = statOf(folder);
  return stats && [stats.ino, stats.birthtimeMs || stats.ctimeMs].join();
}

/** Stamps some files, and the files below some folders. What is not there has no stamp. */
async function stamp(paths: Iterable<string>): Promise<Stamps> {
  const stamps = new Map<string, string>();
  for (const path of paths) {
    const listed = statOf(path)?.isDirectory() ? await folderTree(path).list().catch(noFiles) : [''];
    for (const file of listed.map((name) => join(path, name))) {
      const stats = statOf(file);
      if (stats) stamps.set(file, [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join());
    }
  }
  return stamps;
}

/** A folder and those below it, empty ones too, without hidden ones such as `.git`. */
function foldersIn(top: string): string[] {
  const folders = [top];
  const seen = new Set<string>();
  for (const folder of folders) {
    try {
      const real = realpathSync.native(folder);
      if (seen.has(real)) continue;
      seen.add(real);
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        const path = join(folder, entry.name);
        const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && statOf(path)?.isDirectory());
        if (isFolder && !/^\.|^node_modules$/.test(entry.name)) folders.push(path);
      }
    } catch {
      // It went away, which its parent will report.
    }
  }
  return folders;
}

function noFiles(error: unknown): string[] {
  if (error instanceof FileError) return [];
  throw error;
}

/** The files that were changed, made or removed between two moments, by full path. */
export interface DiskChanges {
  files: string[];
  before: Stamps;
  after: Stamps;
}

/** A snapshot of the sizes and times of some files, used to find what has changed. */
export class DiskSnapshot {
  #inputs = new Set<string>();
  #stamps: Stamps = new Map();

  /** The files and folders that it remembers, whether or not they exist. */
  get inputs(): ReadonlySet<string> {
    return this.#inputs;
  }

  /** Call it before the files are read, so that a change in between is seen next time. */
  async follow(paths: readonly string[]): Promise<void> {
    const added = [...new Set(paths)].filter((path) => !this.#inputs.has(path));
    for (const path of added) this.#inputs.add(path);
    this.#stamps = new Map([...(await stamp(added)), ...this.#stamps]);
  }

  /** What has changed since the last call. `inputs` are all that it follows from now on. */
  async changes(inputs: Iterable<string> = this.#inputs): Promise<DiskChanges> {
    const before = this.#stamps;
    this.#inputs = new Set(inputs);
    const after = await stamp(this.#inputs);
    this.#stamps = after;
    const all = new Set([...before.keys(), ...after.keys()]);
    return { files: [...all].filter((path) => before.get(path) !== after.get(path)), before, after };
  }
}

/**
 * Signals that something may have changed, but not what. Systems report renames and atomic saves too differently, so
 * `DiskSnapshot` finds the actual changes.
 */
export class ChangeWatcher {
  readonly #watchers = new Map<string, { watcher: FSWatcher; identity: string }>();
  #poll: NodeJS.Timeout | undefined;
  #lastNotified: number | undefined;
  #wake: (() => void) | undefined;

  readonly notify = (): void => {
    this.#lastNotified = Date.now();
    this.#wake?.();
  };

  /** Listens to these files and folders from now on, whether or not they exist. */
  listen(paths: Iterable<string>): void {
    const wanted = new Map<string, boolean>();
    for (const path of paths) {
      let parent = dirname(path);
      while (!existsSync(parent) && dirname(parent) !== parent) parent = dirname(parent);
      wanted.set(parent, wanted.get(parent) ?? false);
      if (!statOf(path)?.isDirectory()) continue;
      for (const folder of CAN_RECURSE ? [path] : foldersIn(path)) wanted.set(folder, CAN_RECURSE);
    }
    for (const [folder, { watcher, identity }] of this.#watchers) {
      if (wanted.has(folder) && identityOf(folder) === identity) continue;
      watcher.close();
      this.#watchers.delete(folder);
    }
    for (const [folder, recursive] of wanted) {
      const identity = identityOf(folder);
      if (identity === undefined || this.#watchers.has(folder)) continue;
      try {
        this.#watchers.set(folder, {
          watcher: watch(folder, { recursive }, this.notify).on('error', this.notify),
          identity,
        });
      } catch {
        this.#poll ??= setInterval(this.notify, POLL_MS);
      }
    }
  }

  /** Resolves after a change was signalled and no more signals have arrived for a moment. */
  async next(): Promise<void> {
    if (this.#lastNotified === undefined) await new Promise<void>((resolve) => (this.#wake = resolve));
    const deadline = Date.now() + LONGEST_WAIT_MS;
    while (Date.now() < Math.min(deadline, (this.#lastNotified ?? 0) + QUIET_MS))
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
    this.#lastNotified = undefined;
  }

  close(): void {
    clearInterval(this.#poll);
    for (const { watcher } of this.#watchers.values()) watcher.close();
    this.#watchers.clear();
  }
}
