import { counted } from '@fl/core/internal';
import { type ExtractOptions, planExtraction } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples } from '../help';
import { formatOption, limitOption, openArgument } from '../options';
import type { Terminal } from '../terminal';

export function register(program: Command, terminal: Terminal): void {
  program
    .command('extract')
    .summary('extract files from a zip, GOB or LAB archive')
    .description('Extract files from a zip, GOB or LAB archive.')
    .argument('<archive>', 'an archive, or - for standard input; it can be inside another archive')
    .argument('<folder>', 'the folder to write the files to')
    .argument('[names...]', 'the files and folders to extract, in upper or lower case; all by default')
    .option('--onto <original>', 'write the files into a copy of this folder, which can be the output folder itself')
    .option('--force', 'replace existing files')
    .addOption(dryRunOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl extract level.gob level',
        'fl extract sots.gob base Weapons TechTree',
        'fl extract levels.zip/base.gob . SECBASE.LEV',
      ),
    )
    .action(async (input: string, folder: string, only: string[], options: ExtractOptions & WritingOptions) => {
      const source = input === '-' ? await openArgument(input, terminal, options) : input;
      const { plan, diff, noteChanges } = await carryOut(terminal, options, () =>
        planExtraction(source, folder, { ...options, only }),
      );
      const { writes, diagnostics, files } = plan;
      if (diagnostics.some(({ severity }) => severity === 'error')) terminal.status = 1;
      if (options.format === 'json')
        return terminal.printJson({ files, written: writes.map(({ path }) => path), diagnostics, diff });
      for (const diagnostic of diagnostics) terminal.show(diagnostic, undefined, 'stderr');
      noteChanges();
      terminal.note(`${options.dryRun ? 'Would extract' : 'Extracted'} ${counted(files.length, 'file')} to ${folder}.`);
    });
}
