import fs from 'node:fs';
import { join } from 'node:path';
import { FileError } from '@fl/core';
import { sha256 } from '@fl/core/hash';
import { groupBy } from '@fl/core/internal';
import { makeFolder } from '@fl/core/node/internal';
import type { CommitRecord } from './record';

/** The command that a commit belongs to. */
export interface CommandRecord {
  /** As the user typed it. */
  command: string;
  /** Where it was run. */
  folder: string;
  /** In ISO 8601. */
  time: string;
}

/** An entry is a line with the size of this header, the header as JSON, and then the old bytes. */
export interface Header extends CommandRecord, CommitRecord {
  version: typeof VERSION;
  /** Where each file's old bytes are after the header, by hash. */
  stored: Record<string, [start: number, size: number]>;
}

/**
 * A commit is `pending` while it writes its files. It becomes `unfinished` if it was killed during that time and could
 * not be reverted.
 */
export type Status = 'pending' | 'done' | 'unfinished';

/** One commit: a file in the journal's folder, named `NUMBER-COMMAND.STATUS`. */
export interface Entry {
  number: number;
  /** Shared by the commits of one command. */
  commandId: string;
  status: Status;
}

/** The size limits of the journal. The oldest commands are removed first. */
export interface JournalLimits {
  bytes: number;
  commands: number;
}

export const JOURNAL_LIMITS: JournalLimits = { bytes: 512 * 2 ** 20, commands: 1000 };

const VERSION = 1;
const DIGITS = 10;

function padded(number: number): string {
  return String(number).padStart(DIGITS, '0');
}

function readPart(path: string, start: number, size: number): Buffer {
  const file = fs.openSync(path, 'r');
  try {
    const part = Buffer.alloc(Math.max(0, Math.min(size, fs.fstatSync(file).size - start)));
    return part.subarray(0, fs.readSync(file, part, 0, part.length, start));
  } finally {
    fs.closeSync(file);
  }
}

function headerSizeOf(path: string): number {
  return Number(readPart(path, 0, DIGITS).toString()) || 0;
}

/** The commits that can be undone. Take the lock before changing it. */
export class Journal {
  readonly folder: string;
  readonly limits: JournalLimits;

  constructor(folder: string, limits = JOURNAL_LIMITS) {
    this.folder = folder;
    this.limits = limits;
  }

  #pathOf({ number, commandId, status }: Entry): string {
    return join(this.folder, `${padded(number)}-${commandId}.${status}`);
  }

  /** Oldest first. A journal that cannot be read has none. */
  entries(): Entry[] {
    let names: string[];
    try {
      names = fs.readdirSync(this.folder).sort();
    } catch {
      return [];
    }
    return names.flatMap((name) => {
      const [, number, commandId, status] = /^(\d{10})-([\da-f-]+)\.(pending|done|unfinished)$/.exec(name) ?? [];
      return commandId === undefined ? [] : { number: Number(number), commandId, status: status as Status };
    });
  }

  /** The entries of each command, newest command first. */
  commands(): Entry[][] {
    const byCommand = groupBy(this.entries().reverse(), ({ commandId }) => commandId);
    return [...byCommand.values()];
  }

  /** `damaged` if it was cut short or is gone, and `foreign` if another version of fl wrote it. */
  header(entry: Entry): Header | 'damaged' | 'foreign' {
    try {
      const path = this.#pathOf(entry);
      const header: Header = JSON.parse(readPart(path, DIGITS + 1, headerSizeOf(path)).toString());
      return header.version === VERSION ? header : 'foreign';
    } catch {
      return 'damaged';
    }
  }

  /** A file's old bytes. Throws a `FileError` if they are damaged. */
  oldBytes(entry: Entry, { stored }: Header, hash: string): Uint8Array {
    const path = this.#pathOf(entry);
    const [start, size] = stored[hash] ?? [0, 0];
    const bytes = readPart(path, DIGITS + 1 + headerSizeOf(path) + start, size);
    if (sha256(bytes) !== hash) throw new FileError(path, 'this part of the journal is damaged, so it was not used.');
    return bytes;
  }

  /** Adds a pending entry, which is on the disk when this returns. */
  add(commandId: string, record: CommandRecord & CommitRecord, oldBytes: ReadonlyMap<string, Uint8Array>): Entry {
    const stored: Header['stored'] = {};
    let start = 0;
    for (const [hash, { length }] of oldBytes) {
      stored[hash] = [start, length];
      start += length;
    }
    const header = Buffer.from(JSON.stringify({ version: VERSION, ...record, stored } satisfies Header));
    const entry: Entry = { number: (this.entries().at(-1)?.number ?? 0) + 1, commandId, status: 'pending' };
    makeFolder(this.folder, { mode: 0o700 });
    const file = fs.openSync(this.#pathOf(entry), 'wx', 0o600);
    try {
      for (const part of [`${padded(header.length)}\n`, header, ...oldBytes.values()]) fs.writeFileSync(file, part);
      if (oldBytes.size > 0) fs.fsyncSync(file);
    } catch (error) {
      this.remove(entry);
      throw error;
    } finally {
      fs.closeSync(file);
    }
    return entry;
  }

  mark(entry: Entry, status: Status): void {
    fs.renameSync(this.#pathOf(entry), this.#pathOf({ ...entry, status }));
  }

  remove(entry: Entry): void {
    fs.rmSync(this.#pathOf(entry), { force: true });
  }

  #sizeOf(entries: readonly Entry[]): number {
    return entries.reduce((sum, entry) => sum + fs.statSync(this.#pathOf(entry)).size, 0);
  }

  /**
   * Removes the oldest commands that exceed the limits. If the newest command alone is too large, removes only that one
   * and returns false.
   */
  trim(): boolean {
    const [newest = [], ...older] = this.commands();
    let bytes = this.#sizeOf(newest);
    if (bytes > this.limits.bytes) {
      for (const entry of newest) this.remove(entry);
      return false;
    }
    for (const [index, entries] of older.entries()) {
      bytes += this.#sizeOf(entries);
      if (bytes > this.limits.bytes || index + 1 >= this.limits.commands)
        for (const entry of entries) this.remove(entry);
    }
    return true;
  }
}
