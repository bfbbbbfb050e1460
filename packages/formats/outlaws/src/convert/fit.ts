import { type Frozen, type Value, valueAt } from '@fl/core';
import { isList } from '@fl/core/format';
import { asWord } from '@fl/tfem/internal';
import type { FieldType, Scalar } from '../lvb/fields';
import { put } from '../lvb/gather';
import { LEVEL, type Part } from '../lvb/layout';
import type { Level } from '../schema';

/** What a line has where it cannot do without a name, and there is none. */
export const NONE = 'NULL';

type Fit = (value: Value | undefined, type: FieldType, key: unknown) => Scalar;

function fitGroup(parts: readonly Part[], value: Value | undefined, fit: Fit): Value {
  let fitted: Value | undefined;
  for (const { item, keys, fields, optional } of parts) {
    const held = valueAt(value, keys);
    if (item) fitted = put(fitted, keys, isList(held) ? held.map((each) => fitGroup(item, each, fit)) : []);
    else if (!optional || held !== undefined) {
      for (const { path, type } of fields) fitted = put(fitted, path, fit(valueAt(value, path), type, path[0]));
    }
  }
  return fitted as Value;
}

/** The nearest level that an LVB can store. */
export function fitLvb(level: Frozen<Level>): Level {
  return fitGroup(LEVEL, level as Value, (value, type) => type.fit(value)) as Level;
}

const NEVER_EMPTY = new Set<unknown>(['levelName', 'floorSound', 'kind']);

/** The nearest level to an LVB's that an LVT can store. */
export function fitLvt(level: Frozen<Level>): Level {
  return fitGroup(LEVEL, level as Value, (value, { kind }, key) => {
    if (kind === 'text') return asWord(String(value)) || (NEVER_EMPTY.has(key) ? NONE : '');
    return key === 'layer' ? Math.round(Number(value)) | 0 : (value as Scalar);
  }) as Level;
}
