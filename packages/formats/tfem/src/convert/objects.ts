import type { Sound } from '@fl/core/format';
import type { MapObject, Sector, TfemMap } from '../schema';

/** An object of a map, and where it is listed. */
export interface ListedObject {
  object: Sound<MapObject>;
  sector: number;
  index: number;
}

/** Lists each object in its sector. If that changes their order, each notes its place in `Order`. */
export function groupObjects(sectors: Sector[], objects: readonly MapObject[], parents: readonly number[]): void {
  const isReordered = parents.some((parent, index) => parent < (parents[index - 1] ?? 0));
  for (const [index, object] of objects.entries()) {
    const sector = sectors[parents[index] ?? 0];
    if (!sector) continue;
    sector.Objects ??= [];
    sector.Objects.push(isReordered ? { ...object, Order: index } : object);
  }
}

/** A map's objects, in the order that an object file has them. */
export function listObjects(map: Sound<TfemMap>): ListedObject[] {
  const rank = ({ object }: ListedObject): number => object.Order ?? 2 ** 31;
  return (map.Sectors ?? [])
    .flatMap((parent, sector) =>
      (parent?.Objects ?? []).flatMap((object, index) => (object ? [{ object, sector, index }] : [])),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** Puts objects back where `listObjects` found them, wherever the game would. */
export function relistObjects(sectors: Sector[], listed: readonly ListedObject[], objects: readonly MapObject[]): void {
  for (const sector of sectors) sector.Objects = [];
  for (const [rank, { sector, index }] of listed.entries()) {
    const list = sectors[sector]?.Objects;
    if (list) list[index] = objects[rank] as MapObject;
  }
}
