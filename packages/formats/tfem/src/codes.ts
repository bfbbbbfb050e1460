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
      'Two walls open into each other but do not run between the same two points. The player may see a seam. A gap of less than a texel is a note.',
    example: map.brokenBy('8, 0; 0, 8; 8, 8', '9, 0; 0, 8; 8, 8'),
  },
  'map/duplicate-name': {
    severity: 'warning',
    meaning: 'Two sectors have the same name in its first 16 characters, ignoring case. Scripts reach only the first.',
    example: map.brokenBy('yard', 'Hall'),
  },
  'map/floor-above-ceiling': {
    severity: 'warning',
    meaning: "A sector's floor is above its ceiling. The level loads, and nothing fits in the sector.",
    example: fromYard.brokenBy('Height: 0', 'Height: 20'),
  },
  'map/index-out-of-range': {
    severity: 'error',
    meaning:
      'A number refers to a texture, vertex, wall, sector or asset that its list does not have. A mirror that is out of range is only a warning in Dark Forces, which makes the wall solid.',
    example: map.brokenBy('Index: 0', 'Index: 1'),
  },
  'map/inside-out': {
    severity: 'warning',
    meaning:
      "A sector's outer walls run anticlockwise, so they face outward. It is a note for a sealed sector beside the level, which only holds a script.",
    example: map.brokenWith(
      map.replacing('0, 0; 0, 8; 8, 0', '9, 9; 0, 8; 8, 0').replacing('1, 0, 1', '7, 0, 7').files,
    ),
  },
  'map/light-range': {
    severity: 'info',
    meaning: "A sector's light is outside 0 to 31, or a wall's outside -31 to 31. It is noted once for each level.",
    example: map.brokenBy('Name: yard', 'Name: yard; Lighting { Ambient: 40 }'),
  },
  'map/object-outside': {
    severity: 'warning',
    meaning:
      'An object is outside the sector that lists it or, in an O file, outside every sector. The game may drop it.',
    example: map.brokenBy('1, 0, 1', '1, -4, 1'),
  },
  'map/one-way-adjoin': {
    severity: 'warning',
    meaning:
      'A wall opens into another whose adjoin and mirror do not lead back. The opening works from one side only. In Dark Forces it is a note where that wall lies in the same place and leads to a third sector, as round a lift.',
    example: map.brokenBy('; Adjoin: 0; Mirror: 1', ''),
  },
  'map/open-loop': {
    severity: 'warning',
    meaning: "A sector's walls do not join into closed loops, so the player can see or walk out of the map.",
    example: fromYard.brokenBy('Indices: 2, 0', 'Indices: 2, 1'),
  },
  'map/self-adjoin': {
    severity: 'warning',
    meaning:
      'A wall opens into its own sector. The game may draw the sector within itself until it gives up. Two walls back to back that mirror each other, as in a grating, are fine.',
    example: map.brokenBy('Indices: 2, 0', 'Indices: 2, 0; Adjoin: 0; Mirror: 0'),
  },
  'map/stray-mirror': {
    severity: 'warning',
    meaning: 'A wall has a mirror but no adjoin. It is solid, and was probably meant to be open.',
    example: map.brokenBy('Indices: 2, 0', 'Indices: 2, 0; Mirror: 1'),
  },
  'map/too-few-walls': {
    severity: 'warning',
    meaning: 'A sector has fewer than three walls, so it encloses nothing.',
    example: map.brokenWith(map.replacing('Sectors: 2', 'Sectors: 3').replacing('\n}\n', '\n  Sector { }\n}\n').files),
  },
  'map/unclosed-comment': {
    severity: 'warning',
    meaning:
      'A block comment has no end, so all that follows it is skipped. In an O or INF, one opens even inside a line comment.',
    example: map.brokenBy('\n}\n', '\n}\n/* To do: sounds.\nSounds: 1 { DRIP.VOC }\n'),
  },
  'map/unknown-class': {
    severity: 'warning',
    meaning: 'An object has a class that Dark Forces does not know, so it does not appear.',
    example: map.brokenBy('SPIRIT', 'SPIRT'),
  },
  'map/untextured-step': {
    severity: 'warning',
    meaning: 'A wall opens into a sector with a higher floor or a lower ceiling, and has no texture for that step.',
    example: map.brokenBy('; TextureTop { Index: 0 }', ''),
  },
  'map/wrong-count': {
    severity: 'error',
    meaning:
      'The number before a list is not the number of its items. It is a warning where the game carries on, as with the OBJECTS of an O file and the ITEMS of an INF.',
    example: map.brokenBy('Walls: 3', 'Walls: 4'),
  },
  'map/zero-length-wall': {
    severity: 'warning',
    meaning: 'A wall starts and ends at the same point. It cannot be seen, and may snag the player.',
    example: map.brokenWith(
      map.replacing('Walls: 3', 'Walls: 4').replacing('2, 0 }', '2, 0 }\n      Wall { Indices: 0, 0 }').files,
    ),
  },
  'tfem/engine-limit': {
    severity: 'warning',
    meaning:
      "A position, the length of a wall or a difficulty is beyond Dark Forces' range, or a friction or elasticity beyond Outlaws'.",
    example: map.brokenBy('Height: 16', 'Height: 40000'),
  },
  'tfem/ignored-feature': {
    severity: 'warning',
    meaning: 'The map uses something that its feature set does not have. It is kept, and has no effect.',
    example: map.brokenBy('Name: yard', 'Name: yard; VerticalAdjoin: 0'),
  },
  'tfem/many-decimals': {
    severity: 'info',
    meaning:
      'The draft asks for at most three decimals, so that numbers do not drift as tools load and save them. It is noted once for each map.',
    example: map.brokenBy('Height: 16', 'Height: 16.0625'),
  },
  'tfem/missing-semicolon': {
    severity: 'error',
    meaning:
      'Two settings share a line with no semicolon between them. Both are read, but another reader may see one. Between two unknown keys it is a note.',
    example: map.brokenBy('Adjoin: 1; Mirror', 'Adjoin: 1 Mirror'),
  },
  'tfem/newer-version': {
    severity: 'warning',
    meaning: 'The map is of a later version of TFEM than 1.0. What is new in it is kept but not checked.',
    example: map.brokenBy('SlotName: SECBASE', 'SlotName: SECBASE; Version: 2.0'),
  },
  'tfem/no-player': {
    severity: 'warning',
    meaning: 'No object has the logic or the class PLAYER, so the level cannot start.',
    example: map.brokenBy('; Logic { Name: PLAYER }', ''),
  },
  'tfem/repeated-key': {
    severity: 'warning',
    meaning: 'A block has the same key twice. The last one counts.',
    example: map.brokenBy('Height: 16', 'Height: 12; Height: 16'),
  },
  'tfem/skipped-block': {
    severity: 'warning',
    meaning:
      'A list holds something that is not one of its items, or a block has a label. It stays in the file but is not read.',
    example: map.brokenBy('Sectors: 2 {', 'Sectors: 2 {\n  Group { Name: upstairs }'),
  },
  'tfem/slope-flag': {
    severity: 'warning',
    meaning:
      'A floor or ceiling slopes only with both a Slope block and its Sloped flag. With one of them it stays flat.',
    example: extended.brokenBy('Height: 16', 'Height: 16; Slope { Sector: 0; Wall: 0; Angle: 512 }'),
  },
  'tfem/syntax': {
    severity: 'error',
    meaning:
      'The text is not a setting, a block or a row that can stand there. The rest of the file is still read. Under an unknown key it is a note.',
    example: map.brokenBy('Name: hall', 'Name hall'),
  },
  'tfem/unclosed-block': {
    severity: 'error',
    meaning: 'A block has no closing brace, so it swallows the rest of the file.',
    example: map.brokenBy('\n}\n', '\n'),
  },
  'tfem/unquoted-text': {
    severity: 'error',
    meaning:
      'Text with blanks in it has no quotes, or has curly ones. It is read whole, but another reader may take one word.',
    example: map.brokenBy('"Dark Forces"', 'Dark Forces'),
  },
} satisfies Record<string, Explanation>;

export type Code = keyof typeof codes;
