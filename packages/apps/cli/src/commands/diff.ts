import { toJson, type Value } from '@fl/core';
import { counted, printable } from '@fl/core/internal';
import { describeDifference, type FileDifference, type FolderSummary, summariseDiff, UsageError } from '@fl/toolkit';
import { type DiffPathsOptions, diffForGit, diffPaths, releaseNotesFor } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples, showArguments } from '../help';
import { baseOption, collect, formatOption, withReading } from '../options';
import { safeLines, type Terminal } from '../terminal';

interface Options extends DiffPathsOptions {
  git?: boolean;
  summary?: boolean;
  key?: string[];
  ignoreKey?: string[];
  format: string;
}

const MOST_KEYS_IN_SUMMARY = 8;

function printFile(terminal: Terminal, { file, kind, from, differences }: FileDifference): void {
  const { bold, green, red } = terminal.colours;
  const paints: Record<string, (text: string) => string> = { added: green, removed: red };
  const paint = (change: string, text: string): string => (paints[change] ?? String)(printable(text));
  const headings = { added: `+ ${file}`, removed: `- ${file}`, moved: `${from} → ${file}`, changed: file };
  terminal.print(bold(paint(kind, headings[kind])));
  for (const difference of differences) terminal.print(`  ${paint(difference.kind, describeDifference(difference))}`);
}

function printSummary(terminal: Terminal, { folder, files, keys }: FolderSummary): void {
  const kinds = Object.entries(files).flatMap(([kind, number]) =>
    number > 0 ? `${counted(number, 'file')} ${kind}` : [],
  );
  terminal.print(`${terminal.colours.bold(printable(folder || '.'))}: ${kinds.join(', ')}`);
  const shown = keys.slice(0, MOST_KEYS_IN_SUMMARY);
  const width = String(shown[0]?.differences).length;
  for (const { key, differences, files: inFiles } of shown) {
    const where = inFiles > 1 ? `, in ${counted(inFiles, 'file')}` : '';
    terminal.print(`  ${String(differences).padStart(width)} × ${printable(key || 'other content')}${where}`);
  }
  if (keys.length > shown.length) terminal.print(`  and ${counted(keys.length - shown.length, 'more key')}`);
}

/** The two sides to compare: two arguments, or git's `A..B`. */
function sidesOf(paths: readonly string[]): [string, string] {
  const range = paths.length === 1 ? /^([^.].*?)\.\.([^./\\].*)$/.exec(paths[0] ?? '') : undefined;
  const [a, b, third] = range ? range.slice(1) : paths;
  if (a === undefined || b === undefined || third !== undefined)
    throw new UsageError(
      'Give two paths or git revisions to compare: fl diff OLD NEW. To see your uncommitted changes, run fl diff HEAD .',
    );
  return [a, b];
}

async function diff(paths: string[], given: Options, terminal: Terminal): Promise<void> {
  const { git, summary, format } = given;
  const options = { ...given, keys: given.key, ignoreKeys: given.ignoreKey, revisions: true };
  if (format === 'markdown') {
    if (git || summary) throw new UsageError(`${git ? '--git' : '--summary'} prints text or JSON, not Markdown.`);
    const notes = await releaseNotesFor(...sidesOf(paths), options);
    if (notes === '') return;
    terminal.print(safeLines(notes.trimEnd()));
    terminal.status = 1;
    return;
  }
  const files = await (git ? diffForGit(paths, options) : diffPaths(...sidesOf(paths), options));
  if (format === 'json')
    terminal.printJson(summary ? { folders: summariseDiff(files) } : toJson({ files } as unknown as Value));
  else if (summary) for (const folder of summariseDiff(files)) printSummary(terminal, folder);
  else for (const file of files) printFile(terminal, file);
  if (files.length > 0 && !git) terminal.status = 1;
}

export function register(program: Command, terminal: Terminal): void {
  const command = showArguments(program.command('diff'), {
    '<old>': 'the old file, folder, archive or git revision',
    '<new>': 'the new one to compare it with',
  });
  withReading(command)
    .summary('show which values differ between two versions')
    .description('Show which values differ between two files, folders, archives or git revisions.')
    .argument('<old...>')
    .option('--summary', 'count the changes by folder and by key')
    .option('--only <pattern>', 'show only files that match; can be repeated', collect)
    .option('--ignore <pattern>', 'leave out files that match; can be repeated', collect)
    .option('--key <pattern>', 'show only values in or under a matching key; can be repeated', collect)
    .option('--ignore-key <pattern>', 'leave out values in or under a matching key; can be repeated', collect)
    .addOption(baseOption())
    .option(
      '--git',
      'run as a git diff driver: take the arguments that git passes, and exit with 0 even if files differ',
    )
    .addOption(formatOption('markdown'))
    .addHelpText(
      'after',
      examples(
        'fl diff old/dart.toml new/dart.toml',
        'fl diff sots.gob my-mod --summary',
        'fl diff v1.0 HEAD --only Weapons --format markdown',
      ),
    )
    .action((paths: string[], options: Options) => diff(paths, options, terminal));
}
