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
