import { randomInt } from 'node:crypto';
import { findFormat } from '@fl/toolkit';
import type { GenerateOptions } from '@fl/toolkit/generate';
import type { Command } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples, formatOption, numberFrom } from '../options';
import { count, type Terminal } from '../terminal';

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
    .description('make up valid files of a format, as seeds for a fuzzer or tests for a parser')
    .argument('<format>', 'the id of a format; fl schema lists them')
    .requiredOption('-o, --output <folder>', 'where the files go')
    .option('-n, --count <n>', 'how many files', numberFrom(1, MOST_FILES, { isWhole: true }), 10)
    .option(
      '--seed <s>',
      'the same seed gives the same files; random by default',
      numberFrom(0, LARGEST_SEED, { isWhole: true }),
    )
    .option('--values', "also write each file's value as JSON, or with --broken its errors")
    .option('--broken', 'make near misses: valid files with one small change that is an error')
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
      const files = count(options.count, `${options.broken ? 'broken' : 'valid'} ${id} file`);
      terminal.note(`${options.dryRun ? 'Would generate' : 'Generated'} ${files} in ${output}, with --seed ${seed}.`);
    });
}
