import { counted, printable } from '@fl/core/internal';
import type { NameOptions, Refactoring } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { committerFor, dryRunOption } from './changes';
import { baseOption, formatOption, limitOption } from './options';
import { describePlace } from './places';
import type { Terminal } from './terminal';

/** The options that `withRefactoring` adds. */
export interface RefactoringOptions extends NameOptions {
  dryRun?: boolean;
  force?: boolean;
  format: string;
}

const MOST_PROBLEMS_SHOWN = 10;

/** Adds the arguments and options that `rename` and `copy` share. */
export function withRefactoring(command: Command): Command {
  return command
    .argument('<project>', 'a pack or mod; naming a file or folder inside one is the same as using --in')
    .argument('<old>', 'the existing name')
    .argument('<new>', 'the new name')
    .option(
      '--kind <kind>',
      'the kind of thing that OLD is, if several have that name: entity, mesh, tech, section and so on',
    )
    .option('--in <path>', 'the file or folder that contains OLD, if the name appears in several')
    .addOption(baseOption())
    .addOption(dryRunOption())
    .option('--force', 'make the change even if it adds an error')
    .addOption(limitOption())
    .addOption(formatOption());
}

function printText(terminal: Terminal, refactoring: Refactoring, patch: string | undefined): void {
  const { changed, moved, created, mentions, diagnostics, notes } = refactoring;
  const say = (text: string): void => terminal.print(printable(text));
  if (patch) terminal.printDiff(patch);
  else for (const file of changed) say(`edit    ${file}`);
  for (const { from, to } of moved) say(`move    ${from} → ${to}`);
  for (const { from, to, inBase } of created) say(`create  ${to}, from ${inBase ? "the base's " : ''}${from}`);
  for (const mention of mentions) say(`unsure  ${describePlace(mention)}  ${mention.excerpt ?? ''}`);
  for (const found of diagnostics.slice(0, MOST_PROBLEMS_SHOWN)) terminal.show(found, undefined, 'stderr');
  if (diagnostics.length > MOST_PROBLEMS_SHOWN)
    terminal.note(
      `${counted(diagnostics.length - MOST_PROBLEMS_SHOWN, 'more new problem')}. Run fl check to see them all.`,
    );
  for (const note of notes) terminal.note(note);
}

/** Writes a rename or copy unless this is a dry run, and reports it. */
export async function refactor(
  terminal: Terminal,
  prepare: () => Promise<Refactoring>,
  options: RefactoringOptions,
): Promise<void> {
  const result = await committerFor(terminal, options).commit(async () => {
    const refactoring = await prepare();
    return { ...refactoring.changeSet(), refactoring };
  });
  const { refactoring } = result.plan;
  const { changeSet, patch, write, ...report } = refactoring;
  const diff = options.dryRun ? await result.diff() : undefined;
  if (options.format === 'json') terminal.printJson({ ...report, diff });
  else printText(terminal, refactoring, diff);

  const { changed, moved, created, mentions } = report;
  const tally = Object.entries({ edited: changed, moved, created }).filter(([, files]) => files.length > 0);
  const summary =
    tally.map(([verb, files]) => `${counted(files.length, 'file')} ${verb}`).join(', ') || 'Nothing to change';
  terminal.note(options.dryRun ? `Dry run, nothing written: ${summary}.` : `${summary}.`);
  if (mentions.length > 0)
    terminal.note(
      `Did not change ${counted(mentions.length, 'possible use')} of the name. Check each line marked "unsure".`,
    );
}
