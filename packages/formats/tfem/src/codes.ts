import { type Explanation, Sample } from '@fl/core/format';

const OBJECTS = `
    Objects: 1 {
      Object { Class: SPIRIT; Physics { Position: 1, 0, 1 }; Logic { Name: PLAYER } }
    }`;

const map = new Sample({
  'map.tfem': `Header { FeatureSet: "Dark Forces"; SlotName: SECBASE }
Textures: 1 { FLOOR.BM }
Sectors: 2 {
  Sector {
    Name: hall
    Floor { Height: 0; Texture { Index: 0 } }
    Ceiling { Height: 16 }
    Vertices: 3 { 0, 0; 0, 8; 8, 0 }
    Walls: 3 {
      Wall { Indices: 0, 1 }
      Wall { Indices: 1, 2; Adjoin: 1; Mirror: 0; TextureTop { Index: 0 } }
      Wall { Indices: 2, 0 }
    }${OBJECTS}
  }
  Sector {
    Name: yard
    Vertices: 3 { 8, 0; 0, 8; 8, 8 }
    Walls: 3 {
      Wall { Indices: 0, 1; Adjoin: 0; Mirror: 1 }
      Wall { Indices: 1, 2 }
      Wall { Indices: 2, 0 }
    }
  }
}
`,
});

/** Where the player would be out of bounds once the hall is broken. */
const fromYard = map
  .replacing(OBJECTS, '')
  .replacing('Name: yard', `Name: yard${OBJECTS.replace('1, 0, 1', '7, 0, 7')}`);
const extended = map.replacing('"Dark Forces"', 'TFE');

/** The diagnostics of TFEM, and those of map geometry, which Dark Forces and Outlaws levels get too. */
export const codes = {
  'map/adjoin-gap': {
    severity: 'warning',
    meaning:
      'Two walls are adjoined, but their end points do not match. The player may see a seam. A gap of less than one texel is only a note.',
    example: map.brokenBy('8, 0; 0, 8; 8, 8', '9, 0; 0, 8; 8, 8'),
  },
  'map/duplicate-name': {
    severity: 'warning',
    meaning:
      'Two sectors have the same name, so scripts can reach only the first one. The game compares only the first 16 characters, and ignores case.',
    example: map.brokenBy('yard', 'Hall'),
  },
  'map/floor-above-ceiling': {
    severity: 'warning',
    meaning: "A sector's floor is above its ceiling. The level loads, but nothing fits in the sector.",
    example: fromYard.brokenBy('Height: 0', 'Height: 20'),
  },
  'map/index-out-of-range': {
    severity: 'error',
    meaning:
      'An index refers to a texture, vertex, wall, sector or asset that does not exist. In Dark Forces, a mirror that does not exist is only a warning, because the game makes the wall solid.',
    example: map.brokenBy('Index: 0', 'Index: 1'),
  },
  'map/inside-out': {
    severity: 'warning',
    meaning:
      "A sector's outer walls run anticlockwise, so they face outward. It is only a note for a sector with no openings: such a sector is usually placed outside the level just to run a script.",
    example: map.brokenWith(
      map.replacing('0, 0; 0, 8; 8, 0', '9, 9; 0, 8; 8, 0').replacing('1, 0, 1', '7, 0, 7').files,
    ),
  },
  'map/light-range': {
    severity: 'info',
    meaning:
      "A sector's light is outside the range 0 to 31, or a wall's light is outside the range -31 to 31. It is reported once for each level.",
    example: map.brokenBy('Name: yard', 'Name: yard; Lighting { Ambient: 40 }'),
  },
  'map/object-outside': {
    severity: 'warning',
    meaning:
      'An object is outside the sector that lists it. In an O file, it is outside every sector. The game may drop the object.',
    example: map.brokenBy('1, 0, 1', '1, -4, 1'),
  },
  'map/one-way-adjoin': {
    severity: 'warning',
    meaning:
      'A wall is adjoined to another wall, but the adjoin and mirror of that wall do not point back. The opening works from one side only. In Dark Forces it is only a note if the other wall is in the same place and leads to a third sector, as is common around lifts.',
    example: map.brokenBy('; Adjoin: 0; Mirror: 1', ''),
  },
  'map/open-loop': {
    severity: 'warning',
    meaning: "A sector's walls do not form closed loops, so the player can see or walk out of the map.",
    example: fromYard.brokenBy('Indices: 2, 0', 'Indices: 2, 1'),
  },
  'map/self-adjoin': {
    severity: 'warning',
    meaning:
      'A wall is adjoined to its own sector. The game may draw the sector inside itself again and again. Two walls that are back to back and mirror each other, as in a grating, are not reported.',
    example: map.brokenBy('Indices: 2, 0', 'Indices: 2, 0; Adjoin: 0; Mirror: 0'),
  },
  'map/stray-mirror': {
    severity: 'warning',
    meaning: 'A wall has a mirror but no adjoin, so it is solid. It was probably meant to be open.',
    example: map.brokenBy('Indices: 2, 0', 'Indices: 2, 0; Mirror: 1'),
  },
  'map/too-few-walls': {
    severity: 'warning',
    meaning: 'A sector has fewer than three walls, so it has no area.',
    example: map.brokenWith(map.replacing('Sectors: 2', 'Sectors: 3').replacing('\n}\n', '\n  Sector { }\n}\n').files),
  },
  'map/unclosed-comment': {
    severity: 'warning',
    meaning:
      'A block comment is never closed, so the rest of the file is skipped. In an O or INF file, /* starts a block comment even inside a line comment.',
    example: map.brokenBy('\n}\n', '\n}\n/* To do: sounds.\nSounds: 1 { DRIP.VOC }\n'),
  },
  'map/unknown-class': {
    severity: 'warning',
    meaning: 'An object has a class that Dark Forces does not know, so it does not appear.',
    example: map.brokenBy('SPIRIT', 'SPIRT'),
  },
  'map/untextured-step': {
    severity: 'warning',
    meaning: 'A wall opens into a sector with a higher floor or a lower ceiling, but has no texture for that step.',
    example: map.brokenBy('; TextureTop { Index: 0 }', ''),
  },
  'map/wrong-count': {
    severity: 'error',
    meaning:
      'The count before a list does not match the number of items in it. It is only a warning where the game still loads the file, as with OBJECTS in an O file and ITEMS in an INF.',
    example: map.brokenBy('Walls: 3', 'Walls: 4'),
  },
  'map/zero-length-wall': {
    severity: 'warning',
    meaning: 'A wall starts and ends at the same point. It cannot be seen, and the player may get stuck on it.',
    example: map.brokenWith(
      map.replacing('Walls: 3', 'Walls: 4').replacing('2, 0 }', '2, 0 }\n      Wall { Indices: 0, 0 }').files,
    ),
  },
  'tfem/engine-limit': {
    severity: 'warning',
    meaning:
      'A value is outside the range that the game supports. For Dark Forces, this applies to positions, wall lengths and difficulties. For Outlaws, it applies to friction and elasticity.',
    example: map.brokenBy('Height: 16', 'Height: 40000'),
  },
  'tfem/ignored-feature': {
    severity: 'warning',
    meaning:
      'The map uses a feature that its feature set does not support. The value stays in the file, but has no effect.',
    example: map.brokenBy('Name: yard', 'Name: yard; VerticalAdjoin: 0'),
  },
  'tfem/many-decimals': {
    severity: 'info',
    meaning:
      'A number has more than three decimals. The TFEM draft asks for at most three, so that numbers do not drift when tools load and save them. It is reported once for each map.',
    example: map.brokenBy('Height: 16', 'Height: 16.0625'),
  },
  'tfem/missing-semicolon': {
    severity: 'error',
    meaning:
      'Two settings are on one line with no semicolon between them. fl reads both, but other tools may read them as one. It is only a note if both keys are unknown.',
    example: map.brokenBy('Adjoin: 1; Mirror', 'Adjoin: 1 Mirror'),
  },
  'tfem/newer-version': {
    severity: 'warning',
    meaning: 'The map uses a TFEM version newer than 1.0. fl keeps the new parts, but does not check them.',
    example: map.brokenBy('SlotName: SECBASE', 'SlotName: SECBASE; Version: 2.0'),
  },
  'tfem/no-player': {
    severity: 'warning',
    meaning: 'No object has the logic or the class PLAYER, so the level cannot start.',
    example: map.brokenBy('; Logic { Name: PLAYER }', ''),
  },
  'tfem/repeated-key': {
    severity: 'warning',
    meaning: 'A block has the same key twice. Only the last one is used.',
    example: map.brokenBy('Height: 16', 'Height: 12; Height: 16'),
  },
  'tfem/skipped-block': {
    severity: 'warning',
    meaning:
      'A list contains something that is not one of its items, or a block has a label before its opening brace. The text stays in the file, but is not read.',
    example: map.brokenBy('Sectors: 2 {', 'Sectors: 2 {\n  Group { Name: upstairs }'),
  },
  'tfem/slope-flag': {
    severity: 'warning',
    meaning:
      'A sloped floor or ceiling needs both a Slope block and its Sloped flag. With only one of them, it stays flat.',
    example: extended.brokenBy('Height: 16', 'Height: 16; Slope { Sector: 0; Wall: 0; Angle: 512 }'),
  },
  'tfem/syntax': {
    severity: 'error',
    meaning:
      'This text is not a valid setting, block or row at this place, so it is skipped. The rest of the file is still read. Inside an unknown key it is only a note.',
    example: map.brokenBy('Name: hall', 'Name hall'),
  },
  'tfem/unclosed-block': {
    severity: 'error',
    meaning: 'A block has no closing brace, so the rest of the file is read as part of it.',
    example: map.brokenBy('\n}\n', '\n'),
  },
  'tfem/unquoted-text': {
    severity: 'error',
    meaning:
      'Text that contains spaces has no quotes, or has curly quotes. fl reads all of it, but other tools may read only the first word.',
    example: map.brokenBy('"Dark Forces"', 'Dark Forces'),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
