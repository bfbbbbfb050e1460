import type { Format, Value } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { type Arbitraries, type Chooser, choosers, savedAs, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import * as formats from './index';
import { manifestSyntax } from './manifest/syntax';
import { stringsSyntax } from './strings/syntax';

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

function arbitrariesOf(format: Format, values: fc.Arbitrary<unknown>, restyle: Restyle): Arbitraries {
  const texts = fc
    .tuple(values, choosers)
    .map(([value, choose]) => restyle(String(format.stringify?.(value)).replaceAll('\r\n', '\n'), choose));
  return { values, layouts: savedAs(texts, { encoding: 'windows-1252' }) };
}

function rowValues(
  { schema }: Format,
  texts: fc.Arbitrary<string>,
  normalize?: (value: Value) => Value,
): fc.Arbitrary<Value> {
  return valuesOf(schema as Field<Value>, { texts }).map((value) => normalize?.(value) ?? value);
}

/** Values and files of each format, under the format's own name. */
export const weapon = arbitrariesOf(formats.weapon, braceValues(formats.weapon, tokens), restyleBraces);
export const shipSection = arbitrariesOf(formats.shipSection, braceValues(formats.shipSection, tokens), restyleBraces);
export const techTree = arbitrariesOf(formats.techTree, braceValues(formats.techTree, names), restyleBraces);
export const braceFile = arbitrariesOf(formats.braceFile, anyBlock, restyleBraces);
export const manifest = arbitrariesOf(
  formats.manifest,
  rowValues(formats.manifest, tokens, manifestSyntax.normalize),
  restyleRows,
);
export const turretTable = arbitrariesOf(formats.turretTable, rowValues(formats.turretTable, tokens), restyleRows);
export const defaultWeapons = arbitrariesOf(
  formats.defaultWeapons,
  rowValues(formats.defaultWeapons, tokens),
  restyleRows,
);
export const stringTable = arbitrariesOf(
  formats.stringTable,
  rowValues(formats.stringTable, cells, stringsSyntax.normalize),
  restyleStrings,
);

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

function cellTable(format: Format, marker = '#'): Arbitraries {
  return arbitrariesOf(format, rowValues(format, filledCells), restyleCells(marker));
}

function tokenTable(format: Format): Arbitraries {
  return arbitrariesOf(format, rowValues(format, filledTokens), restyleRows);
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

export const aiMessages = cellTable(formats.aiMessages);
export const aiNames = cellTable(formats.aiNames);
export const aiRaiderSections = cellTable(formats.aiRaiderSections);
export const aiSectionAffinities = cellTable(formats.aiSectionAffinities);
export const aiTechGroups = cellTable(formats.aiTechGroups);
export const aiTechModes = cellTable(formats.aiTechModes);
export const aiTechPriorities = cellTable(formats.aiTechPriorities);
export const aiWeaponAffinities = cellTable(formats.aiWeaponAffinities);
export const aiWeaponReplacements = cellTable(formats.aiWeaponReplacements);
export const damageEffects = tokenTable(formats.damageEffects);
export const iconPlacements = tokenTable(formats.iconPlacements);
export const playerColors = tokenTable(formats.playerColors);
export const realSpace = cellTable(formats.realSpace);
export const spriteTable = cellTable(formats.spriteTable, '//');
export const effect = arbitrariesOf(
  formats.effect,
  effectEntries.map((entries) => ({ entries })),
  restyleEffect,
);
