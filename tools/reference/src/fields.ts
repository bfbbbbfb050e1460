import type { Format } from '@fl/core';
import { describeLength, describeRange, describeType } from '@fl/core/internal';
import type { Field } from '@fl/core/schema';
import { blocks, code, escapeText, table } from './markdown';

function describeSize(field: Field): string {
  const length = describeLength(field);
  if (length === 'at least 1') return 'not empty';
  const noun = field.type === 'text' ? 'character' : 'item';
  return length && `${length} ${noun}${/\b1$/.test(length) ? '' : 's'}`;
}

function describeValues(field: Field): string {
  const { item, unit, type } = field;
  const own = [describeType(field), describeRange(field), describeSize(field), unit && `in ${unit.symbol}`];
  const description = own.filter(Boolean).join(', ');
  const hasPlainItems = type === 'list' && item && !item.fields && !item.variants;
  return hasPlainItems ? `${description}; each item is ${describeValues(item)}` : description;
}

function describeDefault(field: Field): string {
  if (!field.optional) return 'required';
  if (field.default === undefined || field.fields) return 'optional';
  return code(JSON.stringify(field.default).replaceAll('|', '\\|'));
}

function rowsOf(field: Field, path: string, ancestors: readonly Field[]): string[][] {
  if (ancestors.includes(field)) return [];
  const rowsBelow = (child: Field, childPath: string): string[][] => rowsOf(child, childPath, [...ancestors, field]);
  const pathOf = (key: string): string => (path ? `${path}.${key}` : key);
  const itemPath = field.type === 'list' ? `${path}[]` : pathOf('*');
  return [
    ...(field.variants ?? []).flatMap((variant) => rowsBelow(variant, path)),
    ...(field.item ? rowsBelow(field.item, itemPath) : []),
    ...Object.entries(field.fields ?? {}).flatMap(([key, child]) => [
      [code(pathOf(key)), escapeText(describeValues(child)), describeDefault(child), escapeText(child.description)],
      ...rowsBelow(child, pathOf(key)),
    ]),
  ];
}

/** The page that lists every key of a format. */
export function fieldsPage({ id, title }: Format, schema: Field): string {
  // The variants of a union often share keys.
  const rows = [...new Map(rowsOf(schema, '', []).map((row) => [row.join(), row])).values()];
  const hasMark = (mark: string): boolean => rows.some(([path]) => path?.includes(mark));
  const legend = [
    hasMark('[]') && '`[]` in a key means each item of a list.',
    hasMark('*') && '`*` in a key means a name that you choose.',
  ];
  return blocks(
    `# ${title} (${code(id)})`,
    escapeText(schema.description),
    legend.filter(Boolean).join(' '),
    rows.length > 0 && table(['Key', 'Value', 'Default', 'Description'], rows),
  );
}
