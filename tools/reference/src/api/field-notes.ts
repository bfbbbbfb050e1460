// The descriptions of a format's keys exist only at run time, in its schema. They are matched to a type by its keys.
import type { Field } from '@fl/core/schema';

/** The fields that a type may have come from. A description is used only if they all agree on it. */
export type Candidates = readonly Field[];

function withVariants(field: Field): Field[] {
  return field.variants ? field.variants.flatMap(withVariants) : [field];
}

/** Every field of some schemas. */
export function allFields(roots: readonly Field[]): Field[] {
  const found = new Set(roots);
  for (const { item, variants = [], fields = {} } of found) {
    for (const child of [...variants, ...Object.values(fields)]) found.add(child);
    if (item) found.add(item);
  }
  return [...found];
}

/** The key that `resolve` gives a field: `weight_lb` becomes `weight_kg`. */
function siKey(key: string, { unit }: Field): string {
  if (!unit?.si || !key.endsWith(`_${unit.symbol}`)) return key;
  return key.slice(0, -unit.symbol.length) + unit.si.symbol;
}

function childOf({ fields = {} }: Field, key: string): Field | undefined {
  return fields[key] ?? Object.entries(fields).find(([written, child]) => siKey(written, child) === key)?.[1];
}

/** The candidates that are records with exactly these keys. */
export function recordsWithKeys(candidates: Candidates, keys: readonly string[]): Candidates {
  return candidates
    .flatMap(withVariants)
    .filter((field) => Object.keys(field.fields ?? {}).length === keys.length)
    .filter((field) => keys.every((key) => childOf(field, key)));
}

/** The position of a key in its schema, which is the order that a new file has. */
export function keyOrder([record]: Candidates, key: string): number {
  const entries = Object.entries(record?.fields ?? {});
  return entries.findIndex(([written, child]) => written === key || siKey(written, child) === key);
}

export function childrenOf(records: Candidates, key: string): Candidates {
  return records.flatMap((record) => childOf(record, key) ?? []);
}

export function itemsOf(candidates: Candidates): Candidates {
  return candidates.flatMap(withVariants).flatMap(({ item }) => item ?? []);
}

function noteFor(record: Field, key: string): string {
  const field = childOf(record, key);
  if (!field) return '';
  const isConverted = record.fields?.[key] === undefined;
  const unit = isConverted ? field.unit?.si : field.unit;
  const showsDefault = !isConverted && field.default !== undefined && !field.fields;
  return [
    field.description,
    unit && `Unit: ${unit.symbol}.`,
    showsDefault && `Default: ${JSON.stringify(field.default)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The description, unit and default of a key. Empty if they are not known. */
export function noteOf(records: Candidates, key: string): string {
  const [note = '', other] = new Set(records.map((record) => noteFor(record, key)));
  return other === undefined ? note : '';
}
