import { memoryTree } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { inf, lev, loadProject, o } from './index';
import { codesOf, fixed, INF, LEV, O, replaced } from './samples.fixture';

const INDEX = 'error map/index-out-of-range';

describe('one mistake gives one diagnostic', () => {
  it.each([
    ['LEFT: 0', 'LEFT: 10', INDEX],
    ['MID: 2', 'MID: 7', INDEX],
    ['SIGN: 5', 'SIGN: -2', INDEX],
    ['CEILING TEXTURE  2', 'CEILING TEXTURE  7', INDEX],
    ['ADJOIN: -1 MIRROR: -1', 'ADJOIN: 6 MIRROR: 0', INDEX],
    ['AMBIENT          24', 'AMBIENT 4294967296', 'error schema/out-of-range'],
    ['X: 48.00 Z: 28.00', 'X: 48,00 Z: 28.00', 'error level/bad-line'],
    ['RIGHT: 1 MID', 'RIGTH: 1 MID', 'error level/bad-line'],
    ['SECTOR 2', 'SECTOR two', 'error level/bad-line'],
    ['SECTOR 2', 'SECTRO 2', 'error level/bad-line', 'error level/missing-line'],
    ['SECTOR 2\r\n', '', 'error level/missing-line'],
    [' VERTICES 4\r\n', '', 'error level/missing-line'],
    ['LAYER            0', 'LAYER 0\r\nLAYER 1', 'error level/misplaced-line'],
  ])('LEV with %j as %j', (part, replacement, ...codes) => {
    const document = lev.parse(replaced(LEV, part, replacement));
    expect([codesOf(document).sort(), document.value.sectors.length]).toEqual([codes, 6]);
  });

  it.each([
    ['FRAME DATA: 1', 'FRAME DATA: 2', INDEX],
    ['CLASS: SAFE', 'CLASS: SOUND', 'warning map/index-out-of-range'],
    ['CLASS: SAFE', 'CLASS: SAVE', 'warning map/unknown-class'],
    ['X: 80.00 Y: 1.00', 'X: 80.00', 'error level/bad-line'],
    ['LOGIC: BATTERY', 'LOGIC: PLAYER', 'warning dark-forces/player-count'],
  ])('O with %j as %j', (part, replacement, code) => {
    const document = o.parse(replaced(O, part, replacement));
    expect([codesOf(document), document.value.objects.length]).toEqual([[code], 8]);
  });
});

it.each([
  ['TEXTURES', lev, LEV],
  ['NUMSECTORS', lev, LEV],
  ['VERTICES', lev, LEV],
  ['WALLS', lev, LEV],
  ['FMES', o, O],
  ['OBJECTS', o, O],
  ['items', inf, INF],
])('a wrong %s misleads nothing, and has a safe fix', (keyword, format, text) => {
  for (const count of [1, 2_000_000_000]) {
    const document = format.parse(replaced(text, new RegExp(`${keyword} \\d+`), `${keyword} ${count}`));
    expect(document.value).toEqual(format.parse(text).value);
    expect(document.diagnostics.map(({ code }) => code)).toEqual(['map/wrong-count']);
    expect(fixed(document).text).toBe(text);
  }
});

it('warns of more items than the original game has room for', () => {
  const items = (length) => Array.from({ length }, () => ({ kind: 'LEVEL', sequence: [] }));
  const codes = (length) => codesOf(inf.parse(inf.stringify({ version: '1.0', items: items(length) })));
  expect([codes(512), codes(513)]).toEqual([[], ['warning dark-forces/engine-limit']]);
});

describe('an INF refers to', () => {
  async function flagged(kind, setting) {
    const text = `INF 1.0\nITEMS 1\nitem: sector name: lift\nseq\nclass: ${kind}\n${setting}\nseqend\n`;
    const { diagnostics } = await loadProject(memoryTree({ 'A.LEV': LEV, 'A.INF': text }));
    return diagnostics.map(({ start, end }) => text.slice(start, end));
  }

  it.each([
    ['trigger', 'client: nowhere(1)', ['nowhere']],
    ['trigger', 'client: gate(4)', ['4']],
    ['trigger', 'message: goto_stop 1', []],
    ['elevator door', 'message: 0 nowhere wakeup', ['nowhere']],
    ['elevator basic', 'slave: nowhere', ['nowhere']],
    ['elevator door', 'texture: 0 F nowhere', ['nowhere']],
    ['elevator door', 'adjoin: 0 gate 7 nowhere 0', ['7', 'nowhere']],
    ['elevator basic', 'stop: nowhere 5', ['nowhere']],
    ['elevator basic', 'stop: @4 hold', []],
    ['teleporter chute', 'target: nowhere', ['nowhere']],
  ])('%s, %s', async (kind, setting, expected) => expect(await flagged(kind, setting)).toEqual(expected));

  it('nothing that can be checked, without its level', async () => {
    expect((await loadProject(memoryTree({ 'A.INF': INF }))).diagnostics).toEqual([]);
  });
});

it('rechecks scripts and objects when the level changes', async () => {
  const project = await loadProject(memoryTree({ 'A.LEV': LEV, 'A.O': O, 'A.INF': INF }));
  const edited = lev.parse(LEV).edit(({ sectors }) => {
    sectors[5].name = 'done';
    sectors[4].floorAltitude = 0;
  });
  expect(codesOf(await project.with('A.LEV', edited.bytes()))).toEqual([
    'warning dark-forces/unknown-sector',
    'warning dark-forces/unknown-sector',
    'warning map/object-outside',
  ]);
});

it('resolve gives what the game keeps', () => {
  const level = lev.resolve(lev.parse(LEV.replace('LIGHT: -2', 'LIGHT: 65534').replace('GRATE.BM', '')));
  expect([level.textures[1], level.sectors[3].walls[3].light]).toEqual(['DEFAULT.BM', -2]);
  expect(o.resolve(o.parse(O.replace(' DIFF: 3', ''))).objects[5].difficulty).toBe(0);
});

it.each(['// a note', 'ITEMS 0', 'INF one\r\nITEMS 0'])('an INF without its version is an error: %j', (text) => {
  expect(codesOf(inf.parse(text))).toContain('error level/missing-line');
});
