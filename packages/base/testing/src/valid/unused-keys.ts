import { entriesOf, isList, isRecord } from '@fl/core/format';
import type { Field } from '@fl/core/schema';

function join(path: string, key: string): string {
  return path ? `${path}.${key}` : key;
}

function* keysOf(field: Field, path: string): Generator<string> {
  for (const variant of field.variants ?? []) yield* keysOf(variant, path);
  if (field.item) yield* keysOf(field.item, field.type === 'list' ? `${path}[]` : join(path, '*'));
  for (const [key, child] of Object.entries(field.fields ?? {})) {
    yield join(path, key);
    yield* keysOf(child, join(path, key));
  }
}

function strikeUsed(unused: Set<string>, field: Field, value: unknown, path: string): void {
  for (const variant of field.variants ?? []) strikeUsed(unused, variant, value, path);
  if (field.item && isList(value)) for (const item of value) strikeUsed(unused, field.item, item, `${path}[]`);
  if (!isRecord(value)) return;
  for (const [key, child] of entriesOf(value)) {
    const known = field.fields && Object.hasOwn(field.fields, key) ? field.fields[key] : undefined;
    if (known) {
      unused.delete(join(path, key));
      strikeUsed(unused, known, child, join(path, key));
    } else if (field.item) strikeUsed(unused, field.item, child, join(path, '*'));
  }
}

/** The keys of a schema, at any depth, that none of these values has: `seeker.lobe`, `stores[].id`, `skins.*.file`. */
export function unusedKeys(schema: Field, values: Iterable<unknown>): string[] {
  const unused = new Set(keysOf(schema, ''));
  for (const value of values) strikeUsed(unused, schema, value, '');
  return [...unused];
}
