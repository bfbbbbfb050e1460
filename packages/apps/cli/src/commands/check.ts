import { UsageError } from '@fl/toolkit';
import { checkPaths, expandGlobs, type Source } from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { cacheOption, codeVersionFor } from '../cache-option';
import type { Options } from '../check/options';
import { statusOf } from '../check/status';
import { baseOption, collect, examples, formatOption, openArgument, threadsOption, withReading } from '../options';
import { printReport } from '../report';
import type { Terminal } from '../terminal';

async function checkOnce(patterns: string[], options: Options, terminal: Terminal): Promise<void> {
  const { dryRun, format, updateBaseline } = options;
  const fix = options.fix || (dryRun && !updateBaseline);
  if (dryRun && fix && updateBaseline)
    throw new UsageError(
      'The baseline lists what is left after the fixes, so a dry run cannot show both. Try each alone.',
    );
  const paths: (string | Source)[] = [];
  for (const path of await expandGlobs(patterns, options))
    paths.push(path === '-' ? await openArgument(path, terminal, options) : path);
  const reading = { ...options, onProgress: terminal.progress('Reading') };
  const writing = fix || updateBaseline ? await import('../check/write') : undefined;
  const written = await writing?.writeChanges(paths, { ...reading, fix: fix === true }, terminal);

  // Read from the disk again, so that the report is of the files as they now are.
  const result = await checkPaths(paths, { ...reading, codeVersion: codeVersionFor(options) });
  const diff = written?.diff;
  if (dryRun && format === 'text') {
    if (diff) terminal.printDiff(diff);
  } else {
    printReport(terminal, result, options, { ...written?.fixes, diff });
  }
  written?.noteFixes();
  terminal.status = statusOf(result, options, terminal);
}

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('check'))
    .description('check files, folders and archives; a pack or mod as a whole, and a file inside one in its context')
    .argument('<path...>')
    .addOption(baseOption())
    .option('--strict', 'fail on warnings too')
    .option('--verbose', 'show every note and every repeat of a warning')
    .addOption(threadsOption())
    .addOption(formatOption('sarif', 'github'))
    .option('--fix', 'mend in place the problems that have one right answer')
    .addOption(
      new Option('--accept <code>', 'fix, and also apply the guesses offered for this code; may be repeated')
        .argParser(collect)
        .implies({ fix: true }),
    )
    .option('--dry-run', 'print what --fix, or else --update-baseline, would change as a diff, and write nothing')
    .option('--baseline <file>', 'leave out the known problems that this file lists')
    .option('--update-baseline', 'make the present errors and warnings the known ones')
    .addOption(cacheOption())
    .addOption(
      new Option('--watch', 'check again whenever a file changes').conflicts([
        'fix',
        'accept',
        'dryRun',
        'updateBaseline',
      ]),
    )
    .addHelpText(
      'after',
      examples(
        'fl check my-pack',
        'fl check my-mod --base sots.gob --strict',
        "fl check 'weapons/*.toml' --format json",
        'fl check my-pack --fix --dry-run',
        'fl check my-pack --fix --accept pack/stale-hash',
        'fl check my-mod --baseline fl-baseline.json --update-baseline',
      ),
    )
    .addHelpText(
      'after',
      '\nTo silence a problem, write "fl-ignore CODE" in a comment on its line or above it, or use an fl.toml.',
    )
    .action(async (patterns: string[], options: Options) => {
      const check = options.watch ? (await import('../check/watch')).watch : checkOnce;
      await check(patterns, options, terminal);
    });
}
