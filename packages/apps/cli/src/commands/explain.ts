import { allCodes, explain, type PluginOptions } from '@fl/toolkit';
import type { Command } from 'commander';
import { examples } from '../help';
import { formatOption } from '../options';
import { safeLines, type Terminal } from '../terminal';

function indented(text: string): string {
  return safeLines(text).replace(/^(?=.)/gm, '  ');
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('explain')
    .summary('explain a problem code, with examples')
    .description('Explain a problem code, with a bad and a good example.')
    .argument('[code]', 'a code from a message, such as weapon/range-conflict; leave it out to list all codes')
    .addOption(formatOption())
    .addHelpText('after', examples('fl explain weapon/range-conflict'))
    .action(async (code: string | undefined, options: PluginOptions & { format: string }) => {
      const { format } = options;
      if (code === undefined) {
        const codes = (await allCodes(options)).map(({ code, explanation: { severity, meaning } }) => ({
          code,
          severity,
          meaning,
        }));
        if (format === 'json') terminal.printJson(codes);
        else terminal.print(codes.map((entry) => `${entry.severity.padEnd(7)} ${entry.code}`).join('\n'));
        return;
      }
      const explained = await explain(code, options);
      const { severity, meaning, bad, good } = explained;
      const { bold, red, green } = terminal.colours;
      if (format === 'json') terminal.printJson(explained);
      else
        terminal.print(
          `${bold(code)} (${severity})\n\n${meaning}\n\n${red('Bad:')}\n${indented(bad)}\n\n${green('Good:')}\n${indented(good)}`,
        );
    });
}
