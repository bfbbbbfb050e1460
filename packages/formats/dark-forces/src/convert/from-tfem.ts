import type { Sound } from '@fl/core/format';
import type { MapObject, Sector, TfemMap, Wall } from '@fl/tfem';
import { featureSetOf, listObjects, packFlags, pointOf, positionOf } from '@fl/tfem/internal';
import { flipped, signed16 } from '../plan';
import type { Level, LevelObject, LevelObjects, LevelSector, LevelWall } from '../schema';
import { playerWithoutEye } from './eye';
import { nameInLevel } from './names';
import { sequenceOf } from './sequence';
import { LAST_FIELDS, USUAL } from './to-tfem';

const levelWord = (name: string | undefined): string => nameInLevel(name, 'level');
const objectWord = (name: string | undefined): string => nameInLevel(name, 'objects');

function placedOf({ Index = -1, Offset = [0, 0] }: Sound<Wall['TextureMid']> = {}): LevelWall['sign'] {
  return { index: Index, offset: [...Offset] };
}

function surfaceOf(texture: Sound<Wall['TextureMid']>, usual: number): LevelWall['mid'] {
  const { index, offset } = placedOf(texture);
  return { index, offset, unused: texture?.Unused ?? usual };
}

function wallOf(wall: Sound<Wall> = {}): LevelWall {
  const { Indices: [left = 0, right = 0] = [], Adjoin = -1, Light = 0, RawLight } = wall;
  return {
    left,
    right,
    mid: surfaceOf(wall.TextureMid, USUAL.wallUnused),
    top: surfaceOf(wall.TextureTop, USUAL.wallUnused),
    bot: surfaceOf(wall.TextureBot, USUAL.wallUnused),
    sign: placedOf(wall.TextureOverlay),
    adjoin: Adjoin,
    mirror: wall.Mirror ?? -1,
    walk: wall.Walk ?? Adjoin,
    flags: packFlags('Dark Forces', 'wall', wall.Flags),
    light: RawLight !== undefined && signed16(RawLight) === Light ? RawLight : Light,
  };
}

function sectorOf(sector: Sound<Sector> | undefined, index: number): LevelSector {
  const { Floor, Ceiling, Lighting, Flags, Vertices = [], Walls = [] } = sector ?? {};
  return {
    id: sector?.Number ?? index,
    name: nameInLevel(sector?.Name, 'sector'),
    ambient: Lighting?.Ambient ?? 0,
    floorTexture: surfaceOf(Floor?.Texture, USUAL.flatUnused),
    floorAltitude: flipped(Floor?.Height ?? 0),
    ceilingTexture: surfaceOf(Ceiling?.Texture, USUAL.flatUnused),
    ceilingAltitude: flipped(Ceiling?.Height ?? 0),
    secondAltitude: flipped(Floor?.HeightOffset ?? 0),
    flags: [...packFlags('Dark Forces', 'sector', Flags).slice(0, 2), (Lighting?.MasterOnAmbient ?? 0) >>> 0],
    layer: sector?.Layer ?? 0,
    vertices: Vertices.map((vertex) => [...pointOf(vertex)]),
    walls: Walls.map(wallOf),
  };
}

/** Outlaws knows the player by its class, and Dark Forces by its logic. */
function withPlayerLogic(object: Sound<MapObject>): Sound<MapObject> {
  // An object that came from an O with that class keeps it.
  if (object.Class?.toUpperCase() !== 'PLAYER' || object.SourceSequence) return object;
  return { ...object, Class: 'SPIRIT', Logic: object.Logic ?? [{ Name: 'PLAYER' }] };
}

function objectOf(object: Sound<MapObject>): LevelObject {
  const [x, y, z] = positionOf(object);
  const { Pitch = 0, Yaw = 0, Roll = 0 } = object.Physics ?? {};
  const tail = [Yaw, Roll, object.Difficulty ?? 0];
  // A line that stopped short stops there again, unless that would drop something.
  const had = object.LastField && object.SectorHint === undefined ? LAST_FIELDS.indexOf(object.LastField) : 3;
  const [yaw, roll, difficulty] = tail.slice(0, Math.max(had, tail.findLastIndex((value) => value !== 0) + 1));
  return {
    class: objectWord(object.Class) || 'SPIRIT',
    data: object.Data ?? 0,
    position: [x, flipped(y), z],
    pitch: Pitch,
    yaw,
    roll,
    difficulty,
    sector: object.SectorHint,
    sequence: sequenceOf(object),
  };
}

/** A map as a LEV and an O. `stem` names a map that has no `SlotName`. */
export function levelFromTfem(map: Sound<TfemMap>, stem: string): { level: Level; objects: LevelObjects } {
  const { SlotName, Palettes, Music, Parallax = [1024, 1024] } = map.Header ?? {};
  const { LevelFile, ObjectFile } = featureSetOf(map) === 'Outlaws' ? {} : (map.Header ?? {});
  const versionOf = (word: string, usual: string) => (/^\d[!-~]*$/.test(word) ? word : usual);
  const levelName = levelWord(SlotName || stem.toUpperCase()) || 'SECBASE';
  const objects = listObjects(map).map(({ object }) => withPlayerLogic(object));
  const player = playerWithoutEye(objects);
  return {
    level: {
      version: versionOf(levelWord(LevelFile?.Version), USUAL.levelVersion),
      levelName,
      palette: levelWord(Palettes?.[0]) || `${levelName}.PAL`,
      music: levelWord(Music) || undefined,
      parallax: [...Parallax],
      textures: (map.Textures ?? []).map(levelWord),
      sectors: (map.Sectors ?? []).map(sectorOf),
    },
    objects: {
      version: versionOf(objectWord(ObjectFile?.Version), USUAL.objectsVersion),
      levelName: objectWord(ObjectFile?.LevelName ?? levelName) || undefined,
      pods: (map.Pods ?? []).map(objectWord),
      sprites: (map.Sprites ?? []).map(objectWord),
      frames: (map.Frames ?? []).map(objectWord),
      sounds: (map.Sounds ?? []).map(objectWord),
      objects: objects.map((object, index) => objectOf(index === player ? { ...object, Eye: true } : object)),
    },
  };
}
