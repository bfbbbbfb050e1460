import { type Filled, type Infer, integer, list, number, optional, record, text, vector } from '@fl/core/schema';

const word = (description: string) => text(description, { minLength: 1 });
const flagWords = (description: string, maxLength = 2) =>
  list(description, integer('', { min: 0, max: 0xffff_ffff }), { minLength: 2, maxLength });

const index = integer('The index in textures, or -1 for none.');
const offset = vector('How far the texture is shifted, in world units of 8 texels.', 2);
const surface = (description: string) => record(description, { index, offset });
const flat = (description: string) =>
  record(description, { index, offset, angle: number('The rotation of the texture, in degrees.') });

const slope = (description: string) =>
  optional(
    record(description, {
      sector: integer('The index of the sector that has the hinge wall, or -1 for flat.'),
      wall: integer('The index of the hinge wall in that sector, or -1 for flat.'),
      angle: number('The angle of the slope. A full turn is 16384.'),
    }),
  );

const wall = record('A wall. Seen from above, outer walls run clockwise.', {
  id: word('The hexadecimal id that scripts use for the wall.'),
  v1: integer('The index of the start vertex.'),
  v2: integer('The index of the end vertex.'),
  mid: surface('The texture of a solid wall.'),
  top: surface('The texture above an opening.'),
  bot: surface('The texture below an opening.'),
  overlay: surface('A sign or switch on the wall.'),
  adjoin: integer('The index of the sector that the wall opens into, or -1 for a solid wall.'),
  mirror: integer('The index of the matching wall in the adjoined sector.'),
  dualAdjoin: integer('DADJOIN: the index of the sector behind a second opening, at another height, or -1 for none.'),
  dualMirror: integer('DMIRROR: the index of the matching wall in the second adjoined sector.'),
  flags: flagWords('Two flag words.'),
  light: integer("Light that is added to the sector's ambient light."),
});

const floorOffset = record('An OFFSET line. What it does is not known.', {
  height: number('Probably its height.'),
  texture: surface('Probably its texture.'),
  flags: flagWords('Two flag words.'),
});

const sector = record('A room with one floor and one ceiling.', {
  id: word('The hexadecimal id that objects use for the sector. Adjoins and slopes use its index instead.'),
  name: text('The name that scripts use for the sector. Empty for no name.'),
  ambient: integer('The light level.'),
  palette: integer('The index in palettes.'),
  colormap: integer('CMAP: the index in colormaps.'),
  friction: number('The friction, from 0 to 1.'),
  gravity: number('The gravity. A negative value pulls down.'),
  elasticity: number('How much objects bounce, from 0 to 4.'),
  velocity: vector('A current that pushes objects: X, Y and Z.', 3),
  verticalAdjoin: integer('VADJOIN: the index of the sector above or below, or -1 for none.'),
  floorSound: word('The footstep sound, or NULL for none.'),
  floorY: number("The floor's height. Y points up."),
  floorTexture: flat("The floor's texture."),
  ceilingY: number("The ceiling's height."),
  ceilingTexture: flat("The ceiling's texture."),
  floorOverlay: flat('A second texture on the floor.'),
  ceilingOverlay: flat('A second texture on the ceiling.'),
  floorOffsets: list('The lines after FLOOR OFFSETS. The list is nearly always empty.', floorOffset),
  flags: flagWords('Two flag words. An LVT may have a third.', 3),
  floorSlope: slope('Tilts the floor around a hinge wall, if bit 30 of the first flag word is set.'),
  ceilingSlope: slope('Tilts the ceiling around a hinge wall, if bit 31 of the first flag word is set.'),
  layer: integer('The automap layer that shows the sector.'),
  vertices: list('The corners of the sector.', vector('X and Z.', 2)),
  walls: list('The walls of the sector.', wall),
});

const shade = record('A SHADE line.', {
  number: integer('The number of the shade.'),
  color: list('Red, green and blue.', integer(''), { minLength: 3, maxLength: 3 }),
  amount: integer('The strength of the shade.'),
  kind: word('L, G or T.'),
});

export const levelField = record('The geometry of an Outlaws level.', {
  version: word('The format version, 1.1.'),
  levelName: word('The name of the level. It may be a DOS path.'),
  revision: word('VERSION, such as 1902.030397.'),
  palettes: list('The palettes that sectors refer to by index.', text('')),
  colormaps: list('CMAPS: the colour maps that sectors refer to by index.', text('')),
  music: optional(text('An MSC file.')),
  parallax: vector('How far the sky scrolls in a full turn, horizontally and vertically.', 2),
  lightSource: optional(vector('The four numbers of LIGHT SOURCE.', 4), [0, 0, 0, 0]),
  shades: list('The shades.', shade),
  textures: list('The PCX and ATX files that sectors and walls refer to by index.', text('')),
  sectors: list('The sectors.', sector),
});

const object = record('An object in the level.', {
  name: word('The name of the item that this object is an instance of.'),
  id: word('The hexadecimal id of the object.'),
  sector: word("The hexadecimal id of the object's sector, or 0 for none."),
  position: vector('X, Y and Z. Y points up.', 3),
  pitch: number('In degrees.'),
  yaw: number('In degrees.'),
  roll: number('In degrees.'),
  flags: flagWords('Two flag words. Bits 21 to 27 of the second are multiplayer modes, and 28 to 31 difficulties.'),
});

export const objectsField = record('The objects of an Outlaws level.', {
  version: word('The format version, 1.0.'),
  levelName: optional(text('The name of the level.')),
  objects: list('The objects.', object),
});

/** An LVT or LVB file, as it is written. */
export type Level = Infer<typeof levelField>;
/** What `resolve` returns for a level. Every key that has a default is present. */
export type FilledLevel = Filled<typeof levelField>;
/** An OBT file, as it is written. */
export type LevelObjects = Infer<typeof objectsField>;
export type LevelSector = Infer<typeof sector>;
export type LevelWall = Infer<typeof wall>;
export type LevelObject = Infer<typeof object>;
