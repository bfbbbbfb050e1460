import { toJson, type Value } from '@fl/core';
import { printable } from '@fl/core/internal';
import { describeDifference, type FileDifference, UsageError } from '@fl/toolkit';
import { diffForGit, diffPaths } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples, formatOption, type ReadingOptions, withReading } from '../options';
import type { Terminal } from '../terminal';

interface Options extends ReadingOptions {
  git?: boolean;
  format: string;
}

function printFile(terminal: Terminal, { file, kind, from, differences }: FileDifference): void {
  const { bold, green, red } = terminal.colours;
  const paint = (change: string, text: string): string =>
    (change === 'added' ? green : change === 'removed' ? red : String)(printable(text));
  const headings = { added: `+ ${file}`, removed: `- ${file}`, moved: `${from} → ${file}`, changed: file };
  terminal.print(bold(paint(kind, headings[kind])));
  for (const difference of differences) terminal.print(`  ${paint(difference.kind, describeDifference(difference))}`);
}

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('diff'))
    .description('show what changed in meaning between two files, folders or archives')
    .usage('[options] <a> <b>')
    .argument('<paths...>')
    .option('--git', 'take the arguments that git gives a diff driver, and exit with 0 whatever differs')
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl diff old/dart.toml new/dart.toml',
        'fl diff sots.gob my-mod --format json',
        'git config diff.fl.command "fl diff --git --"',
      ),
    )
    .action(async (paths: string[], options: Options) => {
      const [a = '', b = ''] = paths;
      if (!options.git && paths.length !== 2) throw new UsageError('Give two paths to compare: fl diff A B.');
      const files = await (options.git ? diffForGit(paths, options) : diffPaths(a, b, options));
      if (options.format === 'json') terminal.printJson(toJson({ files } as unknown as Value));
      else for (const file of files) printFile(terminal, file);
      if (files.length > 0 && !options.git) terminal.status = 1;
    });
}
