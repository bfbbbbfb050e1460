import type { Field } from '../schema/field';
import { childField, variantFor } from '../schema/navigate';
import type { Outline } from '../value/draft';
import { type Draft, freeze, isList, type Scalar, type Value } from '../value/value';
import type { Document, EditOptions } from './document';
import { ParsedDocument } from './parsed-document';

type IsUnion<T, Whole = T> = T extends unknown ? ([Whole] extends [T] ? false : true) : never;

/** Whether a value can only be one kind of record or list, so that there is an empty one to offer. */
type HasBlank<T> = Value extends T ? false : [T] extends [Scalar] ? false : true extends IsUnion<T> ? false : true;

/** New items need only what the file does. The methods are optional, so that a plain list is still a deep one. */
interface TakesItems<Item> {
  push?(...items: Item[]): number;
  unshift?(...items: Item[]): number;
  splice?(start: number, deleteCount: number, ...items: Item[]): Item[];
}

type DeepRecord<T> = {
  -readonly [K in keyof T as HasBlank<Exclude<T[K], undefined>> extends true ? K : never]-?: DeepDraft<
    Exclude<T[K], undefined>
  >;
} & { -readonly [K in keyof T as HasBlank<Exclude<T[K], undefined>> extends true ? never : K]: DeepDraft<T[K]> };

/** What `editDeep` hands to its callback: a draft in which every record and list is there. */
export type DeepDraft<T> = Value extends T
  ? T
  : T extends Scalar | undefined
    ? T
    : T extends readonly Scalar[]
      ? Draft<T>
      : T extends readonly (infer Item)[]
        ? DeepDraft<Item>[] & TakesItems<Draft<Item>>
        : string extends keyof T
          ? { -readonly [K in keyof T]: DeepDraft<T[K]> }
          : DeepRecord<T>;

const NO_ITEMS = Object.freeze([]);
const NO_KEYS = Object.freeze({});

function blankOf({ type, default: fallback }: Field): Value | undefined {
  // The default of a vector says what its other numbers are when one of them is set.
  if (type === 'list') return isList(fallback) ? freeze(structuredClone(fallback)) : NO_ITEMS;
  return type === 'record' || type === 'map' ? NO_KEYS : undefined;
}

function outlineOf(declared: Field, value: Value): Outline {
  const field = variantFor(declared, value);
  return {
    blank: (key) => (field.fields?.[key]?.type ? blankOf(field.fields[key]) : undefined),
    below(step, child) {
      const described = childField(field, step);
      return described && outlineOf(described, child);
    },
  };
}

/**
 * Like `document.edit`, but each record and list of the schema can be reached whether or not the file has it. One that
 * is missing from the file reads as empty, or as its default, and is added only when the recipe writes into it.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { editDeep } from '@fl/core';
 * import { parse, resolve } from '@fl/tfem';
 *
 * const doc = parse(readFileSync('test-corpus/force-engine/quarry.tfem'));
 * const edited = editDeep(doc, (map) => {
 *   for (const sector of map.Sectors) sector.Physics.Gravity = -30;
 * });
 * console.log(resolve(edited).Sectors[1].Physics.Gravity);
 * // → -30
 * ```
 */
export function editDeep<V>(
  document: Document<V>,
  recipe: (draft: DeepDraft<V>) => void,
  options?: EditOptions,
): Document<V> {
  const parsed = ParsedDocument.of(document);
  const { id, schema } = parsed.format;
  if (!schema) throw new TypeError(`editDeep needs a schema, and ${id} files have none. Use edit instead.`);
  return parsed.editOutlined(outlineOf(schema, parsed.reading.value), recipe, options).typed() as Document<V>;
}
