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

/** The lowest valid number, in units of 1 / `scale`. */
function lowest({ min, above }: Field, scale: number): number | undefined {
  if (min !== undefined) return Math.ceil(min * scale);
  return above === undefined ? undefined : Math.floor(above * scale) + 1;
}

/** The highest valid number, in the same units. */
function highest({ max, below }: Field, scale: number): number | undefined {
  if (max !== undefined) return Math.floor(max * scale);
  return below === undefined ? undefined : Math.ceil(below * scale) - 1;
}

function numbers(field: Field): fc.Arbitrary<number> {
  const scale = field.type === 'integer' ? 1 : 100;
  const low = lowest(field, scale);
  const high = highest(field, scale);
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
