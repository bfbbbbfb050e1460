import { type Filled, type Infer, integer, list, number, optional, record, text, vector } from '@fl/core/schema';

const word = (description: string) => text(description, { minLength: 1 });
const flagWords = (description: string, maxLength = 2) =>
  list(description, integer('', { min: 0, max: 0xffff_ffff }), { minLength: 2, maxLength });

const index = integer('Position in textures; -1 for none.');
const offset = vector('How far the texture is shifted, in world units of 8 texels.', 2);
const surface = (description: string) => record(description, { index, offset });
const flat = (description: string) =>
  record(description, { index, offset, angle: number('How far the texture is turned, in degrees.') });

const slope = (description: string) =>
  optional(
    record(description, {
      sector: integer('The position of the sector that has the hinge wall; -1 for flat.'),
      wall: integer("The position of the hinge among that sector's walls; -1 for flat."),
      angle: number('The tilt, 16384 to a full turn.'),
    }),
  );

const wall = record('A wall. Seen from above, outer walls run clockwise.', {
  id: word('The hexadecimal id by which scripts refer to it.'),
  v1: integer('The vertex that it starts at.'),
  v2: integer('The vertex that it ends at.'),
  mid: surface('The texture of a solid wall.'),
  top: surface('The texture above an opening.'),
  bot: surface('The texture below an opening.'),
  overlay: surface('A sign or switch on the wall.'),
  adjoin: integer('The position of the sector that it opens into; -1 for a solid wall.'),
  mirror: integer("The position of the same wall among that sector's walls."),
  dualAdjoin: integer('DADJOIN: the position of the sector of a second opening, at another height; -1 for none.'),
  dualMirror: integer("DMIRROR: the position of the same wall among that second sector's walls."),
  flags: flagWords('Two words of flags.'),
  light: integer("Light added to the sector's ambient."),
});

const floorOffset = record('An OFFSET line. What it does is not known.', {
  height: number('Probably its height.'),
  texture: surface('Probably its texture.'),
  flags: flagWords('Two words of flags.'),
});

const sector = record('A room with one floor and one ceiling.', {
  id: word('The hexadecimal id by which objects refer to it. Adjoins and slopes use its position.'),
  name: text('What scripts call it; empty for no name.'),
  ambient: integer('Its light level.'),
  palette: integer('Position in palettes.'),
  colormap: integer('CMAP: position in colormaps.'),
  friction: number('From 0 to 1.'),
  gravity: number('Negative pulls down.'),
  elasticity: number('How much things bounce, from 0 to 4.'),
  velocity: vector('A current: X, Y and Z.', 3),
  verticalAdjoin: integer('VADJOIN: the position of the sector above or below; -1 for none.'),
  floorSound: word('The sound of a step; NULL for none.'),
  floorY: number("The floor's height. Y points up."),
  floorTexture: flat("The floor's texture."),
  ceilingY: number("The ceiling's height."),
  ceilingTexture: flat("The ceiling's texture."),
  floorOverlay: flat('A second texture on the floor.'),
  ceilingOverlay: flat('A second texture on the ceiling.'),
  floorOffsets: list('The lines after FLOOR OFFSETS. Nearly always none.', floorOffset),
  flags: flagWords('Two words of flags. An LVT may have a third.', 3),
  floorSlope: slope('Tilts the floor about a wall, while bit 30 of the first flag word is set.'),
  ceilingSlope: slope('Tilts the ceiling about a wall, while bit 31 of the first flag word is set.'),
  layer: integer('The layer of the automap that shows it.'),
  vertices: list('Its corners.', vector('X and Z.', 2)),
  walls: list('Its walls.', wall),
});

const shade = record('A SHADE line.', {
  number: integer('Its number.'),
  color: list('Red, green and blue.', integer(''), { minLength: 3, maxLength: 3 }),
  amount: integer('Its strength.'),
  kind: word('L, G or T.'),
});

export const levelField = record('The geometry of an Outlaws level.', {
  version: word('The format version, 1.1.'),
  levelName: word('The name of the level. It may be a DOS path.'),
  revision: word('VERSION, such as 1902.030397.'),
  palettes: list('The palettes that sectors refer to by position.', text('')),
  colormaps: list('CMAPS: the colour maps that sectors refer to by position.', text('')),
  music: optional(text('An MSC file.')),
  parallax: vector('How far the sky scrolls in a full turn, across and up.', 2),
  lightSource: optional(vector('The four numbers of LIGHT SOURCE.', 4), [0, 0, 0, 0]),
  shades: list('The shades.', shade),
  textures: list('The PCX and ATX files that sectors and walls refer to by position.', text('')),
  sectors: list('The sectors.', sector),
});

const object = record('A thing in the level.', {
  name: word('The item that it is an instance of.'),
  id: word('Its hexadecimal id.'),
  sector: word('The hexadecimal id of its sector; 0 for none.'),
  position: vector('X, Y and Z. Y points up.', 3),
  pitch: number('In degrees.'),
  yaw: number('In degrees.'),
  roll: number('In degrees.'),
  flags: flagWords('Two words of flags. Bits 21 to 27 of the second are multiplayer modes, and 28 to 31 difficulties.'),
});

export const objectsField = record('The objects of an Outlaws level.', {
  version: word('The format version, 1.0.'),
  levelName: optional(text('The name of the level.')),
  objects: list('The objects.', object),
});

/** An LVT or LVB file as authored. */
export type Level = Infer<typeof levelField>;
/** What `resolve` gives for a level: each key that has a default is there. */
export type FilledLevel = Filled<typeof levelField>;
/** An OBT file as authored. */
export type LevelObjects = Infer<typeof objectsField>;
export type LevelSector = Infer<typeof sector>;
export type LevelWall = Infer<typeof wall>;
export type LevelObject = Infer<typeof object>;
