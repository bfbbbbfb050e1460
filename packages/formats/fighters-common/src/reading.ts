import type { JudgeOptions } from '@fl/core/schema';

/** For `outOfRange`: a bound that is ours, since the game has none. */
export const UNCHECKED = { severity: 'warning', outcome: 'The game loads it all the same.' } as const;

/** How the game's TOML parsers treat faults of shape. `rejection` says what becomes of a file that one refuses. */
export function tomlRules(rejection: string, more: JudgeOptions = {}): JudgeOptions {
  return { rejection, integerIsFlag: true, ...more };
}
