// The fields of a row that follow from its others, so that whoever writes a value need not give them.
import type { Value, ValueRecord } from '@fl/core';
import { isRecord } from '@fl/core/format';
import { PLANE_TYPES } from './names';

/** A heading and a distance, also as the file spells them. */
function isPlace(value: Value | undefined): boolean {
  return isRecord(value) || (typeof value === 'string' && value.includes('.'));
}

export function impliedByShip({ type }: ValueRecord): ValueRecord {
  return { vehicle: PLANE_TYPES.some((plane) => plane === type) ? 'plane' : 'boat' };
}

export function impliedByDestination({ destination }: ValueRecord): ValueRecord {
  if (destination === undefined) return {};
  return { destinationType: isPlace(destination) ? 'location' : 'taskGroup' };
}

export function impliedByOrder(row: ValueRecord): ValueRecord {
  if (row.destination !== undefined) return impliedByDestination(row);
  if (row.order !== 'hold' || row.destinationType === 'taskGroup') return {};
  // The format's description writes "stay where you are" as a place 0 m away.
  return { destinationType: 'location', destination: { heading: 0, distance: 0 } };
}

/** A percentage may be of health or of the group's count, so it implies neither. */
export function impliedByMember({ ratio }: ValueRecord): ValueRecord {
  return isPlace(ratio) ? { ratioTarget: 'coordinates' } : {};
}

export function impliedByAction({ objective, side }: ValueRecord): ValueRecord {
  if (objective !== undefined) return { type: 'objective' };
  return side === undefined ? {} : { type: 'taskGroup' };
}
