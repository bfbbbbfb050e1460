import { type Document, EditError, type Frozen } from '@fl/core';
import type { Transform } from '@fl/tfem';
import {
  type MirroredWalls,
  mirrorWalls,
  morphNotes,
  type PlanSector,
  pathNotes,
  Transformer,
  wallLength,
} from '@fl/tfem/internal';
import { flipped, planOf, wholeOf } from '../plan';
import type { Level, LevelObject, LevelObjects, LevelScripts, LevelSector, LevelWall } from '../schema';
import { transformScripts } from './scripts';

/** The files of one level. */
export interface LevelFiles {
  level: Document<Level>;
  objects?: Document<LevelObjects> | undefined;
  scripts?: Document<LevelScripts> | undefined;
}

const MORPH = 1 << 5;

const morphs = ({ flags: [word = 0] }: Frozen<LevelWall>): boolean => (word & MORPH) !== 0;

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

function reverseWalls(
  walls: readonly Frozen<LevelWall>[],
  own: MirroredWalls,
  all: readonly MirroredWalls[],
): Frozen<LevelWall>[] {
  return own.places.map((old) => {
    const wall = walls[old] as Frozen<LevelWall>;
    const [word = 0] = wall.flags;
    const flags =
      own.morphs[old] === morphs(wall) ? wall.flags : wall.flags.with(0, word + (morphs(wall) ? -MORPH : MORPH));
    const mirror = all[wall.adjoin]?.places[wall.mirror] ?? wall.mirror;
    return { ...wall, left: wall.right, right: wall.left, mirror, flags };
  });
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
 * Moves, turns, mirrors or scales a level with its objects and scripts, keeping comments and layout. Mirroring renumbers
 * walls. `notes` has a sentence for each thing that could not follow. Throws an `EditError` if a sector cannot be read.
 */
export function transformLevel<Files extends LevelFiles>(
  files: Files,
  transform: Transform,
): Files & { notes: string[] } {
  const { level, objects, scripts } = files;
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
  const moved = sectors.map((sector, index) => {
    const walls = sector.walls.map((wall, at) => transformTextures(wall, wallLength(shapeOf(index), at), textures, to));
    const own = mirrored[index];
    return transformSector(sector, own ? reverseWalls(walls, own, mirrored) : walls, to);
  });
  const onPaths = objects
    ? wholeOf(objects).objects.filter(({ sequence }) => sequence?.some(({ key }) => key === 'VUE'))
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
