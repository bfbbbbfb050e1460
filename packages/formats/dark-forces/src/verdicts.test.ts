// What the game makes of a LEV or an O, by its source.
import { describe, expect, it } from 'vitest';
import { lev, o } from './index';
import { codesOf, LEV, O, replaced } from './samples.fixture';

const BOM = '\xef\xbb\xbf';
const parse = (format, text) => format.parse(Buffer.from(text, 'latin1'));

describe('a LEV with', () => {
  it.each([
    ['an empty MUSIC', /MUSIC.*/, 'MUSIC # none', 'error level/bad-line'],
    ['an indented NUMSECTORS', 'NUMSECTORS', ' NUMSECTORS', 'error level/indented-keyword'],
    ['version 2.10', 'LEV 2.1', 'LEV 2.10', 'error dark-forces/wrong-version'],
    ['version 2.01', 'LEV 2.1', 'LEV 2.01'],
    ['a byte order mark before LEV', /^/, BOM, 'error text/byte-order-mark'],
    ['a byte order mark before a comment', /^/, `${BOM}# mine\r\n`, 'warning text/byte-order-mark'],
    ['the end of an older file', /$/, 'HT: 0\r\nSECTOR 9\r\n AMBIENT 1\r\n FLO', 'info level/never-read'],
    ['a sector past the count', 'NUMSECTORS 6', 'NUMSECTORS 5', 'warning map/wrong-count'],
    ['an opening into one', 'NUMSECTORS 6', 'NUMSECTORS 4', 'error map/wrong-count'],
    ['a line in place of a name', /NAME +yard/, 'yard', 'warning level/bad-line'],
    ['a line beside a name', /NAME +yard/, 'NAME yard\r\nyard', 'error level/bad-line'],
    ['a line in place of a texture', 'TEXTURE: GRATE', 'GRATE', 'warning level/bad-line'],
    ['a line beside a texture', 'TEXTURE: GRATE', 'grates\r\nTEXTURE: GRATE', 'error level/bad-line'],
    ['too much light, once', /AMBIENT +\d+/g, 'AMBIENT 32', 'info map/light-range'],
    ['water too deep', /SECOND ALTITUDE +0/, 'SECOND ALTITUDE 40000', 'warning dark-forces/engine-limit'],
  ])('%s', (_, part, replacement, ...codes) => {
    expect(codesOf(parse(lev, replaced(LEV, part, replacement)))).toEqual(codes);
  });

  const codesAfter = (recipe) => codesOf(lev.parse(LEV).edit(recipe));

  it('a sector inside out, which matters unless it is sealed off', () => {
    const turn = ({ walls }) => {
      for (const wall of walls) Object.assign(wall, { left: wall.right, right: wall.left });
    };
    expect(codesAfter(({ sectors }) => turn(sectors[4]))).toContain('warning map/inside-out');
    expect(codesAfter(({ sectors }) => turn(sectors[5]))).toEqual(['info map/inside-out']);
  });

  it('a step with no texture, unless the sky is drawn there', () => {
    const bare = (flags) => (level) => {
      level.sectors[4].walls[3].bot.index = -1;
      level.sectors[4].flags[0] = flags;
    };
    expect([codesAfter(bare(0)), codesAfter(bare(128 + 256))]).toEqual([['warning map/untextured-step'], []]);
  });

  it('a grating of two walls back to back', () => {
    const codes = codesAfter(({ sectors: [, , , , store] }) => {
      const [wall] = lev.parse(LEV).value.sectors[4].walls;
      const first = store.walls.length;
      store.walls.push({ ...wall, left: 0, right: 2, adjoin: 4, mirror: first + 1 });
      store.walls.push({ ...wall, left: 2, right: 0, adjoin: 4, mirror: first });
    });
    expect(codes).toEqual([]);
  });
});

describe('an O with', () => {
  it.each([
    [
      'a line above O',
      /^/,
      'mine\r\n',
      /is not on the first line/,
      'warning level/bad-line',
      'error level/misplaced-line',
    ],
    ['an indented OBJECTS', 'OBJECTS', ' OBJECTS', /Objects will be missing/, 'error level/indented-keyword'],
    ['an indented empty table', 'SOUNDS', ' SOUNDS', /The game skips it/, 'info level/indented-keyword'],
    [
      'a note that starts like a keyword',
      'OBJECTS',
      'Objects by me\r\nOBJECTS',
      /The game skips it/,
      'warning level/bad-line',
    ],
    ['a note in a table', 'FMES 2', 'FMES 3\r\nnone', /item 0 of FMES/, 'warning level/bad-line'],
    [
      'a note before SEQ',
      ' SEQ\r\n  TYPE',
      'a guard\r\n SEQ\r\n  TYPE',
      /misses the sequence/,
      'warning level/bad-line',
    ],
    ['a SEQEND after an object', '/* 3 */', 'SEQEND', /reads a sequence from here/, 'warning level/misplaced-line'],
    ["The Force Engine's CAMERA", 'RADIUS: 0', 'CAMERA', /Only The Force Engine/, 'info level/bad-line'],
    ['no objects', /OBJECTS.*/s, 'OBJECTS 0', /No object is the player/, 'warning dark-forces/player-count'],
  ])('%s', (_, part, replacement, outcome, ...codes) => {
    const document = parse(o, replaced(O, part, replacement));
    expect(codesOf(document)).toEqual(codes);
    expect(document.diagnostics.at(-1).message).toMatch(outcome);
  });
});

it('reports the missing first line of an O, although another line is unreadable', () => {
  const document = o.parse('SPR\nOBJECTS 0\n');
  expect(document.diagnostics).toContainEqual(
    expect.objectContaining({
      severity: 'error',
      code: 'level/missing-line',
      message: expect.stringContaining('The O line'),
    }),
  );
});
