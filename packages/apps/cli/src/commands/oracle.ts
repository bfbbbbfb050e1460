import { toJson } from '@fl/core';
import { printable, show } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import type { OracleOptions } from '@fl/toolkit/node/fuzz';
import type { Command } from 'commander';
import { withComparing } from '../comparing';
import { examples } from '../help';
import { formatOption, withReading } from '../options';
import type { Terminal } from '../terminal';

/** A reference with a different structure differs in every value. The first few are enough to show that. */
const MOST_SHOWN_FOR_A_FILE = 10;

async function oracle(folder: string, options: OracleOptions & { format: string }, terminal: Terminal): Promise<void> {
  const { compareWithReferences } = await import('@fl/toolkit/node/fuzz');
  const report = await compareWithReferences(folder, options);
  const { files, values, differences, problems, unpaired } = report;
  if (differences.length + problems.length > 0) terminal.status = 1;
  if (options.format === 'json') return terminal.printJson(toJson(report));

  const shown = new Map<string, number>();
  for (const { file, line, path, fl, reference } of differences) {
    const earlier = shown.get(file) ?? 0;
    shown.set(file, earlier + 1);
    const place = `${file}${line === undefined ? '' : `:${line}`}: ${path || 'the file'}`;
    if (earlier < MOST_SHOWN_FOR_A_FILE)
      terminal.print(printable(`${place}: fl reads ${show(fl)}, and the reference has ${show(reference)}.`));
    if (earlier === MOST_SHOWN_FOR_A_FILE)
      terminal.print(printable(`${file}: more values differ. Use --format json to list them all.`));
  }
  for (const { file, message } of problems) terminal.print(printable(`${file}: ${message}`));
  const found = differences.length > 0 ? counted(differences.length, 'difference') : 'No differences';
  terminal.print(`${found} in ${counted(values, 'value')} of ${counted(files, 'file')}.`);
  if (unpaired > 0)
    terminal.note(`${counted(unpaired, 'other file')} had no reference JSON, or had an unknown format.`);
}

export function register(program: Command, terminal: Terminal): void {
  withComparing(withReading(program.command('oracle')))
    .summary("compare fl's values with your own reference JSON")
    .description('Compare the values that fl reads from files with your own reference JSON.')
    .argument('<folder>', 'a folder of game files; the reference for a.toml is a.toml.json or a.json, next to it')
    .option('--references <folder>', 'look for the JSON in this folder instead, under the same relative paths')
    .addOption(formatOption())
    .addHelpText('after', examples('fl oracle cases', 'fl oracle my-pack --references dumps --resolved --subset'))
    .action((folder: string, options: OracleOptions & { format: string }) => oracle(folder, options, terminal));
}
