import { toJson } from '@fl/core';
import { printable, show } from '@fl/core/format';
import type { OracleOptions } from '@fl/toolkit/node/fuzz';
import type { Command } from 'commander';
import { withComparing } from '../comparing';
import { examples, formatOption, withReading } from '../options';
import { count, type Terminal } from '../terminal';

/** A reference of another shape differs in every value, and the first few of a file show that. */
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
    if (earlier === MOST_SHOWN_FOR_A_FILE) terminal.print(printable(`${file}: more differ. --format json lists all.`));
  }
  for (const { file, message } of problems) terminal.print(printable(`${file}: ${message}`));
  const found = differences.length > 0 ? count(differences.length, 'difference') : 'No difference';
  terminal.print(`${found} in ${count(values, 'value')} of ${count(files, 'file')}.`);
  if (unpaired > 0) terminal.note(`${count(unpaired, 'other file')} had no reference, or no known format.`);
}

export function register(program: Command, terminal: Terminal): void {
  withComparing(withReading(program.command('oracle')))
    .description('hold files against reference JSON of your own, value by value')
    .argument('<folder>', 'files, each with a.toml.json or a.json beside it')
    .option('--references <folder>', 'the JSON is in this folder, under the same paths')
    .addOption(formatOption())
    .addHelpText('after', examples('fl oracle cases', 'fl oracle my-pack --references dumps --resolved --subset'))
    .action((folder: string, options: OracleOptions & { format: string }) => oracle(folder, options, terminal));
}
