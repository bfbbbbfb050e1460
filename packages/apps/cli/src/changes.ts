import { counted } from '@fl/core/internal';
import type { ChangedFile, ChangeSet } from '@fl/toolkit';
import { type CommitOptions, type Committer, createCommitter } from '@fl/toolkit/node';
import { Option } from 'commander';
import type { Terminal } from './terminal';

/** The options that every writing command has, or may have. */
export interface WritingOptions extends Pick<CommitOptions, 'base' | 'limits' | 'dryRun' | 'output'> {
  format?: string | undefined;
}

/** Edits and deletions are always listed. A long list of new files would push them off the screen. */
const MOST_NEW_FILES_NAMED = 200;

/** `--dry-run`. */
export function dryRunOption(): Option {
  return new Option('--dry-run', 'show what would change, and write nothing');
}

/** The committer of this run of the command. */
export function committerFor(terminal: Terminal, options: WritingOptions): Committer {
  return createCommitter({ ...options, command: terminal.commandLine, onNote: (note) => terminal.note(note) });
}

/** One line for a file: `move    a.toml → b.toml`. */
export function describeChange(file: ChangedFile): string {
  return `${file.kind.padEnd(8)}${file.kind === 'move' ? `${file.from} → ` : ''}${file.path}`;
}

/** Names the files on standard error. */
export function noteFiles(terminal: Terminal, files: readonly ChangedFile[]): void {
  let created = 0;
  for (const file of files) {
    if (file.kind === 'create') created++;
    if (file.kind !== 'create' || created <= MOST_NEW_FILES_NAMED) terminal.note(describeChange(file));
  }
  if (created > MOST_NEW_FILES_NAMED) terminal.note(`create  ${counted(created - MOST_NEW_FILES_NAMED, 'more file')}`);
}

/** What `carryOut` did. */
export interface Outcome<Plan> {
  plan: Plan;
  /** After a dry run, the edits as a unified diff. */
  diff: string | undefined;
  /** Names the files, unless a JSON report does. */
  noteChanges(): void;
}

/**
 * Commits or previews what `plan` works out. A write to `-` goes to standard output. `plan` may be called twice, so it
 * reads no standard input.
 */
export async function carryOut<Plan extends ChangeSet>(
  terminal: Terminal,
  options: WritingOptions,
  plan: () => Promise<Plan>,
): Promise<Outcome<Plan>> {
  const result = await committerFor(terminal, options).commit(async () => {
    const whole = await plan();
    return { ...whole, writes: whole.writes.filter(({ path }) => path !== '-'), whole };
  });
  const { whole } = result.plan;
  const output = whole.writes.find(({ path }) => path === '-')?.bytes;
  const diff = options.dryRun ? await result.diff() : undefined;
  const printsJson = options.format === 'json' && !output;
  if (output) terminal.printBytes(output);
  else if (diff && !printsJson) terminal.printDiff(diff);
  return {
    plan: whole,
    diff,
    noteChanges() {
      if (!printsJson) noteFiles(terminal, result.files);
      if (options.dryRun) terminal.note('This is a dry run, so nothing is written.');
    },
  };
}
