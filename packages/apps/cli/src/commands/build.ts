import { counted } from '@fl/core/internal';
import { type BuildOptions, planBuild, rememberBuild } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { printBuild } from '../build-report';
import { type CacheOptions, cacheOption, codeVersionFor } from '../cache-option';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples } from '../help';
import { baseOption, formatOption, limitOption } from '../options';
import type { Terminal } from '../terminal';

type Options = BuildOptions & CacheOptions & WritingOptions & { output: string; verbose?: boolean };

export function register(program: Command, terminal: Terminal): void {
  program
    .command('build')
    .summary('check a mod and pack it for players')
    .description('Build what players install. fl checks the project, then packs the files that the game loads.')
    .argument('<project>', 'the top folder of a pack, mod or level')
    .requiredOption(
      '-o, --output <path>',
      "where to write the build: a folder, a .zip, a .tar.gz, or the game's own .gob or .lab format",
    )
    .addOption(baseOption())
    .option('--baseline <file>', 'ignore the known problems that are listed in this file')
    .option('--strict', 'write nothing if there are warnings')
    .option('--force', 'replace files in the output even if they are not from a build of this project')
    .option('--verbose', 'list every file that is left out, and show every warning')
    .addOption(dryRunOption())
    .addOption(cacheOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl build my-pack -o my-pack.zip',
        'fl build my-pack -o path/to/game/mods',
        'fl build my-mod -o my-mod.gob --base sots.gob',
      ),
    )
    .action(async (project: string, options: Options) => {
      const progress = { onProgress: terminal.progress('Checking'), onTextureProgress: terminal.progress('Textures') };
      const { plan, diff, noteChanges } = await carryOut(terminal, options, () =>
        planBuild(project, options.output, { ...options, ...progress, codeVersion: codeVersionFor(options) }),
      );
      if (!options.dryRun) rememberBuild(plan);
      const { output, files, made, leftOut, notes, diagnostics, writes } = plan;
      if (options.format === 'json') {
        const written = writes.filter(({ bytes }) => bytes).map(({ path }) => path);
        const deleted = writes.filter(({ bytes }) => !bytes).map(({ path }) => path);
        return terminal.printJson({ output, files, made, leftOut, written, deleted, notes, diagnostics, diff });
      }
      printBuild(terminal, plan, options);
      noteChanges();
      const tally = `${counted(files.length, 'file')}, ${leftOut.length} left out`;
      if (writes.length === 0) terminal.note(`${output} is up to date: ${tally}.`);
      else terminal.note(`${options.dryRun ? 'Would build' : 'Built'} ${output}: ${tally}.`);
    });
}
