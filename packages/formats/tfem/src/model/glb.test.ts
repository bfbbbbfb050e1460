import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toGlb } from '../glb';
import { parse } from '../index';
import { encloses } from '../plan/plan';
import { planOfSector } from '../plan-of';
import { QUARRY } from '../samples.fixture';
import { floorArea, objectionsTo, readGlb } from './glb.fixture';

const square = (x, z, side) => [
  [x, z],
  [x, z + side],
  [x + side, z + side],
  [x + side, z],
];

function sector(loops, rest = {}, walls = {}) {
  let first = 0;
  const Walls = loops.flatMap(({ length }) => {
    const start = first;
    first += length;
    return Array.from({ length }, (_, at) => ({
      Indices: [start + at, start + ((at + 1) % length)],
      ...walls[start + at],
    }));
  });
  return { Ceiling: { Height: 16 }, Vertices: loops.flat(), Walls, ...rest };
}

const mapOf = (Sectors, FeatureSet = 'TFE') => ({ Header: { FeatureSet }, Textures: ['A', 'B', 'C'], Sectors });
const imageOf = () => ({ width: 32, height: 16, png: new Uint8Array(4), hasHoles: false });
const drawn = (map, options) => readGlb(toGlb(map, options)).trianglesOf(0);
const named = (triangles, name) => triangles.filter(({ material }) => material.name === name);
const span = (values) => [Math.min(...values), Math.max(...values)].map((value) => Number(value.toFixed(4)) + 0);
const extent = (triangles, axis) =>
  span(triangles.flatMap(({ positions }) => positions.map((position) => position[axis])));
const uvAt = (triangles, position) => {
  const { positions, uvs } = triangles.find((one) => one.positions.some((other) => `${other}` === `${position}`));
  return uvs[positions.findIndex((other) => `${other}` === `${position}`)].map((value) => value + 0);
};

/** A room whose east wall opens into another. */
function pair(neighbour, wall = {}, own = {}) {
  const textures = { TextureBot: { Index: 0 }, TextureTop: { Index: 1 }, TextureMid: { Index: 2 } };
  return [
    sector([square(0, 0, 8)], own, { 2: { Adjoin: 1, Mirror: 0, ...textures, ...wall } }),
    sector([square(8, 0, 8)], neighbour, { 0: { Adjoin: 0, Mirror: 2 } }),
  ];
}

describe('floors', () => {
  it.each([
    ['a hole', [square(0, 0, 8), square(2, 2, 2).reverse()], 60],
    ['a hole that runs the wrong way', [square(0, 0, 8), square(2, 2, 2)], 60],
    ['an island in a hole', [square(0, 0, 8), square(1, 1, 6).reverse(), square(2, 2, 2)], 32],
    ['two outlines', [square(0, 0, 2), square(4, 0, 3)], 13],
    ['an inside-out outline', [square(0, 0, 8).reverse()], 64],
    ['a hole across the outline', [square(0, 0, 8), square(7, 2, 2).reverse()], 64],
    [
      'walls that cross',
      [
        [
          [0, 0],
          [8, 8],
          [8, 0],
          [0, 8],
        ],
      ],
      32,
    ],
  ])('covers %s', (_, loops, area) => {
    expect(floorArea(drawn(mapOf([sector(loops)])))).toBeCloseTo(area);
  });

  it('lies once over each point that the game counts as inside, and over no other', () => {
    const loop = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: 3, maxLength: 7 });
    fc.assert(
      fc.property(fc.array(loop, { minLength: 1, maxLength: 3 }), fc.nat(8), fc.nat(8), (loops, column, row) => {
        const x = column + Math.SQRT1_2;
        const z = row + Math.PI / 10;
        const over = drawn(mapOf([sector(loops)])).filter(({ normal, positions }) => {
          const corners = positions.map(([east, , south]) => [east, -south]);
          return normal[1] > 0 && encloses(planOfSector(sector([corners])), x, z);
        });
        expect(over.length).toBe(Number(encloses(planOfSector(sector(loops)), x, z)));
      }),
      { seed: 1 },
    );
  });

  it('rises to the right of a hinge, except in Dark Forces', () => {
    const Floor = { Texture: { Index: 0 }, Slope: { Sector: 0, Wall: 0, Angle: 2048 } };
    const ramp = sector(
      [square(0, 0, 8)],
      { Floor, Flags: { SlopedFloor: true } },
      { 2: { TextureMid: { Index: 1 } } },
    );
    expect(extent(named(drawn(mapOf([ramp])), 'A'), 1)).toEqual([0, 8]);
    expect(extent(named(drawn(mapOf([ramp])), 'B'), 1)).toEqual([8, 16]);
    expect(extent(named(drawn(mapOf([ramp], 'Dark Forces')), 'A'), 1)).toEqual([0, 0]);
  });

  it('leaves the sky open, and a pit unseen', () => {
    const flats = drawn(mapOf([sector([square(0, 0, 8)], { Flags: { Exterior: true, Pit: true } })])).filter(
      ({ normal }) => normal[1] !== 0,
    );
    expect(flats.map(({ material }) => material.pbrMetallicRoughness.baseColorFactor[3])).toEqual([0, 0]);
    expect(floorArea(flats)).toBe(64);
  });
});

describe('walls', () => {
  const window = { Floor: { Height: 2 }, Ceiling: { Height: 10 } };

  it('face into their sector, with north at -Z', () => {
    const triangles = drawn(mapOf([sector([square(0, 0, 8)])]));
    const inward = ({ normal, positions: [corner] }) =>
      normal.reduce((sum, part, axis) => sum + part * ([4, 8, -4][axis] - corner[axis]), 0);
    expect(triangles.map((triangle) => inward(triangle) > 0)).toEqual(Array(12).fill(true));
  });

  it('have a step and a lintel at an opening, and a grating only with its flag', () => {
    const triangles = drawn(mapOf(pair(window)));
    expect(['A', 'B'].map((name) => extent(named(triangles, name), 1))).toEqual([
      [0, 2],
      [10, 16],
    ]);
    expect(named(triangles, 'C')).toEqual([]);
    expect(extent(named(drawn(mapOf(pair(window, { Flags: { AdjoinMidTexture: true } }))), 'C'), 1)).toEqual([2, 10]);
  });

  it('have no lintel where the sky comes down', () => {
    const sectors = pair({ ...window, Flags: { ExteriorAdjoin: true } }, {}, { Flags: { Exterior: true } });
    expect(named(drawn(mapOf(sectors)), 'B')).toEqual([]);
  });

  it('fill the gap between two openings', () => {
    const attic = sector([square(8, 0, 8)], { Floor: { Height: 12 }, Ceiling: { Height: 15 } });
    const triangles = drawn(mapOf([...pair(window, { DAdjoin: 2, DMirror: 0 }), attic]));
    expect(['A', 'B', 'C'].map((name) => extent(named(triangles, name), 1))).toEqual([
      [0, 2],
      [15, 16],
      [10, 12],
    ]);
  });

  it("place a texture from the wall's start and the part's base", () => {
    const lintel = (Flags) =>
      named(drawn(mapOf(pair(window, { TextureTop: { Index: 1, Offset: [1, 0.5] }, Flags })), { imageOf }), 'B');
    expect(uvAt(lintel(), [8, 10, -8])).toEqual([0.25, 0.75]);
    expect(uvAt(lintel(), [8, 16, 0])).toEqual([2.25, -2.25]);
    expect(uvAt(lintel({ FlipHorizontal: true }), [8, 10, -8])).toEqual([-0.25, 0.75]);
  });

  it('show a sign once, cut to the step that it hangs on', () => {
    const wall = { TextureBot: { Index: 0, Offset: [1, 0] }, TextureOverlay: { Index: 2, Offset: [3, -1] } };
    const sign = named(drawn(mapOf(pair(window, wall)), { imageOf }), 'C');
    expect([0, 1, 2].map((axis) => extent(sign, axis))).toEqual([
      [7.95, 7.95],
      [1, 2],
      [-6, -2],
    ]);
  });

  it('add their own light to that of the sector', () => {
    const walls = { 0: { TextureMid: { Index: 0 }, Light: 40 }, 1: { TextureMid: { Index: 1 } } };
    const triangles = drawn(mapOf([sector([square(0, 0, 8)], { Lighting: { Ambient: 10 } }, walls)]), { imageOf });
    expect(['A', 'B'].map((name) => named(triangles, name)[0].grey)).toEqual([255, 68]);
  });
});

describe('the file', () => {
  it('has a named node for each sector, and in it one for each object', () => {
    const Objects = [{ Class: 'SPIRIT', Logic: [{ Name: 'PLAYER' }], Physics: { Position: [1, 2, 3], Yaw: 90 } }];
    const { nodes } = readGlb(toGlb(mapOf([sector([square(0, 0, 8)], { Name: 'hall', Objects }), {}]))).json;
    expect(nodes).toMatchObject([
      {
        name: 'object 0 PLAYER',
        translation: [1, 2, -3],
        rotation: [0, expect.closeTo(-Math.SQRT1_2), 0, expect.closeTo(Math.SQRT1_2)],
      },
      { name: 'sector 0 hall', children: [0] },
      { name: 'sector 1' },
      { name: 'level', children: [1, 2] },
    ]);
  });

  it.each([
    ['the sample', parse(QUARRY).value],
    ['an empty map', mapOf([])],
    [
      'references to nothing',
      mapOf([sector([square(0, 0, 8)], {}, { 0: { Indices: [0, 9] }, 1: { Adjoin: 7, TextureMid: { Index: 9 } } })]),
    ],
    [
      'numbers too large for glTF',
      mapOf([sector([square(0, 0, 1e60)]), sector([square(0, 0, 8)], { Ceiling: { Height: 1e300 } })]),
    ],
  ])('passes the Khronos validator: %s', async (_, map) => {
    expect(await objectionsTo(toGlb(map))).toEqual([]);
  });
});
