import {
  choice,
  defineSchema,
  type Field,
  type Filled,
  type Fills,
  flag,
  type Infer,
  integer,
  list,
  number,
  optional,
  type Resolved,
  record,
  text,
  union,
  vector,
} from '@fl/core/schema';
import { FLAG_BITS, type FlagWords, type GameName } from './flags';

const INT32 = { min: -(2 ** 31), max: 2 ** 31 - 1 };
const FLOAT32 = { min: -3.4e38, max: 3.4e38 };

/** Makes keys that may be left out. Given a fallback, such a key has a value after `resolve`. */
function optionals<T>(make: (description: string) => Field<T, false>) {
  function key(description: string): Field<T, true>;
  function key(description: string, fallback: T): Field<T, true> & Fills<T>;
  function key(description: string, fallback?: T): Field<T, true> {
    return optional(make(description), fallback);
  }
  return key;
}

const int = optionals((description) => integer(description, INT32));
const float = optionals((description) => number(description, FLOAT32));
const floats = (description: string, fallback: number[]) =>
  optional(vector(description, fallback.length, FLOAT32), fallback);
const words = optionals((description) => text(description));
const toggle = (description: string, fallback = false) => optional(flag(description), fallback);
const names = (description: string) => optional(list(description, text('')), []);
const flagWords = (description: string) =>
  optional(list(description, integer('', INT32), { minLength: 2, maxLength: 3 }));

/** A block that may be left out, and then has its keys' defaults. */
function block<const F extends Readonly<Record<string, Field<unknown, true>>>>(description: string, fields: F) {
  const field = record(description, fields);
  return optional(field, {} as Infer<typeof field>) as Field<Infer<typeof field>, true> & Fills<Filled<typeof field>>;
}

type Flags = Record<string, boolean | number[]>;

function flags(owner: 'sector' | 'wall') {
  const games = Object.keys(FLAG_BITS) as GameName[];
  const placesOf = (name: string): string[] =>
    games.flatMap((game) =>
      (FLAG_BITS[game][owner] as FlagWords).flatMap((word, index) =>
        word.includes(name) ? [`bit ${word.indexOf(name)} of word ${index + 1} in ${game}`] : [],
      ),
    );
  const all = new Set(games.flatMap((game) => FLAG_BITS[game][owner].flat()).filter(Boolean));
  return block(`The ${owner}'s flags, by name.`, {
    ...Object.fromEntries(
      [...all].map((name) => [name, toggle(`The ${owner} flag that is ${placesOf(name).join(', and ')}.`)]),
    ),
    DarkForcesBits: flagWords('Extension: the bits of each LEV flag word that have no name.'),
    OutlawsBits: flagWords('Extension: the bits of each LVT flag word that have no name.'),
  }) as Field<Flags, true> & Fills<Flags>;
}

const Index = int('Position in Textures; -1 for none.', -1);
const Offset = floats('How far the texture is shifted, in world units.', [0, 0]);
const Angle = float('How far the texture is turned, in degrees. Dark Forces ignores it.', 0);
const Comment = words('A note that editors show and keep.');
const Id = words('Extension: the hexadecimal id by which Outlaws files refer to this.');
const Extra = optional(list('Extension: lines of the O sequence that no other key holds.', text('')));

const Verbatim = optional(
  list(
    'Extension: text of the LEV or O that the game passes over. Repeat the block for each line that has some.',
    record('The text around one line. `%` and two hexadecimal digits stand for a quote, a control byte or `%`.', {
      Line: words('Which line, such as walls.3 or end. Without it, the start of the file.'),
      Instead: words('What is written in its place, as long as that says the same.'),
      Trailing: words('What follows its last field.'),
      Below: optional(list('The lines below it.', text(''))),
      Count: optional(
        list('Its count, and the number of items that this holds for.', integer('', INT32), {
          minLength: 2,
          maxLength: 2,
        }),
      ),
    }),
  ),
);

const flatFields = {
  Texture: block('Its texture.', {
    Index,
    Offset,
    Angle,
    Unused: int('Extension: the fourth number of a LEV texture line, where it is not 2.'),
  }),
  Overlay: block('A second texture on top. Dark Forces ignores it.', { Index, Offset, Angle }),
  Height: float('Its height in world units. Y points up.', 0),
};

const Slope = optional(
  record('Tilts it about a wall, while its Sloped flag is set. Dark Forces ignores it.', {
    Sector: int('The sector of the hinge wall; -1 for flat.', -1),
    Wall: int('The hinge wall; -1 for flat.', -1),
    Angle: float('The tilt, 16384 to a full turn.', 0),
  }),
);

const wallTexture = (description: string) =>
  block(description, {
    Index,
    Offset,
    Unused: int('Extension: the fourth number of a LEV wall texture, where it is not 0.'),
  });

const wall = record('A wall between two vertices. Seen from above, outer walls run clockwise.', {
  Id,
  Indices: list('The vertices that it runs from and to.', integer('', INT32), { minLength: 2, maxLength: 2 }),
  TextureMid: wallTexture('The texture of a solid wall.'),
  TextureTop: wallTexture('The texture above an opening.'),
  TextureBot: wallTexture('The texture below an opening.'),
  TextureOverlay: block('A sign or switch on the wall.', { Index, Offset }),
  Light: int("Light added to the sector's ambient.", 0),
  RawLight: int('Extension: LIGHT as the LEV had it, where that is not a signed 16-bit number.'),
  Adjoin: int('The sector that the wall opens into; -1 for a solid wall.', -1),
  Mirror: int("The position of the same wall among that sector's walls.", -1),
  Walk: int("Extension: the LEV's WALK, where it differs from Adjoin."),
  DAdjoin: int('The sector of a second opening, at another height. Dark Forces ignores it.', -1),
  DMirror: int("The position of the same wall among that second sector's walls.", -1),
  Comment,
  Flags: flags('wall'),
});

const logic = record('One behaviour.', {
  Name: text('Its name, such as STORM1 or "ITEM RED".'),
  DeltaYaw: float('Degrees of yaw a second.', 0),
  DeltaPitch: float('Degrees of pitch a second.', 0),
  DeltaRoll: float('Degrees of roll a second.', 0),
  Flag_AnimateYaw: toggle('DeltaYaw applies.'),
  Flag_AnimatePitch: toggle('DeltaPitch applies.'),
  Flag_AnimateRoll: toggle('DeltaRoll applies.'),
  Flag_Gravity: toggle('Extension: the object falls.'),
  Extra,
});

const generator = record('Makes enemies. A number that is left out is left to the game.', {
  Logic: text('The logic of what it makes.'),
  NumTerminate: int('How many it makes in all; -1 for no end.'),
  Delay: float('Seconds before it starts.'),
  Interval: float('Seconds between two.'),
  MaxAlive: int('How many may be alive at once.'),
  MaxDist: float('It rests while the player is further away than this.'),
  MinDist: float('It rests while the player is nearer than this.'),
  WanderTime: float('Extension: seconds that what it makes wanders for.'),
  Master: toggle('Whether it starts switched on.', true),
  Extra,
});

const vue = (description: string) =>
  optional(record(description, { Name: text('The VUE file.'), Xform: words('The transform in it to follow.') }));

const animation = record('Moves the object along a recorded path.', {
  VueAsset: vue('The path.'),
  VueAppend: vue('A path to follow after it.'),
  Pause: toggle('It waits at the end of each path.'),
  FrameRate: float('Extension: frames a second.'),
  Extra,
});

const object = record('A thing in the sector.', {
  Id,
  Class: text('SPIRIT, SAFE, SPRITE, FRAME, 3D or SOUND; in Outlaws, the name of an item.'),
  Data: int('Position in Sprites, Frames, Pods or Sounds, as the class says.', 0),
  Difficulty: int('It appears at this difficulty and above; if negative, at that one and below.', 0),
  Eye: toggle('Extension: the player sees through it. If no object says, an export to Dark Forces chooses the player.'),
  Boss: toggle('Extension: its death moves the boss elevator.'),
  Comment,
  Physics: block('Where it is, and how large.', {
    Position: floats('X, Y and Z. Y points up.', [0, 0, 0]),
    Pitch: float('In degrees.', 0),
    Yaw: float('In degrees, clockwise from north (+Z).', 0),
    Roll: float('In degrees.', 0),
    Radius: float("Overrides the logic's collision radius."),
    Height: float("Overrides the logic's collision height."),
  }),
  Logic: optional(list('Its behaviours: repeat the block for each.', logic), []),
  Generator: optional(list('Its generators: repeat the block for each.', generator), []),
  Animation: optional(list('Its animations: repeat the block for each.', animation), []),
  Extra,
  OutlawsBits: flagWords('Extension: the two OBT flag words.'),
  Order: int('Extension: its position in the O or OBT file. Objects without one come last.'),
  SectorHint: int("Extension: the O file's SEC, a note by the editor that the game ignores."),
  SectorId: words("Extension: the OBT's SECTOR, where that is the id of no sector."),
  LastField: optional(choice('Extension: where the O line stopped short.', ['PCH', 'YAW', 'ROL'])),
  SourceSequence: optional(
    list(
      'Extension: the O sequence as it was written. It is exported only while it still says what the blocks say.',
      text(''),
    ),
  ),
  Verbatim,
});

const floorOffset = record('An OFFSET line.', {
  Height: float('Probably its height.', 0),
  Texture: block('Probably its texture.', { Index, Offset }),
  OutlawsBits: flagWords('Its two flag words.'),
});

const sector = record('A room with one floor and one ceiling.', {
  Id,
  Number: int("Extension: the number after the LEV's SECTOR, where it is not the sector's position."),
  Name: optional(text('What scripts call it.', { defines: 'sector', local: true }), ''),
  Layer: int('The layer of the automap that shows it.', 0),
  VerticalAdjoin: int('The sector above or below; -1 for none. Dark Forces ignores it.', -1),
  Comment,
  Lighting: block('Its light and colours.', {
    Ambient: int('Its light level, from 0 to 31.', 0),
    MasterOnAmbient: int('Its light level once the lights are switched on.', 0),
    Palette: int('Position in Header.Palettes. Dark Forces ignores it.', 0),
    Colormap: int('Position in Header.Colormaps. Dark Forces ignores it.', 0),
  }),
  Floor: block('Its floor.', {
    ...flatFields,
    HeightOffset: float('A second height, from the floor: above for a bridge, below for the depth of water.', 0),
    Slope,
    Offsets: optional(list("Extension: the LVT's FLOOR OFFSETS.", floorOffset)),
  }),
  Ceiling: block('Its ceiling.', { ...flatFields, Slope }),
  Physics: block('How things move in it. Dark Forces ignores it.', {
    Friction: float('From 0 to 1.', 1),
    Gravity: float('Negative pulls down.', -60),
    Elasticity: float('How much things bounce, from 0 to 4.', 0.3),
    Velocity: optional(union('A current: X, Y and Z.', [vector('', 3, FLOAT32), number('', FLOAT32)]), [0, 0, 0]),
    SoundFloor: words('The sound of a step.', ''),
  }),
  Flags: flags('sector'),
  Vertices: optional(
    list(
      'Its corners.',
      list('X and Z; or, in the TFE feature set, X, Y and Z.', number('', FLOAT32), { minLength: 2, maxLength: 3 }),
    ),
    [],
  ),
  Walls: optional(list('Its walls.', wall), []),
  Objects: optional(list('The things in it.', object), []),
  Verbatim,
});

const shade = record('A SHADE line.', {
  Number: int('Its number.', 0),
  Color: optional(list('Red, green and blue.', integer('', INT32), { minLength: 3, maxLength: 3 }), [0, 0, 0]),
  Amount: int('Its strength.', 0),
  Kind: words('L, G or T.', 'L'),
});

const map = record('A map for The Force Engine.', {
  Header: record('What holds for the whole map.', {
    Version: float('The version of TFEM.', 1),
    FeatureSet: choice("Which game's features the map may use.", ['Dark Forces', 'Outlaws', 'TFE'], { anyCase: true }),
    DisplayName: words('The name that the player sees. Put it in quotes if it has blanks.', ''),
    SlotName: words('The level that the map stands in for, such as SECBASE.', ''),
    Palettes: names('The palettes. Dark Forces has one.'),
    Colormaps: names('The colour maps. Dark Forces ignores them.'),
    Music: words('The main music.', ''),
    Parallax: floats('How far the sky scrolls in a full turn, across and up.', [1024, 1024]),
    Comment,
    LevelFile: optional(
      record('Extension: what the LEV or LVT said of itself.', {
        Version: words('Its format version, where that is not the usual one.'),
        Revision: words("The LVT's VERSION."),
        LightSource: floats("The LVT's LIGHT SOURCE.", [0, 0, 0, 0]),
        Shades: optional(list("The LVT's SHADES.", shade)),
        Verbatim,
      }),
    ),
    ObjectFile: optional(
      record('Extension: what the O or OBT said of itself.', {
        Version: words('Its format version, where that is not the usual one.'),
        LevelName: words('Its LEVELNAME, where that is not SlotName; empty if it had none.'),
        Verbatim,
      }),
    ),
  }),
  Textures: names('The textures that sectors and walls refer to by position.'),
  Pods: names('The 3D models that objects refer to by position.'),
  Sprites: names('The animated sprites that objects refer to by position.'),
  Frames: names('The single-frame sprites that objects refer to by position.'),
  Sounds: names('The sounds that objects refer to by position.'),
  Sectors: optional(list('The sectors.', sector), []),
});

// A reader must skip what it does not know, so an unknown key is only worth a note.
export const schema = defineSchema(map, { unknownKeys: 'info' });

/** A TFEM map as authored. */
export type TfemMap = Infer<typeof map>;
/** One of a map's `Sectors`. */
export type Sector = Infer<typeof sector>;
/** One of a sector's `Walls`. */
export type Wall = Infer<typeof wall>;
/** One of a sector's `Objects`. */
export type MapObject = Infer<typeof object>;
/** A map with its defaults filled in. */
export type ResolvedMap = Resolved<TfemMap>;
/** What `resolve` gives for a map without errors: each key that is required or has a default is there. */
export type FilledMap = Filled<typeof map>;

export { map as mapField, object as objectField, sector as sectorField };
