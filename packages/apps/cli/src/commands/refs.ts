import { printable } from '@fl/core/internal';
import { UsageError } from '@fl/toolkit';
import { type NameOptions, type NameReport, reportName, reportUnused } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { baseOption, examples, formatOption, limitOption } from '../options';
import { describePlace } from '../places';
import { count, type Terminal } from '../terminal';

interface Options extends NameOptions {
  unused?: boolean;
  format: string;
}

function printUses(terminal: Terminal, { kind, name, definitions, references, mentions }: NameReport): void {
  const { bold, dim } = terminal.colours;
  const state = definitions.length > 0 ? '' : 'not defined here, ';
  const used = references.filter(({ through }) => through === undefined);
  const group = references.filter(({ through }) => through !== undefined);
  const indirect = group.length > 0 ? `, and ${group.length} through a group` : '';
  terminal.print(`${bold(printable(`${kind} ${name}`))}: ${state}${count(used.length, 'use')}${indirect}`);
  for (const [role, places] of Object.entries({ defined: definitions, used, group, unsure: mentions })) {
    for (const place of places) {
      const excerpt = place.excerpt ? `  ${dim(printable(place.excerpt))}` : '';
      terminal.print(`  ${role.padEnd(7)}  ${describePlace(place)}${excerpt}`);
    }
  }
}

function printUnused(terminal: Terminal, { kind, name, definitions, mentions: [mention] }: NameReport): void {
  const doubt = mention ? `  (but see ${describePlace(mention)})` : '';
  terminal.print(`${definitions.map(describePlace)}  ${printable(`${kind} ${name}`)}${doubt}`);
}

export function register(program: Command, terminal: Terminal): void {
  program
    .command('refs')
    .description('show where an id, tech, string key or asset is defined and used')
    .argument('<root>', 'a pack or mod; a file or folder in one counts as --in')
    .argument('[name]')
    .option('--unused', 'list what nothing names, in place of NAME')
    .option('--kind <kind>', 'only names of this kind: entity, mesh, tech, section and so on')
    .option('--in <path>', 'only names that occur in this file or folder')
    .addOption(baseOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl refs my-pack demo:dart',
        'fl refs my-mod WEP_Slug --base sots.gob --format json',
        'fl refs my-pack --unused --kind sensor',
      ),
    )
    .action(async (root: string, name: string | undefined, given: Options) => {
      if ((name === undefined) !== Boolean(given.unused)) throw new UsageError('Give either a NAME or --unused.');
      const options = { ...given, onProgress: terminal.progress('Reading') };
      const names = await (name === undefined ? reportUnused(root, options) : reportName(root, name, options));
      if (options.format === 'json') terminal.printJson({ names });
      else for (const report of names) (options.unused ? printUnused : printUses)(terminal, report);
      if (options.unused) terminal.note(`${count(names.length, 'definition')} that nothing names.`);
    });
}
