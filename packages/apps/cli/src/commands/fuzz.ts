import { counted, printable } from '@fl/core/internal';
import type { ParserFailure, ParserReport } from '@fl/testing';
import type { ProgramOptions } from '@fl/toolkit/node/fuzz';
import type { Command } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { withComparing } from '../comparing';
import { examples } from '../help';
import { formatOption, numberFrom } from '../options';
import { safeLines, type Terminal } from '../terminal';

type Options = ProgramOptions & WritingOptions & { out: string };

const DEFAULT_RUNS = 300;
const MOST_SHOWN_CHARACTERS = 300;

const whole = (least: number) => numberFrom(least, 2 ** 31 - 1, { isWhole: true });

function printFailure(terminal: Terminal, { kind, message, text, bytes }: ParserFailure, file: string): void {
  terminal.print(`${terminal.colours.red(kind)}: ${printable(message)}`);
  terminal.print(`  ${printable(file)} (${counted(bytes.length, 'byte')})`);
  if (text !== '' && text.length <= MOST_SHOWN_CHARACTERS)
    terminal.print(safeLines(text.replace(/\r?\n$/, '')).replace(/^/gm, '  | '));
  terminal.print('');
}

function printTotals(terminal: Terminal, { seed, inputs, valid, accepted, compared, failures }: ParserReport): void {
  const found = failures.length > 0 ? counted(failures.length, 'failure') : 'No failures';
  terminal.print(`${found} in ${counted(inputs, 'file')}, of which ${valid} are valid. Seed ${seed}.`);
  if (accepted === 0)
    terminal.note(
      'The program accepted no file. It must read standard input, or the path given as {}, and exit with 0.',
    );
  else if (compared === 0) terminal.note('The program printed no JSON, so no values were compared.');
}

async function fuzz(format: string, command: string[], options: Options, terminal: Terminal): Promise<void> {
  const { failureName, fuzzProgram } = await import('@fl/toolkit/node/fuzz');
  const { runs = options.seconds === undefined ? DEFAULT_RUNS : undefined } = options;
  const progress = terminal.progress('Fuzzing');
  const onProgress = ({ inputs }: ParserReport): void => progress(inputs, runs ?? inputs + 1);
  const report = await fuzzProgram(format, command, { ...options, runs, onProgress });

  const fileOf = (failure: ParserFailure): string => `${options.out}/${failureName(failure)}`;
  if (report.failures.length > 0) {
    terminal.status = 1;
    const files = new Map(report.failures.map((failure) => [fileOf(failure), failure.bytes]));
    await carryOut(terminal, options, async () => ({ writes: [...files].map(([path, bytes]) => ({ path, bytes })) }));
  }
  if (options.format === 'json') {
    const failures = report.failures.map((one) => ({ kind: one.kind, message: one.message, file: fileOf(one) }));
    terminal.printJson({ ...report, failures });
    return;
  }
  for (const failure of report.failures) printFailure(terminal, failure, fileOf(failure));
  printTotals(terminal, report);
}

export function register(program: Command, terminal: Terminal): void {
  const command = program
    .command('fuzz')
    .summary('test your own parser against fl on generated files')
    .description('Test your own parser against fl on generated files.')
    .usage('[options] <format> -- <command...>')
    .argument('<format>', 'a format id, such as toml')
    .argument(
      '<command...>',
      'your program; it gets each file on standard input, or its path in place of {}, and exits with 0 to accept the file',
    )
    .option('-n, --runs <n>', `how many files to try; ${DEFAULT_RUNS} by default`, whole(1))
    .option('--seconds <n>', 'how long to keep trying files', numberFrom(0.1, 1e6))
    .option('--seed <n>', 'repeat the earlier run that had this seed', whole(0))
    .option('--timeout <seconds>', 'treat the program as hung after this time; 5 by default', numberFrom(0.1, 3600))
    .option('--failures <n>', 'stop after this many failures; 10 by default', whole(1))
    .option('--syntax-only', "do not expect the program to reject values that break the game's rules")
    .option('-o, --out <folder>', 'the folder to write the failing files to', 'fuzz-failures');
  withComparing(command)
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples('fl fuzz toml -- python3 read_toml.py', 'fl fuzz tfem --seconds 60 -- ./mapcheck {}'),
    )
    .action((format: string, words: string[], options: Options) => fuzz(format, words, options, terminal));
}
