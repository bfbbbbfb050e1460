import { resolve } from 'node:path';
import { printable } from '@fl/core/internal';
import type { NextStep } from '@fl/core/plugin';
import { UsageError } from '@fl/toolkit';
import { allSamples } from '@fl/toolkit/internal';
import { type NewProjectOptions, planNewProject } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples } from '../help';
import { baseOption, formatOption } from '../options';
import type { Terminal } from '../terminal';

type Options = NewProjectOptions & WritingOptions;

/** Double quotes work in cmd.exe too. */
const quoted = (word: string): string => (/^[\w./:=+\\-]+$/.test(word) ? word : `"${word}"`);

async function listGames(terminal: Terminal, options: Options): Promise<void> {
  const games = (await allSamples(options)).map(({ id, title }) => ({ id, title }));
  if (options.format === 'json') return terminal.printJson({ games });
  const width = Math.max(...games.map(({ id }) => id.length));
  for (const { id, title } of games) terminal.print(printable(`${id.padEnd(width)}  ${title}`));
  terminal.note('To create a project, run: fl new GAME FOLDER');
}

function printSteps(terminal: Terminal, folder: string, steps: readonly NextStep[], plugins: readonly string[]): void {
  const say = (line: string): void => terminal.print(printable(line));
  const pluginArguments = plugins.flatMap((path) => ['--plugin', resolve(path)]);
  say('Next:');
  if (resolve(folder) !== resolve('.')) {
    say('  Go to the new folder.');
    say(`    cd ${quoted(folder)}`);
  }
  for (const { purpose, command } of steps) {
    say(`  ${purpose}`);
    if (command) say(`    fl ${[...command, ...pluginArguments].map(quoted).join(' ')}`);
  }
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('new')
    .summary('create a small pack, mod or level to start from')
    .description('Create a small pack, mod or level, with comments that explain it. Without arguments, list the games.')
    .argument('[game]', 'fighters-legacy, sots, dark-forces, enigma, or a game from a plug-in')
    .argument('[folder]', 'a new or empty folder; the project is named after it')
    .addOption(baseOption())
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText('after', examples('fl new fighters-legacy my-pack', 'fl new sots my-mod --base sots.gob'))
    .action(async (game: string | undefined, folder: string | undefined, options: Options) => {
      if (game === undefined) return listGames(terminal, options);
      if (folder === undefined) throw new UsageError('Name a game and a folder, as in: fl new fighters-legacy my-pack');
      const { plan, noteChanges } = await carryOut(terminal, { ...options, output: folder }, () =>
        planNewProject(game, folder, options),
      );
      const { writes, title, nextSteps } = plan;
      noteChanges();
      if (options.format === 'json') return terminal.printJson({ written: writes.map(({ path }) => path), nextSteps });
      if (options.dryRun) return;
      terminal.note(`Created ${folder}: ${title}.`);
      printSteps(terminal, folder, nextSteps, program.opts<{ plugin?: string[] }>().plugin ?? []);
    });
}
