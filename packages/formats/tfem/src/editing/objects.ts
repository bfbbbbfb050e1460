import { EditError } from '@fl/core';
import { encloses, type Position, SectorFinder, spans } from '../plan/plan';
import { planOfSector } from '../plan-of';
import type { MapObject } from '../schema';
import { itemAt, type MapDraft, type ObjectPlace, round, sectorAt } from './places';

/** Moves an object, into another sector if its own does not hold the new position. Gives its place. */
export function moveObject(map: MapDraft, [sector, index]: ObjectPlace, position: Position): ObjectPlace {
  const parent = sectorAt(map, sector);
  const path = ['Sectors', sector, 'Objects', index];
  const object: MapObject = itemAt(parent.Objects, path);
  const [x, y, z] = [round(position[0]), round(position[1]), round(position[2])];
  const plan = planOfSector(parent);
  const stays = spans(plan, y) && encloses(plan, x, z);
  const target = stays ? sector : new SectorFinder((map.Sectors ?? []).map(planOfSector)).holding([x, y, z]);
  if (target === undefined) throw new EditError([...path, 'Physics', 'Position'], `no sector holds ${x}, ${y}, ${z}.`);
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
