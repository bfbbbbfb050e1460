import type { Document, Frozen } from '@fl/core';
import type { Transform } from '@fl/tfem';
import { completeValueOf, morphNotes, type NewWallIndex, Transformer, transformWalls } from '@fl/tfem/internal';
import { fitLvb } from './convert/fit';
import { lvb } from './formats';
import { planOf } from './plan';
import type { Level, LevelObjects, LevelSector, LevelWall } from './schema';

/** The files of one level. */
export interface LevelFiles {
  level: Document<Level>;
  objects?: Document<LevelObjects> | undefined;
}

type Sector = Frozen<LevelSector>;
type Wall = Frozen<LevelWall>;

const MORPH = 1 << 6;

const hasMorphFlag = ({ flags: [word = 0] }: Wall): boolean => (word & MORPH) !== 0;

function transformTextures(wall: Wall, length: number, names: readonly string[], to: Transformer): Wall {
  const part = (texture: Wall['mid']) => ({ ...texture, offset: to.wallOffset(texture.offset, length) });
  const name = names[wall.overlay.index];
  const overlay =
    name === undefined ? wall.overlay : { ...wall.overlay, offset: to.signOffset(wall.overlay.offset, name) };
  return { ...wall, mid: part(wall.mid), top: part(wall.top), bot: part(wall.bot), overlay };
}

function reverse(wall: Wall, morphs: boolean, newIndex: NewWallIndex): Wall {
  const [word = 0] = wall.flags;
  return {
    ...wall,
    v1: wall.v2,
    v2: wall.v1,
    mirror: newIndex(wall.adjoin, wall.mirror),
    dualMirror: newIndex(wall.dualAdjoin, wall.dualMirror),
    flags: wall.flags.with(0, (morphs ? word | MORPH : word & ~MORPH) >>> 0),
  };
}

function transformSector(sector: Sector, to: Transformer, newIndex: NewWallIndex): Sector {
  const flat = (texture: Sector['floorTexture']) =>
    texture.index < 0
      ? texture
      : { ...texture, offset: to.flatOffset(texture.offset, false), angle: to.spin(texture.angle) };
  const slope = (old: NonNullable<Sector['floorSlope']>) => ({
    ...old,
    wall: newIndex(old.sector, old.wall),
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
 * Moves, rotates, mirrors or scales a level with its objects, and keeps comments and layout. The INF is not read or
 * changed. Throws an `EditError` if a sector cannot be read.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { lvt, transformLevel } from '@fl/outlaws';
 *
 * const level = lvt.parse(readFileSync('test-corpus/outlaws/RANCH.LVT'));
 * const raised = transformLevel({ level }, { move: { up: 8 } }).level;
 * console.log(raised.value.sectors[0].floorY - level.value.sectors[0].floorY);
 * // → 8
 * ```
 */
export function transformLevel<Files extends LevelFiles>(
  files: Files,
  transform: Transform,
): Files & { notes: string[] } {
  const { level, objects } = files;
  const to = new Transformer(transform);
  const { sectors, textures } = completeValueOf(level);
  const { walls, mirrored, newIndex } = transformWalls<Wall>(planOf(level), sectors, to, {
    hasMorphFlag,
    retexture: (wall, length) => transformTextures(wall, length, textures, to),
    reverse,
  });
  const moved = sectors.map((sector, index) => ({
    ...transformSector(sector, to, newIndex),
    walls: walls[index] ?? [],
  }));
  const value = { ...completeValueOf(level), sectors: moved };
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
