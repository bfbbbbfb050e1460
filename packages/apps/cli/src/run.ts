import { EditError, FileError, formatDiagnostic } from '@fl/core';
import type { Plugin } from '@fl/core/plugin';
import { RefusalError, UsageError } from '@fl/toolkit';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { commandGroups, commands } from './commands';
import { addProgramHelp } from './help';
import { addPluginOption } from './plugins';
import type { Streams } from './streams';
import { safeLines, Terminal } from './terminal';

const MOST_REASONS_FRAMED = 50;

function statusAfter(error: unknown, terminal: Terminal, plugins: readonly Plugin[]): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof RefusalError) {
    const { diagnostics, document } = error;
    for (const found of diagnostics.slice(0, MOST_REASONS_FRAMED))
      terminal.show(found, found.file === document?.path ? document : undefined, 'stderr');
    // The user may be about to accept them all, so the rest get a line each.
    for (const found of diagnostics.slice(MOST_REASONS_FRAMED))
      terminal.note(formatDiagnostic({ ...found, hint: undefined, related: undefined }));
  }
  // What a plug-in threw while it loaded is the cause, and its author needs the stack.
  if (process.env.FL_DEBUG && error instanceof UsageError && error.cause) throw error;
  const isRefusal = error instanceof RefusalError || error instanceof EditError;
  if (isRefusal || error instanceof UsageError || error instanceof FileError) {
    terminal.note(`fl: ${error.message}`);
    return isRefusal ? 1 : 2;
  }
  if (process.env.FL_DEBUG) throw error;
  const reason = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
  const suspects = [...plugins.map(({ name }) => `the plug-in ${name}`), 'fl itself'].join(' or in ');
  terminal.note(
    `fl: this is a bug in ${suspects}: ${reason}. Set FL_DEBUG=1 and run it again to get details for a bug report.`,
  );
  return 2;
}

/** The commands to load. The help, and the suggestion for a mistyped command, need them all. */
function commandsNeededFor([first = '']: readonly string[]): string[] {
  if (first === '--version' || first === '-V') return [];
  return Object.hasOwn(commands, first) ? [first] : Object.keys(commands);
}

async function addCommands(program: Command, names: readonly string[], terminal: Terminal): Promise<void> {
  for (const [heading, group] of Object.entries(commandGroups)) {
    program.commandsGroup(heading);
    for (const [name, load] of Object.entries(group))
      if (names.includes(name)) (await load()).register(program, terminal, commands);
  }
  // It joins the last group.
  program.helpCommand('help [command]', 'show the help for a command');
}

/** Runs the `fl` command and returns its exit status. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams, args);
  const program = new Command('fl')
    .version(version, '-V, --version', 'print the version of fl')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(safeLines(text)),
    });
  addProgramHelp(program);
  const plugins = addPluginOption(program);
  try {
    await addCommands(program, commandsNeededFor(args), terminal);
    await program.parseAsync(args, { from: 'user' });
    return terminal.status;
  } catch (error) {
    return statusAfter(error, terminal, plugins);
  }
}
