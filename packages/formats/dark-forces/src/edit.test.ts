import { EditError } from '@fl/core';
import { describe, expect, it } from 'vitest';
import { inf, lev, o } from './index';
import { INF, LEV, O, replaced } from './samples.fixture';

function expectEdit(format, text, recipe, part, replacement) {
  const document = format.parse(text);
  const edited = document.edit(recipe);
  expect(edited.text).toBe(replaced(text, part, replacement));
  expect(document.update(JSON.parse(JSON.stringify(edited.value))).text).toBe(edited.text);
}

describe('LEV', () => {
  it.each([
    [
      'a number keeps its decimals',
      (level) => {
        level.sectors[1].floorAltitude = -3;
      },
      'ALTITUDE   -2.00',
      'ALTITUDE   -3.00',
    ],
    [
      'one field of a wall',
      (level) => {
        level.sectors[0].walls[1].sign.offset[0] = 20.125;
      },
      '22.00 -4.00',
      '20.125 -4.00',
    ],
    [
      'a first name',
      (level) => {
        level.sectors[4].name = 'store';
      },
      ' NAME\r\n',
      ' NAME store\r\n',
    ],
    [
      'the optional line goes',
      (level) => {
        delete level.music;
      },
      /MUSIC.*\r\n/,
      '',
    ],
    [
      'a comment stays in its column',
      (level) => {
        level.textures[3] = 'CLOUD.BM';
      },
      'SKY.BM  ',
      'CLOUD.BM',
    ],
    [
      'a new texture is counted, numbered and aligned',
      (level) => {
        level.textures.splice(6, 0, 'ICE.BM');
      },
      /TEXTURES 7(.*) TEXTURE: WATER.BM {5}# 6/s,
      'TEXTURES 8$1 TEXTURE: ICE.BM       # 6\r\n TEXTURE: WATER.BM     # 7',
    ],
    [
      'a new vertex',
      (level) => {
        level.sectors[5].vertices.push([4, 59]);
      },
      /VERTICES 3(.*# 2\r\n)/s,
      'VERTICES 4$1  X: 4.00 Z: 59.00 # 3\r\n',
    ],
    [
      'a sector takes its comment along',
      (level) => {
        level.sectors.splice(4, 1);
      },
      /NUMSECTORS 6(.*)# The flooded.*(SECTOR 5)/s,
      'NUMSECTORS 5$1$2',
    ],
    [
      'a new sector is laid out like its neighbour',
      (level) => {
        level.sectors.push({ ...level.sectors[5], id: 6, name: 'spare' });
      },
      /NUMSECTORS 6(.*)SECTOR 5(.*)complete(.*)/s,
      'NUMSECTORS 7$1SECTOR 5$2complete$3\r\nSECTOR 6$2spare$3',
    ],
  ])('%s', (_, ...edit) => expectEdit(lev, LEV, ...edit));

  it('a comment does not become the name when the name goes', () => {
    const text = replaced(LEV, 'NAME             gate', 'NAME gate # slides up');
    expectEdit(
      lev,
      text,
      (level) => {
        level.sectors[2].name = '';
      },
      'NAME gate # slides up',
      '# slides up\r\n NAME ',
    );
  });

  it('adds the blank that a minus sign stood in for', () => {
    const text = replaced(LEV, '22.00 -4.00', '22.00-4.00');
    expectEdit(
      lev,
      text,
      (level) => {
        level.sectors[0].walls[1].sign.offset[1] = 4;
      },
      '22.00-4.00',
      '22.00 4.00',
    );
  });

  it.each([
    [
      (level) => {
        level.sectors[0].name = 'two words';
      },
      /sectors\[0\].name.*cannot contain a space/,
    ],
    [
      (level) => {
        level.sectors[0].name = '港';
      },
      /sectors\[0\].name/,
    ],
    [
      (level) => {
        level.sectors[0].ambient = 1.5;
      },
      /whole number/,
    ],
    [
      (level) => {
        level.sectors[0].colour = 1;
      },
      /no line for it/,
    ],
    [
      (level) => {
        delete level.palette;
      },
      /requires this line/,
    ],
  ])('refuses with a reason: %#', (recipe, reason) => {
    expect(() => lev.parse(LEV).edit(recipe)).toThrow(EditError);
    expect(() => lev.parse(LEV).edit(recipe)).toThrow(reason);
  });
});

describe('O', () => {
  it.each([
    [
      'a setting',
      (file) => {
        file.objects[5].sequence[1].value = 5;
      },
      'DELAY: 20',
      'DELAY: 5',
    ],
    [
      'a first sequence',
      (file) => {
        file.objects[2].sequence = [{ key: 'RADIUS', value: 0 }];
      },
      /YAW: 90.*\r\n/,
      '$& SEQ\r\n  RADIUS: 0\r\n SEQEND\r\n',
    ],
    [
      'a sequence goes',
      (file) => {
        delete file.objects[1].sequence;
      },
      ' SEQ\r\n  TYPE: STORM1\r\n SEQEND\r\n',
      '',
    ],
    [
      'a first sound',
      (file) => {
        file.sounds.push('HUM.VOC');
      },
      'SOUNDS 0\r\n',
      'SOUNDS 1\r\n SOUND: HUM.VOC\r\n',
    ],
    [
      'the comments above objects are renumbered',
      (file) => {
        file.objects.splice(6, 1);
      },
      /OBJECTS 8(.*\/\* 6 \*\/).*\/\* 7 \*\//s,
      'OBJECTS 7$1',
    ],
  ])('%s', (_, ...edit) => expectEdit(o, O, ...edit));
});

describe('INF', () => {
  it.each([
    [
      'a wall',
      (file) => {
        file.items[1].wall = 2;
      },
      'num: 1',
      'num: 2',
    ],
    [
      "a new setting is in the author's lower case",
      (file) => {
        file.items[1].sequence.push({ key: 'EVENT_MASK', value: 16 });
      },
      'message: next_stop\r\n',
      '$&    event_mask: 16\r\n',
    ],
    [
      'an item takes its comment along',
      (file) => {
        file.items.shift();
      },
      /items 3(\s*)\/\* The lift.*?(\/\*)/s,
      'items 2$1$2',
    ],
  ])('%s', (_, ...edit) => expectEdit(inf, INF, ...edit));
});

it('puts new lines above a comment that is never closed, or says why it cannot', () => {
  const add = (end) => o.parse(O.trimEnd() + end).edit(({ objects }) => void objects.push({ ...objects[2] }));
  expect(add('\r\n/* the rest').text).toMatch(/CLASS: SAFE.*\r\n\/\* the rest$/);
  expect(() => add(' /* the rest')).toThrow('does not end on that line');
});

it('a comment that ends on the line of an object goes with it whole', () => {
  const text = replaced(O, '/* 7 */\r\n', '/* the\r\nlast */ ');
  const edited = o.parse(text).edit(({ objects }) => void objects.pop());
  expect(edited.text).toBe(
    text.slice(0, text.indexOf('/* the')).replace(/\r\n$/, '').replace('OBJECTS 8', 'OBJECTS 7'),
  );
});

it("a new object goes below a comment that opens on its neighbour's line", () => {
  const text = `${O.trimEnd()} // off: /*\r\nCLASS: SAFE DATA: 0 X: 1\r\n*/\r\n`;
  const edited = o.parse(text).edit(({ objects }) => void objects.push({ ...objects[2] }));
  expect(edited.text.startsWith(text.replace('OBJECTS 8', 'OBJECTS 9'))).toBe(true);
});

it('a no-break space at the end of a name is part of the name', () => {
  const value = { ...lev.parse(LEV).value, levelName: 'DEPOT\u00a0' };
  expect(lev.parse(lev.stringify(value)).value.levelName).toBe('DEPOT\u00a0');
});

it('fills an empty field that ends the file, and adds a line after it', () => {
  const edited = inf.parse('INF 1.0\nITEMS 1\nITEM: LEVEL\nSEQ\nSOUND:').edit(({ items: [{ sequence }] }) => {
    sequence[0].value = 'HUM.VOC';
    sequence.push({ key: 'SPEED', value: 2 });
  });
  expect(edited.text).toMatch(/\nSOUND: HUM.VOC\nSPEED: 2$/);
});
