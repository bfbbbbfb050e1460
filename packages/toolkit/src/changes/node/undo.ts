import { isAbsolute, relative, resolve } from 'node:path';
import { FileError } from '@fl/core';
import { isWithin, realPath, toFileError } from '@fl/core/node/internal';
import { forgetApplied } from '../../convert/node/applied';
import { RefusalError } from '../../errors';
import type { ChangedFile } from '../change-set';
import type { CommandRecord, Entry, Header, Journal } from './journal';
import { JournaledCommand, type JournalOptions, userJournal } from './journaled';
import { type Preview, previewChanges } from './preview';
import { ABSENT, type CommitRecord, type FileRecord } from './record';
import { reversalOf, tidyAfterReversal } from './reversal';

/** A command that can be undone. */
export interface UndoStep extends CommandRecord {
  /** What it did. A path is relative if it is below the current folder. */
  files: ChangedFile[];
  /** It was killed while writing, and its files could not be restored then. */
  isUnfinished: boolean;
}

/** Options of `undo`. */
export interface UndoOptions extends JournalOptions {
  /** Report what would change, and change nothing. */
  dryRun?: boolean | undefined;
}

/** The commits of one command, newest first. */
type Commits = { entry: Entry; header: Header }[];

const MOST_NAMED = 5;

function shown(path: string): string {
  const isBelow = isAbsolute(path) && isWithin(process.cwd(), path);
  return (isBelow ? relative('', path) : path).replaceAll(process.platform === 'win32' ? '\\' : '/', '/');
}

function wroteIn(path: string): (header: Header) => boolean {
  const places = [...new Set([realPath(path), resolve(path)])];
  // The place may also be inside the file: an entry of an archive that was written.
  const isThere = (file?: string): boolean =>
    file !== undefined && places.some((place) => isWithin(place, file) || isWithin(file, place));
  return ({ files }) => files.some((file) => isThere(file.path) || isThere(file.movedTo) || isThere(file.alias));
}

/** The commands that wrote at a path, newest first. With no path: those that wrote here, or were run here. */
function* commandsAt(journal: Journal, path: string | undefined): Generator<Commits> {
  const wroteThere = wroteIn(path ?? '.');
  const isWanted = (header: Header): boolean =>
    (path === undefined && header.folder === process.cwd()) || wroteThere(header);
  for (const entries of journal.commands()) {
    const commits = entries.flatMap((entry) => {
      const header = journal.header(entry);
      return typeof header === 'string' ? [] : { entry, header };
    });
    if (commits.some(({ header }) => isWanted(header))) yield commits;
  }
}

/** Combines several commits: each file goes from its state before the first to its state after the last. */
function merged(commits: Commits): CommitRecord {
  const headers = commits.map(({ header }) => header).reverse();
  const files = new Map<string, FileRecord>();
  for (const file of headers.flatMap((header) => header.files)) {
    const { after, movedTo } = file;
    const earlier = files.get(file.path);
    files.delete(file.path);
    files.set(movedTo ?? file.path, { ...(earlier ?? file), after, movedTo: movedTo ?? earlier?.movedTo });
  }
  return {
    files: [...files.values()],
    newFolders: headers.flatMap((header) => header.newFolders),
    oldFolders: headers.flatMap((header) => header.oldFolders),
  };
}

function changesTo({ path, movedTo, before, after }: FileRecord): ChangedFile[] {
  const files: ChangedFile[] = [];
  if (before === ABSENT) files.push({ kind: 'create', path: shown(path) });
  else if (after === ABSENT) files.push({ kind: 'delete', path: shown(path) });
  else if (before !== after) files.push({ kind: 'edit', path: shown(path) });
  if (movedTo !== undefined) files.push({ kind: 'move', path: shown(movedTo), from: shown(path) });
  return files;
}

function stepOf(commits: Commits): UndoStep {
  const { command, folder, time } = (commits[0] as Commits[number]).header;
  const isUnfinished = commits.some(({ entry }) => entry.status !== 'done');
  return { command, folder, time, isUnfinished, files: merged(commits).files.flatMap(changesTo) };
}

/** Lists the commands that can be undone at a path, newest first. */
export function listUndoSteps(path?: string): UndoStep[] {
  return Array.from(commandsAt(userJournal(), path), stepOf);
}

function refusalFor(changedSince: readonly string[], { command }: UndoStep): RefusalError {
  const named = changedSince.slice(0, MOST_NAMED).map(shown).join(', ');
  const others = changedSince.length > MOST_NAMED ? ` and ${changedSince.length - MOST_NAMED} more` : '';
  return new RefusalError(
    `${named}${others} changed after "${command}", so undoing that command would lose the later change. Nothing was undone. Undo the later change first.`,
  );
}

async function revert(command: JournaledCommand, commits: Commits, { dryRun }: UndoOptions) {
  const { journal } = command;
  const step = stepOf(commits);
  const record = merged(commits);
  const { changedSince, ...reversal } = reversalOf(record, (hash) => {
    const { entry, header } = commits.find(({ header }) => hash in header.stored) ?? (commits[0] as Commits[number]);
    return journal.oldBytes(entry, header, hash);
  });
  if (changedSince.length > 0) throw refusalFor(changedSince, step);
  const changes = {
    writes: reversal.writes.map((write) => ({ ...write, path: shown(write.path) })),
    moves: reversal.moves.map(({ from, to }) => ({ from: shown(from), to: shown(to) })),
  };
  const preview = await previewChanges({ ...changes, writes: changes.writes.filter(({ link }) => link === undefined) });
  if (!dryRun) {
    await command.write(changes, { isUndoable: false });
    try {
      tidyAfterReversal(record);
      for (const { entry } of commits) journal.remove(entry);
    } catch (error) {
      const { path, reason } = toFileError((error as NodeJS.ErrnoException).path ?? journal.folder, error);
      throw new FileError(path, `${reason} The files were restored, but the command is still in the journal.`);
    }
    forgetApplied(
      record.files.map(({ path }) => path),
      step.time,
    );
  }
  return { ...preview, step };
}

/**
 * Undoes the last command that wrote at or below a path, byte for byte, and returns what that changed. Rejects with a
 * `RefusalError` if there is no such command, or if one of its files has changed since.
 */
export async function undo(path?: string, options: UndoOptions = {}): Promise<Preview & { step: UndoStep }> {
  const command = new JournaledCommand(options);
  const [latest] = commandsAt(command.journal, path);
  const work = async (): Promise<Preview & { step: UndoStep }> => {
    const [commits] = commandsAt(command.journal, path);
    // If the latest command was killed, recovery has just reverted it. Do not also undo the one before.
    const killedId = latest?.find(({ entry }) => entry.status === 'pending')?.entry.commandId;
    if (latest && killedId !== undefined && commits?.[0]?.entry.commandId !== killedId)
      return { files: [], diff: async () => '', step: stepOf(latest) };
    if (!commits) throw new RefusalError(`There is nothing to undo in ${path ?? 'this folder'}.`);
    return revert(command, commits, options);
  };
  return options.dryRun ? work() : command.locked(work);
}
