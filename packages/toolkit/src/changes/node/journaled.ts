import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { FileError } from '@fl/core';
import { writeFiles } from '@fl/core/node';
import { toFileError } from '@fl/core/node/internal';
import type { DiskChanges } from './disk-changes';
import { type CommandRecord, type Entry, Journal, type JournalLimits } from './journal';
import { takeLock } from './lock';
import { recordChanges } from './record';
import { recover } from './recovery';
import { stateFolder } from './state-folder';

/** How a command is named in the journal, and where its notes go. */
export interface JournalOptions {
  /** What `fl undo --list` shows for it. */
  command?: string | undefined;
  /** Called with a note on a recovery, a wait for the lock, a changed link, or a change that cannot be undone. */
  onNote?: ((note: string) => void) | undefined;
}

/** The user's journal. */
export function userJournal(limits?: JournalLimits): Journal {
  return new Journal(join(stateFolder(), 'journal'), limits);
}

/** One command's use of the lock and the journal. If they are not available, it still writes, and reports that. */
export class JournaledCommand {
  readonly journal: Journal;
  readonly #id = randomUUID();
  readonly #record: CommandRecord;
  readonly #note: (note: string) => void;
  /** Why the command cannot be undone, if it cannot. */
  #obstacle: string | undefined;
  #hasToldObstacle = false;

  constructor({ command = 'a program', onNote = () => {} }: JournalOptions, journal = userJournal()) {
    this.journal = journal;
    this.#record = { command, folder: process.cwd(), time: new Date().toISOString() };
    this.#note = onNote;
  }

  #giveUp(error: unknown): void {
    const { reason } = toFileError(this.journal.folder, error);
    this.#obstacle ??= `fl cannot keep a journal in ${this.journal.folder}: ${reason} Set XDG_STATE_HOME to use another folder.`;
  }

  /** Whether a commit is under way or was killed. */
  get hasPending(): boolean {
    return this.journal.entries().some(({ status }) => status === 'pending');
  }

  /** Runs `work` under the lock, after reverting any commit that was killed. */
  async locked<Result>(work: () => Promise<Result>): Promise<Result> {
    let release: (() => void) | undefined;
    try {
      const onWait = (): void => this.#note('Waiting for another fl command to finish writing.');
      release = await takeLock(join(this.journal.folder, 'lock'), onWait);
      await recover(this.journal, this.#note);
    } catch (error) {
      this.#giveUp(error);
    }
    try {
      return await work();
    } finally {
      release?.();
    }
  }

  /** Removes a failed commit. If that fails too, recovery finds the files unchanged and only removes the entry. */
  #drop(entry: Entry): void {
    try {
      this.journal.remove(entry);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  #finish(entry: Entry): void {
    try {
      this.journal.mark(entry, 'done');
    } catch (error) {
      // If it stayed pending, the next command would revert the commit.
      this.journal.remove(entry);
      this.#giveUp(error);
      return;
    }
    if (!this.journal.trim())
      this.#obstacle = `the files that it replaced are larger than the journal's limit of ${this.journal.limits.bytes / 2 ** 20} MiB.`;
  }

  /** Writes all of the files or none, even if the process is killed. Call it within `locked`. */
  async write(changes: DiskChanges, { isUndoable = true } = {}): Promise<void> {
    const { record, oldBytes, writes } = recordChanges(changes);
    let entry: Entry | undefined;
    try {
      if (record.files.length > 0 && this.#obstacle === undefined)
        entry = this.journal.add(this.#id, { ...this.#record, ...record }, oldBytes);
    } catch (error) {
      this.#giveUp(error);
    }
    try {
      await writeFiles(writes, changes.moves);
    } catch (error) {
      // A `FileError` means that every file was put back. After anything else, the next command has to do that.
      if (entry && error instanceof FileError) this.#drop(entry);
      throw error;
    }
    if (entry && isUndoable) this.#finish(entry);
    else if (entry) this.journal.remove(entry);

    if (this.#obstacle === undefined || this.#hasToldObstacle || !isUndoable || record.files.length === 0) return;
    this.#hasToldObstacle = true;
    this.#note(`This change cannot be undone, because ${this.#obstacle}`);
  }
}
