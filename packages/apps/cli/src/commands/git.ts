import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { type GitSetupOptions, planGitSetup } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples } from '../help';
import { formatOption } from '../options';
import type { Terminal } from '../terminal';

/** For the shell that git runs a driver in, which is `sh` on Windows too. */
function shellPath(path: string): string {
  const slashed = process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
  return `'${slashed.replaceAll("'", "'\\''")}'`;
}

/** `fl` if that name permanently resolves to this program. Otherwise, the full paths that started it. */
function ownCommand(): string {
  const script = realpathSync(process.argv[1] ?? process.execPath);
  // npm and npx put such folders on the path only while they run.
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'));
  const found = folders.map((folder) => join(folder, 'fl')).find((path) => existsSync(path));
  if (found && realpathSync(found) === script) return 'fl';
  return [...new Set([realpathSync(process.execPath), script])].map(shellPath).join(' ');
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('git')
    .summary('make git use fl to merge and compare game data')
    .description('Make git use fl to merge and compare game data.')
    .command('setup')
    .summary('set fl as the merge and diff driver of a repository')
    .description('Set fl as the merge and diff driver of a git repository, for every kind of file that fl reads.')
    .argument('[folder]', 'a folder in the repository', '.')
    .option('--local', 'list the file patterns in .git/info/attributes, and do not change .gitattributes')
    .option('--command <command>', 'the command that git uses to run fl; by default, the one that you used now')
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText('after', examples('fl git setup', 'fl git setup my-mod --local --dry-run'))
    .action(async (folder: string, options: Partial<GitSetupOptions> & WritingOptions) => {
      const { plugin = [] } = program.opts<{ plugin?: string[] }>();
      const plugins = plugin.map((path) => `--plugin ${shellPath(resolve(path))}`);
      const command = [options.command ?? ownCommand(), ...plugins].join(' ');
      const { plan, diff, noteChanges } = await carryOut(terminal, options, () =>
        planGitSetup(folder, { ...options, command }),
      );
      noteChanges();
      if (options.format === 'json') terminal.printJson({ written: plan.writes.map(({ path }) => path), diff });
      else if (plan.writes.length === 0) terminal.note('Git already uses fl here.');
      else if (!options.dryRun) terminal.note('Git now merges and compares with fl. Run this once in every clone.');
    });
}
