import { expect, test } from 'vitest';
import { forPage } from './wording';

test.each([
  ['Add that pack with --base.', 'Add that pack as a base, under Open.'],
  [
    "To check them, add the game's data: --base sots.gob, or base in fl.toml.",
    "To check them, add the game's data: choose sots.gob as a base, under Open.",
  ],
  [
    'Add the file to the mod, or name the folder or GOB that contains it with --base.',
    'Add the file to the mod, or choose the folder or GOB that contains it as a base, under Open.',
  ],
  [
    'Fix the path, or pass --base, which replaces this list.',
    'Fix the path, or choose a base under Open, which replaces this list.',
  ],
  [
    'If the file is missing, create it with fl check --update-baseline.',
    'If the file is missing, create it with the command-line tool.',
  ],
  [
    'Add the code of the problem, as fl check prints it.',
    'Add the code of the problem, as it is shown under Problems.',
  ],
  ['Use one of the codes that fl explain lists.', 'Use a code as it is shown under Problems.'],
  ['Run fl check --update-baseline.', 'Update the baseline with the command-line tool.'],
  ['Run fl explain audio/unknown-voice-line to list the names.', "Click the problem's code to list the names."],
  ['There is no column dsp. fl table --list-columns lists the available columns.', 'There is no column dsp.'],
  [
    'Add the file. If it comes with the game, check with --base.',
    'Add the file. If it comes with the game, choose a base under Open.',
  ],
  [
    'If you changed the file yourself, write 1f, or run fl check --accept pack/stale-hash.',
    'If you changed the file yourself, write 1f, or apply the fix.',
  ],
  [
    'The depth limit is 9. Raise it with --limit depth=N.',
    'The depth limit is 9. Only the command-line tool can raise it.',
  ],
  ['Nothing was written. Use --force to make it anyway.', 'Nothing was written.'],
  ['Did you mean "a --base b"?', 'Did you mean "a --base b"?'],
])('%s', (advice, expected) => expect(forPage(advice)).toBe(expected));
