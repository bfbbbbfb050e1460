import { EditError } from '@fl/core';
import { expect, it } from 'vitest';
import { parse } from './index';
import { QUARRY, replaced } from './samples.fixture';

const quarry = parse(QUARRY);

it.each([
  [
    'a number keeps its decimals',
    (map) => {
      map.Sectors[0].Floor.Height = -9;
    },
    'Height: -8.0',
    'Height: -9.0',
  ],
  [
    'a flag keeps its spelling',
    (map) => {
      map.Sectors[0].Flags.SlopedFloor = false;
    },
    'SlopedFloor: 1',
    'SlopedFloor: 0',
  ],
  [
    'text gets quotes when it needs them',
    (map) => {
      map.Sectors[0].Name = 'the pit';
    },
    'Name: pit',
    'Name: "the pit"',
  ],
  [
    'one value of a row',
    (map) => {
      map.Sectors[2].Vertices[2][0] = 81.25;
    },
    '80.0, 24.0',
    '81.25, 24.0',
  ],
  [
    'a new key goes where the draft has it',
    (map) => {
      map.Sectors[0].Layer = 2;
    },
    'Name: pit\n',
    'Name: pit\n\t\tLayer: 2\n',
  ],
  [
    'a new key in a block on one line',
    (map) => {
      map.Sectors[0].Flags.Secret = true;
    },
    'Exterior: true;',
    'Exterior: true; Secret: true;',
  ],
  [
    'a key goes from a block on one line',
    (map) => {
      delete map.Sectors[0].Lighting.MasterOnAmbient;
    },
    ' MasterOnAmbient: 31;',
    '',
  ],
  [
    'a new block',
    (map) => {
      map.Sectors[0].Ceiling.Overlay = { Index: 3 };
    },
    '\t\t\tHeight: 64.0\n',
    '\t\t\tOverlay { Index: 3; }\n\t\t\tHeight: 64.0\n',
  ],
  [
    'a second logic',
    (map) => {
      map.Sectors[0].Objects[0].Logic.push({ Name: 'ANIM' });
    },
    'Logic { Name: PLAYER; }\n',
    '$&\t\t\t\tLogic { Name: ANIM; }\n',
  ],
  [
    'a list on one line',
    (map) => {
      map.Pods.push('RAIL.3DO');
    },
    'Pods: 1 { CART.3DO }',
    'Pods: 2 { CART.3DO; RAIL.3DO }',
  ],
  [
    'an empty list',
    (map) => {
      map.Frames.push('A.FME');
    },
    'Frames: 0 { }',
    'Frames: 1\n{\n\tA.FME // 0\n}',
  ],
  [
    'the count and the index comments follow an insertion',
    (map) => {
      map.Textures.splice(2, 0, 'CLAY.BM');
    },
    /Textures: 4(.*)SKY.BM \/\/ 2\n\tMOSS.BM \/\/ 3/s,
    'Textures: 5$1CLAY.BM // 2\n\tSKY.BM // 3\n\tMOSS.BM // 4',
  ],
  [
    'a wall takes the comment above it along',
    (map) => {
      map.Sectors[0].Walls.splice(2, 1);
    },
    /Walls: 4(.*?)\t\t\t# Two openings.*?\n\t\t\t\}\n/s,
    'Walls: 3$1',
  ],
  [
    'the next sector keeps its comment and is renumbered',
    (map) => {
      map.Sectors.splice(1, 1);
    },
    /Sectors: 3(.*)\tSector \/\/ #1.*(\t\/\* Knee.*?)#2/s,
    'Sectors: 2$1$2#1',
  ],
])('%s', (_, recipe, part, replacement) => {
  const edited = quarry.edit(recipe);
  expect(edited.text).toBe(replaced(QUARRY, part, replacement));
  expect(quarry.update(JSON.parse(JSON.stringify(edited.value))).text).toBe(edited.text);
});

it('keeps unknown blocks, a wrong count, the byte order mark and each line ending', () => {
  const text = '\ufeffHeader {\r\n  FeatureSet: TFE\n  Fog { Far: 9 }\r\n}\nTextures: 9 { A }';
  const edited = parse(text).edit((map) => {
    map.Header.Fog.Far = 10;
    map.Textures[0] = 'B';
  });
  expect(Buffer.from(edited.bytes()).toString()).toBe(text.replace('Far: 9', 'Far: 10').replace('{ A', '{ B'));
});

it('leaves text that it could not read', () => {
  const edited = parse('Textures: 3\n{\n\tA\n\t"B\n\tC\n}\n').edit((map) => void map.Textures.shift());
  expect(edited.text).toBe('Textures: 2\n{\n\t"B\n\tC\n}\n');
});

it('deleting a repeated key removes every occurrence', () => {
  const edited = parse('Header { Music: a; SlotName: X; Music: b }').edit((map) => void delete map.Header.Music);
  expect(edited.text).toBe('Header { SlotName: X; }');
});

it.each(['say "no"', 'two\nlines'])('refuses the text %j', (text) => {
  const edit = () =>
    quarry.edit((map) => {
      map.Header.Comment = text;
    });
  expect(edit).toThrow(EditError);
  expect(edit).toThrow(/Header.Comment.*no escapes/);
});

it('a value that moves within its row keeps its spelling', () => {
  const edited = parse('Tints: "red", 1.50, 2').edit(({ Tints }) => void Tints.reverse());
  expect(edited.text).toBe('Tints: 2, 1.50, "red"');
});

it('a row that shrinks to one value stays on the line of its comment', () => {
  const edited = parse('Tints: red, blue // warm first\n').edit(({ Tints }) => void Tints.pop());
  expect(edited.text).toBe('Tints: 1 { red; } // warm first\n');
});

it.each([
  ['Tints: 1.50, "red" // warm', ({ Tints }) => Tints.push({}), 'Tints: 3 { 1.50; "red"; ; { } } // warm'],
  ['Tints: 1.50, 2.0', ({ Tints }) => Tints.shift(), 'Tints: 1 { 2.0; }'],
  ['Tints: 1,2,3', ({ Tints }) => Tints.push(4), 'Tints: 1,2,3,4'],
  ['Tints: 1 /* r, */, /* g */ 2, 3', ({ Tints }) => Tints.splice(0, 1), 'Tints: /* g */ 2, 3'],
  ['Tints: 1 /* r */ 2', ({ Tints }) => Tints.unshift(0), 'Tints: 0 1 /* r */ 2'],
  ['Fog { Far: 1.0 } // a\nFog { Far: 2.0 } // b\n', ({ Fog }) => Fog.shift(), 'Fog: 1 {\n; { Far: 2.0 } // b\n}\n'],
  ['Fog { Far: 1.0 } Fog { }', ({ Fog }) => Fog.splice(1, 1, 3), 'Fog: 2 { ; { Far: 1.0 } 3; } '],
  ['Fogs: 1 { Far: 1.0 }', ({ Fogs }) => Object.assign(Fogs[0], { Near: 2 }), 'Fogs: 1 { ; { Far: 1.0; Near: 2; } }'],
])('what stays of %j keeps its spelling and comments when the form changes', (text, recipe, expected) => {
  expect(parse(text).edit((map) => void recipe(map)).text).toBe(expected);
});

it('refuses to gather blocks into one list across another key', () => {
  const map = parse('Fog { }\nWind: 1\nFog { }');
  expect(() => map.edit(({ Fog }) => void Fog.push(1))).toThrow('there are other keys between them');
});

it.each(['\\', 'C:\\x', 'up/'])('writes the key %j, since it reads it', (key) => {
  expect(parse('').update({ [key]: 1 }).text).toBe(`${key}: 1\n`);
});

it.each([
  ['{ A; B\n// old\nC // wet\n}', (list) => list.unshift(list.pop()), '{ \n// old\nC // wet\nA; B\n}'],
  ['{ A // dry\nB\nC\n}', (list) => list.push(list.shift()), '{ \nB\nC\nA // dry\n}'],
  ['{ A // dry\nB\nC\n}', (list) => list.splice(1, 2, 'NEW.BM', 'B'), '{ A // dry\nNEW.BM\nB\n}'],
])('comments stay with their items in %j, where some share a line', (block, recipe, expected) => {
  const edited = parse(`Textures: 3 ${block}`).edit(({ Textures }) => void recipe(Textures));
  expect(edited.text).toBe(`Textures: 3 ${expected}`);
});

it('keeps a heading while one of its rows stays', () => {
  const edited = parse('Textures: 2\n{\n\t// Rock\n\tA.BM\n\tB.BM\n}\n').edit((map) => void map.Textures.shift());
  expect(edited.text).toBe('Textures: 1\n{\n\t// Rock\n\tB.BM\n}\n');
});

it('keeps the comments of a renamed key', () => {
  const text = 'Wind: 1\n// Why.\nFog // one\n{\n\tFar: 1.50 // two\n}\nRain: 2\n';
  const edited = parse(text).edit((map) => void Object.assign(map, { Mist: map.Fog, Fog: undefined }));
  expect(edited.text).toBe(text.replace('Fog', 'Mist'));
});
