import type { Field } from '@fl/core/schema';
import fc from 'fast-check';
import { keys, texts } from './generators';

/** Options of `valuesOf`. */
export interface ValueOptions {
  /** The strings that the syntax can hold. */
  texts?: fc.Arbitrary<string>;
  /** The keys of maps. */
  keys?: fc.Arbitrary<string>;
}

const SPREAD = 1000;

function numbers({ type, min, max, above, below }: Field): fc.Arbitrary<number> {
  const scale = type === 'integer' ? 1 : 100;
  const low =
    min !== undefined ? Math.ceil(min * scale) : above !== undefined ? Math.floor(above * scale) + 1 : undefined;
  const high =
    max !== undefined ? Math.floor(max * scale) : below !== undefined ? Math.ceil(below * scale) - 1 : undefined;
  const from = low ?? (high ?? SPREAD * scale) - 2 * SPREAD * scale;
  return fc.integer({ min: from, max: high ?? from + 2 * SPREAD * scale }).map((units) => units / scale);
}

function generate(field: Field, options: Required<ValueOptions>): fc.Arbitrary<unknown> {
  const { item = field, minLength = 0, maxLength } = field;
  switch (field.type) {
    case 'number':
    case 'integer':
      return numbers(field);
    case 'text':
    case 'anything':
      return options.texts.filter(({ length }) => length >= minLength && length <= (maxLength ?? length));
    case 'flag':
      return fc.boolean();
    case 'choice':
      return fc.constantFrom(...(field.options ?? []));
    case 'list':
      return fc.array(generate(item, options), {
        minLength,
        maxLength: Math.min(minLength + 3, maxLength ?? minLength + 3),
      });
    case 'map':
      return fc.dictionary(options.keys, generate(item, options), { maxKeys: 3, noNullPrototype: true });
    case 'union':
      return fc.oneof(...(field.variants ?? []).map((variant) => generate(variant, options)));
    case 'record': {
      const fields = Object.entries(field.fields ?? {});
      return fc.record(Object.fromEntries(fields.map(([key, child]) => [key, generate(child, options)])), {
        requiredKeys: fields.flatMap(([key, child]) => (child.optional ? [] : key)),
        noNullPrototype: true,
      });
    }
  }
}

/** Values with a schema's keys, types and ranges. They may still break the rules that relate one field to another. */
export function valuesOf<T>(field: Field<T>, options: ValueOptions = {}): fc.Arbitrary<T> {
  return generate(field, { texts, keys, ...options }) as fc.Arbitrary<T>;
}
