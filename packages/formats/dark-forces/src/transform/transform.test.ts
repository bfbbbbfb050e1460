import { describe, expect, it } from 'vitest';
import { inf, lev, o, transformLevel } from '../index';
import { codesOf, INF, LEV, O } from '../samples.fixture';

const depot = { level: lev.parse(LEV), objects: o.parse(O), scripts: inf.parse(INF) };
/** When a number gets shorter, an edit keeps the column of what follows it, so runs of spaces may grow. */
const textsOf = ({ level, objects, scripts }) =>
  [level, objects, scripts].map(({ text }) => text.replace(/(\S) +/g, '$1 '));
const wallOf = ({ level }, name, index) => {
  const { walls, vertices } = level.value.sectors.find((sector) => sector.name === name);
  return { ...walls[index], ends: [vertices[walls[index].left], vertices[walls[index].right]] };
};

/** The lines of one item, after a transform. */
function scripted(lines, transform) {
  const head = 'INF 1.0\r\nitems 1\r\nitem: sector name: lift\r\n seq\r\n  ';
  const tail = '\r\n seqend\r\n';
  const scripts = inf.parse(head + lines.split('; ').join('\r\n  ') + tail);
  const { text } = transformLevel({ level: depot.level, scripts }, transform).scripts;
  return text.slice(head.length, -tail.length).split('\r\n  ').join('; ');
}

describe('transformLevel', () => {
  it('moves geometry and objects, with up as up', () => {
    const { level, objects } = transformLevel(depot, { move: { x: 16, up: 2 } });
    const [sector] = depot.level.value.sectors;
    expect(level.value.sectors[0]).toEqual({
      ...sector,
      floorAltitude: sector.floorAltitude - 2,
      ceilingAltitude: sector.ceilingAltitude - 2,
      vertices: sector.vertices.map(([x, z]) => [x + 16, z]),
    });
    const [x, y, z] = depot.objects.value.objects[0].position;
    expect(objects.value.objects[0].position).toEqual([x + 16, y - 2, z]);
  });

  it.each([
    [[{ move: { x: 3.5, z: -100, up: 7 } }, { move: { x: -3.5, z: 100, up: -7 } }]],
    [Array(4).fill({ turn: 90, about: { x: 4, z: 12 } })],
    [[{ mirror: 'x' }, { mirror: 'x' }]],
    [[{ mirror: 'z' }, { mirror: 'x' }, { turn: 180 }]],
    [[{ scale: 2 }, { scale: 0.5 }]],
  ])('%j gives the same text back, and no problem on the way', (steps) => {
    let files = depot;
    for (const step of steps) {
      const next = transformLevel(files, step);
      expect(next.level.text).not.toBe(files.level.text);
      expect([next.level, next.objects, next.scripts].flatMap(codesOf)).toEqual([]);
      files = next;
    }
    expect(textsOf(files)).toEqual(textsOf(depot));
  });

  it('keeps mirrored walls clockwise and in order, and the switch on its wall', () => {
    const mirrored = transformLevel(depot, { mirror: 'x' });
    const { wall } = mirrored.scripts.value.items[1];
    const before = wallOf(depot, 'dock', 1);
    const after = wallOf(mirrored, 'dock', wall);
    expect(after.ends).toEqual(before.ends.map(([x, z]) => [0 - x, z]).reverse());
    expect(wallOf(mirrored, 'dock', wall + 1).left).toBe(after.right);
    expect(mirrored.scripts.text).toContain(`message: 1 dock(${wall}) done`);

    const [[x0], [x1]] = before.ends;
    const signStart = ({ sign, mid }) => sign.offset[0] - mid.offset[0];
    const wide = wallOf(transformLevel(depot, { mirror: 'x', signWidth: () => 64 }), 'dock', wall);
    expect(signStart(wide)).toBe(Math.abs(x1 - x0) - signStart(before) - 8);
  });

  it('refuses a level that was only partly read', () => {
    expect(() => transformLevel({ level: lev.parse(LEV.replace(/X: +\S+/, 'X: oops')) }, { turn: 90 })).toThrow(
      /Fix the sector first/,
    );
  });
});

describe('the INF', () => {
  const raise = { scale: { across: 2, up: 3 }, move: { x: 1, up: 10 } };
  it.each([
    [
      raise,
      'class: elevator move_floor; speed: 2; stop: 1.50 4 // low; stop: @-2 hold; stop: dock 1',
      'class: elevator move_floor; speed: 6; stop: 14.50 4 // low; stop: @-6 hold; stop: dock 1',
    ],
    [raise, 'class: elevator move_offset; stop: 2', 'class: elevator move_offset; stop: 6'],
    [raise, 'class: elevator change_light; speed: 2; stop: 31', 'class: elevator change_light; speed: 2; stop: 31'],
    [
      raise,
      'class elevator inv; stop: 1; class: elevator change_light; addon: 0; stop: 2',
      'class elevator inv; stop: 13; class: elevator change_light; addon: 0; stop: 16',
    ],
    [raise, 'class: elevator morph_move1; angle: 90; stop: 4', 'class: elevator morph_move1; angle: 90; stop: 8'],
    [
      raise,
      'class: elevator morph_spin1 // fan; stop: 90',
      'class: elevator morph_spin1 // fan; center: 1 0; stop: 90',
    ],
    [raise, 'class: teleporter basic; move: 1 -2 3 45', 'class: teleporter basic; move: 3 -16 6 45'],
    [{ turn: 90 }, 'class: elevator scroll_floor; angle: 300', 'class: elevator scroll_floor; angle: 30'],
    [{ turn: 90 }, 'class: elevator scroll_wall; angle: 90', 'class: elevator scroll_wall; angle: 90'],
    [
      { turn: 90 },
      'class: elevator rotate_wall; center: 1 2; stop: 90',
      'class: elevator rotate_wall; center: 2 -1; stop: 90',
    ],
    [
      { mirror: 'x' },
      'class: elevator morph_spin2; center: 1 2; speed: 5; stop: 90; slave: dock 45',
      'class: elevator morph_spin2; center: -1 2; speed: 5; stop: -90; slave: dock -45',
    ],
    [{ mirror: 'x' }, 'class: elevator morph_spin2; speed: 5', 'class: elevator morph_spin2; speed: -5'],
    [
      { mirror: 'z' },
      'class: elevator move_wall; angle: 30; adjoin: 0 lift 0 LIFT 1; adjoin: 0 lift 9 gone 1',
      'class: elevator move_wall; angle: 150; adjoin: 0 lift 3 LIFT 2; adjoin: 0 lift 9 gone 1',
    ],
  ])('%j: %s', (transform, before, after) => {
    expect(scripted(before, transform)).toBe(after);
  });
});
