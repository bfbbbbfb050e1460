import { prepareRename } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples } from '../help';
import { type RefactoringOptions, refactor, withRefactoring } from '../refactoring';
import type { Terminal } from '../terminal';

export function register(program: Command, terminal: Terminal): void {
  withRefactoring(program.command('rename'))
    .summary('rename an id or asset everywhere it is used')
    .description(
      'Rename an id or asset everywhere it is used. Files, manifest lines and strings that are named after it are renamed too.',
    )
    .addHelpText(
      'after',
      examples(
        'fl rename my-pack demo:hawk demo:kite --dry-run',
        'fl rename my-pack hawk/hawk kite/kite --kind mesh',
        'fl rename my-pack battery ridge_sam --in missions/patrol.yaml',
        'fl rename my-mod WEP_Slug WEP_Rail --base sots.gob',
      ),
    )
    .action(async (root: string, old: string, to: string, options: RefactoringOptions) => {
      const onProgress = terminal.progress('Reading');
      await refactor(terminal, () => prepareRename(root, old, to, { ...options, onProgress }), options);
    });
}
