import { prepareCopy } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples } from '../help';
import { type RefactoringOptions, refactor, withRefactoring } from '../refactoring';
import type { Terminal } from '../terminal';

export function register(program: Command, terminal: Terminal): void {
  withRefactoring(program.command('copy'))
    .summary('copy a weapon, tech or other item under a new name')
    .description(
      'Copy a weapon, section, tech, entity or mission under a new name, with its comments, manifest line and strings.',
    )
    .option('--deep', "also copy its parts, such as an aircraft's flight model, meshes, weapons and sensors")
    .addHelpText(
      'after',
      examples(
        'fl copy my-pack demo:dart demo:javelin',
        'fl copy my-pack demo:hawk demo:kite --deep',
        'fl copy my-mod DEPicket DESentry --in Species/Human --dry-run',
        'fl copy my-mod bal_gauss bal_rail --base sots.gob',
      ),
    )
    .action(async (root: string, old: string, to: string, options: RefactoringOptions & { deep?: boolean }) => {
      const onProgress = terminal.progress('Reading');
      await refactor(terminal, () => prepareCopy(root, old, to, { ...options, onProgress }), options);
    });
}
