import type { Path } from '@fl/core';
import { type Field, fieldAt } from '@fl/core/schema';
import { type Draw, type Fillers, fill } from '@fl/testing';
import { FLAG_BITS, type GameName, UNNAMED_BITS } from './flags';
import { floorPlan, type Room } from './floor-plan';
import { type MapObject, mapField, type Sector, type TfemMap, type Wall } from './schema';

type FeatureSet = GameName | 'TFE';

/** How many names each list of assets has, so that any index below it is right. */
const ASSETS = 2;

/** The keys that a game ignores, which only the TFE feature set may have. */
const IGNORED: Readonly<Record<FeatureSet, string>> = {
  'Dark Forces': 'Colormaps VerticalAdjoin Palette Colormap Physics Angle Overlay Slope DAdjoin DMirror',
  Outlaws: 'Frames MasterOnAmbient HeightOffset',
  TFE: '',
};

class MapMaker {
  readonly #draw: Draw;
  readonly #featureSet: FeatureSet;
  readonly #fillers: Fillers;
  #ids = 0;

  constructor(draw: Draw) {
    this.#draw = draw;
    this.#featureSet = draw.pick(['Dark Forces', 'Outlaws', 'TFE', 'TFE'] as const);
    const between = (least: number, most: number) => () => draw.integer(least, most);
    const unlessEmpty = (usual: () => unknown) => {
      const items = usual() as unknown[];
      return items.length > 0 ? items.slice(0, 1) : undefined;
    };
    const sometimes = (usual: () => unknown) => (draw.chance(0.25) ? unlessEmpty(usual) : undefined);
    this.#fillers = {
      Id: () => (++this.#ids).toString(16).toUpperCase().padStart(2, 'A'),
      Comment: () => draw.phrase(),
      Index: between(0, ASSETS - 1),
      Data: between(0, ASSETS - 1),
      Palette: between(0, ASSETS - 1),
      Colormap: between(0, ASSETS - 1),
      Ambient: between(0, 31),
      MasterOnAmbient: between(0, 31),
      Light: between(-8, 8),
      Layer: between(-1, 2),
      'Color[]': between(0, 255),
      Kind: () => draw.pick(['L', 'G', 'T']),
      Parallax: () => [1024, draw.pick([1024, 512])],
      Difficulty: between(-3, 3),
      Friction: () => draw.number(0, 1),
      Elasticity: () => draw.number(0, 4),
      VerticalAdjoin: () => -1,
      DAdjoin: () => -1,
      DMirror: () => -1,
      'Logic[].Name': () => draw.pick(['STORM1', 'BATTERY', 'UPDATE', 'ITEM RED']),
      'Generator[].Logic': () => 'STORM1',
      Logic: unlessEmpty,
      Generator: unlessEmpty,
      Animation: unlessEmpty,
      Verbatim: sometimes,
      ...Object.fromEntries(IGNORED[this.#featureSet].split(' ').map((key) => [key, () => undefined])),
    };
  }

  /** The value at a path of the schema. */
  #part<T>(path: Path, fillers: Fillers): T {
    return fill(this.#draw, fieldAt(mapField, path) as Field<T>, { ...this.#fillers, ...fillers });
  }

  #flags(owner: 'sector' | 'wall'): Record<string, boolean | number[]> {
    const draw = this.#draw;
    const game = this.#featureSet === 'TFE' ? draw.pick(['Dark Forces', 'Outlaws'] as const) : this.#featureSet;
    const words: readonly (readonly string[])[] = FLAG_BITS[game][owner];
    const names = words.flat().filter((name) => name !== '' && !name.startsWith('Sloped'));
    return {
      ...Object.fromEntries(draw.some(names, 1, 6).map((name) => [name, draw.chance(0.8)])),
      ...(draw.chance(0.2) && { [UNNAMED_BITS[game]]: [0, 0] }),
    };
  }

  #wall({ from, to, adjoin, mirror }: Room['walls'][number]): Wall {
    const wall = this.#part<Wall>(['Sectors', 0, 'Walls', 0], {
      Indices: () => [from, to],
      Adjoin: () => -1,
      Mirror: () => -1,
      Walk: () => adjoin,
      Flags: () => this.#flags('wall'),
    });
    if (adjoin < 0) return wall;
    const step = () => ({ Index: this.#draw.integer(0, ASSETS - 1) });
    return { ...wall, TextureTop: step(), TextureBot: step(), Adjoin: adjoin, Mirror: mirror };
  }

  #object({ centre: [x, z], floor }: Room): MapObject {
    const draw = this.#draw;
    const classes = ['SPIRIT', 'SAFE', 'SPRITE', '3D', 'SOUND', ...(this.#featureSet === 'Outlaws' ? [] : ['FRAME'])];
    const object = this.#part<MapObject>(['Sectors', 0, 'Objects', 0], {
      Class: () => draw.pick(classes),
      Eye: () => false,
    });
    const Position = [x + draw.integer(-8, 8) / 4, floor + draw.integer(0, 4), z + draw.integer(-8, 8) / 4];
    return { ...object, Physics: { ...object.Physics, Position } };
  }

  #sector(room: Room, index: number): Sector {
    const draw = this.#draw;
    const sector = this.#part<Sector>(['Sectors', 0], {
      'Slope.Sector': () => index,
      'Slope.Wall': () => draw.integer(0, room.walls.length - 1),
      Flags: () => this.#flags('sector'),
      Vertices: () => undefined,
      Walls: () => undefined,
      Objects: () => undefined,
    });
    for (const [side, Height] of [
      ['Floor', room.floor],
      ['Ceiling', room.ceiling],
    ] as const) {
      sector[side] = { ...sector[side], Height };
      if (sector[side].Slope) sector.Flags = { ...sector.Flags, [`Sloped${side}`]: true };
    }
    const Objects = draw.list(0, 2, () => this.#object(room));
    if (index === 0) {
      const Position = [room.centre[0], room.floor, room.centre[1]];
      Objects.unshift({ Class: 'SPIRIT', Eye: true, Physics: { Position }, Logic: [{ Name: 'PLAYER' }] });
    }
    return { ...sector, Vertices: room.vertices, Walls: room.walls.map((wall) => this.#wall(wall)), Objects };
  }

  map(): TfemMap {
    const draw = this.#draw;
    const files = (extension: string) =>
      draw.list(ASSETS, ASSETS + 1, () => `${draw.name().toUpperCase()}.${extension}`);
    const Header = this.#part<TfemMap['Header']>(['Header'], {
      Version: () => 1,
      'LevelFile.Version': () => '2.1',
      'ObjectFile.Version': () => '1.1',
      FeatureSet: () => this.#featureSet,
      DisplayName: () => draw.phrase(),
    });
    Header.Palettes = files('PAL');
    if (this.#featureSet !== 'Dark Forces') Header.Colormaps = files('CMP');
    return {
      Header,
      Textures: files('BM'),
      Pods: files('3DO'),
      Sprites: files('WAX'),
      ...(this.#featureSet !== 'Outlaws' && { Frames: files('FME') }),
      Sounds: files('VOC'),
      Sectors: floorPlan(draw).map((room, index) => this.#sector(room, index)),
    };
  }
}

/** A map of any feature set, with joined rooms, a player and other objects inside them. */
export function validMap(draw: Draw): TfemMap {
  return new MapMaker(draw).map();
}
