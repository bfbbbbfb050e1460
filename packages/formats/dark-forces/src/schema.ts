import { type Infer, integer, list, number, optional, record, text, union, vector } from '@fl/core/schema';

const flagWords = (description: string) =>
  list(description, integer('', { min: 0, max: 0xffff_ffff }), { minLength: 3, maxLength: 3 });

const index = integer('The index in textures, or -1 for none.');
const offset = vector('How far the texture is shifted, in world units of 8 texels.', 2);
const surface = (description: string) =>
  record(description, { index, offset, unused: integer('A number that the game ignores.') });

const wall = record('A wall. Seen from above, outer walls run clockwise.', {
  left: integer('The index of the start vertex.'),
  right: integer('The index of the end vertex.'),
  mid: surface('The texture of a solid wall.'),
  top: surface('The texture above an opening.'),
  bot: surface('The texture below an opening.'),
  sign: record('A sign or switch on the wall.', { index, offset }),
  adjoin: integer('The index of the sector that the wall opens into, or -1 for a solid wall.'),
  mirror: integer('The index of the matching wall in the adjoined sector.'),
  walk: integer('Usually the same as adjoin. The game ignores it.'),
  flags: flagWords('Three flag words.'),
  light: integer(
    "Light that is added to the sector's ambient light. The game uses only the low 16 bits, as a signed number.",
  ),
});

const sector = record('A room with one floor and one ceiling.', {
  id: integer('The number after SECTOR. Nothing refers to it: references use the index of the sector.'),
  name: text('The name that the INF uses for the sector. Empty for no name.'),
  ambient: integer('The light level, from 0 to 31.'),
  floorTexture: surface("The floor's texture."),
  floorAltitude: number("The floor's Y. Y points down."),
  ceilingTexture: surface("The ceiling's texture."),
  ceilingAltitude: number("The ceiling's Y, which is less than the floor's."),
  secondAltitude: number(
    'A second height, relative to the floor: positive for the depth of water, negative for a platform.',
  ),
  flags: flagWords('Two flag words, then the light level after the lights are switched on.'),
  layer: integer('The automap layer that shows the sector.'),
  vertices: list('The corners of the sector.', vector('X and Z.', 2)),
  walls: list('The walls of the sector.', wall),
});

export const levelField = record('The geometry of a Dark Forces level.', {
  version: text('The format version. The game loads only 2.1.'),
  levelName: text('The name of the level. The game does not use it.', { minLength: 1 }),
  palette: text('The PAL file.', { minLength: 1 }),
  music: optional(text('A GMD file. The game does not use it.')),
  parallax: vector('How far the sky scrolls in a full turn, horizontally and vertically.', 2),
  textures: list('The BM files that sectors and walls refer to by index. An empty name means DEFAULT.BM.', text('')),
  sectors: list('The sectors.', sector),
});

const sequence = (description: string) =>
  optional(
    list(
      description,
      record('One line.', {
        key: text('The word before the colon, in capitals.'),
        value: union('Everything after the colon. It is a number if there is just one number, and text otherwise.', [
          number(''),
          text(''),
        ]),
      }),
    ),
  );

const object = record('An object in the level. The game finds its sector from its position.', {
  class: text('SPIRIT, SAFE, SPRITE, FRAME, 3D or SOUND.', { minLength: 1 }),
  data: integer('The index in sprites, frames, pods or sounds, depending on the class.'),
  position: vector('X, Y and Z. Y points down.', 3),
  pitch: number('In degrees.'),
  yaw: optional(number('In degrees, clockwise from north (+Z).'), 0),
  roll: optional(number('In degrees.'), 0),
  difficulty: optional(
    integer('The object appears at this difficulty and above. If negative, it appears at that difficulty and below.'),
    0,
  ),
  sector: optional(
    integer('SEC: the sector number that an editor noted. The game ignores it, and it may be out of date.'),
  ),
  sequence: sequence('The lines between SEQ and SEQEND. Each applies to the latest LOGIC or TYPE.'),
});

export const objectsField = record('The objects of a Dark Forces level.', {
  version: text('The format version. The game loads any version.'),
  levelName: optional(text('The name of the level. The game skips it.')),
  pods: list('The 3DO models that objects refer to by index.', text('')),
  sprites: list('The WAX sprites that objects refer to by index.', text('')),
  frames: list('The FME frames that objects refer to by index.', text('')),
  sounds: list('The VOC sounds that objects refer to by index.', text('')),
  objects: list('The objects.', object),
});

export const scriptsField = record('The scripts of a Dark Forces level.', {
  version: text('The format version.'),
  levelName: optional(text('The name of the level. The game skips it.')),
  items: list(
    'The scripts.',
    record('The script of a sector, a wall or the whole level.', {
      kind: text('SECTOR, LINE or LEVEL, in capitals.'),
      name: optional(text('The name of the sector.')),
      wall: optional(integer('The index of the wall in that sector.')),
      sequence: sequence('The lines between SEQ and SEQEND. Each applies to the latest CLASS.'),
    }),
  ),
});

/** A LEV file, as it is written. */
export type Level = Infer<typeof levelField>;
/** An O file, as it is written. */
export type LevelObjects = Infer<typeof objectsField>;
/** An INF file, as it is written. */
export type LevelScripts = Infer<typeof scriptsField>;
export type LevelSector = Infer<typeof sector>;
export type LevelWall = Infer<typeof wall>;
export type LevelObject = Infer<typeof object>;
export type Setting = NonNullable<LevelObject['sequence']>[number];
