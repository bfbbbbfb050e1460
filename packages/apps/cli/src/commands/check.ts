import { relative } from 'node:path';
import { printable } from '@fl/core/internal';
import { UsageError } from '@fl/toolkit';
import {
  type CheckResult,
  checkPaths,
  expandGlobs,
  type FixPlan,
  type OpenOptions,
  planBaselines,
  planFixes,
  type Source,
  watchPaths,
} from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { type CacheOptions, cacheOption, codeVersionFor } from '../cache-option';
import { committerFor } from '../changes';
import {
  baseOption,
  collect,
  examples,
  formatOption,
  openArgument,
  type ReadingOptions,
  threadsOption,
  withReading,
} from '../options';
import { printReport, type ReportOptions } from '../report';
import { count, type Terminal } from '../terminal';

interface Options extends CacheOptions, ReadingOptions, ReportOptions, Pick<OpenOptions, 'base' | 'baseline'> {
  strict?: boolean;
  fix?: boolean;
  accept?: string[];
  dryRun?: boolean;
  updateBaseline?: boolean;
  watch?: boolean;
}

const MOST_HELD_SHOWN = 10;

function statusOf(
  { diagnostics, documents, ignored }: CheckResult,
  { strict }: Options,
  terminal: Terminal,
): 0 | 1 | 2 {
  if (diagnostics.some(({ severity }) => severity === 'error' || (strict && severity === 'warning'))) return 1;
  if (documents.size + ignored.length + diagnostics.length > 0) return 0;
  terminal.note('fl: nothing there is in a format that fl recognises.');
  return 2;
}

function noteFixes({ writes, fixed, held }: FixPlan, { dryRun, verbose }: Options, terminal: Terminal): void {
  const shown = verbose ? held : held.slice(0, MOST_HELD_SHOWN);
  for (const { diagnostic, reason } of shown) {
    const { file, line, code } = diagnostic;
    terminal.note(`${file}${line === undefined ? '' : `:${line}`}: ${code} is not fixed, since ${reason}`);
  }
  if (held.length > shown.length) terminal.note(`And ${held.length - shown.length} more: see --verbose.`);
  for (const { path, before } of dryRun ? [] : writes) terminal.note(`${before ? 'Changed' : 'Made'} ${path}`);
  terminal.note(
    fixed.length === 0
      ? 'There is nothing that can be fixed unasked.'
      : `${dryRun ? 'Would fix' : 'Fixed'} ${count(fixed.length, 'problem')} in ${count(writes.length, 'file')}.`,
  );
}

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

  const committer = committerFor(terminal, options);
  const fixes = fix ? await committer.commit(() => planFixes(paths, reading)) : undefined;
  const baselines = updateBaseline
    ? await committer.commit(async () => ({ writes: await planBaselines(paths, reading) }))
    : undefined;
  for (const { path, problems } of baselines?.plan.writes ?? [])
    terminal.note(`${path} ${dryRun ? 'would list' : 'now lists'} ${count(problems, 'problem')}.`);
  const plan = fixes?.plan;

  // Read from the disk again, so that the report is of the files as they now are.
  const result = await checkPaths(paths, { ...reading, codeVersion: codeVersionFor(options) });
  const diff = dryRun ? await (fixes ?? baselines)?.diff() : undefined;
  if (dryRun && format === 'text') {
    if (diff) terminal.printDiff(diff);
  } else {
    printReport(terminal, result, options, {
      ...(plan && { fixed: plan.fixed.length, changed: plan.writes.map(({ path }) => path) }),
      diff,
    });
  }
  if (plan) noteFixes(plan, options, terminal);
  terminal.status = statusOf(result, options, terminal);
}

async function watch(patterns: string[], options: Options, terminal: Terminal): Promise<void> {
  if (patterns.includes('-')) throw new UsageError('Standard input cannot be watched. Name a file or folder.');
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  process.once('SIGINT', abort);
  try {
    for await (const { result, error, changed } of watchPaths(patterns, { ...options, signal: stop.signal })) {
      const { stdout } = terminal.streams;
      if (changed[0] !== undefined) {
        if (stdout.isTerminal && options.format === 'text' && process.env.TERM !== 'dumb')
          stdout.write('\x1b[2J\x1b[H');
        const others = changed.length > 1 ? ` and ${count(changed.length - 1, 'other file')}` : '';
        terminal.note(`${printable(relative('', changed[0]))}${others} changed.`);
      }
      if (result) printReport(terminal, result, options);
      else terminal.note(`fl: ${error?.message}`);
      terminal.status = result ? statusOf(result, options, terminal) : 2;
      terminal.note('Watching for changes. Press Ctrl+C to stop.');
    }
  } finally {
    process.off('SIGINT', abort);
  }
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
    .action((patterns: string[], options: Options) => (options.watch ? watch : checkOnce)(patterns, options, terminal));
}
