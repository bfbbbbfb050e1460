import { counted } from '@fl/core/internal';
import { type PackOptions, planPacking } from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples } from '../help';
import { formatOption, limitOption } from '../options';
import type { Terminal } from '../terminal';

const MOST_HIDDEN_NAMED = 10;

function hiddenFilesWarning(hidden: readonly string[]): string {
  // A hidden folder is named once, instead of each file in it.
  const names = [...new Set(hidden.map((path) => /^(?:.*?\/)??\.[^/]*\/?/s.exec(path)?.[0] ?? path))];
  const more = names.length > MOST_HIDDEN_NAMED ? ` and ${names.length - MOST_HIDDEN_NAMED} more` : '';
  const listed = names.slice(0, MOST_HIDDEN_NAMED).join(', ') + more;
  return `warning: The archive includes ${counted(hidden.length, 'hidden file')}, which may be private: ${listed}. To ship only what the game loads, use fl build.`;
}

export function register(program: Command, terminal: Terminal): void {
  const kinds = new Option(
    '--to <kind>',
    'the kind of archive: zip for a Sword of the Stars .gob, gob for Dark Forces, lab for Outlaws',
  );
  program
    .command('pack')
    .summary('pack a folder into a zip, GOB or LAB archive')
    .description("Pack all of a folder's files into a zip, GOB or LAB archive.")
    .argument('<folder>', 'a folder, or another archive')
    .argument('<archive>', 'the file to write, or - for standard output')
    .addOption(kinds.choices(['zip', 'gob', 'lab']))
    .option('--onto <original>', 'write the files into a copy of this archive, and keep everything else in it')
    .option('--prune', 'with --onto, remove files from the archive that are not in the folder')
    .option('--force', 'replace an existing file; allow --prune even if the archive does not seem to match the folder')
    .addOption(dryRunOption())
    .addOption(limitOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl pack my-mod my-mod.gob --to zip',
        'fl pack level level.gob --to gob',
        'fl pack level level.gob --onto level.gob',
      ),
    )
    .action(async (folder: string, output: string, options: PackOptions & WritingOptions) => {
      const { plan, noteChanges } = await carryOut(terminal, options, () => planPacking(folder, output, options));
      const { writes, diagnostics, files, pruned, hidden } = plan;
      if (hidden) terminal.note(hiddenFilesWarning(hidden));
      if (options.format === 'json' && output !== '-')
        return terminal.printJson({ files, written: writes.map(({ path }) => path), pruned, hidden, diagnostics });
      for (const diagnostic of diagnostics)
        if (diagnostic.severity !== 'info') terminal.show(diagnostic, undefined, 'stderr');
      for (const entry of pruned ?? []) terminal.note(`prune   ${entry}`);
      noteChanges();
      if (writes.length === 0) terminal.note(`${output} already contains these files.`);
      else
        terminal.note(`${options.dryRun ? 'Would pack' : 'Packed'} ${counted(files.length, 'file')} into ${output}.`);
    });
}
