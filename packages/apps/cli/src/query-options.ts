import { type Command, Option } from 'commander';
import { collect, numberFrom } from './options';

/** `--where CONDITION`, repeatable. */
export function whereOption(things: string): Option {
  return new Option(
    '--where <condition>',
    `use only the ${things} that match this condition, such as "weapon.cost>100"`,
  ).argParser(collect);
}

/** Adds `--round [DECIMALS]`, which takes the next word only if that is a number. */
export function withRound(command: Command, description: string): Command {
  const parseOptions = command.parseOptions.bind(command);
  const isNumber = (word = ''): boolean => /^-?[\d.]*\d$/.test(word);
  // Commander would take a file or an assignment for the number.
  command.parseOptions = (args) =>
    parseOptions(args.map((word, at) => (word === '--round' && !isNumber(args[at + 1]) ? '--round=0' : word)));
  return command.option('--round [decimals]', description, numberFrom(-Infinity, Infinity, { isWhole: true }));
}

/** Adds the options that `fl table` and the balancing sheet share. They are named as in a `TableQuery`. */
export function withTableOptions(command: Command): Command {
  command
    .option('--columns <list>', 'the columns, separated by commas: value paths, formulas and built-in figures', collect)
    .option(
      '--rows <path>',
      'make a row for each value at this path, such as "tech[*]", instead of a row for each file',
    )
    .addOption(whereOption('rows'))
    .option('--sort <list>', 'the columns to sort by; put a minus before a column to sort it from high to low', collect)
    .option('--top <n>', 'keep only the first n rows', numberFrom(1, Infinity, { isWhole: true }));
  return withRound(command, 'round computed columns to whole numbers, or to this many decimals');
}
