import type { ParseOptions } from '@fl/core';
import { type FileWrite, writeFiles } from '@fl/core/node';
import type { PluginOptions } from '../../plugins/plugins';
import type { ChangeSet } from '../change-set';
import { outsideArchives } from './archives';
import { type DiskOptions, linkNotes, toDiskChanges } from './disk-changes';
import { JournaledCommand, type JournalOptions } from './journaled';
import { OutdatedError } from './outdated';
import { refuseMisnamedFolders } from './output-path';
import { type Preview, previewChanges } from './preview';
import { recordChanges } from './record';

/** Options of `createCommitter`. */
export interface CommitOptions extends DiskOptions, JournalOptions {
  /** Work everything out, refuse what would be refused, and write nothing. */
  dryRun?: boolean | undefined;
  /** The path that the user gave for the result. No folder is made of it if it is named as a file or an archive. */
  output?: string | undefined;
}

/** Carries out change sets. All that one committer does is one step for `undo`. */
export interface Committer {
  /** Restores the files of a command that was killed while writing. `commit` does this before it calls `plan`. */
  recover(): Promise<void>;
  /**
   * Carries out the change set that `plan` works out: all of it or none. If another command changes one of its files
   * first, `plan` is called once more, with that command locked out. Rejects with a `RefusalError` or a `FileError`.
   */
  commit<Plan extends ChangeSet>(plan: () => Promise<Plan>): Promise<Preview & { plan: Plan }>;
}

/** The way that every command writes: bases are protected, others are locked out, and it can be undone. */
export function createCommitter(options: CommitOptions = {}): Committer {
  const command = new JournaledCommand(options);

  async function carryOut<Plan extends ChangeSet>(plan: Plan): Promise<Preview & { plan: Plan }> {
    const { output } = options;
    if (output !== undefined) await refuseMisnamedFolders({ input: '', output, writes: plan.writes }, options);
    const changes = await toDiskChanges(plan, options);
    const preview = await previewChanges(plan, options);
    const notes = linkNotes(changes);
    if (options.dryRun) recordChanges(changes);
    else await command.write(changes);
    for (const note of notes) options.onNote?.(note);
    return { ...preview, plan };
  }

  async function recover(): Promise<void> {
    if (!options.dryRun && command.hasPending) await command.locked(async () => {});
  }

  return {
    recover,
    async commit(plan) {
      await recover();
      // Planning is the slow part, so commands on different files do it side by side.
      const first = await plan();
      if (options.dryRun || first.writes.length + (first.moves?.length ?? 0) === 0) return carryOut(first);
      return command.locked(() =>
        carryOut(first).catch(async (error) => {
          if (!(error instanceof OutdatedError)) throw error;
          return carryOut(await plan());
        }),
      );
    },
  };
}

/** Carries out a change set with no lock and no journal, for a program that keeps its own history. */
export async function saveChanges(changes: ChangeSet, options: DiskOptions): Promise<void> {
  const { writes, moves } = await toDiskChanges(changes, options);
  await writeFiles(writes, moves);
}

/**
 * Writes all of the files or none. A path may lie inside an archive, whose other entries stay as they were. It keeps
 * no journal and knows of no base; `createCommitter` does both.
 */
export async function saveFiles(
  writes: readonly FileWrite[],
  options: ParseOptions & PluginOptions = {},
): Promise<void> {
  await writeFiles((await outsideArchives({ writes }, options)).writes);
}
