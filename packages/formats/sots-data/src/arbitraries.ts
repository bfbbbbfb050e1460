import type { Format, Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { type Chooser, choosers, type Draw, type Generators, save, validFiles, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import * as formats from './index';
import { manifestSyntax } from './manifest/syntax';
import { stringsSyntax } from './strings/syntax';
import { validBraces, validEffect, validSection, validTechTree, validWeapon } from './valid/blocks';
import { validDefaultWeapons, validManifest, validStrings, validTable, validTurrets } from './valid/tables';

const names = fc.stringMatching(/^[A-Za-z][A-Za-z0-9_]{0,8}$/);
const awkward = (units: string) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });
const tokens = fc.oneof(names, awkward('a1 \t\\/{}*@.é’'), fc.constantFrom('', '1.0', 'true', '__proto__'));
const cells = fc.oneof(names, awkward('a ,"#\né’'));

/** Drops empty lists, which a file cannot tell from no key, and most of a long record, which keeps files small. */
function thinned(value: Value, choose: Chooser, field: Field | undefined): Value {
  if (isList(value)) return value.map((item) => thinned(item, choose, field?.item));
  if (!isRecord(value)) return value;
  const entries = entriesOf(value);
  const isKept = (key: string) =>
    entries.length < 10 || field?.fields?.[key]?.optional === false || choose([false, false, false, true]);
  return Object.fromEntries(
    entries.flatMap(([key, child]) =>
      (isList(child) && child.length === 0) || !isKept(key)
        ? []
        : [[key, thinned(child, choose, field?.fields?.[key])]],
    ),
  );
}

function braceValues({ schema }: Format, texts: fc.Arbitrary<string>): fc.Arbitrary<Value> {
  return fc
    .tuple(valuesOf(schema as Field<Value>, { texts }), choosers)
    .map(([value, choose]) => thinned(value, choose, schema));
}

const { anyBlock } = fc.letrec<{ anyBlock: Value; single: Value }>((tie) => ({
  single: fc.oneof({ maxDepth: 2 }, tokens, fc.integer(), fc.boolean(), tie('anyBlock')),
  anyBlock: fc.dictionary(
    fc.constantFrom('a', 'b', 'name', 'Long_Name', '__proto__', '1'),
    fc.oneof(tie('single'), fc.array(tie('single'), { minLength: 2, maxLength: 3 })),
    { maxKeys: 3, noNullPrototype: true },
  ),
}));

type Restyle = (text: string, choose: Chooser) => string;

/** Comments, other indentation, and entries that share a line. */
const restyleBraces: Restyle = (text, choose) => {
  const indent = choose(['\t', '  ', '']);
  const endings = ['\n', '\n', '\n', '\n\n', '\t// beside\n', '\n// above\n', ...choose([[], [' ']])];
  return text.replace(/^\t+/gm, (tabs) => indent.repeat(tabs.length)).replace(/\n/g, () => choose(endings));
};

const restyleRows: Restyle = (text, choose) =>
  choose(['', '// header\n']) +
  text.replace(/\n/g, () => choose(['\n', '\n', '\n\n', ' // beside\n', '\n// above\n', '\n  ']));

const restyleStrings: Restyle = (text, choose) =>
  text.replace(/("[^"]*")|,,\n/g, (_, quoted) => quoted ?? choose([',,\n', '\n', ',,\n\n# a, "heading\n']));

interface Parts {
  values: fc.Arbitrary<unknown>;
  build(draw: Draw): unknown;
  restyle: Restyle;
  /** The name by which the game knows the file. */
  path?: string;
}

function generatorsOf(format: Format, { values, build, restyle, path }: Parts): Generators {
  const write = (value: unknown, choose: Chooser): Uint8Array => {
    const text = String(format.stringify?.(value)).replaceAll('\r\n', '\n');
    return save(restyle(text, choose), choose, { encoding: 'windows-1252' });
  };
  return {
    formatId: format.id,
    values,
    layouts: fc.tuple(values, choosers).map(([value, choose]) => write(value, choose)),
    valid: validFiles(build, (value, { pick }) => write(value, pick), { path }),
  };
}

function rowValues(
  { schema }: Format,
  texts: fc.Arbitrary<string>,
  normalize?: (value: Value) => Value,
): fc.Arbitrary<Value> {
  return valuesOf(schema as Field<Value>, { texts }).map((value) => normalize?.(value) ?? value);
}

/** Generates values and files of the `weapon` format. */
export const weapon = generatorsOf(formats.weapon, {
  values: braceValues(formats.weapon, tokens),
  build: validWeapon,
  restyle: restyleBraces,
});
/** Generates values and files of the `shipSection` format. */
export const shipSection = generatorsOf(formats.shipSection, {
  values: braceValues(formats.shipSection, tokens),
  build: validSection,
  restyle: restyleBraces,
});
/** Generates values and files of the `techTree` format. */
export const techTree = generatorsOf(formats.techTree, {
  values: braceValues(formats.techTree, names),
  build: validTechTree,
  restyle: restyleBraces,
});
/** Generates values and files of the `braceFile` format. */
export const braceFile = generatorsOf(formats.braceFile, {
  values: anyBlock,
  build: validBraces,
  restyle: restyleBraces,
});
/** Generates values and files of the `manifest` format. */
export const manifest = generatorsOf(formats.manifest, {
  values: rowValues(formats.manifest, tokens, manifestSyntax.normalize),
  build: validManifest,
  restyle: restyleRows,
});
/** Generates values and files of the `turretTable` format. */
export const turretTable = generatorsOf(formats.turretTable, {
  values: rowValues(formats.turretTable, tokens),
  build: validTurrets,
  restyle: restyleRows,
});
/** Generates values and files of the `defaultWeapons` format. */
export const defaultWeapons = generatorsOf(formats.defaultWeapons, {
  values: rowValues(formats.defaultWeapons, tokens),
  build: validDefaultWeapons,
  restyle: restyleRows,
});
/** Generates values and files of the `stringTable` format. */
export const stringTable = generatorsOf(formats.stringTable, {
  values: rowValues(formats.stringTable, cells, stringsSyntax.normalize),
  build: validStrings,
  restyle: restyleStrings,
  path: 'Strings.csv',
});

const filledCells = fc.oneof(names, fc.constantFrom('a b', ' a', 'a, "b"', '@KEY', 'é’', '1.0', 'a//b', 'a/', 'a#'));
const filledTokens = tokens.filter((token) => token !== '');

/** Padding, spare commas, blank lines and comments that start with `marker`. */
function restyleCells(marker: string): Restyle {
  const endings = ['\n', '\n', ',,\n', ' \n', '\n\n', '\n,,\n', `\n${marker} a, heading\n`];
  const beside = marker === '//' ? ['// beside, too\n', ',// a cell\n'] : [];
  return (text, choose) =>
    text.replace(/("[^"]*")|[,\n]/g, (mark, quoted) => {
      return quoted ?? choose(mark === ',' ? [',', ',', ',', ',\t'] : [...endings, ...beside]);
    });
}

function cellTable(format: Format, path: string, marker = '#'): Generators {
  const build = (draw: Draw) => validTable(draw, format);
  return generatorsOf(format, { values: rowValues(format, filledCells), build, restyle: restyleCells(marker), path });
}

function tokenTable(format: Format, path: string): Generators {
  const build = (draw: Draw) => validTable(draw, format);
  return generatorsOf(format, { values: rowValues(format, filledTokens), build, restyle: restyleRows, path });
}

const { effectEntries } = fc.letrec<{ effectEntries: Value; entry: Value }>((tie) => {
  const key = fc.constantFrom('NAME', 'TYPE', 'VALUE', 'TIME', 'ENDING', 'TXT');
  const value = fc.oneof(tokens, fc.integer(), fc.boolean(), fc.constantFrom(0.5, -6.283185));
  const plain = { noNullPrototype: true };
  return {
    entry: fc.oneof(
      { maxDepth: 2 },
      fc.record({ key, value }, plain),
      fc.record({ key, entries: tie('effectEntries') }, plain),
    ),
    effectEntries: fc.array(tie('entry'), { maxLength: 4 }),
  };
});

const restyleEffect: Restyle = (text, choose) => {
  const indent = choose(['\t', '  ', '']);
  const indented = text.replace(/^\t+/gm, (tabs) => indent.repeat(tabs.length));
  return indented.replace(/\n/g, () => choose(['\n', '\n', '\n', ' \n', '\n\n']));
};

/** Generates values and files of the `aiMessages` format. */
export const aiMessages = cellTable(formats.aiMessages, 'stock_diplomacy_messages.csv');
/** Generates values and files of the `aiNames` format. */
export const aiNames = cellTable(formats.aiNames, 'stock_design_names.csv');
/** Generates values and files of the `aiRaiderSections` format. */
export const aiRaiderSections = cellTable(formats.aiRaiderSections, 'raider_sections.csv');
/** Generates values and files of the `aiSectionAffinities` format. */
export const aiSectionAffinities = cellTable(formats.aiSectionAffinities, 'affinity_section.csv');
/** Generates values and files of the `aiTechGroups` format. */
export const aiTechGroups = cellTable(formats.aiTechGroups, 'aitechgrp.csv');
/** Generates values and files of the `aiTechModes` format. */
export const aiTechModes = cellTable(formats.aiTechModes, 'aitechmode.csv');
/** Generates values and files of the `aiTechPriorities` format. */
export const aiTechPriorities = cellTable(formats.aiTechPriorities, 'aitechpri.csv');
/** Generates values and files of the `aiWeaponAffinities` format. */
export const aiWeaponAffinities = cellTable(formats.aiWeaponAffinities, 'affinity_weapon.csv');
/** Generates values and files of the `aiWeaponReplacements` format. */
export const aiWeaponReplacements = cellTable(formats.aiWeaponReplacements, 'weapon_replacements.csv');
/** Generates values and files of the `damageEffects` format. */
export const damageEffects = tokenTable(formats.damageEffects, 'damfx.txt');
/** Generates values and files of the `iconPlacements` format. */
export const iconPlacements = tokenTable(formats.iconPlacements, 'WeaponIconPlacements.txt');
/** Generates values and files of the `playerColors` format. */
export const playerColors = tokenTable(formats.playerColors, 'PlayerColors.txt');
/** Generates values and files of the `realSpace` format. */
export const realSpace = cellTable(formats.realSpace, 'RealSpace.csv');
/** Generates values and files of the `spriteTable` format. */
export const spriteTable = cellTable(formats.spriteTable, 'SpriteTable.csv', '//');
/** Generates values and files of the `effect` format. */
export const effect = generatorsOf(formats.effect, {
  values: effectEntries.map((entries) => ({ entries })),
  build: validEffect,
  restyle: restyleEffect,
});
