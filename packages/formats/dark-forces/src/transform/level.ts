import type { Document, Frozen } from '@fl/core';
import type { Transform } from '@fl/tfem';
import {
  completeValueOf,
  morphNotes,
  type NewWallIndex,
  pathNotes,
  Transformer,
  transformWalls,
} from '@fl/tfem/internal';
import { flipped, planOf } from '../plan';
import type { Level, LevelObject, LevelObjects, LevelScripts, LevelSector, LevelWall } from '../schema';
import { transformScripts } from './scripts';

/** The files of one level. */
export interface LevelFiles {
  level: Document<Level>;
  objects?: Document<LevelObjects> | undefined;
  scripts?: Document<LevelScripts> | undefined;
}

const MORPH = 1 << 5;

const hasMorphFlag = ({ flags: [word = 0] }: Frozen<LevelWall>): boolean => (word & MORPH) !== 0;

function transformTextures(
  wall: Frozen<LevelWall>,
  length: number,
  names: readonly string[],
  to: Transformer,
): Frozen<LevelWall> {
  const part = (texture: Frozen<LevelWall['mid']>) => ({ ...texture, offset: to.wallOffset(texture.offset, length) });
  const name = names[wall.sign.index];
  const sign = name === undefined ? wall.sign : { ...wall.sign, offset: to.signOffset(wall.sign.offset, name) };
  return { ...wall, mid: part(wall.mid), top: part(wall.top), bot: part(wall.bot), sign };
}

function reverse(wall: Frozen<LevelWall>, morphs: boolean, newIndex: NewWallIndex): Frozen<LevelWall> {
  const [word = 0] = wall.flags;
  const change = morphs ? MORPH : -MORPH;
  const flags = morphs === hasMorphFlag(wall) ? wall.flags : wall.flags.with(0, word + change);
  return { ...wall, left: wall.right, right: wall.left, mirror: newIndex(wall.adjoin, wall.mirror), flags };
}

function transformSector(
  sector: Frozen<LevelSector>,
  walls: readonly Frozen<LevelWall>[],
  to: Transformer,
): Frozen<LevelSector> {
  const flat = (texture: Frozen<LevelWall['mid']>) => ({ ...texture, offset: to.flatOffset(texture.offset, true) });
  return {
    ...sector,
    floorTexture: flat(sector.floorTexture),
    floorAltitude: flipped(to.height(flipped(sector.floorAltitude))),
    ceilingTexture: flat(sector.ceilingTexture),
    ceilingAltitude: flipped(to.height(flipped(sector.ceilingAltitude))),
    secondAltitude: to.rise(sector.secondAltitude),
    vertices: sector.vertices.map((vertex) => to.point(vertex)),
    walls,
  };
}

function transformObject(object: LevelObject, to: Transformer): void {
  // An object whose own line cannot be read has no position, and the game drops it.
  if (!object.position) return;
  const [x = 0, y = 0, z = 0] = object.position;
  const [east, up, north] = to.position([x, flipped(y), z]);
  object.position = [east, flipped(up), north];
  const yaw = to.heading(object.yaw ?? 0);
  if (yaw !== (object.yaw ?? 0)) object.yaw = yaw;
  if (object.roll) object.roll = to.spin(object.roll);
  for (const setting of object.sequence ?? []) {
    if (typeof setting.value !== 'number') continue;
    if (setting.key === 'D_YAW' || setting.key === 'D_ROLL') setting.value = to.spin(setting.value);
    if (setting.key === 'MIN_DIST' || setting.key === 'MAX_DIST') setting.value = to.length(setting.value);
  }
}

/**
 * Moves, rotates, mirrors or scales a level with its objects and scripts, and keeps comments and layout. Mirroring
 * renumbers walls. `notes` lists what could not be transformed. Throws an `EditError` if a sector cannot be read.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { lev, transformLevel } from '@fl/dark-forces';
 *
 * const level = lev.parse(readFileSync('test-corpus/force-engine/depot/DEPOT.LEV'));
 * const moved = transformLevel({ level }, { move: { x: 100 } }).level;
 * console.log(moved.value.sectors[0].vertices[0][0] - level.value.sectors[0].vertices[0][0]);
 * // → 100
 * ```
 */
export function transformLevel<Files extends LevelFiles>(
  files: Files,
  transform: Transform,
): Files & { notes: string[] } {
  const { level, objects, scripts } = files;
  const to = new Transformer(transform);
  const plan = planOf(level);
  const { sectors, textures } = completeValueOf(level);
  const { walls, mirrored } = transformWalls<Frozen<LevelWall>>(plan, sectors, to, {
    hasMorphFlag,
    retexture: (wall, length) => transformTextures(wall, length, textures, to),
    reverse,
  });
  const moved = sectors.map((sector, index) => transformSector(sector, walls[index] ?? [], to));
  const onPaths = objects
    ? completeValueOf(objects).objects.filter(({ sequence }) => sequence?.some(({ key }) => key === 'VUE'))
    : [];
  return {
    ...files,
    level: level.update({ ...level.value, sectors: moved }),
    objects: objects?.edit((file) => {
      for (const object of file.objects ?? []) transformObject(object, to);
    }),
    scripts: scripts && transformScripts(scripts, to, plan, mirrored),
    notes: [...morphNotes(mirrored), ...pathNotes(onPaths.length)],
  };
}
