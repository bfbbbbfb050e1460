import type { Format, Frozen } from '@fl/core';
import { type Chooser, choosers, type Draw, type Generators, save, validFiles, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import * as formats from './formats';
import { type Level, type LevelObjects, type LevelScripts, levelField, objectsField } from './schema';
import { validLevel, validObjects, validScripts } from './valid';

export { gol, lvl, msg } from './mission/arbitraries';

const words = fc.oneof(
  fc.stringMatching(/^[A-Z][A-Z0-9_]{0,7}\.[A-Z]{2,3}$/),
  fc.string({ unit: fc.constantFrom(...'"\':,<>\\é€aX1'), minLength: 1, maxLength: 6 }).map((rest) => `w${rest}`),
  fc.constantFrom('<NoTexture>', 'SECTOR', '12', '__proto__'),
);
const texts = fc.oneof({ arbitrary: words, weight: 6 }, fc.constant(''));
const few = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> => fc.array(item, { maxLength: 3 });
const PLAIN = { noNullPrototype: true };

const sequences = (keys: string[], values: (string | number)[]) =>
  few(fc.record({ key: fc.constantFrom(...keys), value: fc.constantFrom('', 0, 16, -2.5, ...values) }, PLAIN));

/** Brings a number into the range of a short list, so that an index often finds an item. */
const near = (index: number): number => (Math.abs(index) % 4) - 1;

const levels: fc.Arbitrary<Level> = valuesOf(levelField, { texts }).map(({ music, ...level }) => ({
  ...level,
  // The game rejects an empty MUSIC.
  ...(music && { music }),
  version: '2.1',
  sectors: level.sectors.map((sector) => ({
    ...sector,
    walls: sector.walls.map((wall) => ({
      ...wall,
      left: near(wall.left),
      right: near(wall.right),
      adjoin: near(wall.adjoin),
      mirror: near(wall.mirror),
    })),
  })),
}));

const objectSequences = sequences(
  ['LOGIC', 'LOGIC', 'TYPE', 'EYE', 'BOSS', 'RADIUS', 'FLAGS', 'D_YAW', 'DELAY', 'MASTER', 'VUE', 'PAUSE', 'NAME'],
  ['PLAYER', 'ITEM RED', 'GENERATOR STORM1', 'KEY', 'UPDATE', 'TRUE', 'A.VUE "arm"', "it's 50%"],
);

const objectFiles: fc.Arbitrary<LevelObjects> = fc
  .tuple(valuesOf(objectsField, { texts }), few(objectSequences), choosers)
  .map(([file, sequences, choose]) => ({
    ...file,
    version: choose(['1.1', '1.0']),
    objects: file.objects.map(({ data, position, pitch, yaw = 0, roll = 0, difficulty = 1, sector = 0 }, index) => ({
      class: choose(['SPIRIT', 'SPRITE', 'FRAME', '3D', 'SOUND', 'safe']),
      data: near(data),
      position,
      pitch,
      // A line may stop short, but has no gaps.
      ...Object.fromEntries(Object.entries({ yaw, roll, difficulty, sector }).slice(0, choose([3, 3, 4, 2, 1, 0]))),
      ...(sequences[index] && { sequence: sequences[index] }),
    })),
  }));

const scriptSequences = sequences(
  ['CLASS', 'STOP', 'CLIENT', 'MESSAGE', 'ADJOIN'],
  ['elevator move_floor', 'trigger', 'lift(2)', '0 lift next_stop', '@4 hold', '1 lift 0 door 2', '#1F'],
);

const scripts: fc.Arbitrary<LevelScripts> = few(
  fc
    .tuple(
      fc.oneof(
        fc.record({ kind: fc.constant('LEVEL') }),
        fc.record({ kind: fc.constant('SECTOR'), name: words }),
        fc.record({ kind: fc.constant('LINE'), name: words, wall: fc.nat(9) }),
      ),
      scriptSequences,
    )
    .map(([item, sequence]) => ({ ...item, sequence })),
).map((items) => ({ version: '1.0', levelName: 'SECBASE', items }));

function layOut(printed: string, notes: readonly string[], choose: Chooser): string {
  const blank = choose([' ', '  ', '\t']);
  const isLower = choose([false, false, true]);
  const lines = printed.split('\r\n').slice(0, -1);
  const decorated = lines.map((line) => {
    const isSetting = /^ {2}\w+:/.test(line) && !line.startsWith('  X:');
    const spaced = isSetting ? line : line.replaceAll(' ', blank).replace(/:\s+-/g, choose(['$&', ':-']));
    const code = isLower ? spaced.replace(/^\s*[A-Z]+/, (keyword) => keyword.toLowerCase()) : spaced;
    // After NAME a comment would be the name.
    const after = /^ NAME$/.test(line) ? '' : choose(['', '', '', ' ', ` ${choose(notes)}`]);
    return `${choose(['', '', '', '', '\n', `${choose(notes)}\n`])}${code}${after}\n`;
  });
  return decorated.join('') + choose(['', '', '\x1a']);
}

function generatorsOf<V>(
  format: Format<V>,
  values: fc.Arbitrary<V>,
  build: (draw: Draw) => V,
  notes: readonly string[],
): Generators<V> {
  const write = (value: V, choose: Chooser): Uint8Array =>
    save(layOut(String(format.stringify?.(value as Frozen<V>)), notes, choose), choose, { encoding: 'windows-1252' });
  return {
    formatId: format.id,
    values,
    layouts: fc.tuple(values, choosers).map(([value, choose]) => write(value, choose)),
    valid: validFiles(build, (value, { pick }) => write(value, pick)),
  };
}

/** Levels of any geometry, valid or not; and files of them with comments, tabs, lower case and missing spaces. */
export const lev: Generators<Level> = generatorsOf(formats.lev, levels, validLevel, ['# a note']);

/** The same for object files. */
export const o: Generators<LevelObjects> = generatorsOf(formats.o, objectFiles, validObjects, [
  '# a note',
  '// a note',
  '/* a note */',
]);

/** The same for scripts. */
export const inf: Generators<LevelScripts> = generatorsOf(formats.inf, scripts, validScripts, [
  '// a note',
  '/* a note */',
]);
