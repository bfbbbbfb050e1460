import type { Document } from '@fl/core';
import { type ConversionPlan, type ConvertOptions, planConversion, rememberApplied } from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { mentionNewErrors } from '../asides';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import {
  baseOption,
  examples,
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
    .description('convert a file or folder to JSON, YAML or a sheet (CSV, .xlsx) and back, or to another format')
    .argument('<in>', 'a file, folder or archive, or - for standard input')
    .argument('<out>', 'a file or folder, or - for standard output')
    .option('--to <format>', "json, yaml, csv, xlsx or a format's id, where the output's name does not say")
    .option('--onto <original>', 'write the values into a copy of the original, so that only what changed differs')
    .option('--resolved', 'give what the game sees: defaults filled in, SI units')
    .option('--variant <name>', 'for a .glb of an entity: the variant to assemble (default: the first)')
    .addOption(
      new Option('--map <kind>', "for a .ktx2: what the picture holds, where the files' names do not say").choices([
        'diffuse',
        'normal',
        'orm',
        'emissive',
        'satellite',
      ]),
    )
    .option('--lossy', 'accept losing what the output cannot hold')
    .option('--prune', 'with --onto a folder, delete the files whose documents were deleted since the export')
    .addOption(renumberOption())
    .option('--force', 'replace game files and edited documents; accept stale JSON, and edits that add an error')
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
