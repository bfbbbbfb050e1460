import type { Document, Frozen } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { completeValueOf, type LineReading, type PlanPaths, type PlanSector, type Point } from '@fl/tfem/internal';
import type { Level, LevelSector } from './schema';

export const PATHS: PlanPaths = {
  sectors: 'sectors',
  vertices: 'vertices',
  walls: 'walls',
  name: ['name'],
  floor: ['floorY'],
  from: ['v1'],
  to: ['v2'],
  adjoin: ['adjoin'],
  mirror: ['mirror'],
  dualAdjoin: ['dualAdjoin'],
  dualMirror: ['dualMirror'],
};

/** A sector's two slopes, and the bit of its first flag word that switches each on. */
export const SLOPES = [
  { key: 'floorSlope', side: 'floor', keyword: 'SLOPEDFLOOR', bit: 30 },
  { key: 'ceilingSlope', side: 'ceiling', keyword: 'SLOPEDCEILING', bit: 31 },
] as const;

export function hasFlag({ flags: [word = 0] }: Frozen<LevelSector>, bit: number): boolean {
  return (word & (1 << bit)) !== 0;
}

/** Whether a record or list of a document lost a line. */
export function isDamaged<V>(document: Document<V>, ...path: (string | number)[]): boolean {
  return subjectOf<V, LineReading>(document).reading?.isDamaged(path) ?? true;
}

const plans = new WeakMap<object, PlanSector[]>();

/** The geometry of a level. */
export function planOf(level: Document<Level>): PlanSector[] {
  const plan =
    plans.get(level) ??
    completeValueOf(level).sectors.map((sector, index) => ({
      name: sector.name,
      layer: sector.layer,
      floor: sector.floorY,
      ceiling: sector.ceilingY,
      vertices: sector.vertices as readonly Point[],
      walls: sector.walls.map(({ v1, v2, adjoin, mirror, dualAdjoin, dualMirror }) => ({
        from: v1,
        to: v2,
        adjoin,
        mirror,
        dualAdjoin,
        dualMirror,
      })),
      isSloped: SLOPES.some(({ bit }) => hasFlag(sector, bit)),
      isDamaged: isDamaged(level, 'sectors', index),
    }));
  plans.set(level, plan);
  return plan;
}
