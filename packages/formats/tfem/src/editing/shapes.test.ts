import { EditError } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { toGlb } from '../glb';
import {
  addHole,
  addSector,
  addSubsector,
  autoAdjoin,
  createMap,
  loopsOf,
  parse,
  subsectorsOf,
  transformMap,
} from '../index';
import { readGlb } from '../model/glb.fixture';
import { codesOf, QUARRY } from '../samples.fixture';

const box = (x, z, width, depth = width) => [
  [x, z],
  [x, z + depth],
  [x + width, z + depth],
  [x + width, z],
];
const storey = (floor, ceiling) => ({
  sector: { Floor: { Height: floor, Texture: { Index: 0 } }, Ceiling: { Height: ceiling, Texture: { Index: 0 } } },
  wall: { TextureMid: { Index: 0 }, TextureTop: { Index: 0 }, TextureBot: { Index: 0 } },
});
const built = (recipe) =>
  createMap({ FeatureSet: 'TFE' }).edit((map) => {
    map.Textures.push('WALL.BM');
    addSector(map, box(0, 0, 16), storey(0, 16));
    map.Sectors[0].Objects = [{ Class: 'SPIRIT', Logic: [{ Name: 'PLAYER' }], Physics: { Position: [1, 0, 1] } }];
    recipe(map);
  });

describe('loopsOf', () => {
  it('tells an outline from its holes', () => {
    const { Sectors } = built((map) => addHole(map, 0, box(4, 4, 2))).value;
    expect(loopsOf(Sectors[0])).toMatchObject([
      { walls: [0, 1, 2, 3], isClosed: true, area: 256 },
      { walls: [4, 5, 6, 7], isClosed: true, area: -4 },
    ]);
  });

  it('follows walls that are out of order, or meet at two vertices in one place', () => {
    const Walls = [
      [0, 1],
      [2, 0],
      [3, 2],
    ].map((Indices) => ({ Indices }));
    const Vertices = [
      [0, 0],
      [0, 8],
      [8, 0],
      [0, 8],
    ];
    expect(loopsOf({ Vertices, Walls })).toMatchObject([{ walls: [0, 2, 1], isClosed: true, area: 32 }]);
    expect(loopsOf({ Vertices, Walls: Walls.slice(0, 2) })).toMatchObject([{ walls: [1, 0], isClosed: false }]);
  });
});

describe('addSubsector', () => {
  it.each([[box(4, 4, 4)], [box(4, 4, 4).reverse()]])('opens every wall, and inherits what is not given', (corners) => {
    const map = built((draft) => addSubsector(draft, 0, corners, { sector: { Floor: { Height: 2 } } }));
    expect(codesOf(map)).toEqual([]);
    expect(map.value.Sectors[1]).toMatchObject({
      Floor: { Height: 2, Texture: { Index: 0 } },
      Ceiling: { Height: 16 },
    });
    expect(map.value.Sectors[1].Walls.map(({ Adjoin }) => Adjoin)).toEqual([0, 0, 0, 0]);
    expect([0, 1].map((sector) => subsectorsOf(map.value, sector))).toEqual([[1], []]);
  });

  it.each([
    ['outside', box(20, 0, 2)],
    ['on a wall', box(0, 8, 2)],
    ['across a hole', box(2, 4.5, 8, 1)],
    ['around a hole', box(3, 3, 4)],
  ])('refuses a place %s', (_, corners) => {
    const add = (map) => [addHole(map, 0, box(4, 4, 2)), addSubsector(map, 0, corners)];
    expect(() => built(add)).toThrow(/must be inside the sector/);
  });
});

describe('autoAdjoin', () => {
  function adjoined(neighbours, options) {
    let pairs = [];
    const map = built((draft) => {
      for (const [corners, floor, ceiling] of neighbours) addSector(draft, corners, storey(floor, ceiling));
      pairs = autoAdjoin(draft, options);
    });
    expect(codesOf(map)).toEqual([]);
    return pairs.map((pair) => pair.join(' '));
  }
  const east = box(16, 0, 16);

  it('opens into the sector that shares most height, and into a shut door', () => {
    expect(
      adjoined([
        [east, 14, 30],
        [east, 0, 12],
        [box(0, 16, 16), 0, 0],
      ]),
    ).toEqual(['0,2 2,0', '0,1 3,3']);
  });

  it('leaves other storeys and other sectors alone', () => {
    expect(adjoined([[east, 16, 32]])).toEqual([]);
    expect(
      adjoined(
        [
          [east, 0, 8],
          [box(32, 0, 16), 0, 8],
        ],
        { sectors: [2] },
      ),
    ).toEqual(['1,2 2,0']);
  });

  it('splits walls that meet in part only when asked', () => {
    const neighbours = [
      [box(16, 4, 4), 0, 8],
      [box(16, 12, 8), 0, 8],
    ];
    expect(adjoined(neighbours)).toEqual([]);
    expect(adjoined(neighbours, { split: true })).toEqual(['0,5 1,0', '0,2 2,0']);
  });
});

describe('transformMap', () => {
  const quarry = parse(QUARRY);
  const transformed = (document, transform) => document.edit((map) => void transformMap(map, transform));
  const cornersOf = ({ value }, move = (position) => position) => {
    const glb = readGlb(toGlb(value));
    const corners = value.Sectors.flatMap((_, index) => glb.trianglesOf(index).flatMap(({ positions }) => positions));
    return new Set(
      corners.map((position) =>
        move(position)
          .map((number) => Math.round(number * 20) + 0)
          .join(),
      ),
    );
  };

  it.each([
    [{ move: { x: 3, up: 2, z: 5 } }, ([x, y, south]) => [x + 3, y + 2, south - 5]],
    [{ turn: 90, about: { x: 8 } }, ([x, y, south]) => [8 - south, y, x - 8]],
    [{ mirror: 'x' }, ([x, y, south]) => [-x, y, south]],
    [{ mirror: 'z', scale: 2 }, ([x, y, south]) => [2 * x, 2 * y, -2 * south]],
  ])('%j moves the model, slopes and both openings included', (transform, move) => {
    const result = transformed(quarry, transform);
    expect(cornersOf(result)).toEqual(cornersOf(quarry, move));
    expect(codesOf(result)).toEqual(codesOf(quarry));
    expect(result.value.Sectors.map((sector) => loopsOf(sector)[0].area > 0)).toEqual([true, true, true]);
  });

  it('changes no byte for a whole turn', () => {
    expect(transformed(quarry, { turn: 360, scale: 1 }).text).toBe(QUARRY);
  });

  it('steepens a slope when only heights grow', () => {
    const { Angle } = transformed(quarry, { scale: { up: 2 } }).value.Sectors[0].Floor.Slope;
    expect(Math.tan((Angle * Math.PI) / 8192)).toBeCloseTo(2 * Math.tan(Math.PI / 16), 3);
  });

  it('keeps the corner that morphs, and says what cannot follow', () => {
    const { Vertices, Walls } = built((map) => {
      map.Sectors[0].Walls[1].Flags = { Morph: true };
      transformMap(map, { mirror: 'z' });
    }).value.Sectors[0];
    expect(Walls.filter(({ Flags }) => Flags?.Morph).map(({ Indices }) => Vertices[Indices[0]])).toEqual([[0, -16]]);
    expect(transformMap(structuredClone(quarry.value), { turn: 90 })).toEqual([expect.stringContaining('VUE')]);
  });

  it.each([
    { scale: 0 },
    { scale: -1 },
    { turn: Number.NaN },
    { mirror: 'y' },
    { move: [1, 2, 3] },
    { move: { y: 1 } },
    { rotate: 90 },
  ])('refuses %j', (transform) => {
    expect(() => transformed(quarry, transform)).toThrow(EditError);
  });
});
