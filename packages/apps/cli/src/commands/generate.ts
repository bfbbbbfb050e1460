import { randomInt } from 'node:crypto';
import { counted } from '@fl/core/internal';
import { findFormat } from '@fl/toolkit';
import type { GenerateOptions } from '@fl/toolkit/generate';
import type { Command } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples } from '../help';
import { formatOption, numberFrom } from '../options';
import type { Terminal } from '../terminal';

/** All files are held in memory until they can be written together. */
const MOST_FILES = 9999;
const LARGEST_SEED = 2 ** 31 - 1;

interface Options extends Omit<GenerateOptions, 'seed'>, WritingOptions {
  output: string;
  seed?: number;
  force?: boolean;
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('generate')
    .summary('generate random test files in a format')
    .description('Generate random valid files in a format, as seeds for a fuzzer or as tests for a parser.')
    .argument('<format>', 'a format id; fl schema lists them')
    .requiredOption('-o, --output <folder>', 'the folder to write the files to')
    .option('-n, --count <n>', 'how many files to generate', numberFrom(1, MOST_FILES, { isWhole: true }), 10)
    .option(
      '--seed <n>',
      'the same seed gives the same files; random by default',
      numberFrom(0, LARGEST_SEED, { isWhole: true }),
    )
    .option('--values', "also write each file's value as JSON; with --broken, write its errors instead")
    .option('--broken', 'generate invalid files: each is a valid file with one small mistake added')
    .option('--force', 'replace existing files')
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl generate tfem -n 100 --seed 1 -o seeds',
        'fl generate weapon-def --values -o cases',
        'fl generate sots-tech-tree --broken -o rejects',
      ),
    )
    .action(async (id: string, { output, seed = randomInt(LARGEST_SEED), ...options }: Options) => {
      const format = await findFormat(id, options);
      // Loaded here, so that the help does not wait for fast-check.
      const { planGeneration } = await import('@fl/toolkit/node/generate');
      const { plan, diff, noteChanges } = await carryOut(terminal, options, () =>
        planGeneration(format, output, { ...options, seed }),
      );
      if (options.format === 'json')
        return terminal.printJson({ seed, written: plan.writes.map(({ path }) => path), diff });
      noteChanges();
      const files = counted(options.count, `${options.broken ? 'broken' : 'valid'} ${id} file`);
      terminal.note(`${options.dryRun ? 'Would generate' : 'Generated'} ${files} in ${output}, with --seed ${seed}.`);
    });
}
