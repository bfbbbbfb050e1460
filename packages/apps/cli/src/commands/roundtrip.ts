import { printable } from '@fl/core/format';
import { checkLaws, LawViolation, type Refusal } from '@fl/testing/laws';
import { UsageError } from '@fl/toolkit';
import { checkPaths, expandGlobs } from '@fl/toolkit/node';
import type { Command } from 'commander';
import { examples, formatOption, type ReadingOptions, withReading } from '../options';
import { count, type Terminal } from '../terminal';

/** Each trial edit parses the file again, so a large file gets fewer. */
const BYTES_EDITED = 2_000_000;
const MOST_EDITS = 8;
const MOST_REARRANGEMENTS = 6;
/** These keep files from being tried at all. */
const UNOPENED = /^(file\/unreadable|archive\/bad-(gzip|index))$/;

type FileRefusal = Refusal & { file: string };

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
  const why = impossible > 0 ? ` ${impossible} of them asked for something that the format cannot hold.` : '';
  return [...lines, `${count(refusals.length, 'trial edit')} ${verb} refused, which loses nothing.${why}`];
}

export function register(program: Command, terminal: Terminal): void {
  withReading(program.command('roundtrip'))
    .description('prove on your own files that fl loses nothing; writes nothing')
    .argument('<path...>')
    .addOption(formatOption())
    .addHelpText('after', examples('fl roundtrip my-pack', 'fl roundtrip level.gob'))
    .action(async (patterns: string[], options: ReadingOptions & { format: string }) => {
      const { documents, unrecognised, diagnostics } = await checkPaths(await expandGlobs(patterns, options), options);
      const unreadable = diagnostics.filter(({ code, file }) => UNOPENED.test(code) && !documents.has(file));
      if (documents.size + unreadable.length === 0)
        throw new UsageError('Nothing there is in a format that fl recognises.');
      const progress = terminal.progress('Proving');
      const totals = { files: 0, fresh: 0, edits: 0, rearrangements: 0 };
      const refusals: FileRefusal[] = [];
      const failures: { file: string; law: string; message: string }[] = [];
      const unopened = unreadable.map(({ file, message }) => ({ file, message }));
      for (const [file, document] of documents) {
        try {
          const edits = Math.max(1, Math.min(MOST_EDITS, Math.floor(BYTES_EDITED / document.content.length)));
          const report = checkLaws(document.format, document.bytes(), {
            path: document.path,
            limits: options.limits,
            edits,
            rearrangements: Math.min(edits, MOST_REARRANGEMENTS),
          });
          totals.fresh += Number(report.isFreshChecked);
          totals.edits += report.edits + report.rearrangements;
          totals.rearrangements += report.rearrangements;
          refusals.push(...report.refusals.map((refusal) => ({ file, ...refusal })));
        } catch (error) {
          if (!(error instanceof LawViolation)) throw error;
          failures.push({ file, law: error.law, message: error.message });
        }
        progress(++totals.files, documents.size);
      }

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
        `${totals.files - failures.length} of ${count(totals.files, 'file')} came back byte for byte. ` +
          `${totals.fresh} were also written afresh and read back, and ${count(totals.edits, 'trial edit')} changed nothing else.`,
      );
      if (unrecognised.length > 0) terminal.print(`${count(unrecognised.length, 'file')} not recognised.`);
    });
}
