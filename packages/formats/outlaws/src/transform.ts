import { type Document, EditError, type Frozen } from '@fl/core';
import type { Transform } from '@fl/tfem';
import {
  type MirroredWalls,
  mirrorWalls,
  morphNotes,
  type PlanSector,
  Transformer,
  wallLength,
} from '@fl/tfem/internal';
import { fitLvb } from './convert/fit';
import { lvb } from './formats';
import { planOf, wholeOf } from './plan';
import type { Level, LevelObjects, LevelSector, LevelWall } from './schema';

/** The files of one level. */
export interface LevelFiles {
  level: Document<Level>;
  objects?: Document<LevelObjects> | undefined;
}

type Sector = Frozen<LevelSector>;
type Wall = Frozen<LevelWall>;
/** Where a wall of a sector is after the transform. */
type PlaceOf = (sector: number, wall: number) => number;

const MORPH = 1 << 6;

const morphs = ({ flags: [word = 0] }: Wall): boolean => (word & MORPH) !== 0;

function transformTextures(wall: Wall, length: number, names: readonly string[], to: Transformer): Wall {
  const part = (texture: Wall['mid']) => ({ ...texture, offset: to.wallOffset(texture.offset, length) });
  const name = names[wall.overlay.index];
  const overlay =
    name === undefined ? wall.overlay : { ...wall.overlay, offset: to.signOffset(wall.overlay.offset, name) };
  return { ...wall, mid: part(wall.mid), top: part(wall.top), bot: part(wall.bot), overlay };
}

function reverseWalls(walls: readonly Wall[], own: MirroredWalls, placeOf: PlaceOf): Wall[] {
  return own.places.map((old) => {
    const wall = walls[old] as Wall;
    const [word = 0] = wall.flags;
    return {
      ...wall,
      v1: wall.v2,
      v2: wall.v1,
      mirror: placeOf(wall.adjoin, wall.mirror),
      dualMirror: placeOf(wall.dualAdjoin, wall.dualMirror),
      flags: wall.flags.with(0, (own.morphs[old] ? word | MORPH : word & ~MORPH) >>> 0),
    };
  });
}

function transformSector(sector: Sector, to: Transformer, placeOf: PlaceOf): Sector {
  const flat = (texture: Sector['floorTexture']) =>
    texture.index < 0
      ? texture
      : { ...texture, offset: to.flatOffset(texture.offset, false), angle: to.spin(texture.angle) };
  const slope = (old: NonNullable<Sector['floorSlope']>) => ({
    ...old,
    wall: placeOf(old.sector, old.wall),
    angle: to.slope(old.angle),
  });
  return {
    ...sector,
    velocity: to.velocity(sector.velocity),
    floorY: to.height(sector.floorY),
    ceilingY: to.height(sector.ceilingY),
    floorTexture: flat(sector.floorTexture),
    ceilingTexture: flat(sector.ceilingTexture),
    floorOverlay: flat(sector.floorOverlay),
    ceilingOverlay: flat(sector.ceilingOverlay),
    ...(sector.floorSlope && { floorSlope: slope(sector.floorSlope) }),
    ...(sector.ceilingSlope && { ceilingSlope: slope(sector.ceilingSlope) }),
    vertices: sector.vertices.map((vertex) => to.point(vertex)),
  };
}

/**
 * Moves, turns, mirrors or scales a level with its objects, keeping comments and layout. Its INF is not read, so that
 * stays behind. Throws an `EditError` if a sector cannot be read.
 */
export function transformLevel<Files extends LevelFiles>(
  files: Files,
  transform: Transform,
): Files & { notes: string[] } {
  const { level, objects } = files;
  const to = new Transformer(transform);
  const plan = planOf(level);
  const damaged = plan.findIndex(({ isDamaged }) => isDamaged);
  if (damaged >= 0)
    throw new EditError(
      ['sectors', damaged],
      'part of the sector could not be read, and that part would not be moved. Fix the sector first.',
    );

  const { sectors, textures } = wholeOf(level);
  const shapeOf = (index: number): PlanSector => plan[index] as PlanSector;
  const mirrored = to.isMirrored
    ? sectors.map(({ walls }, index) => mirrorWalls(shapeOf(index), walls.map(morphs)))
    : [];
  const placeOf: PlaceOf = (sector, wall) => mirrored[sector]?.places[wall] ?? wall;
  const moved = sectors.map((sector, index) => {
    const walls = sector.walls.map((wall, at) => transformTextures(wall, wallLength(shapeOf(index), at), textures, to));
    const own = mirrored[index];
    return { ...transformSector(sector, to, placeOf), walls: own ? reverseWalls(walls, own, placeOf) : walls };
  });
  const value = { ...wholeOf(level), sectors: moved };
  return {
    ...files,
    level: level.update(level.format.id === lvb.id ? fitLvb(value) : { ...level.value, sectors: moved }),
    objects: objects?.edit((file) => {
      for (const object of file.objects ?? []) {
        object.position = to.position(object.position);
        object.yaw = to.heading(object.yaw);
        object.roll = to.spin(object.roll);
      }
    }),
    notes: morphNotes(mirrored),
  };
}
