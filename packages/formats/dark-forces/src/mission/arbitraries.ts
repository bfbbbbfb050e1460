import type { Format, Frozen } from '@fl/core';
import { type Chooser, choosers, type Draw, type Generators, save, validFiles } from '@fl/testing';
import fc from 'fast-check';
import * as formats from './formats';
import type { GameTexts, LevelGoals, LevelList } from './schema';

const PLAIN = { noNullPrototype: true };
const few = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> => fc.array(item, { maxLength: 4 });
const phrases = fc.stringMatching(/^[A-Za-zé][a-z0-9:\\']{0,5}( [a-z0-9;.]{1,5}){0,2}$/);

interface Parts<V> {
  values: fc.Arbitrary<V>;
  build(draw: Draw): V;
  /** The comments that the file may have. */
  notes: readonly string[];
  /** What may follow its last line. */
  endings?: readonly string[];
  path?: string;
}

function generatorsOf<V>(format: Format<V>, { values, build, notes, endings = [], path }: Parts<V>): Generators<V> {
  const write = (value: V, choose: Chooser): Uint8Array => {
    const lines = String(format.stringify?.(value as Frozen<V>)).split('\r\n');
    const gap = choose([' ', '   ', '\t']);
    const decorated = lines.slice(0, -1).map((line) => {
      const above = choose(['', '', '', '\n', `${choose(notes)}\n`]);
      const after = choose(['', '', ' ', ` ${choose(notes)}`]);
      return `${above}${line.replace(/([:,]) /, `$1${gap}`)}${after}\n`;
    });
    return save(decorated.join('') + choose(['', '\x1a', ...endings]), choose, { encoding: 'windows-1252' });
  };
  return {
    formatId: format.id,
    values,
    layouts: fc.tuple(values, choosers).map(([value, choose]) => write(value, choose)),
    valid: validFiles(build, (value, { pick }) => write(value, pick), { path }),
  };
}

const goal = fc.record({ goal: fc.nat(9), kind: fc.constantFrom('ITEM', 'TRIG'), number: fc.nat(11) }, PLAIN);

/** Goals; and files of them with comments and tabs. */
export const gol: Generators<LevelGoals> = generatorsOf(formats.gol, {
  values: few(goal).map((goals) => ({ goals })),
  build: (draw) => ({
    goals: draw.list(1, 5, (goal) => ({ goal, kind: draw.pick(['ITEM', 'TRIG']), number: draw.integer(0, 6) })),
  }),
  notes: ['# a note', '// a note', '/* a note */'],
});

const level = fc.record(
  { title: phrases, stem: fc.stringMatching(/^[A-Z][A-Z0-9_]{0,7}$/), paths: phrases },
  { ...PLAIN, requiredKeys: ['title', 'stem'] },
);

/** The same for level lists, some of which end with notes that the game never reaches. */
export const lvl: Generators<LevelList> = generatorsOf(formats.lvl, {
  values: few(level).map((levels) => ({ levels })),
  build: (draw) => ({
    levels: draw.list(1, 6, () => ({
      title: draw.phrase().replace(',', ''),
      stem: draw.name().toUpperCase(),
      ...draw.optional({ paths: 'L:\\LEVELS\\' }),
    })),
  }),
  notes: ['# a note'],
  endings: ['\n// a note, at the end\n'],
});

const text = fc.record(
  { id: fc.nat(999), priority: fc.nat(9), text: fc.oneof(phrases, fc.constantFrom('', ' a, b ', 'No. #1')) },
  PLAIN,
);

/** The same for texts. */
export const msg: Generators<GameTexts> = generatorsOf(formats.msg, {
  values: few(text).map((texts) => ({ version: '1.0', texts })),
  build: (draw) => ({
    version: '1.0',
    texts: draw.list(1, 8, (index) => ({
      id: 100 * index + draw.integer(0, 99),
      priority: draw.integer(0, 9),
      text: draw.phrase(),
    })),
  }),
  notes: ['# a note'],
  endings: ['\nEND\n'],
});
