import { checkPaths, expandGlobs, type OpenOptions } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { baseOption, examples, formatOption, openArgument, type ReadingOptions, withReading } from '../options';
import { printReport, type ReportOptions } from '../report';
import type { Terminal } from '../terminal';

interface Options extends ReadingOptions, ReportOptions, Pick<OpenOptions, 'base'> {
  strict?: boolean;
}

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('check'))
    .description('check files, folders and archives; a pack or mod as a whole, and a file inside one in its context')
    .argument('<path...>')
    .addOption(baseOption())
    .option('--strict', 'fail on warnings too')
    .option('--verbose', 'show every note and every repeat of a warning')
    .addOption(formatOption('sarif', 'github'))
    .addHelpText(
      'after',
      examples(
        'fl check my-pack',
        'fl check my-mod --base sots.gob --strict',
        "fl check 'weapons/*.toml' --format json",
      ),
    )
    .action(async (patterns: string[], options: Options) => {
      const paths = await expandGlobs(patterns);
      const sources = await Promise.all(
        paths.map((path) => (path === '-' ? openArgument(path, terminal, options) : path)),
      );
      const result = await checkPaths(sources, { ...options, onProgress: terminal.progress('Reading') });
      printReport(terminal, result, options);
      if (result.diagnostics.some(({ severity }) => severity === 'error' || (options.strict && severity === 'warning')))
        terminal.status = 1;
      else if (result.documents.size === 0 && result.diagnostics.length === 0) {
        terminal.note('fl: nothing there is in a format that fl recognises.');
        terminal.status = 2;
      }
    });
}
