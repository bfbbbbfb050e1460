import type { Path, Span, Value, ValueRecord } from '@fl/core';
import { entriesOf, foldCase, isList, isRecord, setKey } from '@fl/core/format';
import type { Field } from '@fl/core/schema';
import { type TokenType, tokenTypeOf } from '../tokens';

/** The key under which a block's lone strings are listed. */
export const ITEMS = '$items';

/** A small language inside one string, whose parts are values of their own. */
export interface Inline {
  read(text: string): ValueRecord;
  /** Where a part is in the text. */
  locate(text: string, path: Path): Span | undefined;
  /** The text with only the parts changed that differ. */
  update(text: string, value: ValueRecord, path: Path): string;
  /** A new text, spaced like another. */
  print(value: ValueRecord, like: string | undefined, path: Path): string;
}

/** What the syntax needs to know about a key. A schema is converted to these once. */
export interface Shape {
  /** The key as the schema writes it; `undefined` for a key that is not in the schema. */
  name: string | undefined;
  /** It is a list even when it occurs once. */
  repeats: boolean;
  type: TokenType;
  /** The keys known inside it, by folded name, in the usual order. */
  keys: ReadonlyMap<string, Shape>;
  inline?: Inline | undefined;
}

export const UNKNOWN: Shape = { name: undefined, repeats: false, type: 'unknown', keys: new Map() };
const ITEM_LIST: Shape = { ...UNKNOWN, name: ITEMS, repeats: true, type: 'text' };

export function shapeOf(field: Field, inlines?: ReadonlyMap<Field, Inline>, name = ''): Shape {
  const single = field.item ?? field;
  const fields = (single.variants ?? [single]).flatMap((variant) => Object.entries(variant.fields ?? {}));
  return {
    name,
    repeats: field.type === 'list',
    type: tokenTypeOf(single),
    keys: new Map(fields.map(([key, child]) => [key, shapeOf(child, inlines, key)])),
    inline: inlines?.get(single),
  };
}

export function childShape(parent: Shape, key: string): Shape {
  const known = parent.keys.get(key);
  if (known) return known;
  const folded = foldCase(key);
  return parent.keys.get(folded) ?? (folded === ITEMS ? ITEM_LIST : UNKNOWN);
}

/** A key's value as its occurrences. */
export function occurrences(value: Value): readonly Value[] {
  return isList(value) ? value : [value];
}

function normalizeKey(value: Value, shape: Shape): Value | undefined {
  if (isList(value) && !shape.repeats && shape.name !== undefined) return value;
  const old = occurrences(value);
  const items = old.map((item) => normalize(item, shape));
  if (items.length === 0 || (items.length === 1 && !shape.repeats)) return items[0];
  return items.every((item, index) => item === old[index]) ? old : items;
}

/** Gives a value the form that reading gives: known keys in the schema's case, and no empty lists. */
export function normalize(value: Value, shape: Shape): Value {
  if (!isRecord(value)) return value;
  const result = {};
  let isSame = true;
  for (const [key, child] of entriesOf(value)) {
    const inner = childShape(shape, key);
    const normal = normalizeKey(child, inner);
    if (normal !== undefined) setKey(result, inner.name ?? key, normal);
    isSame &&= normal === child && (inner.name ?? key) === key;
  }
  return isSame ? value : result;
}
