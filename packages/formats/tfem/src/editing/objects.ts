import { EditError } from '@fl/core';
import { show } from '@fl/core/format';
import { encloses, type Position, SectorFinder, spans } from '../plan/plan';
import { planOfSector } from '../plan-of';
import type { MapObject } from '../schema';
import { itemAt, type MapDraft, type ObjectPlace, round, sectorAt } from './places';

/** Moves an object, and returns its new place. If the position is in another sector, the object is listed there. */
export function moveObject(
  map: MapDraft,
  [sector, index]: ObjectPlace,
  position: Position | readonly number[],
): ObjectPlace {
  const parent = sectorAt(map, sector);
  const path = ['Sectors', sector, 'Objects', index];
  const object: MapObject = itemAt(parent.Objects, path);
  if (position.length !== 3)
    throw new EditError([...path, 'Physics', 'Position'], `it must be X, Y and Z, but is ${show(position)}.`);
  const [x = 0, y = 0, z = 0] = position.map(round);
  const plan = planOfSector(parent);
  const stays = spans(plan, y) && encloses(plan, x, z);
  const target = stays ? sector : new SectorFinder((map.Sectors ?? []).map(planOfSector)).holding([x, y, z]);
  if (target === undefined)
    throw new EditError([...path, 'Physics', 'Position'], `no sector contains the position ${x}, ${y}, ${z}.`);
  object.Physics ??= {};
  object.Physics.Position = [x, y, z];
  if (stays) return [sector, index];
  if (object.SectorHint !== undefined) object.SectorHint = target;
  delete object.SectorId;
  parent.Objects?.splice(index, 1);
  const home = sectorAt(map, target);
  home.Objects ??= [];
  return [target, home.Objects.push(object) - 1];
}
