import { describe, expect, it } from 'vitest';
import { lev, o } from '../index';
import { codesOf, fromTfem, LEV, O, replaced, toTfem } from '../samples.fixture';
import { strayTextOf, withStrayLevelText, withStrayObjectLines } from './stray-text.fixture';

const bytesOf = (text) => Buffer.from(text, 'latin1');

/** The lines as the game gets them, with every number written one way. */
function linesOf(text) {
  return text
    .replace(/\/\*.*?\*\//gs, '')
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .replace(/#.*/, '')
        .replace(/[ \t]+/g, ' ')
        .replace(/(\.\d*?)0*\b/g, '$1')
        .replace(/(\d)\.(?!\d)/g, '$1')
        .replace(/^ | $/g, ''),
    )
    .filter(Boolean);
}

async function expectBack(level, objects) {
  const there = await toTfem(bytesOf(level), bytesOf(objects));
  const back = await fromTfem(there.map);
  expect([there.map.ok, there.losses, back.losses]).toEqual([true, [], []]);
  expect(linesOf(back.level.text)).toEqual(linesOf(lev.parse(bytesOf(level)).text));
  expect(linesOf(back.objects.text)).toEqual(linesOf(o.parse(bytesOf(objects)).text));
  return { ...back, map: there.map };
}

it('stray lines come back wherever the game skips them', async () => {
  const level = withStrayLevelText(LEV);
  const objects = withStrayObjectLines(O);
  const back = await expectBack(level, objects);
  expect(strayTextOf(back.objects).length).toBeGreaterThan(20);
  expect(strayTextOf(back.objects)).toEqual(strayTextOf(o.parse(bytesOf(objects))));
  expect([back.level.ok, back.objects.ok]).toEqual([true, true]);
});

describe('every line comes back from a LEV with', () => {
  it.each([
    ['a byte after the last sector', /$/, '#\r\nQ'],
    ['sectors past the count that nothing opens into', 'NUMSECTORS 6', 'NUMSECTORS 5'],
    ['a line in place of a texture', 'TEXTURE: GRATE.BM', 'GRATE.BM'],
    ['a line in place of a name', /NAME +yard/, 'NAEM yard'],
    ['a name of two words', /NAME +yard/, 'NAME the yard'],
    ['a decimal comma', 'CEILING ALTITUDE -8.00', 'CEILING ALTITUDE -8,5'],
    ['negative flags', /FLAGS +2 0 0/, 'FLAGS -1073741822 -1 -2'],
    ['negative flags on a wall', 'FLAGS: 0 0 0', 'FLAGS: -32768 0 -1'],
    ['unsigned flags', /FLAGS +2 0 0/, 'FLAGS 4294967295 -1 0'],
    ['a version with a letter', 'LEV 2.1', 'LEV 2.1b'],
  ])('%s', async (_, part, replacement) => {
    const { level } = await expectBack(replaced(LEV, part, replacement), O);
    expect(level.ok).toBe(true);
  });
});

describe('every line comes back from an O with', () => {
  it.each([
    ['a line above the first', 'O 1.1', 'by me\r\nO 1.1'],
    ['an empty name', 'LEVELNAME DEPOT', 'LEVELNAME'],
    ['a title for a name', 'LEVELNAME DEPOT', 'LEVELNAME The old depot'],
    ['a counted line in a table', 'FMES 2', 'FMES 3\r\nnone'],
    ['an uncounted line in a table', 'FMES 2', 'FMES 2\r\nNOTE: none'],
    ['an entry past the count', 'FMES 2', 'FMES 1'],
    ['an entry above its table', 'PODS 1', 'SPR: OLD.WAX\r\nPODS 1'],
    ['an entry directly above its header', 'PODS 1', 'POD: OLD.3DO\r\nPODS 1'],
    ['an object above OBJECTS', 'PODS 1', 'CLASS: SAFE DATA: 0 X: 1 Y: 0 Z: 1 PCH: 0 YAW: 0 ROL: 0 DIFF: 1\r\nPODS 1'],
    ['a table twice', 'SOUNDS 0', 'SOUNDS 0\r\nSOUNDS 0'],
    ['objects past the count', 'OBJECTS 8', 'OBJECTS 6'],
    ['an object that cannot be read', 'X: 80.00 Y: 1.00', 'X: NAN Y: 1.00'],
    ['a field that cannot be read', 'YAW: 270.00', 'YAW: west'],
    ['a line before SEQ', ' SEQ\r\n', 'the player\r\n SEQ\r\n'],
    ['no SEQ', ' SEQ\r\n  TYPE', '  TYPE'],
    ['SEQEND twice', ' SEQEND', ' SEQEND\r\n SEQEND'],
    ['two sequences', ' SEQEND', ' SEQEND\r\n SEQ\r\n RADIUS: 2\r\n SEQEND'],
    ['keys without colons', 'RADIUS: 0', 'RADIUS 0\r\nCAMERA\r\nLOGIC : ANIM'],
    ['a note that starts like an object', '  EYE', 'Class of 96\r\n  EYE'],
    ['words round a comment', 'TYPE: STORM1', 'TYPE: STORM1 /* a */ b /* c */ d'],
    ['a comment that nothing opened', '/* 2 */', '2 */'],
    ['a key twice', 'FLAGS: 16', 'FLAGS: 0\r\nFLAGS: 16'],
    ['a tiny number', 'D_YAW: 30', 'D_YAW: 30\r\nD_X: 0.0000001'],
    ['the class PLAYER', 'CLASS: SPIRIT', 'CLASS: PLAYER'],
  ])('%s', (_, part, replacement) => expectBack(LEV, replaced(O, part, replacement)));
});

it.each(['SOUND: HUM.VOC', 'SOUNDS 0', 'LEVELNAME OLD'])(
  '%s among the objects is a stray line, with or without its like above',
  async (line) => {
    const bare = replaced(O, /LEVELNAME DEPOT|SOUNDS 0/g, '');
    const objects = replaced(bare, '  EYE', `${line}\r\n  EYE`);
    const { map, losses } = await toTfem(LEV, objects);
    const back = await fromTfem(map);
    expect([codesOf(o.parse(objects)), losses, back.losses]).toEqual([['warning level/misplaced-line'], [], []]);
    expect(linesOf(back.objects.text).filter((each, at) => at > 8 || each !== 'SOUNDS 0')).toEqual(linesOf(objects));
  },
);

it('names keep every byte', async () => {
  const all = String.fromCharCode(...Array(256).keys()).replace(/[\0\t-\r #]/g, '');
  const level = LEV.replace(/(?<=(LEVELNAME|PALETTE|MUSIC|NAME|TEXTURE:) +)(?=\w)/g, () => `\x1b${all}`);
  const objects = O.replace(/(?<=(LEVELNAME|POD:|FME:) )|(?<=STORM1)/g, () => all);
  const back = await expectBack(level, objects);
  expect(back.level.value.sectors[3].name).toHaveLength(all.length + 5);
  expect(back.objects.value.pods[0]).toHaveLength(all.length + 9);
});

describe('after an edit of the map', () => {
  const edited = async (level, objects, recipe) => fromTfem((await toTfem(level, objects)).map.edit(recipe));

  it('text that the game would now read is a loss, and the rest comes back', async () => {
    const level = replaced(replaced(LEV, /NAME +yard/, 'NAME the yard'), 'LAYER            -1', 'LAYER -1 cellar');
    const back = await edited(level, O, ({ Sectors }) => {
      delete Sectors[3].Name;
    });
    expect([back.level.value.sectors[3].name, codesOf({ diagnostics: back.losses })]).toEqual([
      '',
      ['warning map/lost-value'],
    ]);
    expect(back.level.text).toContain('LAYER -1 cellar');
  });

  it('a new value wins over the old spelling, and a new item over the old count', async () => {
    const level = replaced(LEV, 'TEXTURE: GRATE.BM', 'GRATE.BM');
    const back = await edited(level, replaced(O, 'FMES 2', 'FMES 1'), (map) => {
      map.Textures[1] = 'NEW.BM';
      map.Frames.push('NEW.FME');
    });
    expect([back.level.diagnostics, back.objects.diagnostics, back.losses]).toEqual([[], [], []]);
    expect(back.level.value.textures[1]).toBe('NEW.BM');
  });

  it('a stray line stays below the sequence that its object has gained', async () => {
    const back = await edited(LEV, replaced(O, '/* 3 */', 'rem next'), ({ Sectors }) => {
      Sectors[0].Objects[1].Logic = [{ Name: 'ANIM' }];
    });
    expect(back.objects.text).toMatch(/LOGIC: ANIM\s+SEQEND\s+rem next/);
  });
});
