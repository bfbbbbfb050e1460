import { EditError } from '@fl/core';
import { type PlanSector, wallLength } from '../plan/plan';
import { type MirroredWalls, mirrorWalls } from './mirrored-walls';
import type { Transformer } from './transformer';

/** The index that a wall of a sector has after the transform. */
export type NewWallIndex = (sector: number, wall: number) => number;

/** How to change the walls of one game's levels. */
export interface WallChanges<Wall> {
  hasMorphFlag(wall: Wall): boolean;
  /** The wall with its texture offsets transformed. `length` is its length before the transform. */
  retexture(wall: Wall, length: number): Wall;
  /** The wall running the other way, with its Morph flag set to `morphs`. */
  reverse(wall: Wall, morphs: boolean, newIndex: NewWallIndex): Wall;
}

/** The walls of a level after a transform. */
export interface TransformedWalls<Wall> {
  /** The new walls of each sector. */
  walls: Wall[][];
  /** How each sector's walls were reordered. Empty unless the transform mirrors. */
  mirrored: MirroredWalls[];
  newIndex: NewWallIndex;
}

/** Transforms the walls of a LEV, LVT or LVB. Throws an `EditError` if a sector could not be read completely. */
export function transformWalls<Wall>(
  plan: readonly PlanSector[],
  sectors: readonly { readonly walls: readonly Wall[] }[],
  to: Transformer,
  { hasMorphFlag, retexture, reverse }: WallChanges<Wall>,
): TransformedWalls<Wall> {
  const damaged = plan.findIndex(({ isDamaged }) => isDamaged);
  if (damaged >= 0) {
    const reason = 'part of the sector could not be read, and that part would not be moved. Fix the sector first.';
    throw new EditError(['sectors', damaged], reason);
  }
  const shapeOf = (index: number): PlanSector => plan[index] as PlanSector;
  const mirrored = to.isMirrored
    ? sectors.map((sector, index) => mirrorWalls(shapeOf(index), sector.walls.map(hasMorphFlag)))
    : [];
  const newIndex: NewWallIndex = (sector, wall) => mirrored[sector]?.places[wall] ?? wall;
  const walls = sectors.map((sector, index) => {
    const retextured = sector.walls.map((wall, at) => retexture(wall, wallLength(shapeOf(index), at)));
    const own = mirrored[index];
    if (!own) return retextured;
    return own.places.map((old) => reverse(retextured[old] as Wall, own.morphs[old] ?? false, newIndex));
  });
  return { walls, mirrored, newIndex };
}
