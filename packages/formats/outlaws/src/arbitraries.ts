import type { Frozen } from '@fl/core';
import type { FormatWith } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { type Chooser, choosers, type Draw, type Generators, save, validFiles, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import { fitLvb } from './convert/fit';
import * as formats from './formats';
import { type Level, type LevelObjects, levelField, objectsField } from './schema';
import { validLevel, validObjects } from './valid';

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
  const decorated = lines.map((line) => {
    const spaced = line.replace(/: -/g, choose(['$&', ':-'])).replaceAll(' ', blank);
    const code = isLower ? spaced.replace(/^\s*[A-Z]+/, (keyword) => keyword.toLowerCase()) : spaced;
    return `${choose(['', '', '', '', '\n', '# a note\n'])}${code}${choose(['', '', '', ' ', ' # a note'])}\n`;
  });
  return decorated.join('') + choose(['', '', '\x1a']);
}

function generatorsOf<V>(
  format: FormatWith<'stringify', V>,
  values: fc.Arbitrary<V>,
  build: (draw: Draw) => V,
): Generators<V> {
  const write = (value: V, choose: Chooser): Uint8Array =>
    save(layOut(format.stringify(value as Frozen<V>), choose), choose, { encoding: 'windows-1252' });
  return {
    formatId: format.id,
    values,
    layouts: fc.tuple(values, choosers).map(([value, choose]) => write(value, choose)),
    valid: validFiles(build, (value, { pick }) => write(value, pick)),
  };
}

/** Levels of any geometry, valid or not; and files of them with comments, tabs, lower case and LEV-style floors. */
export const lvt: Generators<Level> = generatorsOf(formats.lvt, levels, validLevel);

/** The same for object files. */
export const obt: Generators<LevelObjects> = generatorsOf(formats.obt, objectFiles, validObjects);

const binaryLevels = levels.map(fitLvb);

/** Levels whose numbers an LVB can store, and their files. */
export const lvb: Generators<Level> = {
  formatId: 'lvb',
  values: binaryLevels,
  layouts: binaryLevels.map(formats.lvb.stringify),
  valid: validFiles(
    (draw) => fitLvb(validLevel(draw)),
    (level) => formats.lvb.stringify(level),
  ),
};
