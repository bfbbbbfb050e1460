import { type Decide, type Side, UsageError } from '@fl/toolkit';
import { planMergeForGit } from '@fl/toolkit/internal/node';
import { type MergePathOptions, type MergePlan, planMerge, saveFiles } from '@fl/toolkit/node';
import { type Command, Option } from 'commander';
import { carryOut, dryRunOption, type WritingOptions } from '../changes';
import { examples, showArguments } from '../help';
import { askAbout, printMerge, summarise, toJsonReport } from '../merge-report';
import { baseOption, formatOption, withReading } from '../options';
import type { Terminal } from '../terminal';

interface Options extends MergePathOptions, WritingOptions {
  prefer?: Side;
  interactive?: boolean;
  git?: boolean;
}

function plannerFor(args: readonly string[], options: Options): (decide: Decide) => Promise<MergePlan> {
  const [base = '', ours = '', theirs = ''] = args;
  const { output } = options;
  if (options.git) return (decide) => planMergeForGit(args, { ...options, decide });
  if (args.length !== 3) throw new UsageError('Give three paths: fl merge BASE OURS THEIRS -o OUT.');
  if (output === undefined)
    throw new UsageError(`Use -o to say where to write the result. To merge in place, add -o ${ours}`);
  return (decide) => planMerge({ base, ours, theirs }, output, { ...options, decide });
}

async function merge(terminal: Terminal, args: readonly string[], options: Options): Promise<MergePlan> {
  const planWith = plannerFor(args, options);
  let decide: Decide = () => options.prefer;
  if (options.interactive) {
    const lines = terminal.streams.typedLines?.();
    if (!lines) throw new UsageError('--interactive needs a terminal. Use --prefer, or edit the markers afterwards.');
    decide = await askAbout((await planWith(decide)).conflicts, terminal, lines);
  }
  if (options.git) {
    // Git passes a temporary file, so there is nothing to record for undo.
    const plan = await planWith(decide);
    await saveFiles(plan.writes, options);
    if (options.format === 'json') terminal.printJson(toJsonReport(plan));
    else printMerge(terminal, plan, 'stderr');
    return plan;
  }
  const { plan, diff, noteChanges } = await carryOut(terminal, options, () => planWith(decide));
  const isPiped = options.output === '-';
  noteChanges();
  if (options.format === 'json' && !isPiped)
    terminal.printJson({
      ...toJsonReport(plan),
      written: plan.writes.map(({ path }) => path),
      moves: plan.moves,
      diff,
    });
  else {
    printMerge(terminal, plan, isPiped ? 'stderr' : 'stdout');
    if (isPiped) terminal.note(summarise(plan));
    else terminal.print(summarise(plan));
  }
  return plan;
}

export function register(program: Command, terminal: Terminal): void {
  const prefer = new Option(
    '--prefer <side>',
    'resolve every conflict with the value from this side; the conflicts are still listed',
  );
  const git = new Option('--git', 'run as a git merge driver, with the arguments %O %A %B %P');
  const command = showArguments(program.command('merge'), {
    '<base>': 'the version that both sides started from',
    '<ours>': 'your version',
    '<theirs>': 'the other version',
  });
  withReading(command)
    .summary('combine the changes from two versions')
    .description('Combine the changes that two sides made to the same files, folders or archives.')
    .usage(`${command.usage()} -o <path>`)
    .argument('<base...>')
    .option('-o, --output <path>', 'where to write the result: a new path, OURS itself, or - for standard output')
    .option(
      '--overlays',
      'each side contains only the files that it changes, so do not treat a missing file as deleted',
    )
    .addOption(prefer.choices(['ours', 'theirs']).conflicts('interactive'))
    .option('--interactive', 'ask about each conflict')
    .addOption(git.conflicts(['output', 'overlays', 'dryRun']))
    .addOption(baseOption())
    .option('--force', 'replace the output if it already exists')
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples(
        'fl merge sots.gob my-mod other-mod -o both --overlays',
        'fl merge upstream-1.0.zip my-fork upstream-1.1.zip -o my-fork --interactive',
        'fl merge old/dart.toml dart.toml new/dart.toml -o - --prefer theirs',
      ),
    )
    .action(async (args: string[], options: Options) => {
      const { conflicts, problems } = await merge(terminal, args, options);
      const isOpen = conflicts.some(({ choice }) => !choice);
      if (isOpen || problems.some(({ severity }) => severity === 'error')) terminal.status = 1;
    });
}
