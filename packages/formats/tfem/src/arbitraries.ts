import type { Field } from '@fl/core/schema';
import { type Chooser, choosers, type Generators, save, savedAs, texts, validFiles, valuesOf } from '@fl/testing';
import fc from 'fast-check';
import { tfem as format } from './format';
import { mapField, type TfemMap } from './schema';
import { listForm } from './syntax/shape';
import { validMap } from './valid';

export { floorPlan, type Room, type RoomWall } from './floor-plan';

const writable = texts.map((text) => text.replace(/["\r\n]/g, "'"));

/** A field with short lists, a few of its flags, and numbers small enough that an index often finds an item. */
function small(field: Field, key = ''): Field {
  const { type, item, fields, variants } = field;
  if (type === 'integer') return { ...field, min: -1, max: 3 };
  if (type === 'number') return { ...field, min: -64, max: 64 };
  if (variants) return { ...field, variants: variants.map((variant) => small(variant)) };
  if (item) {
    const minLength = field.minLength ?? (listForm(key, field) === 'repeated' ? 1 : 0);
    return { ...field, item: small(item), minLength, maxLength: field.maxLength ?? 2 };
  }
  const kept = Object.entries(fields ?? {}).filter((_, index) => key !== 'Flags' || index % 12 === 0);
  return fields
    ? { ...field, fields: Object.fromEntries(kept.map(([name, child]) => [name, small(child, name)])) }
    : field;
}

const scalar = fc.oneof(writable, fc.nat(9), fc.boolean());
const block = fc.record({ Name: scalar, Size: fc.tuple(scalar, scalar) }, { noNullPrototype: true });

/** What a later version might add: a setting, a row, a block, a block that repeats, and lists of each. */
const unknown = fc.oneof(
  scalar,
  block,
  fc.array(scalar, { maxLength: 3 }),
  fc.array(fc.tuple(scalar, scalar), { maxLength: 3 }),
  fc.array(block, { maxLength: 3 }),
  fc.array(
    block.map((Light) => ({ Light })),
    { maxLength: 3 },
  ),
);
const additions = fc.dictionary(fc.constantFrom('Fog', 'Lights', '__proto__'), unknown, { noNullPrototype: true });

const values: fc.Arbitrary<TfemMap> = fc
  .tuple(valuesOf(small(mapField) as typeof mapField, { texts: writable }), additions, additions)
  .map(([map, onMap, onSectors]) => ({
    ...map,
    ...(map.Sectors && { Sectors: map.Sectors.map((sector) => ({ ...sector, ...onSectors })) }),
    ...onMap,
  }));

function layOut(printed: string, choose: Chooser): string {
  const indent = choose(['\t', '  ', '']);
  const brace = choose(['$&', ' {$1', '$&']);
  const lines = printed
    .replace(/(?<=^[^"\n]*?)( \/\/ \d+)?\n\t*\{$/gm, brace)
    .split('\n')
    .slice(0, -1);
  const decorated = lines.map((line) => {
    const margin = indent.repeat(line.length - line.trimStart().length);
    const code = line
      .trimStart()
      .replace(/^(Height|Name|Wall|Flags)\b(?=:| \{| \/\/|$)/, (key) =>
        key === 'Height' ? choose([key, 'HEIGHT', 'height']) : key,
      );
    const isSetting = /^\w+: [^{]*[^\d{]$/.test(code);
    const before = choose(['', '', '', '', '', '\n', `${margin}# a note\n`, `${margin}/* a\n   note */\n`]);
    const after = choose(['', '', '', isSetting ? ';' : '', '  // a note', ' /* a note */']);
    return `${before}${margin}${code}${after}\n`;
  });
  // Short blocks are sometimes drawn up onto one line.
  return decorated.join('').replace(/\{\n\s*(\w+: [\w.]+)\n\s*(\w+: [\w.]+)\n\s*\}/g, choose(['$&', '{ $1; $2 }']));
}

/** Maps with every key and some unknown ones; and files of them with comments, semicolons and both brace styles. */
export const tfem: Generators<TfemMap> = {
  formatId: 'tfem',
  values,
  layouts: savedAs(fc.tuple(values, choosers).map(([map, choose]) => layOut(format.stringify(map), choose))),
  valid: validFiles(validMap, (map, { pick }) => save(layOut(format.stringify(map), pick), pick)),
};
