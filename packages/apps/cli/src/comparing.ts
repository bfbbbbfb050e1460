import type { Command } from 'commander';
import { numberFrom } from './options';

/** Adds the options of the commands that compare another parser's values with fl's. */
export function withComparing(command: Command): Command {
  return command
    .option('--subset', 'compare only the keys that the JSON has')
    .option(
      '--tolerance <n>',
      'treat two numbers as equal if they differ by at most this',
      numberFrom(0, Number.POSITIVE_INFINITY),
    )
    .option('--resolved', 'compare with the values as the game sees them, with defaults filled in');
}
