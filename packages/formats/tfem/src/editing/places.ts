import { type Draft, EditError, type Frozen, type Path } from '@fl/core';
import type { Point } from '../plan/plan';
import { pointOf } from '../plan-of';
import type { Sector, TfemMap, Wall } from '../schema';

export type MapDraft = Draft<TfemMap>;

/** A wall: the index of its sector in the map, and its own index in the sector. */
export type WallPlace = readonly [sector: number, wall: number];
/** An object: the index of its sector in the map, and its own index in the sector. */
export type ObjectPlace = readonly [sector: number, object: number];

/** The draft asks for no more than three decimals, so that saving again and again does not drift. */
export const round = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** The keys of new sectors and walls. They are copied, so they may come from a document's value. */
export interface NewKeys {
  sector?: Frozen<Omit<Sector, 'Vertices' | 'Walls'>>;
  wall?: Frozen<Omit<Wall, 'Indices'>>;
}

/** X and Z, or one of a sector's `Vertices`. */
export type Corner = Point | readonly number[];

export function pointAt(corner: Corner, path: Path): Point {
  const isPoint = (corner.length === 2 || corner.length === 3) && corner.every(Number.isFinite);
  if (!isPoint) throw new EditError(path, 'a corner must be two finite numbers (X and Z) or three (X, Y and Z).');
  return pointOf(corner);
}

export function itemAt<T>(list: readonly T[] | undefined, path: Path): T {
  const item = list?.[path.at(-1) as number];
  if (item === undefined)
    throw new EditError(path, `the item does not exist. The length of the list is ${list?.length ?? 0}.`);
  return item;
}

export const sectorAt = (map: MapDraft, index: number): Sector => itemAt(map.Sectors, ['Sectors', index]);
export const wallAt = (map: MapDraft, [sector, wall]: WallPlace): Wall =>
  itemAt(sectorAt(map, sector).Walls, ['Sectors', sector, 'Walls', wall]);

export function cornersOf(map: MapDraft, place: WallPlace): [number[], number[]] {
  const { Vertices } = sectorAt(map, place[0]);
  return wallAt(map, place).Indices.map((index) => itemAt(Vertices, ['Sectors', place[0], 'Vertices', index])) as never;
}
