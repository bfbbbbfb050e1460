import type { Format, Frozen } from '@fl/core';
import { type Arbitraries, choosers, savedAs } from '@fl/testing';
import fc from 'fast-check';
import * as formats from './formats';
import type { GameTexts, LevelGoals, LevelList } from './schema';

const PLAIN = { noNullPrototype: true };
const few = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> => fc.array(item, { maxLength: 4 });
const phrases = fc.stringMatching(/^[A-Za-zé][a-z0-9:\\']{0,5}( [a-z0-9;.]{1,5}){0,2}$/);

function arbitrariesOf<V>(
  format: Format<V>,
  values: fc.Arbitrary<V>,
  notes: readonly string[],
  endings: readonly string[],
): Arbitraries<V> {
  const files = fc.tuple(values, choosers).map(([value, choose]) => {
    const lines = String(format.stringify?.(value as Frozen<V>)).split('\r\n');
    const gap = choose([' ', '   ', '\t']);
    const dressed = lines.slice(0, -1).map((line) => {
      const above = choose(['', '', '', '\n', `${choose(notes)}\n`]);
      const after = choose(['', '', ' ', ` ${choose(notes)}`]);
      return `${above}${line.replace(/([:,]) /, `$1${gap}`)}${after}\n`;
    });
    return dressed.join('') + choose(['', '\x1a', ...endings]);
  });
  return { values, layouts: savedAs(files, { encoding: 'windows-1252' }) };
}

const goal = fc.record({ goal: fc.nat(9), kind: fc.constantFrom('ITEM', 'TRIG'), number: fc.nat(11) }, PLAIN);

/** Goals; and files of them with comments and tabs. */
export const gol: Arbitraries<LevelGoals> = arbitrariesOf(
  formats.gol,
  few(goal).map((goals) => ({ goals })),
  ['# a note', '// a note', '/* a note */'],
  [],
);

const level = fc.record(
  { title: phrases, stem: fc.stringMatching(/^[A-Z][A-Z0-9_]{0,7}$/), paths: phrases },
  { ...PLAIN, requiredKeys: ['title', 'stem'] },
);

/** The same for level lists, some of which end with notes that the game never reaches. */
export const lvl: Arbitraries<LevelList> = arbitrariesOf(
  formats.lvl,
  few(level).map((levels) => ({ levels })),
  ['# a note'],
  ['\n// a note, at the end\n'],
);

const text = fc.record(
  { id: fc.nat(999), priority: fc.nat(9), text: fc.oneof(phrases, fc.constantFrom('', ' a, b ', 'No. #1')) },
  PLAIN,
);

/** The same for texts. */
export const msg: Arbitraries<GameTexts> = arbitrariesOf(
  formats.msg,
  few(text).map((texts) => ({ version: '1.0', texts })),
  ['# a note'],
  ['\nEND\n'],
);
