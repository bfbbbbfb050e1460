import { expect, it } from 'vitest';
import { lvt, obt } from './index';
import { LVT, OBT, replaced } from './samples.fixture';

const level = lvt.parse(LVT);

it('a value changes in place, in its old spelling and column', () => {
  const edited = level.edit(({ sectors: [yard, barn] }) => {
    yard.ceilingY = 48;
    yard.walls[0].overlay.offset[0] = 21.125;
    barn.flags[1] += 1;
    barn.floorSound = 'NULL';
  });
  expect(edited.text).toBe(
    replaced(LVT, ['40.00', '48.00'], ['20.50', '21.125'], ['0 -2147483648', '0 -2147483647'], ['STRAW.WAV', 'NULL']),
  );
});

it('a name is given and taken away', () => {
  const edited = level.edit(({ sectors }) => {
    sectors[3].name = 'RAMP';
    sectors[4].name = '';
  });
  expect(edited.text).toBe(replaced(LVT, ['NAME\r', 'NAME RAMP\r'], ['WELL', '']));
});

it('a slope line and a third flag word come and go', () => {
  const edited = level.edit(({ sectors }) => {
    sectors[0].ceilingSlope = { sector: 0, wall: 1, angle: 256 };
    sectors[0].flags.push(7);
    delete sectors[3].floorSlope;
  });
  expect(edited.text).toBe(
    replaced(LVT, ['FLAGS 1 0\r\n', 'FLAGS 1 0 7\r\n  SLOPEDCEILING 0 1 256\r\n'], ['  SLOPEDFLOOR 3 0 512.5\r\n', '']),
  );
  expect(edited.edit(({ sectors }) => void sectors[0].flags.pop()).text).toContain('FLAGS 1 0\r\n  SLOPEDCEILING');
});

it('a new vertex is counted and numbered as its neighbours are', () => {
  const edited = level.edit(({ sectors }) => void sectors[4].vertices.splice(2, 0, [19, 17.5]));
  expect(edited.text).toBe(
    replaced(
      LVT,
      ['VERTICES 00003', 'VERTICES 00004'],
      ['    X:  20.00  Z:  12.00  #  2', '    X:  19.00  Z:  17.50  #  2\r\n    X:  20.00  Z:  12.00  #  3'],
    ),
  );
});

it('a sector goes with its comment, and the ones after it are renumbered', () => {
  const edited = level.edit(({ sectors }) => void sectors.splice(2, 1));
  expect(edited.text).toBe(
    replaced(
      LVT,
      [/# The loft.*?(?=SECTOR 5A1E0040)/s, ''],
      ['NUMSECTORS 5', 'NUMSECTORS 4'],
      ['ORD: 3', 'ORD: 2'],
      ['ORD: 4', 'ORD: 3'],
    ),
  );
});

it('a floor written as in a LEV is the same value, and is edited and copied in that form', () => {
  const pair = '  FLOOR TEXTURE 3 0.00 0.00 0\r\n  FLOOR ALTITUDE -6.00';
  const text = replaced(LVT, [/ {2}FLOOR Y +-6.00[^\r]*/, pair]);
  const document = lvt.parse(text);
  expect(document.diagnostics).toEqual([]);
  expect(document.value).toEqual(level.value);
  expect(document.edit(({ sectors }) => void Object.assign(sectors[4], { floorY: -7 })).text).toBe(
    replaced(text, ['-6.00', '-7.00']),
  );
  const copied = document.edit(({ sectors }) => void sectors.push({ ...level.value.sectors[4], id: '60' }));
  expect(copied.text.split(pair)).toHaveLength(3);
});

it('an object goes with its comment, and a new one is spelled like its neighbour', () => {
  const edited = obt.parse(OBT).edit(({ objects }) => {
    objects.splice(1, 1);
    objects.push({
      name: 'HORSE',
      id: 'C',
      sector: '0',
      position: [1, 2.5, 3],
      pitch: 0,
      yaw: 90,
      roll: 0,
      flags: [0, 0],
    });
  });
  const horse =
    '  NAME: HORSE     ID: C SECTOR: 0        X: 1.00 Y: 2.50 Z: 3.00 PCH: 0.00 YAW:   90.00 ROL: 0.00 FLAGS: 0 0  # 4';
  expect(edited.text).toBe(
    `${replaced(OBT, [/ {2}# He waits.*?# 1\r\n/s, ''], ['# 2', '# 1'], ['# 3', '# 2'], ['# 4', '# 3'])}${horse}\r\n`,
  );
});

it.each([
  ['a fraction of a layer', (sector) => Object.assign(sector, { layer: 0.5 }), /sectors\[0\]\.layer.*whole/],
  ['a name with a blank', (sector) => Object.assign(sector, { name: 'THE YARD' }), /sectors\[0\]\.name.*space/],
  ['a key that has no line', (sector) => Object.assign(sector, { fog: 1 }), /sectors\[0\]\.fog/],
  ['a missing height', (sector) => delete sector.floorY, /sectors\[0\]\.floorY/],
])('%s is refused', (_, change, message) => {
  expect(() => level.edit(({ sectors }) => void change(sectors[0]))).toThrow(message);
});

it('fields that change places keep their spellings', () => {
  const text = 'OBT 1.1\nOBJECTS 1\nNAME: KEG ID: 1 SECTOR: 2 X: 1.50 Y: 0 Z: .5 PCH: 0 YAW: 0 ROL: 0 FLAGS: 4 -8\n';
  const edited = obt.parse(text).edit(({ objects: [{ position, flags }] }) => {
    position.reverse();
    flags.reverse();
  });
  expect(edited.text).toBe(text.replace('1.50 Y: 0 Z: .5', '.5 Y: 0 Z: 1.50').replace('4 -8', '-8 4'));
});

it('does not empty a name when the ignored text after it would take its place', () => {
  const file = obt.parse('OBT 1.1\nLEVELNAME dry gulch\nOBJECTS 0\n');
  expect(() => file.update({ ...file.value, levelName: '' })).toThrow('would be read as the value');
});
