import { expect, test } from 'vitest';
import { forPage } from './wording';

test.each([
  ['Give that pack with --base.', 'Give that pack as a base, under Open.'],
  [
    'Add the file. If it comes with the game, check with --base.',
    'Add the file. If it comes with the game, choose a base under Open.',
  ],
  [
    'If the change is yours, write 1f, or run fl check --accept pack/stale-hash.',
    'If the change is yours, write 1f, or apply the fix.',
  ],
  [
    'The depth limit is 9. Raise it with --limit depth=N.',
    'The depth limit is 9. Only the command-line tool can raise it.',
  ],
  ['Nothing was written. Use --force to make it anyway.', 'Nothing was written.'],
  ['Did you mean "a --base b"?', 'Did you mean "a --base b"?'],
])('%s', (advice, expected) => expect(forPage(advice)).toBe(expected));
