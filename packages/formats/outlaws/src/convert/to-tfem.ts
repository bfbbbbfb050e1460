import { equal, type Frozen } from '@fl/core';
import type { MapObject, Sector, TfemMap, Wall } from '@fl/tfem';
import { mapField, nameFlags, objectField, unless, withoutDefaults } from '@fl/tfem/internal';
import type { Level, LevelObject, LevelObjects, LevelSector, LevelWall } from '../schema';
import { NONE } from './fit';

/** What the LawMaker editor writes. */
export const USUAL = { levelVersion: '1.1', revision: '1535.022197', objectsVersion: '1.0' };

/** TFEM integers are signed. */
function bitsOf(flags: readonly number[]): number[] | undefined {
  return flags.some((word) => word !== 0) ? flags.map((word) => word | 0) : undefined;
}

function textureOf({ index, offset }: Frozen<LevelWall['mid']>) {
  return { Index: index, Offset: [...offset] };
}

function flatOf(sector: Frozen<LevelSector>, side: 'floor' | 'ceiling') {
  const turned = (texture: Frozen<LevelSector['floorTexture']>) => ({ ...textureOf(texture), Angle: texture.angle });
  const slope = sector[`${side}Slope`];
  return {
    Texture: turned(sector[`${side}Texture`]),
    Overlay: turned(sector[`${side}Overlay`]),
    Height: sector[`${side}Y`],
    Slope: slope && { Sector: slope.sector, Wall: slope.wall, Angle: slope.angle },
  };
}

function wallOf(wall: Frozen<LevelWall>): Wall {
  return {
    Id: wall.id,
    Indices: [wall.v1, wall.v2],
    TextureMid: textureOf(wall.mid),
    TextureTop: textureOf(wall.top),
    TextureBot: textureOf(wall.bot),
    TextureOverlay: textureOf(wall.overlay),
    Light: wall.light,
    Adjoin: wall.adjoin,
    Mirror: wall.mirror,
    DAdjoin: wall.dualAdjoin,
    DMirror: wall.dualMirror,
    Flags: nameFlags('Outlaws', 'wall', wall.flags),
  };
}

function sectorOf(sector: Frozen<LevelSector>): Sector {
  const Offsets = sector.floorOffsets.map(({ height, texture, flags }) => ({
    Height: height,
    Texture: textureOf(texture),
    OutlawsBits: bitsOf(flags),
  }));
  return {
    Id: sector.id || undefined,
    Name: sector.name,
    Layer: sector.layer,
    VerticalAdjoin: sector.verticalAdjoin,
    Lighting: { Ambient: sector.ambient, Palette: sector.palette, Colormap: sector.colormap },
    Floor: { ...flatOf(sector, 'floor'), Offsets: Offsets.length > 0 ? Offsets : undefined },
    Ceiling: flatOf(sector, 'ceiling'),
    Physics: {
      Friction: sector.friction,
      Gravity: sector.gravity,
      Elasticity: sector.elasticity,
      Velocity: [...sector.velocity],
      SoundFloor: unless(NONE, sector.floorSound),
    },
    Flags: nameFlags('Outlaws', 'sector', sector.flags),
    Vertices: sector.vertices.map((vertex) => [...vertex]),
    Walls: sector.walls.map(wallOf),
  };
}

/** `parentId` is the id of the sector that will list the object. */
export function objectToTfem(object: Frozen<LevelObject>, parentId: string | undefined): MapObject {
  return withoutDefaults<MapObject>(objectField, {
    Id: object.id,
    Class: object.name,
    Physics: { Position: [...object.position], Pitch: object.pitch, Yaw: object.yaw, Roll: object.roll },
    OutlawsBits: bitsOf(object.flags),
    SectorId: unless(parentId, object.sector),
  });
}

/** A level as a map, with no objects yet. */
export function levelToTfem(level: Frozen<Level>, objects: Frozen<LevelObjects> | undefined): TfemMap {
  const Shades = level.shades.map(({ number, color, amount, kind }) => ({
    Number: number,
    Color: [...color],
    Amount: amount,
    Kind: kind,
  }));
  const LevelFile = {
    Version: unless(USUAL.levelVersion, level.version),
    Revision: unless(USUAL.revision, level.revision),
    LightSource: level.lightSource?.some((value) => value !== 0) ? [...level.lightSource] : undefined,
    Shades: Shades.length > 0 ? Shades : undefined,
  };
  const ObjectFile = objects && {
    Version: unless(USUAL.objectsVersion, objects.version),
    LevelName: unless(level.levelName, objects.levelName ?? ''),
  };
  return withoutDefaults<TfemMap>(mapField, {
    Header: {
      FeatureSet: 'Outlaws',
      SlotName: level.levelName,
      Palettes: [...level.palettes],
      Colormaps: [...level.colormaps],
      Music: level.music,
      Parallax: [...level.parallax],
      LevelFile: equal(LevelFile, {}) ? undefined : LevelFile,
      ObjectFile: equal(ObjectFile, {}) ? undefined : ObjectFile,
    },
    Textures: [...level.textures],
    Sectors: level.sectors.map(sectorOf),
  });
}
