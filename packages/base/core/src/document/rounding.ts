import type { Field } from '../schema/field';
import { childField, variantFor } from '../schema/navigate';
import type { Change } from '../value/diff';
import { roundNumber, withoutNoise } from '../value/round-number';
import { entriesOf, isList, isRecord, show, type Value } from '../value/value';
import type { EditOptions } from './document';

/** The most decimals that the option allows, or `undefined` when numbers are to be written as they are. */
export function decimalsAllowed({ round = false }: EditOptions = {}): number | undefined {
  if (typeof round === 'boolean') return round ? Number.POSITIVE_INFINITY : undefined;
  if (Number.isInteger(round) && round >= 0) return round;
  throw new RangeError(`round must be true, false or a number of decimals (0 or more), but is ${show(round)}.`);
}

function fieldBelow(declared: Field | undefined, parent: Value, step: string | number): Field | undefined {
  return declared && childField(variantFor(declared, parent), step);
}

function isIntegerField(field: Field | undefined): boolean {
  const kinds = (field?.variants ?? [field]).map((variant) => variant?.type);
  return kinds.includes('integer') && !kinds.includes('number');
}

function roundAll(value: Value, field: Field | undefined, decimals: number, old?: Value): Value {
  if (typeof value === 'number') {
    const clean = withoutNoise(value, typeof old === 'number' ? old : 0);
    return clean === old ? clean : roundNumber(clean, isIntegerField(field) ? 0 : decimals);
  }
  const roundChild = (child: Value, step: string | number) => roundAll(child, fieldBelow(field, value, step), decimals);
  if (isList(value)) return value.map(roundChild);
  if (!isRecord(value)) return value;
  return Object.fromEntries(entriesOf(value).map(([key, child]) => [key, roundChild(child, key)]));
}

/** The value that a change leads to, with each new or changed number rounded. All other numbers stay. */
export function roundChanged(change: Change, field: Field | undefined, decimals: number): Value {
  if (change.kind === 'replace') return roundAll(change.after, field, decimals, change.before);
  const roundChild = (child: Value, step: string | number, isNew: boolean, inner: Change | undefined): Value => {
    if (inner) return roundChanged(inner, fieldBelow(field, change.after, step), decimals);
    return isNew ? roundAll(child, fieldBelow(field, change.after, step), decimals) : child;
  };
  if (change.kind === 'list') {
    return change.after.map((item, index) => {
      const source = change.sources[index];
      return roundChild(item, index, source === undefined, change.changed.get(source ?? -1));
    });
  }
  const added = new Set(change.added);
  return Object.fromEntries(
    entriesOf(change.after).map(([key, child]) => [
      key,
      roundChild(child, key, added.has(key), change.changed.get(key)),
    ]),
  );
}
