import { openArchive } from '@fl/archive';
import { formatPath, memoryTree } from '@fl/core';
import { expect, it } from 'vitest';
import { game, loadProject, lvt, obt } from './index';
import { codesOf, LAB, LVT, OBT, replaced } from './samples.fixture';

const load = (files) => loadProject(memoryTree(new Map(Object.entries(files))));
const summary = ({ diagnostics }) =>
  diagnostics.map(({ severity, code, path }) => `${severity} ${code} ${formatPath(path)}`.trim());

it.each([
  ['PALETTE  1', 'PALETTE  2', 'error map/index-out-of-range sectors[4].palette'],
  ['CMAP  1', 'CMAP  2', 'error map/index-out-of-range sectors[4].colormap'],
  ['VADJOIN 2', 'VADJOIN 5', 'error map/index-out-of-range sectors[1].verticalAdjoin'],
  ['F_OVERLAY   4', 'F_OVERLAY   5', 'error map/index-out-of-range sectors[1].floorOverlay.index'],
  ['OFFSET: 4.50 3', 'OFFSET: 4.50 5', 'error map/index-out-of-range sectors[4].floorOffsets[0].texture.index'],
  ['OVERLAY:   4', 'OVERLAY:   5', 'error map/index-out-of-range sectors[0].walls[0].overlay.index'],
  ['SLOPEDFLOOR 3 0', 'SLOPEDFLOOR 3 4', 'error map/index-out-of-range sectors[3].floorSlope.wall'],
  ['V2:   1', 'V2:  11', 'error map/index-out-of-range sectors[0].walls[0].v2'],
  ['V2:   1', 'V2:   2', 'warning map/open-loop sectors[0].vertices[1]'],
  ['DADJOIN:   2  DMIRROR:   3', 'DADJOIN: -1 DMIRROR: -1', 'warning map/one-way-adjoin sectors[2].walls[3].adjoin'],
  ['FLOOR Y     12.00', 'FLOOR Y     23.00', 'warning map/floor-above-ceiling sectors[2].floorY'],
  ['NAME     WELL', 'NAME     barn', 'warning map/duplicate-name sectors[4].name'],
  ['SECTOR 5A1E0050', 'SECTOR 0x5a1e0010', 'warning outlaws/duplicate-id sectors[4].id'],
  ['SECTOR 5A1E0050', 'SECTOR 15A1E0050', 'error outlaws/bad-id sectors[4].id'],
  ['  SLOPEDFLOOR 3 0 512.5\r\n', '', 'warning outlaws/slope-flag sectors[3].flags[0]'],
  ['ELASTICITY 0\r', 'ELASTICITY -1\r', 'warning outlaws/physics-range sectors[4].elasticity'],
  ['SECTOR 5A1E0030', 'SECTOR', 'error level/bad-line'],
  [/SECTOR 5A1E0030.*/, '', 'error level/missing-line'],
  ['MIRROR:   5', 'MIRROR: five', 'error level/bad-line'],
  ['TEXTURE: DIRT', 'TEXTRUE: DIRT', 'error level/bad-line'],
  [/ {2}FLOOR Y +12.00.*\r\n/, '', 'error level/missing-line'],
  [/FLOOR Y +12.00.*/, 'FLOOR ALTITUDE 12', 'error level/missing-line'],
])('%s as %s gives one diagnostic', (from, to, expected) => {
  expect(summary(lvt.parse(replaced(LVT, [from, to])))).toEqual([expected]);
});

it('header lines may come in any order, and the music, light and shades may be missing', () => {
  const text = replaced(LVT, [/(PALETTES.*?)(CMAPS.*?)MUSIC.*?(PARALLAX.*?)LIGHT.*?(?=TEXTURES)/s, '$3$2$1']);
  const document = lvt.parse(text);
  expect(document.diagnostics).toEqual([]);
  expect(lvt.resolve(document)).toMatchObject({
    palettes: ['ranch', 'uwranch'],
    lightSource: [0, 0, 0, 0],
    shades: [],
  });
});

it('resolve keeps only the slopes that take effect', () => {
  const ramp = (text) => lvt.resolve(lvt.parse(text)).sectors[3];
  expect(ramp(LVT).floorSlope).toEqual({ sector: 3, wall: 0, angle: 512.5 });
  expect(ramp(LVT)).not.toHaveProperty('ceilingSlope');
  expect(ramp(replaced(LVT, ['1073741825', '1']))).not.toHaveProperty('floorSlope');
});

it.each([
  [lvt, LVT, /(?<=^\s*(PALETTES|CMAPS|SHADES|TEXTURES|NUMSECTORS|FLOOR OFFSETS|VERTICES|WALLS) \d*)\d(?=\r)/gm, 20],
  [obt, OBT, /(?<=OBJECTS )5/, 1],
])('every wrong count has a safe fix (%#)', (format, text, counts, expected) => {
  const broken = format.parse(text.replace(counts, '9'));
  expect(codesOf(broken)).toEqual(Array(expected).fill('map/wrong-count'));
  expect(broken.value).toEqual(format.parse(text).value);
  expect(broken.diagnostics.every(({ fix }) => fix.safe)).toBe(true);
  expect(broken.apply(broken.diagnostics.flatMap(({ fix }) => fix.edits)).text).toBe(text);
});

it.each([
  ['SECTOR: 5A1E0030', 'SECTOR: 5A1E0010', 'warning map/object-outside objects[1].sector'],
  ['SECTOR: 5A1E0030', 'SECTOR: 2', 'warning outlaws/unknown-sector objects[1].sector'],
])('an object with %s as %s is offered the sector that it is in', async (from, to, expected) => {
  const project = await load({ 'RANCH.LVT': LVT, 'ranch.obt': replaced(OBT, [from, to]) });
  expect(summary(project)).toEqual([expected]);
  expect(project.documents.get('ranch.obt').apply(project.diagnostics[0].fix.edits).text).toBe(OBT);
});

it('an object outside every sector is reported, and ids match however they are spelled', async () => {
  const objects = replaced(OBT, ['X: 16.00', 'X: -16.00'], ['5A1E0030', '0x5a1e0030']);
  expect(summary(await load({ 'RANCH.LVT': LVT, 'RANCH.OBT': objects }))).toEqual([
    'warning map/object-outside objects[4].position',
  ]);
});

it('the objects are checked again when their level changes, and not at all without one', async () => {
  const project = await load({ 'RANCH.LVT': LVT, 'RANCH.OBT': OBT, 'OTHER.OBT': OBT.replaceAll('5A1E', '') });
  expect(project.diagnostics).toEqual([]);
  const changed = await project.with('RANCH.LVT', Buffer.from(replaced(LVT, ['SECTOR 5A1E0030', 'SECTOR 30'])));
  expect(summary(changed)).toEqual(['warning outlaws/unknown-sector objects[1].sector']);
});

it('a LAB is a project that can be counted and drawn', async () => {
  const { view, diagnostics } = await loadProject(openArchive(LAB));
  expect(diagnostics).toEqual([]);
  expect(game.counts(view)).toEqual({ levels: 1, sectors: 5, walls: 26, vertices: 26, textures: 5, objects: 5 });
  expect(game.render(view, { layer: 1 })).toContain('RUSTLER');
  expect(game.render(view, { layer: 0 })).not.toContain('RUSTLER');
});
