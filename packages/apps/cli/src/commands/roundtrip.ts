import { printable } from '@fl/core/format';
import { counted } from '@fl/core/internal';
import { expandGlobs, type OpenOptions } from '@fl/toolkit/node';
import { type RoundtripReport, roundtripPaths } from '@fl/toolkit/node/roundtrip';
import type { Command } from 'commander';
import { examples } from '../help';
import { formatOption, threadsOption, withReading } from '../options';
import type { Terminal } from '../terminal';

type FileRefusal = RoundtripReport['refusals'][number];

/** One line for each reason, with its first case. A value that no file can hold says nothing about the user's files. */
function describeRefusals(refusals: readonly FileRefusal[]): string[] {
  if (refusals.length === 0) return [];
  const notable = refusals.filter(({ isWritable }) => isWritable !== false);
  const byReason = new Map<string, { first: FileRefusal; others: number }>();
  for (const refusal of notable) {
    const reason = refusal.reason.replace(/"(\\.|[^"\\])*"|\d+/g, '');
    const group = byReason.get(reason);
    if (group) group.others++;
    else byReason.set(reason, { first: refusal, others: 0 });
  }
  const lines = Array.from(byReason.values(), ({ first, others }) => {
    const more = others > 0 ? ` (and ${others} more)` : '';
    return `${first.file}: ${first.edit} was refused: ${first.reason}${more}`;
  });
  const impossible = refusals.length - notable.length;
  const verb = refusals.length === 1 ? 'was' : 'were';
  const why = impossible > 0 ? ` ${impossible} of them asked for something that the format cannot store.` : '';
  return [...lines, `${counted(refusals.length, 'trial edit')} ${verb} refused. A refused edit loses no data.${why}`];
}

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('roundtrip'))
    .summary('test that fl reads and writes your files without loss')
    .description('Test that fl reads, edits and writes your files without losing anything. No file is changed.')
    .argument('<path...>', 'files, folders, archives or glob patterns')
    .addOption(threadsOption())
    .addOption(formatOption())
    .addHelpText('after', examples('fl roundtrip my-pack', 'fl roundtrip level.gob'))
    .action(async (patterns: string[], options: OpenOptions & { format: string }) => {
      const paths = await expandGlobs(patterns, options);
      const report = await roundtripPaths(paths, { ...options, onProgress: terminal.progress('Testing') });
      const { unrecognised, failures, unopened, refusals, ...totals } = report;

      if (failures.length + unopened.length > 0) terminal.status = 1;
      if (options.format === 'json') {
        terminal.printJson({
          ...totals,
          unrecognised: unrecognised.length,
          failures,
          ...(unopened.length > 0 && { unopened }),
          refused: refusals.length,
          refusals,
        });
        return;
      }
      for (const line of describeRefusals(refusals)) terminal.print(printable(line));
      for (const { file, message } of [...unopened, ...failures]) terminal.print(printable(`${file}: ${message}`));
      terminal.print(
        `${totals.files - failures.length} of ${counted(totals.files, 'file')} came back byte for byte. ` +
          `${totals.fresh} were also rebuilt from their values and read back, and ${counted(totals.edits, 'trial edit')} changed nothing else.`,
      );
      if (unrecognised.length > 0) terminal.print(`${counted(unrecognised.length, 'file')} not recognised.`);
    });
}
