import type { Document, Frozen } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import {
  completeValueOf,
  type LineReading,
  type PlanPaths,
  type PlanSector,
  type Point,
  type Position,
  SectorFinder,
} from '@fl/tfem/internal';
import type { Level, LevelObject } from './schema';

export const PATHS: PlanPaths = {
  sectors: 'sectors',
  vertices: 'vertices',
  walls: 'walls',
  name: ['name'],
  floor: ['floorAltitude'],
  from: ['left'],
  to: ['right'],
  adjoin: ['adjoin'],
  mirror: ['mirror'],
  dualAdjoin: [],
  dualMirror: [],
};

/** Turns a height between the game's axis, which points down, and TFEM's. Never returns -0. */
export const flipped = (y: number): number => 0 - y;

/** The part of a wall's light that the game keeps. */
export const signed16 = (light: number): number => (light << 16) >> 16;

export function positionOf({ position: [x = 0, y = 0, z = 0] }: Frozen<LevelObject>): Position {
  return [x, flipped(y), z];
}

const plans = new WeakMap<object, PlanSector[]>();

/** The sector to list each object in. One that is in no sector goes to a sector at its X and Z, or else to sector 0. */
export function parentsOf(objects: readonly Frozen<LevelObject>[], level: Document<Level>): number[] {
  const finder = new SectorFinder(planOf(level));
  return objects.map(positionOf).map((position) => finder.holding(position) ?? finder.around(position) ?? 0);
}

/** The geometry of a level. */
export function planOf(level: Document<Level>): PlanSector[] {
  const { reading } = subjectOf<Level, LineReading>(level);
  const plan =
    plans.get(level) ??
    completeValueOf(level).sectors.map((sector, index) => ({
      name: sector.name,
      layer: sector.layer,
      floor: flipped(sector.floorAltitude),
      ceiling: flipped(sector.ceilingAltitude),
      vertices: sector.vertices as readonly Point[],
      walls: sector.walls.map(({ left, right, adjoin, mirror }) => ({
        from: left,
        to: right,
        adjoin,
        mirror,
        dualAdjoin: -1,
        dualMirror: -1,
      })),
      isSloped: false,
      isDamaged: reading?.isDamaged(['sectors', index]) ?? false,
    }));
  plans.set(level, plan);
  return plan;
}
