import type { Command } from 'commander';
import { numberFrom } from './options';

/** Adds the options of the commands that hold another reader's values against fl's. */
export function withComparing(command: Command): Command {
  return command
    .option('--subset', 'compare only the keys that the JSON has')
    .option('--tolerance <n>', 'the most that two numbers may differ by', numberFrom(0, Number.POSITIVE_INFINITY))
    .option('--resolved', 'compare with what the game sees, with defaults filled in');
}
