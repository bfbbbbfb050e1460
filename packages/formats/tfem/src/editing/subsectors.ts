import { clone, EditError, type Frozen } from '@fl/core';
import type { Sound } from '@fl/core/format';
import { type Loop, loopsOfPlan, signedArea, triangleArea } from '../plan/loops';
import { encloses, endsOf, type PlanSector, type Point } from '../plan/plan';
import { planOfSector } from '../plan-of';
import type { Sector, TfemMap, Wall } from '../schema';
import { addSector } from './map';
import { type Corner, itemAt, type MapDraft, type NewKeys, pointAt, sectorAt } from './places';
import { adjoinWalls } from './walls';

type Segment = readonly [Point, Point];

/** Returns a sector's walls as loops: one for its outline, and one for each hole. */
export function loopsOf(sector: Sound<Frozen<Sector>>): Loop[] {
  return loopsOfPlan(planOfSector(sector));
}

/** Returns the indices of the sectors that a sector's holes open into. */
export function subsectorsOf(map: Sound<Frozen<TfemMap>>, index: number): number[] {
  const plan = planOfSector(itemAt(map.Sectors, ['Sectors', index]));
  const inHoles = loopsOfPlan(plan).flatMap(({ area, walls }) => (area < 0 ? walls : []));
  const opened = inHoles.flatMap((wall) => [plan.walls[wall]?.adjoin ?? -1, plan.walls[wall]?.dualAdjoin ?? -1]);
  return [...new Set(opened)].filter((other) => other >= 0 && other !== index).sort((a, b) => a - b);
}

function touch([a, b]: Segment, [c, d]: Segment): boolean {
  const overlapIn = (axis: 0 | 1): boolean =>
    Math.max(a[axis], b[axis]) >= Math.min(c[axis], d[axis]) &&
    Math.max(c[axis], d[axis]) >= Math.min(a[axis], b[axis]);
  const straddles = (from: Point, to: Point, one: Point, other: Point): boolean =>
    triangleArea(from, to, one) * triangleArea(from, to, other) <= 0;
  return overlapIn(0) && overlapIn(1) && straddles(a, b, c, d) && straddles(c, d, a, b);
}

function isClearOfWalls(plan: PlanSector, corners: readonly Point[]): boolean {
  const sides = corners.map((corner, at): Segment => [corner, corners[(at + 1) % corners.length] as Point]);
  const walls = plan.walls.map((wall) => endsOf(plan, wall)).filter((ends) => ends !== undefined);
  const shape = planOfSector({
    Vertices: corners.map((corner) => [...corner]),
    Walls: corners.map((_, at) => ({ Indices: [at, (at + 1) % corners.length] })),
  });
  return (
    corners.every(([x, z]) => encloses(plan, x, z)) &&
    walls.every((wall) => !encloses(shape, ...wall[0]) && sides.every((side) => !touch(side, wall)))
  );
}

/** The textures of a sector's first wall, which suit a new wall better than none. */
function texturesOf({ Walls: [model] = [] }: Sector): Omit<Wall, 'Indices'> {
  const Index = model?.TextureMid?.Index;
  return Index === undefined ? {} : { TextureMid: { Index }, TextureTop: { Index }, TextureBot: { Index } };
}

/**
 * Cuts a hole with solid walls, such as a pillar, in a sector. Returns the indices of the new walls, which are added
 * at the end.
 */
export function addHole(
  map: MapDraft,
  index: number,
  outline: readonly Corner[],
  { wall = {} }: Pick<NewKeys, 'wall'> = {},
): number[] {
  const sector = sectorAt(map, index);
  const { Vertices, Walls } = sector;
  const path = ['Sectors', index, 'Vertices'];
  const corners = outline.map((corner) => pointAt(corner, path));
  const area = signedArea(corners);
  if (!area) throw new EditError(path, 'the corners do not enclose an area.');
  if (!Vertices || !Walls || !isClearOfWalls(planOfSector(sector), corners)) {
    throw new EditError(path, 'a hole must be inside the sector, and must not touch its walls or its other holes.');
  }
  const first = Vertices.length;
  const keys = { ...texturesOf(sector), ...wall };
  return (area < 0 ? corners : corners.toReversed()).map(([x, z], at) => {
    Vertices.push([x, z]);
    return Walls.push({ Indices: [first + at, first + ((at + 1) % corners.length)], ...clone(keys) }) - 1;
  });
}

/**
 * Adds a sector inside another, such as a platform or a pool, and adjoins every wall between them. It copies its
 * parent's floor, ceiling, light, layer and sky, except for the keys in `sector`. Returns its index.
 */
export function addSubsector(
  map: MapDraft,
  parent: number,
  corners: readonly Corner[],
  { sector = {}, wall = {} }: NewKeys = {},
): number {
  const around = sectorAt(map, parent);
  const hole = addHole(map, parent, corners, { wall });
  const { Exterior, Pit, SlopedFloor, SlopedCeiling } = around.Flags ?? {};
  const inherited = {
    Floor: around.Floor,
    Ceiling: around.Ceiling,
    Lighting: around.Lighting,
    Flags: { Exterior, Pit, SlopedFloor, SlopedCeiling },
  };
  const blocks = (['Lighting', 'Floor', 'Ceiling', 'Flags'] as const)
    .map((key) => [key, clone({ ...inherited[key], ...sector[key] })] as const)
    .filter(([, block]) => Object.keys(block).length > 0);
  const index = addSector(map, corners, {
    sector: { Layer: around.Layer, ...sector, ...Object.fromEntries(blocks) },
    wall: { ...texturesOf(around), ...wall },
  });
  // The two run opposite ways around the same corners, and the last wall of each closes its loop.
  const last = hole.length - 1;
  for (const [at, outer] of hole.entries())
    adjoinWalls(map, [parent, outer], [index, at === last ? last : last - 1 - at]);
  return index;
}
