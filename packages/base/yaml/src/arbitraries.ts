import type { Value, ValueRecord } from '@fl/core';
import { entriesOf, isList, isRecord } from '@fl/core/format';
import { type Chooser, type Draw, type Generators, keys, save, texts } from '@fl/testing';
import { carrierGenerators, layoutsWith } from '@fl/testing/internal';
import fc from 'fast-check';
import { indented, isFilled } from './printer';
import { blockScalar, canBePlain, quote, spellLiteral } from './spell';

const scalars: fc.Arbitrary<Value> = fc.oneof(
  texts,
  fc.constantFrom('two\nlines\n', 'a\n\nb', '- x', '---', '2001-12-14', '0x1F', '*a', '? x', 'x:', ' x', '\u0085'),
  fc.integer(),
  fc.double(),
  fc.bigInt({ min: 2n ** 53n, max: 2n ** 70n }),
  fc.constantFrom(true, false, null),
);

/** Any value that YAML can hold: mostly mappings and lists, as files are. */
export const values: fc.Arbitrary<Value> = fc.letrec<{ root: Value; value: Value; collection: Value }>((tie) => ({
  root: fc.oneof({ arbitrary: tie('collection'), weight: 12 }, scalars),
  value: fc.oneof({ maxDepth: 3 }, scalars, tie('collection')),
  collection: fc.oneof(
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(keys, tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
})).root;

function messyScalar(value: Value, inFlow: boolean, choose: Chooser): string {
  if (value === null) return choose(['null', '~', 'Null']);
  if (typeof value !== 'string')
    return spellLiteral(value as number, typeof value === 'boolean' ? choose(['', 'True']) : '', []);
  return canBePlain(value, inFlow) && choose([true, true, false]) ? value : quote(value, choose([false, true]));
}

/** Further lines are indented by one, which is enough wherever the first one is. */
function messyFlow(value: Value, choose: Chooser): string[] {
  if (!isList(value) && !isRecord(value)) return [messyScalar(value, true, choose)];
  const parts = isList(value)
    ? value.map((item) => messyFlow(item, choose).join('\n'))
    : entriesOf(value).map(([key, item]) => `${messyScalar(key, true, choose)}: ${messyFlow(item, choose).join('\n')}`);
  const [open, separator, close] = choose([
    ['', ', ', ''],
    [' ', ', ', ' '],
    ['', ',\n ', ''],
    ['\n  ', ', # beside\n  ', parts.length > 0 ? ',\n ' : ''],
  ]);
  const inside = open + parts.join(separator) + close;
  return (isList(value) ? `[${inside}]` : `{${inside}}`).split('\n');
}

/** One entry, from its key or dash on. */
function messyEntry(head: string, value: Value, choose: Chooser): string[] {
  const above = choose([[], [], [], [''], ['# above'], ['# adrift', '']]);
  const comment = choose(['', '', ' # beside', '  ']);
  if (isFilled(value) && choose([true, true, false])) {
    const lines = messyBlock(value, choose);
    if (head === '-' && choose([true, true, false])) {
      const [first, ...rest] = lines.slice(lines.findIndex((line) => /^[^#]/.test(line)));
      return [...above, `- ${first}`, ...indented(rest, 2)];
    }
    return [...above, head + comment, ...indented(lines, choose(isList(value) && head !== '-' ? [2, 0, 4] : [2, 4]))];
  }
  const block = typeof value === 'string' && choose([false, false, true]) && blockScalar(value, choose(['|', '>']));
  if (block) return [...above, `${head} ${block.header}${comment}`, ...indented(block.lines, 2)];
  if (value === null && choose([true, false])) return [...above, head + comment];
  const inline =
    isList(value) || isRecord(value) ? messyFlow(value, choose).join('\n') : messyScalar(value, false, choose);
  return [...above, ...`${head}${choose([' ', ' ', '   ', '\n  '])}${inline}${comment}`.split('\n')];
}

function messyBlock(value: Value, choose: Chooser): string[] {
  return isList(value)
    ? value.flatMap((item) => messyEntry('-', item, choose))
    : entriesOf(value as never).flatMap(([key, item]) =>
        messyEntry(`${messyScalar(key, false, choose)}:`, item, choose),
      );
}

function withOpening(lines: readonly string[], choose: Chooser): string {
  return `${[...choose([[], ['# header', ''], ['---']]), ...lines].join('\n')}\n`;
}

function messyFile(root: Value, choose: Chooser): string {
  const isBlock = isFilled(root) && choose([true, true, true, false]);
  return withOpening(isBlock ? messyBlock(root, choose) : messyFlow(root, choose), choose);
}

/** Files that contain these values, laid out in the many ways that people write YAML. */
export function layoutsOf(roots: fc.Arbitrary<unknown>): fc.Arbitrary<Uint8Array> {
  return layoutsWith(roots as fc.Arbitrary<Value>, messyFile);
}

/** The generators of plain YAML. */
export const yaml: Generators<Value> = carrierGenerators('yaml', values, messyFile);

/** Valid YAML files in block and flow style, with comments, odd indents and mixed line endings. */
export const layouts: fc.Arbitrary<Uint8Array> = yaml.layouts;

/**
 * Writes a mapping as one file in a random layout, for `validFiles`. Files are recognised by their top-level keys, so each
 * of those starts a line and has no quotes.
 */
export function writeYaml(root: object, { pick }: Draw): Uint8Array {
  const lines = entriesOf(root as ValueRecord).flatMap(([key, item]) =>
    messyEntry(`${canBePlain(key, false) ? key : quote(key, false)}:`, item, pick),
  );
  return save(withOpening(lines.length > 0 ? lines : ['{}'], pick), pick);
}
