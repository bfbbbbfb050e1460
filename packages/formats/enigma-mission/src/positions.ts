import { type Value, valueAt } from '@fl/core';
import { isList, type Positions, type PositionUse } from '@fl/core/format';
import type { Mission } from './schema';

function itemsOf(value: unknown, key: string): readonly Value[] {
  const list = valueAt(value, [key]);
  return isList(list) ? list : [];
}

/** A location objective has one message of each type for each member, and only their order says whose is whose. */
function messageUses(objective: Value, index: number): PositionUse[] {
  if (valueAt(objective, ['order']) !== 'location') return [];
  const seen = new Map<Value | undefined, number>();
  return itemsOf(objective, 'messages').map((message, at) => {
    const type = valueAt(message, ['type']);
    const number = seen.get(type) ?? 0;
    seen.set(type, number + 1);
    const target = ['objectives', index, 'members', number];
    // Messages past the last member are shown for nobody, which is harmless.
    const isIgnored = number >= itemsOf(objective, 'members').length;
    return { path: ['objectives', index, 'messages', at], number, target, isImplied: true, isIgnored };
  });
}

/** Task groups and objectives are named by id, so nothing else depends on a position. */
export const positions: Positions<Mission> = {
  find: (mission) => itemsOf(mission, 'objectives').flatMap(messageUses),
};
