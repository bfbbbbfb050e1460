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
  /** Plan and validate everything, but write nothing. */
  dryRun?: boolean | undefined;
  /** The output path that the user gave. If it is named like a file or an archive, no folder is created there. */
  output?: string | undefined;
}

/** Writes change sets to disk. Everything that one committer writes is one step for `undo`. */
export interface Committer {
  /** Restores the files of a command that was killed while writing. `commit` does this before it calls `plan`. */
  recover(): Promise<void>;
  /**
   * Writes the change set that `plan` returns: all of it or nothing. If another command changes one of its files first,
   * `plan` is called again while that command is locked out. Rejects with a `RefusalError` or a `FileError`.
   */
  commit<Plan extends ChangeSet>(plan: () => Promise<Plan>): Promise<Preview & { plan: Plan }>;
}

/**
 * Creates a committer, which writes as the commands do: it protects bases, takes a lock, and records the change for
 * `undo`.
 *
 * @example
 * ```js
 * import { createCommitter, planConversion } from '@fl/toolkit/node';
 *
 * const committer = createCommitter({ dryRun: true });
 * const input = 'test-corpus/sots/Weapons/bal_slug.weapon';
 * const { files } = await committer.commit(() => planConversion(input, 'slug.json'));
 * console.log(files[0].kind, files[0].path); // → create slug.json
 * ```
 */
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
      // Planning is the slow part, so it runs before the lock is taken.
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

/** Writes a change set without a lock or journal, for a program that keeps its own history. */
export async function saveChanges(changes: ChangeSet, options: DiskOptions): Promise<void> {
  const { writes, moves } = await toDiskChanges(changes, options);
  await writeFiles(writes, moves);
}

/**
 * Writes all of the files or none. A path may be inside an archive, whose other entries do not change. Unlike
 * `createCommitter`, it keeps no journal and does not protect bases.
 */
export async function saveFiles(
  writes: readonly FileWrite[],
  options: ParseOptions & PluginOptions = {},
): Promise<void> {
  await writeFiles((await outsideArchives({ writes }, options)).writes);
}
