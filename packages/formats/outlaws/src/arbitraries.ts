import type { Field } from '@fl/core/schema';
import { type Arbitraries, type Chooser, choosers, savedAs, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import { fitLvb } from './convert/fit';
import * as formats from './formats';
import { type Level, type LevelObjects, levelField, objectsField } from './schema';

const words = fc.oneof(
  fc.stringMatching(/^[A-Z][A-Z0-9_]{0,7}\.[A-Z]{3}$/),
  fc.string({ unit: fc.constantFrom(..."':,<>\\/{é€aX1"), minLength: 1, maxLength: 6 }).map((rest) => `w${rest}`),
  fc.constantFrom('NULL', 'SECTOR', '12', '1E5', 'true', '__proto__'),
);
const texts = fc.oneof({ arbitrary: words, weight: 6 }, fc.constant(''));

/** Few, so that objects find their sectors, and some that look like other kinds of number. */
const IDS = ['1', '1A', '001a', '1E5', '0', '00000010', '9CB2055E', '0xFFFFFFFF'];

/** A field with integers small enough that an index often finds an item. Flag words keep their range. */
function small<T>(field: Field<T>): Field<T> {
  const { type, item, fields, max } = field;
  if (type === 'integer' && max === undefined) return { ...field, min: -1, max: 3 };
  if (item) return { ...field, item: small(item) };
  if (!fields) return field;
  return { ...field, fields: Object.fromEntries(Object.entries(fields).map(([key, child]) => [key, small(child)])) };
}

const levels: fc.Arbitrary<Level> = fc
  .tuple(valuesOf(small(levelField), { texts }), choosers)
  .map(([level, choose]) => ({
    ...level,
    version: choose(['1.1', '1.0']),
    revision: choose(['1535.022197', '1902.030390', '2.0']),
    sectors: level.sectors.map((sector) => ({
      ...sector,
      id: choose(IDS),
      walls: sector.walls.map((wall) => ({ ...wall, id: choose(IDS) })),
    })),
  }));

const objectFiles: fc.Arbitrary<LevelObjects> = fc
  .tuple(valuesOf(objectsField, { texts }), choosers)
  .map(([file, choose]) => ({
    ...file,
    version: choose(['1.0', '1.1']),
    objects: file.objects.map((object) => ({ ...object, id: choose(IDS), sector: choose(IDS) })),
  }));

function layOut(printed: string, choose: Chooser): string {
  const blank = choose([' ', '   ', '\t']);
  const isLower = choose([false, false, true]);
  const lines = printed
    .replace(/^( {2}(?:FLOOR|CEILING)) Y (\S+) (.*)/gm, choose(['$&', '$&', '$1 TEXTURE $3\r\n$1 ALTITUDE $2']))
    .replace(/(?<=^ {2}VERTICES )/gm, choose(['', '0000']))
    .replace(/(?<=^ {2}SLOPED\w+ )-1\b/gm, choose(['-1', '4294967295']))
    .replace(/(?<=^SECTOR \w+ #)/gm, choose(['', ' ORD:']))
    .split('\r\n')
    .slice(0, -1);
  const dressed = lines.map((line) => {
    const spaced = line.replace(/: -/g, choose(['$&', ':-'])).replaceAll(' ', blank);
    const code = isLower ? spaced.replace(/^\s*[A-Z]+/, (keyword) => keyword.toLowerCase()) : spaced;
    return `${choose(['', '', '', '', '\n', '# a note\n'])}${code}${choose(['', '', '', ' ', ' # a note'])}\n`;
  });
  return dressed.join('') + choose(['', '', '\x1a']);
}

function filesOf<V>(values: fc.Arbitrary<V>, print: (value: V) => string): fc.Arbitrary<Uint8Array> {
  const files = fc.tuple(values, choosers).map(([value, choose]) => layOut(print(value), choose));
  return savedAs(files, { encoding: 'windows-1252' });
}

/** Levels of any geometry, sound or not; and files of them with comments, tabs, lower case and LEV-style floors. */
export const lvt: Arbitraries<Level> = { values: levels, layouts: filesOf(levels, formats.lvt.stringify) };

/** The same for object files. */
export const obt: Arbitraries<LevelObjects> = {
  values: objectFiles,
  layouts: filesOf(objectFiles, formats.obt.stringify),
};

const binaryLevels = levels.map(fitLvb);

/** Levels whose numbers an LVB can hold, and their files. */
export const lvb: Arbitraries<Level> = { values: binaryLevels, layouts: binaryLevels.map(formats.lvb.stringify) };
