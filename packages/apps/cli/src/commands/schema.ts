import { allFormats, findFormat, jsonSchema, type PluginOptions } from '@fl/toolkit';
import type { Command } from 'commander';
import { examples } from '../help';
import { formatOption } from '../options';
import type { Terminal } from '../terminal';

export function register(program: Command, terminal: Terminal): void {
  program
    .command('schema')
    .summary('print the JSON Schema of a format, or list the formats')
    .description('Print the JSON Schema of a format. Without an argument, list the formats.')
    .argument('[format]', 'a format id; leave it out to list all formats')
    .addOption(formatOption())
    .addHelpText('after', examples('fl schema', 'fl schema weapon-def > weapon.schema.json'))
    .action(async (wanted: string | undefined, options: PluginOptions & { format: string }) => {
      if (wanted !== undefined) {
        terminal.printJson(await jsonSchema(await findFormat(wanted, options)));
        return;
      }
      const formats = (await allFormats(options)).map(({ id, title, extensions, schema }) => ({
        id,
        title,
        extensions,
        hasSchema: !!schema,
      }));
      const width = Math.max(...formats.map(({ id }) => id.length));
      if (options.format === 'json') terminal.printJson(formats);
      else
        terminal.print(
          formats
            .map(({ id, title, extensions }) => `${id.padEnd(width)}  ${title} (${extensions.join(' ')})`)
            .join('\n'),
        );
    });
}
