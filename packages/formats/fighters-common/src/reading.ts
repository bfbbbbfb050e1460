import type { JudgeOptions } from '@fl/core/schema';

/** The `outOfRange` setting for a limit that fl checks but the game does not. */
export const UNCHECKED = { severity: 'warning', outcome: 'The game still loads it.' } as const;

/** How the game's TOML parsers treat missing keys and wrong types. `rejection` says what happens to a rejected file. */
export function tomlRules(rejection: string, more: JudgeOptions = {}): JudgeOptions {
  return { rejection, integerIsFlag: true, ...more };
}
