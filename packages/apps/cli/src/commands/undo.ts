import { counted, printable } from '@fl/core/internal';
import { listUndoSteps, type UndoStep, undo } from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { describeChange, dryRunOption, noteFiles } from '../changes';
import { examples } from '../help';
import { formatOption } from '../options';
import type { Terminal } from '../terminal';

interface Options {
  list?: boolean;
  dryRun?: boolean;
  format: string;
}

const MOST_FILES_LISTED = 5;

function localTime(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

function printStep(terminal: Terminal, { time, command, files, isUnfinished }: UndoStep): void {
  const { bold, dim } = terminal.colours;
  terminal.print(`${dim(localTime(time))}  ${bold(printable(command))}${isUnfinished ? '  (did not finish)' : ''}`);
  for (const file of files.slice(0, MOST_FILES_LISTED)) terminal.print(`  ${printable(describeChange(file))}`);
  if (files.length > MOST_FILES_LISTED)
    terminal.print(`  and ${counted(files.length - MOST_FILES_LISTED, 'more file')}`);
}

function list(terminal: Terminal, path: string | undefined, { format }: Options): void {
  const steps = listUndoSteps(path);
  if (format === 'json') terminal.printJson({ steps });
  else if (steps.length === 0) terminal.note(`There is nothing to undo in ${path ?? 'this folder'}.`);
  else for (const step of steps) printStep(terminal, step);
}

async function undoLast(terminal: Terminal, path: string | undefined, options: Options): Promise<void> {
  const onNote = (note: string): void => terminal.note(note);
  const { step, files, ...preview } = await undo(path, { ...options, command: terminal.commandLine, onNote });
  const diff = options.dryRun ? await preview.diff() : undefined;
  if (options.format === 'json') return terminal.printJson({ command: step.command, time: step.time, files, diff });
  if (diff) terminal.printDiff(diff);
  noteFiles(terminal, files);
  terminal.note(`${options.dryRun ? 'Would undo' : 'Undid'} "${step.command}".`);
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('undo')
    .summary('undo the last command that changed files')
    .description('Undo the last command that changed a file or folder. Run it again to undo the command before that.')
    .argument(
      '[path]',
      'the file or folder that was changed; without it, fl undoes the last command that wrote in the current folder or was run there',
    )
    .addOption(new Option('--list', 'show what can be undone, newest first').conflicts('dryRun'))
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText('after', examples('fl undo', 'fl undo my-mod --list', 'fl undo my-mod/Weapons --dry-run'))
    .action((path: string | undefined, options: Options) =>
      options.list ? list(terminal, path, options) : undoLast(terminal, path, options),
    );
}
