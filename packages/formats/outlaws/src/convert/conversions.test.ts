import { formatPath } from '@fl/core';
import { tfem } from '@fl/tfem';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as arbitraries from '../arbitraries';
import { conversions, lvb, lvt, obt } from '../index';
import { codesOf, LVB, LVT, OBT, replaced } from '../samples.fixture';

const FORMATS = { '.lvt': lvt, '.lvb': lvb, '.obt': obt, '.tfem': tfem };

/** Converts, and returns the files that come out as documents. */
async function convert(document, to, beside) {
  const conversion = conversions.find((other) => other.from === document.format.id && other.to === to);
  const companion = async (extension) =>
    extension === '.obt' && beside ? { path: 'X.OBT', bytes: beside.bytes() } : undefined;
  const { files, losses, notes } = await conversion.convert(document, { stem: 'camp', companion });
  const [main, objects] = files.map(({ extension, bytes }) => FORMATS[extension].parse(bytes));
  return { main, objects, losses, notes, lost: losses.map(({ path }) => formatPath(path)) };
}

const level = lvt.parse(LVT);
const objects = obt.parse(OBT);
const { main: map } = await convert(level, 'tfem', objects);

it('a level becomes a clean map with named flags, and each object in its sector', () => {
  expect(map.diagnostics).toEqual([]);
  const [yard, barn, loft, ramp, well] = map.value.Sectors;
  expect(yard.Walls[2]).toMatchObject({ Id: '5A1E0013', Adjoin: 1, Mirror: 3, DAdjoin: 2, DMirror: 3 });
  expect(barn.Floor).toEqual({
    Texture: { Index: 2, Offset: [1.5, -2], Angle: 45 },
    Overlay: { Index: 4, Offset: [8, 8], Angle: 90 },
  });
  expect(loft.Walls[3].Flags).toEqual({ AdjoinMidTexture: true, Solid: true, OutlawsBits: [0, 16] });
  expect(ramp).toMatchObject({ Flags: { SlopedFloor: true }, Floor: { Slope: { Sector: 3, Wall: 0, Angle: 512.5 } } });
  expect(well.Flags).toEqual({ Exterior: true, Water: true, OutlawsBits: [65536, 0] });
  expect(well.Physics).toEqual({ Gravity: -10, Elasticity: 0, Velocity: [2, 0, -1], SoundFloor: 'SPLASH.WAV' });
  expect(well.Objects).toEqual([
    {
      Id: '0B000005',
      Class: 'DRIP',
      Physics: { Position: [16, -2, 15] },
      OutlawsBits: [1, 0],
      SectorId: '0',
      Order: 4,
    },
  ]);
  expect(map.value.Sectors.map(({ Objects = [] }) => Objects.map(({ Class }) => Class))).toEqual([
    ['PLAYER', 'WAGON'],
    ['LANTERN'],
    ['RUSTLER'],
    [],
    ['DRIP'],
  ]);
});

it.each([
  ['lvt', level],
  ['lvb', lvb.parse(LVB)],
])('an %s and its objects come back from TFEM the same', async (id, source) => {
  const there = await convert(source, 'tfem', objects);
  const back = await convert(there.main, id);
  expect([...there.losses, ...back.losses]).toEqual([]);
  expect(back.main.value).toEqual(level.value);
  expect(back.objects.value).toEqual(objects.value);
});

it('so does any level, apart from the lines that an export always writes', async () => {
  const levels = arbitraries.lvt.values.filter(
    ({ sectors, palettes, colormaps }) => sectors[0] && palettes.length * colormaps.length > 0,
  );
  const property = fc.asyncProperty(levels, arbitraries.obt.values, async (value, things) => {
    const there = await convert(lvt.parse(lvt.stringify(value)), 'tfem', obt.parse(obt.stringify(things)));
    const back = await convert(there.main, 'lvt');
    expect([...there.losses, ...back.losses]).toEqual([]);
    expect(back.main.value).toEqual({ lightSource: [0, 0, 0, 0], ...value, music: value.music || 'NULL' });
    expect(back.objects.value).toEqual({ ...things, levelName: things.levelName || undefined });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it('a level without its OBT gets a note, and objects without sectors are losses', async () => {
  expect((await convert(level, 'tfem')).notes).toMatchObject([{ message: expect.stringContaining('no OBT') }]);
  const empty = level.edit((draft) => void draft.sectors.splice(0));
  expect((await convert(empty, 'tfem', objects)).lost).toEqual([0, 1, 2, 3, 4].map((index) => `objects[${index}]`));
});

it('an OBT line that cannot be read is a loss', async () => {
  const { losses } = await convert(level, 'tfem', obt.parse(replaced(OBT, ['X: 50.25', 'X: far'])));
  expect(losses).toMatchObject([{ code: 'map/lost-value', line: 8 }]);
});

const HANDMADE = `Header { FeatureSet: Outlaws }
Sectors: 1 {
  Sector {
    Ceiling { Height: 16 }
    Physics { SoundFloor: NULL }
    Vertices: 3 { 0, 0; 0, 8; 8, 0 }
    Walls: 3 { Wall { Indices: 0, 1 }; Wall { Indices: 1, 2; Id: 2 }; Wall { Indices: 2, 0 } }
    Objects: 1 { Object { Class: PLAYER; Physics { Position: 1, 0, 1 } } }
  }
}`;

it('a map made by hand gets unique ids and the usual values', async () => {
  const { main, objects, losses, notes } = await convert(tfem.parse(HANDMADE), 'lvt');
  expect([...losses, ...main.diagnostics, ...objects.diagnostics]).toEqual([]);
  expect(notes.map(({ message }) => message)).toEqual([
    expect.stringMatching(/palette.*CAMP/),
    expect.stringMatching(/colour map.*CAMP/),
  ]);
  expect(main.value).toMatchObject({
    levelName: 'CAMP',
    revision: '1535.022197',
    sectors: [{ id: '1', friction: 1, gravity: -60, elasticity: 0.3, walls: [{ id: '3' }, { id: '2' }, { id: '4' }] }],
  });
  expect(objects.value.objects).toMatchObject([{ name: 'PLAYER', id: '5', sector: '1' }]);
});

it.each([
  ['Outlaws', 'Outlaws; DisplayName: Camp', 'Header.DisplayName'],
  ['Ceiling', 'Name: "the camp"; Ceiling', 'Sectors[0].Name'],
  ['Ceiling', 'Floor { HeightOffset: 2 }; Ceiling', 'Sectors[0].Floor.HeightOffset'],
  ['Ceiling', 'Flags { Door: true; IceFloor: true }; Ceiling', 'Sectors[0].Flags.IceFloor'],
  ['Ceiling', 'Fog: 3; Ceiling', 'Sectors[0].Fog'],
  ['SoundFloor: NULL', 'Velocity: 4', 'Sectors[0].Physics.Velocity'],
  ['0, 8;', '0, 5, 8;', 'Sectors[0].Vertices[1]'],
  ['Id: 2', 'Id: north', 'Sectors[0].Walls[1].Id'],
  ['PLAYER;', 'PLAYER; Logic { Name: ANIM };', 'Sectors[0].Objects[0].Logic'],
])('%s as %s is the one loss', async (from, to, path) => {
  expect((await convert(tfem.parse(replaced(HANDMADE, [from, to])), 'lvt')).lost).toEqual([path]);
});

it('an object follows the sector that lists it, and cannot be told apart in two with one id', async () => {
  const moved = map.edit(({ Sectors }) => void Sectors[1].Objects.push(Sectors[2].Objects.pop()));
  expect((await convert(moved, 'lvt')).objects.value.objects[1]).toMatchObject({ name: 'RUSTLER', sector: '5A1E0020' });
  const twins = map.edit(({ Sectors }) => void Object.assign(Sectors[2], { Id: Sectors[1].Id }));
  expect((await convert(twins, 'lvt')).lost).toEqual(['Sectors[2].Objects[0]']);
});

it('an LVT becomes the LVB that was made without this package, and comes back', async () => {
  const there = await convert(level, 'lvb');
  expect(Buffer.from(there.main.bytes())).toEqual(LVB);
  const back = await convert(there.main, 'lvt');
  expect(back.main.value).toEqual(level.value);
  expect([...there.losses, ...back.losses]).toEqual([]);
  expect([...there.notes, ...back.notes]).toMatchObject(
    Array(2).fill({ message: expect.stringContaining('experimental') }),
  );
});

it('what an LVB cannot hold is listed, but not the spelling of an id', async () => {
  const text = replaced(
    LVT,
    ['SECTOR 5A1E0010', 'SECTOR 00a0'],
    ['VELOCITY 0', 'VELOCITY 0.6'],
    ['40.00', '40.00000001'],
    ['FLAGS 1 0', 'FLAGS 1 0 3'],
  );
  const { lost, main } = await convert(lvt.parse(text), 'lvb');
  expect(lost).toEqual(['sectors[0].velocity', 'sectors[0].ceilingY', 'sectors[0].flags']);
  expect(main.value.sectors[0]).toMatchObject({ id: 'A0', velocity: [1, 0, 0], ceilingY: 40, flags: [1, 0] });
});

it('what an LVT cannot hold is listed', async () => {
  const odd = lvb
    .parse(LVB)
    .edit(({ sectors }) => void Object.assign(sectors[0], { name: 'A #1', floorSound: '', layer: 1.5 }));
  const { lost, main } = await convert(odd, 'lvt');
  expect(lost).toEqual(['sectors[0].name', 'sectors[0].floorSound', 'sectors[0].layer']);
  expect(codesOf(main)).toEqual([]);
});

it('a refused LVB does not convert to an empty level', async () => {
  await expect(convert(lvb.parse(LVB.subarray(0, -1)), 'lvt')).rejects.toThrow(/nothing to convert.*ends inside/);
});
