import type { PluginOptions } from '@fl/toolkit';
import { UsageError } from '@fl/toolkit';
import type { Command } from 'commander';
import { examples } from '../options';

const OTHER_TRANSPORT = /^--(node-ipc|pipe|socket|port)(=|$)/;

export function register(program: Command): void {
  program
    .command('lsp')
    .description('start the language server, for an editor to talk to')
    .option('--stdio', 'talk over standard input and output, which is the default and the only way')
    // Editors add flags of their own. The server reads --clientProcessId by itself, and ends when that process does.
    .allowUnknownOption()
    .allowExcessArguments()
    .addHelpText('after', examples('fl lsp --stdio'))
    .action(async ({ plugins }: PluginOptions, { args }: Command) => {
      const transport = args.find((arg) => OTHER_TRANSPORT.test(arg));
      if (transport) throw new UsageError(`The language server has no ${transport}. Have the editor use --stdio.`);
      const { startServer } = await import('@fl/language-server');
      startServer(process.stdin, process.stdout, { plugins });
    });
}
