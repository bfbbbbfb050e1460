import { memoryTree } from '@fl/core';
import { checkLaws } from '@fl/testing';
import { describe, expect, it } from 'vitest';
import { inf, lev, loadProject, o } from './index';
import { codesOf, fromTfem, INF, LEV, O, replaced, toTfem } from './samples.fixture';

// What published levels do that their editors' manuals do not. All of them load, so none is an error.

const bytesOf = (text) => Buffer.from(text, 'latin1');

async function warningsOf(files) {
  const texts = { 'DEPOT.LEV': LEV, 'DEPOT.O': O, 'DEPOT.INF': INF, ...files };
  const tree = memoryTree(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)])));
  return codesOf(await loadProject(tree)).map((code) => code.replace(/^warning [\w-]+\//, ''));
}

async function expectRoundTrip(level, objects) {
  const there = await toTfem(bytesOf(level), bytesOf(objects));
  const back = await fromTfem(there.map);
  expect([there.map.ok, there.losses, back.losses]).toEqual([true, [], []]);
  expect(back.level.value).toEqual(lev.parse(bytesOf(level)).value);
  expect(back.objects.value).toEqual(o.parse(bytesOf(objects)).value);
}

const WALL = / {2}WALL LEFT: 2 RIGHT: 0.*\r\n/;

describe('LEV', () => {
  it.each([
    ['LF endings', /\r/g, '', []],
    ['mixed endings and a stray CR', /\r\n( AMBIENT.*)\r\n/g, '\n$1\r\r\n\r', []],
    ['the byte that ends a DOS file', /$/, '\x1a', []],
    ['a line of nothing printable', 'SECTOR 1', '\xff\x1a\x00\r\nSECTOR 1', []],
    ['a space before LEV', 'LEV 2.1', ' LEV 2.1', []],
    ['lower case', /\b(SECTOR|WALL|LEFT|AMBIENT)\b/g, (word) => word.toLowerCase(), []],
    ['no blank after a label', /: /g, ':', []],
    ['bare integers', /\.00\b/g, '', []],
    ['four decimals', 'X: 108.50', 'X: 108.8125', []],
    ['no MUSIC', /MUSIC.*\r\n/, '', []],
    ['ids that repeat and are not positions', /^SECTOR \d/gm, 'SECTOR 7', []],
    ['a # in a name', 'NAME             yard', 'NAME #yard', []],
    ['a blank texture', 'TEXTURE: GRATE.BM', 'TEXTURE:', []],
    ['an empty slot', 'GRATE.BM', '<NoTexture>', []],
    ['a texture that repeats', 'GRATE.BM', 'PANEL.BM', []],
    ['unsigned LIGHT', 'LIGHT: -2', 'LIGHT: 65534', []],
    ['ambient above 31', 'AMBIENT          31', 'AMBIENT 40', ['info map/light-range']],
    ['other unused numbers', /0\.00 2\r\n(.*?)0\.00 0 TOP/s, '0.00 3\r\n$10.00 1 TOP', []],
    ['offsets on no sign', 'SIGN: -1 0.00 0.00', 'SIGN: -1 2.00 4.00', []],
    ['WALK unlike ADJOIN', 'WALK: 2', 'WALK: -1', []],
    ['flag bits without names', 'FLAGS            2 0 0', 'FLAGS -1073741822 9 0', []],
    ['words after the last field', 'LAYER            -1', 'LAYER -1 cellar', ['ignored-text']],
    ['a one-way adjoin', 'ADJOIN: 2 MIRROR: 0', 'ADJOIN: -1 MIRROR: -1', ['one-way-adjoin']],
    ['a self adjoin', 'ADJOIN: -1 MIRROR: -1', 'ADJOIN: 0 MIRROR: 1', ['self-adjoin']],
    ['a mirror without an adjoin', 'MIRROR: -1', 'MIRROR: 2', ['stray-mirror']],
    ['a mirror out of range', 'ADJOIN: -1 MIRROR: -1', 'ADJOIN: 1 MIRROR: 9', ['index-out-of-range']],
    ['unequal end points', 'X: 48.00 Z: 28.00', 'X: 48.50 Z: 28.00', ['adjoin-gap']],
    ['end points that were rounded apart', 'X: 48.00 Z: 28.00', 'X: 48.01 Z: 28.00', ['info map/adjoin-gap']],
    ['a wall of no length', 'X: 0.00 Z: 68.00', 'X: 0.00 Z: 60.00', ['zero-length-wall']],
    ['an open sector', 'LEFT: 2 RIGHT: 0', 'LEFT: 2 RIGHT: 1', ['open-loop']],
    ['a sector of two walls', new RegExp(`WALLS 3([^]*)${WALL.source}`), 'WALLS 2$1', ['too-few-walls']],
    ['a sector of nothing', /VERTICES 3.*/s, 'VERTICES 0\r\nWALLS 0', ['too-few-walls']],
    ['inverted heights', 'CEILING ALTITUDE -8.00', 'CEILING ALTITUDE 8.00', ['floor-above-ceiling']],
    ['a name used twice', 'NAME             yard', 'NAME LIFT', ['duplicate-name']],
    ['a name used twice, and by no script', 'NAME             yard', 'NAME GATE', []],
  ])('%s', async (_, part, replacement, warnings) => {
    const text = replaced(LEV, part, replacement);
    expect(await warningsOf({ 'DEPOT.LEV': text })).toEqual(warnings);
    expect(checkLaws(lev, bytesOf(text), { edits: 2 }).document.unread).toEqual([]);
    await expectRoundTrip(text, O);
  });
});

describe('O', () => {
  it.each([
    ['version 1.0', 'O 1.1', 'O 1.0', []],
    ['no LEVELNAME', 'LEVELNAME DEPOT', '', []],
    ['no DIFF', ' DIFF: 3', '', []],
    ['nothing after PCH', / YAW.*DIFF: 3/, '', []],
    ['a stale SEC', 'DIFF: 3', 'DIFF: 3 SEC: 99', []],
    ['two logics', 'TYPE: STORM1', 'TYPE: STORM1\r\nLOGIC: GENERATOR I_OFFICER\r\nLOGIC: ANIM', []],
    ['keys that mean something by being there', 'EYE: TRUE', 'EYE: FALSE\r\nBOSS:', ['misread-setting']],
    [
      'keys that TFEM lacks',
      'DELAY: 20',
      'WANDER_TIME: 5\r\nMASTER: ON\r\nNAME: "bob\'s"\r\nDELAY: 20',
      ['misread-setting'],
    ],
    ['gravity', 'FLAGS: 16', 'FLAGS: 18', []],
    ['an empty sequence', '  LOGIC: BATTERY\r\n', '', []],
    ['a block comment that opens in a line comment', '/* 2 */', '// off: /*\r\nCLASS: SAFE DATA: 0 X: 1\r\n*/', []],
    ['the byte that ends a DOS file', /$/, '\x1a', []],
    ['an object in no sector', 'X: 40.00 Y: 0.00', 'X: 40.00 Y: 9.00', ['object-outside']],
    ['an object off the map', 'X: 40.00', 'X: -900.00', ['object-outside']],
    ['OBJECTS too high', 'OBJECTS 8', 'OBJECTS 20', ['wrong-count']],
    ['a lost SEQEND', ' SEQEND\r\n', '', ['missing-line']],
  ])('%s', async (_, part, replacement, warnings) => {
    const text = replaced(O, part, replacement);
    expect(await warningsOf({ 'DEPOT.O': text })).toEqual(warnings);
    expect(checkLaws(o, bytesOf(text), { edits: 2 }).document.value.objects).toHaveLength(8);
    await expectRoundTrip(LEV, text);
  });
});

describe('INF', () => {
  it.each([
    ['version 1.0.1', 'INF 1.0', 'INF 1.0.1', []],
    ['LF endings', /\r/g, '', []],
    ['bytes above 127', 'each end', 'd\xe9part \x81', []],
    ['# and rem lines', 'items 3', '# by me\r\nitems 3\r\nrem the lift', []],
    ['a name in another case', 'client: lift', 'CLIENT: LIFT', []],
    ['a message to SYSTEM', '1 complete next_stop', '1 system lights', []],
    ['junk in the header', 'items 3', `PARALLAX ${'9'.repeat(67)} 0\r\nitems 3`, ['bad-line']],
    ['a note that starts like an item', 'item: line', 'item for the switch\r\nitem: line', ['bad-line']],
    ['a stray );', 'speed: 8', 'speed: 8\r\n);', ['bad-line']],
    ['sequend', 'seqend', 'sequend', ['missing-line', 'bad-line']],
    ['a comment that is never closed', /$/, '// off: /*\r\nitem: level', ['unclosed-comment']],
    ['ITEMS too high', 'items 3', 'items 350', ['wrong-count']],
    ['an unknown sector', 'client: lift', 'client: lift2', ['unknown-sector']],
  ])('%s', async (_, part, replacement, warnings) => {
    const text = replaced(INF, part, replacement);
    expect(await warningsOf({ 'DEPOT.INF': text })).toEqual(warnings);
    expect(checkLaws(inf, bytesOf(text), { edits: 2 }).document.value.items).toHaveLength(3);
  });
});

it('several levels in one place keep their sector names apart, whatever the case of their files', async () => {
  const other = {
    'mine.lev': replaced(LEV, /NAME +lift/, 'NAME hoist'),
    'MINE.Inf': INF,
    '._DEPOT.LEV': '\0\x05\x16\x07',
  };
  expect(await warningsOf(other)).toEqual(['unknown-sector', 'unknown-sector']);
});
