import { DateTime, type Value, type ValueRecord } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { type Chooser, type Draw, type Generators, keys, save, texts } from '@fl/testing';
import { carrierGenerators, layoutsWith } from '@fl/testing/internal';
import fc from 'fast-check';
import { needsHeader } from './print';
import { spellKey, spellScalar } from './spell';

const scalars: fc.Arbitrary<Value> = fc.oneof(
  texts,
  fc.integer({ min: -999, max: 999 }),
  fc.integer().map((hundredths) => hundredths / 100),
  fc.double(),
  fc.bigInt(2n ** 53n, 2n ** 63n - 1n),
  fc.boolean(),
  fc
    .constantFrom('1979-05-27', '07:32:00', '1979-05-27T07:32:00.5', '1979-05-27T07:32:00-07:00')
    .map((text) => new DateTime(text)),
);

/** Any value that a TOML file can hold. */
export const values: fc.Arbitrary<ValueRecord> = fc.letrec<{ value: Value; table: ValueRecord }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3, withCrossShrink: true },
    { arbitrary: scalars, weight: 3 },
    fc.array(scalars, { maxLength: 6 }),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.array(tie('table'), { maxLength: 3 }),
    tie('table'),
  ),
  table: fc.dictionary(keys, tie('value'), { maxKeys: 5, noNullPrototype: true }),
})).table;

const NUMBER_MANNERS = ['', '', '1.00', '+1', '1e+3', '0xff', '1_000'];
const INTEGER_MANNERS = ['', '', '', '+1', '0xff', '1_000'];
const STRING_MANNERS = ['', '', "'a'", '"""a"""', "'''\na'''"];

interface Style {
  choose: Chooser;
  /** See `writeToml`. */
  isForGame?: boolean;
}

function messyValue(value: Value, style: Style): string {
  const { choose } = style;
  if (isList(value)) {
    const items = value.map((item) => messyValue(item, style));
    const layout = choose(['line', 'line', 'column', 'rows', 'hanging']);
    if (layout === 'line' || items.length === 0) return `[${items.join(choose([', ', ',', ' , ']))}]`;
    const finalComma = choose([',', '']);
    const cells = items.map((item, index) => {
      const comma = index < items.length - 1 ? ',' : finalComma;
      if (layout === 'rows' && index % 2 === 0 && index < items.length - 1) return `${item}${comma} `;
      if (layout === 'hanging' && index === items.length - 1) return item + comma;
      return `${item}${comma}${choose(['', '  # beside'])}\n${choose(['', '', '  # above\n'])}  `;
    });
    return `[${layout === 'hanging' ? '' : '\n  '}${cells.join('')}]`;
  }
  if (isRecord(value)) {
    const pad = choose([' ', '']);
    return `{${pad}${entriesOf(value)
      .flatMap(([key, child]) => messyPairs([key], child, style))
      .join(', ')}${pad}}`;
  }
  const numberManners = style.isForGame && Number.isInteger(value) ? INTEGER_MANNERS : NUMBER_MANNERS;
  return spellScalar(value, choose(typeof value === 'string' ? STRING_MANNERS : numberManners), false, []);
}

function messyKeys(path: readonly string[], choose: Chooser): string {
  return path
    .map((key) => (choose([false, false, false, true]) ? spellScalar(key, "'a'", false, []) : spellKey(key)))
    .join(choose(['.', '.', ' . ']));
}

function messyPairs(path: readonly string[], value: Value, style: Style): string[] {
  const { choose } = style;
  const dotted = isRecord(value) && choose([true, false]) ? entriesOf(value) : [];
  if (dotted.length > 0) return dotted.flatMap(([key, child]) => messyPairs([...path, key], child, style));
  return [messyKeys(path, choose) + choose([' = ', ' = ', '=', '   = ', '\t= ']) + messyValue(value, style)];
}

function messyTable(table: ValueRecord, path: readonly string[], isItem: boolean, style: Style): string {
  const { choose, isForGame } = style;
  const line = (code: string): string =>
    `${choose(['', '', '', '\n', '# above\n', '# adrift\n\n'])}${choose(['', '', '  ', '\t'])}${code}${choose(['', '', ' # beside', '  '])}\n`;
  const entries = entriesOf(table).map(([key, value]) => ({
    key,
    value,
    hasHeader: needsHeader(value) && ((isForGame && path.length === 0) || choose([true, true, false])),
  }));
  const pairs = entries.flatMap(({ key, value, hasHeader }) => (hasHeader ? [] : messyPairs([key], value, style)));
  const sections = entries.flatMap(({ key, value, hasHeader }) =>
    hasHeader
      ? [value].flat().map((item) => messyTable(item as ValueRecord, [...path, key], isList(value), style))
      : [],
  );
  const isPlain = isForGame && path.length === 1;
  const isImplied =
    path.length === 0 || (!isItem && !isPlain && pairs.length === 0 && sections.length > 0 && choose([true, false]));
  const name = (): string => (isPlain ? spellKey(path.join()) : messyKeys(path, choose));
  const header = isImplied ? [] : [isItem ? `[[${name()}]]` : `[${name()}]`];
  return [...header, ...pairs].map(line).join('') + sections.join('');
}

function messyFile(table: object, choose: Chooser): string {
  return messyTable(table as ValueRecord, [], false, { choose });
}

/** Files that contain these values, laid out in the many ways that people write TOML. */
export function layoutsOf(tables: fc.Arbitrary<object>): fc.Arbitrary<Uint8Array> {
  return layoutsWith(tables, messyFile);
}

/** The generators of plain TOML. */
export const toml: Generators<ValueRecord> = carrierGenerators('toml', values, messyFile);

/** Valid TOML files with comments, dotted keys, odd spacing and mixed line endings. */
export const layouts: fc.Arbitrary<Uint8Array> = toml.layouts;

/**
 * Writes one file in a random layout, for `validFiles`. Games are stricter than TOML, so a whole number is never written
 * as a float. Files are recognised by their headers, so each top-level table has a plain header.
 */
export function writeToml(table: object, { pick }: Draw): Uint8Array {
  return save(messyTable(table as ValueRecord, [], false, { choose: pick, isForGame: true }), pick);
}
