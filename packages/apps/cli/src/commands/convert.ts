import type { Document } from '@fl/core';
import { type ConversionPlan, type ConvertOptions, planConversion, rememberApplied } from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { mentionNewErrors } from '../file-errors';
import { examples } from '../help';
import {
  baseOption,
  formatOption,
  openArgument,
  type ReadingOptions,
  renumberOption,
  threadsOption,
  withReading,
} from '../options';
import { withTableOptions } from '../query-options';
import { showSheetImport } from '../sheet-import';
import type { Terminal } from '../terminal';

type Options = ConvertOptions & ReadingOptions & WritingOptions & { format: string };

/** Each document with what its file was before: itself if it was only read, and nothing if the file is new. */
function withOriginals({ documents, writes }: ConversionPlan): [string, Document, Document | undefined][] {
  const byBytes = new Map(writes.map((write) => [write.bytes, write]));
  return [...documents].map(([path, document]) => {
    const write = byBytes.get(document.bytes());
    if (!write || document.ok) return [path, document, document];
    const { expected } = write;
    const original = typeof expected === 'object' ? document.format.parse(expected, { path }) : undefined;
    return [path, document, original];
  });
}

export function register(program: Command, terminal: Terminal): void {
  const command = withReading(program.command('convert'))
    .summary('convert to and from JSON, YAML, spreadsheets and more')
    .description('Convert a file or folder to JSON, YAML or a spreadsheet (CSV, .xlsx) and back, or to another format.')
    .argument('<input>', 'a file, folder or archive, or - for standard input')
    .argument('<output>', 'a file or folder, or - for standard output')
    .option(
      '--to <format>',
      "the output format, if the output's name does not show it: json, yaml, csv, xlsx or a format id",
    )
    .option('--onto <original>', 'write the values into a copy of the original, and keep everything else in it')
    .option('--resolved', 'write the values as the game sees them, with defaults filled in and in SI units')
    .option('--variant <name>', 'when converting an entity to .glb, the variant to use (default: the first)')
    .addOption(
      new Option(
        '--map <kind>',
        'when converting to .ktx2, the kind of texture, if the file names do not show it',
      ).choices(['diffuse', 'normal', 'orm', 'emissive', 'satellite']),
    )
    .option('--lossy', 'convert even if the output format cannot store everything')
    .option('--prune', 'with --onto and a folder, delete each game file whose exported JSON or YAML you deleted')
    .addOption(renumberOption())
    .option('--force', 'replace game files and edited exports; accept outdated JSON, and edits that add an error')
    .addOption(dryRunOption())
    .addOption(baseOption())
    .addOption(threadsOption())
    .addOption(formatOption());
  withTableOptions(command)
    .addHelpText(
      'after',
      examples(
        'fl convert weapons/dart.toml dart.json',
        'fl convert dart.json weapons/dart.toml --onto weapons/dart.toml',
        'fl convert my-pack json && fl convert json my-pack --onto my-pack',
        'fl convert Weapons weapons.csv',
        "fl convert TechTree techs.xlsx --rows 'tech[*].allows[*]' --columns parent.name,to,rp",
        'fl convert weapons.csv Weapons --onto Weapons',
        'fl convert level.gob level.tfem',
        'fl convert level.gob level.glb --base DARK',
        'fl convert jet_orm.png jet_orm.ktx2',
        'fl convert ship.blend ship.glb --variant tug',
      ),
    )
    .action(async (input: string, output: string, options: Options) => {
      const source = input === '-' ? await openArgument(input, terminal, options) : input;
      const { plan, diff, noteChanges } = await carryOut(terminal, options, () =>
        planConversion(source, output, options),
      );
      const { writes, documents, diagnostics, notes, hasOwnErrors, sheet } = plan;
      if (!options.dryRun) rememberApplied(plan);

      const isComplete = mentionNewErrors(terminal, withOriginals(plan)) || plan.carriesUnread;
      for (const diagnostic of diagnostics) terminal.show(diagnostic, documents.get(diagnostic.file), 'stderr');
      if (sheet) showSheetImport(terminal, sheet, options.format);
      for (const note of notes) terminal.note(note);
      noteChanges();
      if (hasOwnErrors || (!isComplete && options.onto === undefined && !options.lossy)) terminal.status = 1;
      if (options.format === 'json' && output !== '-') {
        const pathsOf = (isWritten: boolean): string[] =>
          writes.filter(({ bytes }) => !!bytes === isWritten).map(({ path }) => path);
        terminal.printJson({ written: pathsOf(true), deleted: pathsOf(false), diagnostics, diff, ...sheet });
      }
    });
}
