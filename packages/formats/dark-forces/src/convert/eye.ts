import type { Sound } from '@fl/core/format';
import type { MapObject } from '@fl/tfem';

/**
 * The position of the player among objects, if none of them has an `Eye` key. The draft has no such key, and without
 * an `EYE` the game has no camera, so an export adds one to the player.
 */
export function playerWithoutEye(objects: readonly Sound<MapObject>[]): number | undefined {
  if (objects.some(({ Eye }) => Eye !== undefined)) return undefined;
  const index = objects.findIndex(({ Logic = [] }) => Logic.some((logic) => /^player$/i.test(logic?.Name ?? '')));
  return index < 0 ? undefined : index;
}
