import type { Frozen } from '@fl/core';
import type { Sound } from '@fl/core/format';
import type { PlanPaths } from './plan/check';
import type { PlanSector, Point, Position } from './plan/plan';
import type { MapObject, Sector } from './schema';

export const PATHS: PlanPaths = {
  sectors: 'Sectors',
  vertices: 'Vertices',
  walls: 'Walls',
  name: ['Name'],
  floor: ['Floor', 'Height'],
  from: ['Indices', 0],
  to: ['Indices', 1],
  adjoin: ['Adjoin'],
  mirror: ['Mirror'],
  dualAdjoin: ['DAdjoin'],
  dualMirror: ['DMirror'],
};

/** A vertex of two values or three, seen from above. */
export function pointOf(vertex: readonly number[] = []): Point {
  return [vertex[0] ?? 0, vertex.at(-1) ?? 0];
}

export function positionOf(object: Sound<Frozen<MapObject>> | undefined): Position {
  const [x = 0, y = 0, z = 0] = object?.Physics?.Position ?? [];
  return [x, y, z];
}

/** A sector's geometry. */
export function planOfSector(sector: Sound<Frozen<Sector>> = {}): PlanSector {
  const { Vertices = [], Walls = [], Flags } = sector;
  return {
    name: sector.Name ?? '',
    layer: sector.Layer ?? 0,
    floor: sector.Floor?.Height ?? 0,
    ceiling: sector.Ceiling?.Height ?? 0,
    vertices: Vertices.map(pointOf),
    walls: Walls.map((wall = {}) => ({
      from: wall.Indices?.[0] ?? -1,
      to: wall.Indices?.[1] ?? -1,
      adjoin: wall.Adjoin ?? -1,
      mirror: wall.Mirror ?? -1,
      dualAdjoin: wall.DAdjoin ?? -1,
      dualMirror: wall.DMirror ?? -1,
    })),
    isSloped:
      Flags?.SlopedFloor === true || Flags?.SlopedCeiling === true || Vertices.some((vertex) => vertex?.length === 3),
    isDamaged: Vertices.includes(undefined) || Walls.some((wall) => !wall?.Indices),
  };
}
