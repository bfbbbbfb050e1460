import { equal, type Frozen } from '@fl/core';
import type { MapObject, Sector, TfemMap, Wall } from '@fl/tfem';
import { mapField, nameFlags, objectField, unless, withoutDefaults } from '@fl/tfem/internal';
import { signed16 } from '../formats';
import { flipped, positionOf } from '../plan';
import type { Level, LevelObject, LevelObjects, LevelSector, LevelWall } from '../schema';
import { behaviourOf, lineOf, usualSequence } from './sequence';

/** What editors write where a file has a value that nothing reads. */
export const USUAL = { flatUnused: 2, wallUnused: 0, levelVersion: '2.1', objectsVersion: '1.1' };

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
    Name: sector.name,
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
  const isUsual = !sequence || (sequence.length > 0 && equal(usualSequence(behaviour), sequence));
  return withoutDefaults<MapObject>(objectField, {
    Class: object.class,
    Data: object.data,
    Difficulty: difficulty,
    Eye,
    Boss,
    Physics: { Position: [...positionOf(object)], Pitch: object.pitch, Yaw: yaw, Roll: roll, ...Physics },
    ...blocks,
    SectorHint: object.sector,
    LastField: yaw === undefined ? 'PCH' : roll === undefined ? 'YAW' : difficulty === undefined ? 'ROL' : undefined,
    SourceSequence: isUsual ? undefined : sequence.map(lineOf),
  });
}

/** A level as a map, with its tables of assets but no objects yet. */
export function levelToTfem(level: Frozen<Level>, objects: Frozen<LevelObjects> | undefined): TfemMap {
  const Version = unless(USUAL.levelVersion, level.version);
  const ObjectFile = objects && {
    Version: unless(USUAL.objectsVersion, objects.version),
    LevelName: unless(level.levelName, objects.levelName ?? ''),
  };
  return withoutDefaults<TfemMap>(mapField, {
    Header: {
      FeatureSet: 'Dark Forces',
      SlotName: level.levelName,
      Palettes: [level.palette],
      Music: level.music,
      Parallax: [...level.parallax],
      LevelFile: Version === undefined ? undefined : { Version },
      ObjectFile: equal(ObjectFile, {}) ? undefined : ObjectFile,
    },
    Textures: [...level.textures],
    Pods: objects?.pods.slice(),
    Sprites: objects?.sprites.slice(),
    Frames: objects?.frames.slice(),
    Sounds: objects?.sounds.slice(),
    Sectors: level.sectors.map(sectorOf),
  });
}
