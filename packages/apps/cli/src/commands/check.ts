import { UsageError } from '@fl/toolkit';
import { checkPaths, expandGlobs, type Source } from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { cacheOption, codeVersionFor } from '../cache-option';
import type { Options } from '../check/options';
import { statusOf } from '../check/status';
import { examples } from '../help';
import { baseOption, collect, formatOption, openArgument, threadsOption, withReading } from '../options';
import { printReport } from '../report';
import type { Terminal } from '../terminal';

async function checkOnce(patterns: string[], options: Options, terminal: Terminal): Promise<void> {
  const { dryRun, format, updateBaseline } = options;
  const fix = options.fix || (dryRun && !updateBaseline);
  if (dryRun && fix && updateBaseline)
    throw new UsageError(
      'A dry run cannot show --fix and --update-baseline together, because the baseline depends on the fixes. Run them one at a time.',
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
    .summary('find problems in files, folders and archives')
    .description(
      'Find problems in files, folders and archives. A pack or mod is checked as a whole. A file inside one is checked together with the files that it refers to.',
    )
    .argument('<path...>', 'files, folders, archives or glob patterns, or - for standard input')
    .addOption(baseOption())
    .option('--strict', 'exit with status 1 for warnings too')
    .option('--verbose', 'show all warnings and notes, even when there are many')
    .addOption(threadsOption())
    .addOption(formatOption('sarif', 'github'))
    .option('--fix', 'fix the problems that have only one correct fix')
    .addOption(
      new Option(
        '--accept <code>',
        'like --fix, but also apply the suggested fixes for this code, which are guesses; can be repeated',
      )
        .argParser(collect)
        .implies({ fix: true }),
    )
    .option('--dry-run', 'show what --fix or --update-baseline would change, and write nothing')
    .option('--baseline <file>', 'ignore the known problems that are listed in this file')
    .option('--update-baseline', 'save the current errors and warnings in the baseline, as known problems')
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
      '\nTo silence a problem, write "fl-ignore CODE" in a comment on its line or on\nthe line above. You can also silence problems in fl.toml.',
    )
    .action(async (patterns: string[], options: Options) => {
      const check = options.watch ? (await import('../check/watch')).watch : checkOnce;
      await check(patterns, options, terminal);
    });
}
