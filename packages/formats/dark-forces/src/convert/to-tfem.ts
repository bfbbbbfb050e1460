import { equal, type Frozen } from '@fl/core';
import type { MapObject, Sector, TfemMap, Wall } from '@fl/tfem';
import { mapField, nameFlags, objectField, sectorField, unless, withoutDefaults } from '@fl/tfem/internal';
import { flipped, positionOf, signed16 } from '../plan';
import type { Level, LevelObject, LevelObjects, LevelSector, LevelWall } from '../schema';
import { nameInTfem } from './names';
import { behaviourOf, lineOf, usualSequence } from './sequence';

/** What editors write where a file has a value that nothing reads. */
export const USUAL = { flatUnused: 2, wallUnused: 0, levelVersion: '2.1', objectsVersion: '1.1' };

/** The fields that an object's line may stop after. */
export const LAST_FIELDS = ['PCH', 'YAW', 'ROL'] as const;

function textureOf({ index, offset, unused }: Frozen<LevelWall['mid']>, usual: number) {
  return { Index: index, Offset: [...offset], Unused: unless(usual, unused) };
}

function wallOf(wall: Frozen<LevelWall>): Wall {
  const Light = signed16(wall.light);
  return {
    Indices: [wall.left, wall.right],
    TextureMid: textureOf(wall.mid, USUAL.wallUnused),
    TextureTop: textureOf(wall.top, USUAL.wallUnused),
    TextureBot: textureOf(wall.bot, USUAL.wallUnused),
    TextureOverlay: { Index: wall.sign.index, Offset: [...wall.sign.offset] },
    Light,
    RawLight: unless(Light, wall.light),
    Adjoin: wall.adjoin,
    Mirror: wall.mirror,
    Walk: unless(wall.adjoin, wall.walk),
    Flags: nameFlags('Dark Forces', 'wall', wall.flags),
  };
}

function sectorOf(sector: Frozen<LevelSector>, index: number): Sector {
  return {
    Number: unless(index, sector.id),
    Name: nameInTfem(sector.name),
    Layer: sector.layer,
    Lighting: { Ambient: sector.ambient, MasterOnAmbient: (sector.flags[2] ?? 0) | 0 },
    Floor: {
      Texture: textureOf(sector.floorTexture, USUAL.flatUnused),
      Height: flipped(sector.floorAltitude),
      HeightOffset: flipped(sector.secondAltitude),
    },
    Ceiling: { Texture: textureOf(sector.ceilingTexture, USUAL.flatUnused), Height: flipped(sector.ceilingAltitude) },
    Flags: nameFlags('Dark Forces', 'sector', sector.flags.slice(0, 2)),
    Vertices: sector.vertices.map((vertex) => [...vertex]),
    Walls: sector.walls.map(wallOf),
  };
}

export function objectToTfem(object: Frozen<LevelObject>): MapObject {
  const { yaw, roll, difficulty, sequence } = object;
  const behaviour = behaviourOf(sequence ?? []);
  const { Physics, Eye, Boss, ...blocks } = behaviour;
  const isUsual =
    !sequence || (sequence.length > 0 && !/^player$/i.test(object.class) && equal(usualSequence(behaviour), sequence));
  return withoutDefaults<MapObject>(objectField, {
    Class: nameInTfem(object.class),
    Data: object.data,
    Difficulty: difficulty,
    Eye,
    Boss,
    Physics: { Position: [...positionOf(object)], Pitch: object.pitch, Yaw: yaw, Roll: roll, ...Physics },
    ...blocks,
    SectorHint: object.sector,
    LastField: LAST_FIELDS[[yaw, roll, difficulty].indexOf(undefined)],
    SourceSequence: isUsual ? undefined : sequence.map(lineOf),
  });
}

/** A level as a map, with its tables of assets but no objects yet. */
export function levelToTfem(level: Frozen<Level>, objects: Frozen<LevelObjects> | undefined): TfemMap {
  const Version = unless(USUAL.levelVersion, nameInTfem(level.version));
  const ObjectFile = objects && {
    Version: unless(USUAL.objectsVersion, nameInTfem(objects.version)),
    LevelName: unless(nameInTfem(level.levelName), nameInTfem(objects.levelName ?? '')),
  };
  const map = withoutDefaults<TfemMap>(mapField, {
    Header: {
      FeatureSet: 'Dark Forces',
      SlotName: nameInTfem(level.levelName),
      Palettes: [nameInTfem(level.palette)],
      Music: level.music && nameInTfem(level.music),
      Parallax: [...level.parallax],
      LevelFile: Version === undefined ? undefined : { Version },
      ObjectFile: equal(ObjectFile, {}) ? undefined : ObjectFile,
    },
    Textures: level.textures.map(nameInTfem),
    Pods: objects?.pods.map(nameInTfem),
    Sprites: objects?.sprites.map(nameInTfem),
    Frames: objects?.frames.map(nameInTfem),
    Sounds: objects?.sounds.map(nameInTfem),
    Sectors: [],
  });
  // One at a time, so that a large level is never held with all its defaults.
  const sectors = level.sectors.map((sector, index) => withoutDefaults(sectorField, sectorOf(sector, index)));
  return sectors.length > 0 ? { ...map, Sectors: sectors } : map;
}
