import { EditError } from '@fl/core';
import { choosers } from '@fl/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  addSector,
  adjoinWalls,
  createMap,
  moveObject,
  parse,
  removeSector,
  removeTexture,
  removeWall,
  splitWall,
} from '../index';
import { problemsOf, QUARRY } from '../samples.fixture';

const quarry = parse(QUARRY);
const square = (x, z) => [
  [x, z],
  [x, z + 8],
  [x + 8, z + 8],
  [x + 8, z],
];
const ROOM = { sector: { Ceiling: { Height: 16 } }, wall: { TextureMid: { Index: 0 } } };

/** Three rooms in a row, each open to the next. */
const row = createMap({ FeatureSet: 'Dark Forces', SlotName: 'SECBASE' }).edit((map) => {
  map.Textures.push('WALL.BM');
  for (const x of [0, 8, 16]) addSector(map, square(x, 0), ROOM);
  adjoinWalls(map, [0, 2], [1, 0]);
  adjoinWalls(map, [1, 2], [2, 0]);
});

const adjoins = ({ value }) =>
  value.Sectors.flatMap(({ Walls }, sector) =>
    Walls.flatMap(({ Adjoin, Mirror }, wall) => (Adjoin === undefined ? [] : `${sector}.${wall}>${Adjoin}.${Mirror}`)),
  ).join(' ');

it('builds a clean map from nothing, in the usual layout', () => {
  const map = createMap({ FeatureSet: 'TFE' }).edit(
    (draft) =>
      void addSector(draft, [
        [0, 0],
        [8, 0],
        [0, 8],
      ]),
  );
  expect(problemsOf(map)).toEqual([]);
  expect(map.value.Sectors[0].Vertices).toEqual([
    [0, 8],
    [8, 0],
    [0, 0],
  ]);
  expect(map.text).toBe(map.format.stringify(map.value));
  expect([problemsOf(row), adjoins(row)]).toEqual([[], '0.2>1.0 1.0>0.2 1.2>2.0 2.0>1.2']);
});

it('splits a wall with its mirror, and runs the texture on', () => {
  const split = row.edit((map) => void expect(splitWall(map, [0, 2], [8, 6])).toEqual([0, 4]));
  expect([problemsOf(split), adjoins(split)]).toEqual([[], '0.2>1.4 0.4>1.0 1.0>0.4 1.2>2.0 1.4>0.2 2.0>1.2']);
  expect(split.value.Sectors.slice(0, 2).map(({ Walls }) => Walls[4].TextureMid.Offset)).toEqual([
    [2, 0],
    [6, 0],
  ]);
});

it('splits all three walls of a dual adjoin, and rounds what it computes', () => {
  const split = quarry.edit((map) => {
    splitWall(map, [1, 0]);
    splitWall(map, [2, 1]);
  });
  expect(problemsOf(split)).toEqual([]);
  expect(split.value.Sectors.map(({ Walls }) => Walls.length)).toEqual([5, 4, 6]);
  expect(split.value.Sectors[1].Vertices[3]).toEqual([40, 16, 16]);
  expect(split.value.Sectors[2].Walls[5].TextureMid.Offset).toEqual([20.396, 0]);
});

it('removing a sector closes the walls into it and shifts the rest', () => {
  expect(adjoins(row.edit((map) => removeSector(map, 0)))).toBe('0.2>1.0 1.0>0.2');
  const [ledge, tunnel] = quarry.edit((map) => removeSector(map, 0)).value.Sectors;
  expect([ledge.VerticalAdjoin, tunnel.VerticalAdjoin, tunnel.Walls[0]]).toEqual([1, 0, { Indices: [0, 1] }]);
});

it('a second opening becomes the first when that one goes', () => {
  const edited = quarry.edit((map) => removeSector(map, 1));
  expect([problemsOf(edited), adjoins(edited)]).toEqual([[], '0.2>1.0 1.0>0.2']);
  expect(edited.value.Sectors[0].Walls[2]).not.toHaveProperty('DAdjoin');
});

it('removing a wall closes the loop and corrects the mirrors', () => {
  const edited = row.edit((map) => removeWall(map, [0, 0]));
  expect([problemsOf(edited), adjoins(edited)]).toEqual([[], '0.1>1.0 1.0>0.1 1.2>2.0 2.0>1.2']);
  expect(edited.value.Sectors[0].Vertices).toEqual([
    [0, 0],
    [8, 8],
    [8, 0],
  ]);
});

it('a slope goes flat with its hinge', () => {
  const [pit] = quarry.edit((map) => removeWall(map, [0, 0])).value.Sectors;
  expect([pit.Floor.Slope, pit.Flags]).toEqual([undefined, { Exterior: true }]);
});

it('removing a texture leaves every other surface looking the same', () => {
  const shown = ({ value }) =>
    [...JSON.stringify(value).matchAll(/"Index":(-?\d+)/g)].map(([, index]) => value.Textures[index]);
  const without = (replacement) => shown(quarry.edit((map) => removeTexture(map, 1, replacement)));
  expect(without(3)).toEqual(shown(quarry).map((name) => name.replace('GRAVEL', 'MOSS')));
  expect(without()).toEqual(shown(quarry).map((name) => (name === 'GRAVEL.BM' ? undefined : name)));
});

it('moves an object within its sector, or into the one that holds it', () => {
  const near = quarry.edit((map) => void moveObject(map, [2, 0], [70.12345, 0, 16]));
  expect(near.text).toBe(QUARRY.replace('72.0, 0.0, 16.0', '70.123, 0.0, 16.0'));
  const far = quarry.edit((map) => void moveObject(map, [0, 1], [70, 4, 16]));
  expect(far.value.Sectors.map(({ Objects = [] }) => Objects.map(({ Class }) => Class))).toEqual([
    ['SPIRIT'],
    [],
    ['SPRITE', '3D'],
  ]);
  expect(far.diagnostics).toEqual([]);
});

it.each([
  [
    (map) =>
      addSector(map, [
        [0, 0],
        [1, 1],
        [2, 2],
      ]),
    /do not enclose an area/,
  ],
  [(map) => splitWall(map, [0, 0], [0, 0]), /zero length/],
  [(map) => splitWall(map, [0, 9]), /Sectors\[0\].Walls\[9\].*does not exist/],
  [(map) => adjoinWalls(map, [0, 0], [1, 1]), /same end points/],
  [(map) => moveObject(map, [0, 0], [500, 0, 0]), /no sector contains/],
  [(map) => removeWall(map, [1, 0]), /three walls/],
  [(map) => removeSector(map, 3), /does not exist/],
  [(map) => removeTexture(map, 1, 1), /replace itself/],
])('refuses with a reason: %#', (recipe, reason) => {
  const edit = () => quarry.edit((map) => void recipe(map));
  expect(edit).toThrow(EditError);
  expect(edit).toThrow(reason);
});

it('any run of edits keeps indices, mirrors and loops right', () => {
  const property = fc.property(fc.constantFrom(quarry, row), choosers, (start, choose) => {
    let document = start;
    for (let step = 0; step < 8 && document.value.Sectors.length > 0; step++) {
      const { Sectors, Textures } = document.value;
      const sector = choose([...Sectors.keys()]);
      const place = [sector, choose([...Sectors[sector].Walls.keys()])];
      const recipe = choose([
        (map) => splitWall(map, place),
        (map) => splitWall(map, place),
        (map) => Sectors[sector].Walls.length > 3 && removeWall(map, place),
        (map) => Sectors[sector].Walls.length > 3 && removeWall(map, place),
        (map) => removeSector(map, sector),
        (map) => Textures.length > 0 && removeTexture(map, choose([...Textures.keys()])),
        (map) => addSector(map, square(100, 8 * step)),
      ]);
      document = document.edit((map) => void recipe(map));
      // A sector that loses a corner may leave an object behind.
      expect(problemsOf(document).filter((code) => !code.endsWith('object-outside'))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
});
