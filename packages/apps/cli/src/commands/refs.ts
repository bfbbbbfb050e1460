import { counted, printable } from '@fl/core/internal';
import { UsageError } from '@fl/toolkit';
import { type NameOptions, type NameReport, reportName, reportUnused } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples } from '../help';
import { baseOption, formatOption, limitOption } from '../options';
import { describePlace } from '../places';
import type { Terminal } from '../terminal';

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
  terminal.print(`${bold(printable(`${kind} ${name}`))}: ${state}${counted(used.length, 'use')}${indirect}`);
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
    .summary('show where a name is defined and used')
    .description('Show where an id, tech, string key or asset is defined and used.')
    .argument('<project>', 'a pack or mod; naming a file or folder inside one is the same as using --in')
    .argument('[name]', 'the name to look for; leave it out with --unused')
    .option('--unused', 'list the definitions that nothing refers to')
    .option('--kind <kind>', 'show only names of this kind: entity, mesh, tech, section and so on')
    .option('--in <path>', 'show only names that appear in this file or folder')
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
      const print = options.unused ? printUnused : printUses;
      if (options.format === 'json') terminal.printJson({ names });
      else for (const report of names) print(terminal, report);
      if (options.unused) terminal.note(`Found ${counted(names.length, 'definition')} that nothing refers to.`);
    });
}
