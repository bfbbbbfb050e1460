import { type PluginOptions, UsageError } from '@fl/toolkit';
import type { Command } from 'commander';
import { examples } from '../help';

const OTHER_TRANSPORT = /^--(node-ipc|pipe|socket|port)(=|$)/;

export function register(program: Command): void {
  program
    .command('lsp')
    .summary('start the language server for an editor')
    .description('Start the language server. Your editor runs this command.')
    .option('--stdio', 'use standard input and output; this is the default, and the only transport')
    // Editors add flags of their own. The server reads --clientProcessId by itself, and ends when that process does.
    .allowUnknownOption()
    .allowExcessArguments()
    .addHelpText('after', examples('fl lsp --stdio'))
    .action(async ({ plugins }: PluginOptions, { args }: Command) => {
      const transport = args.find((arg) => OTHER_TRANSPORT.test(arg));
      if (transport)
        throw new UsageError(`The language server does not support ${transport}. Set the editor to use --stdio.`);
      const { startServer } = await import('@fl/language-server');
      startServer(process.stdin, process.stdout, { plugins });
    });
}
