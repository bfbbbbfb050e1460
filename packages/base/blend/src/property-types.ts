import { BYTE, DOUBLE, FLOAT, INT, type NumberType } from './container/numbers';
import type { Struct } from './container/struct';

/** The values of `IDProperty.type`. An array's `subtype` is the type of its items. */
export const Type = { string: 0, int: 1, float: 2, array: 5, group: 6, id: 7, double: 8, list: 9, bool: 10 } as const;

/** The `subtype` of a string that is raw bytes, with no NUL at its end. */
export const BYTES_SUBTYPE = 1;

/** How the items of an array are stored. */
export const ITEM_TYPES: ReadonlyMap<number, NumberType> = new Map([
  [Type.int, INT],
  [Type.float, FLOAT],
  [Type.double, DOUBLE],
  [Type.bool, BYTE],
]);

function storageOf(type: number): NumberType {
  if (type === Type.double) return DOUBLE;
  return type === Type.float ? FLOAT : INT;
}

/** Where and how a single number is stored. A double takes up both `val` and `val2`. */
export function scalarOf(property: Struct, type: number): { at: number; storage: NumberType } {
  const data = property.child('data');
  const storage = storageOf(type);
  const at = data.offsetOf('val', 4);
  return { at, storage: at + storage.size <= data.end ? storage : INT };
}

function typeName(type: number): string {
  return Object.entries(Type).find(([, code]) => code === type)?.[0] ?? `type ${type}`;
}

/** `int`, `double[]`, `bytes`, `group` and so on. */
export function kindOf(property: Struct): string {
  const type = property.number('type');
  const subtype = property.number('subtype');
  if (type === Type.string && subtype === BYTES_SUBTYPE) return 'bytes';
  return type === Type.array ? `${typeName(subtype)}[]` : typeName(type);
}

/** The members of a group or the items of a list. */
export function childrenOf(property: Struct): Struct[] {
  const type = property.number('type');
  const data = property.child('data');
  if (type === Type.group) return data.list('group', 'IDProperty');
  return type === Type.list ? data.array('pointer', property.number('len'), 'IDProperty') : [];
}
