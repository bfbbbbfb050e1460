import { type Command, Option } from 'commander';
import { collect, numberFrom } from './options';

/** `--where CONDITION`, repeatable. */
export function whereOption(things: string): Option {
  return new Option('--where <condition>', `only the ${things} that meet this, such as "weapon.cost>100"`).argParser(
    collect,
  );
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
    .option('--columns <list>', 'the columns, with commas between: value paths, arithmetic and figures', collect)
    .option('--rows <path>', 'a row for each value at this path, such as "tech[*]", and not for each file')
    .addOption(whereOption('rows'))
    .option('--sort <list>', 'what to sort the rows by; a minus before one puts the highest first', collect)
    .option('--top <n>', 'keep only the first rows', numberFrom(1, Infinity, { isWhole: true }));
  return withRound(command, 'round computed columns to whole numbers, or to so many decimals');
}
