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
    ...Object.fromEntries([...all].map((name) => [name, toggle(`A ${owner} flag: ${placesOf(name).join(', and ')}.`)])),
    DarkForcesBits: flagWords('Extension: the bits of each LEV flag word that have no name.'),
    OutlawsBits: flagWords('Extension: the bits of each LVT flag word that have no name.'),
  }) as Field<Flags, true> & Fills<Flags>;
}

const Index = int('The index in Textures, or -1 for none.', -1);
const Offset = floats('How far the texture is shifted, in world units.', [0, 0]);
const Angle = float('The rotation of the texture, in degrees. Dark Forces ignores it.', 0);
const Comment = words('A note that editors show and keep.');
const Id = words('Extension: the hexadecimal id that Outlaws files use to refer to this.');
const Extra = optional(list('Extension: the lines of the O sequence that have no key of their own.', text('')));

const Verbatim = optional(
  list(
    'Extension: text in the LEV or O that the game ignores. Repeat the block for each line that has such text.',
    record(
      'The ignored text around one line. A quote, a control byte or `%` is written as `%` and two hexadecimal digits.',
      {
        Line: words(
          'The line that the text belongs to, such as walls.3 or end. Leave it out for the start of the file.',
        ),
        Instead: words('The original text of the line. It is used only while it has the same value.'),
        Trailing: words('The text after the last field of the line.'),
        Below: optional(list('The ignored lines below the line.', text(''))),
        Count: optional(
          list('The original count, and the number of items that the list had.', integer('', INT32), {
            minLength: 2,
            maxLength: 2,
          }),
        ),
      },
    ),
  ),
);

const flatFields = {
  Texture: block('The texture of the surface.', {
    Index,
    Offset,
    Angle,
    Unused: int('Extension: the fourth number of a LEV texture line, if it is not 2.'),
  }),
  Overlay: block('A second texture on top. Dark Forces ignores it.', { Index, Offset, Angle }),
  Height: float('The height, in world units. Y points up.', 0),
};

const Slope = optional(
  record('Tilts the surface around a hinge wall, if its Sloped flag is set. Dark Forces ignores it.', {
    Sector: int('The index of the sector that has the hinge wall, or -1 for flat.', -1),
    Wall: int('The index of the hinge wall, or -1 for flat.', -1),
    Angle: float('The angle of the slope. A full turn is 16384.', 0),
  }),
);

const wallTexture = (description: string) =>
  block(description, {
    Index,
    Offset,
    Unused: int('Extension: the fourth number of a LEV wall texture, if it is not 0.'),
  });

const wall = record('A wall between two vertices. Seen from above, outer walls run clockwise.', {
  Id,
  Indices: list('The indices of the start vertex and the end vertex.', integer('', INT32), {
    minLength: 2,
    maxLength: 2,
  }),
  TextureMid: wallTexture('The texture of a solid wall.'),
  TextureTop: wallTexture('The texture above an opening.'),
  TextureBot: wallTexture('The texture below an opening.'),
  TextureOverlay: block('A sign or switch on the wall.', { Index, Offset }),
  Light: int("Light that is added to the sector's ambient light.", 0),
  RawLight: int('Extension: LIGHT as written in the LEV, if that is not a signed 16-bit number.'),
  Adjoin: int('The index of the sector that the wall opens into, or -1 for a solid wall.', -1),
  Mirror: int('The index of the matching wall in the adjoined sector.', -1),
  Walk: int("Extension: the LEV's WALK, if it differs from Adjoin."),
  DAdjoin: int('The index of the sector behind a second opening, at another height. Dark Forces ignores it.', -1),
  DMirror: int('The index of the matching wall in the second adjoined sector.', -1),
  Comment,
  Flags: flags('wall'),
});

const logic = record('One behaviour of the object.', {
  Name: text('The name of the logic, such as STORM1 or "ITEM RED".'),
  DeltaYaw: float('Degrees of yaw per second.', 0),
  DeltaPitch: float('Degrees of pitch per second.', 0),
  DeltaRoll: float('Degrees of roll per second.', 0),
  Flag_AnimateYaw: toggle('Turns DeltaYaw on.'),
  Flag_AnimatePitch: toggle('Turns DeltaPitch on.'),
  Flag_AnimateRoll: toggle('Turns DeltaRoll on.'),
  Flag_Gravity: toggle('Extension: the object falls.'),
  Extra,
});

const generator = record('Spawns enemies. If a number is left out, the game uses its own default.', {
  Logic: text('The logic of the enemies that it spawns.'),
  NumTerminate: int('How many enemies it spawns in total, or -1 for no limit.'),
  Delay: float('Seconds before it starts.'),
  Interval: float('Seconds between two enemies.'),
  MaxAlive: int('How many of its enemies can be alive at the same time.'),
  MaxDist: float('It spawns nothing while the player is further away than this.'),
  MinDist: float('It spawns nothing while the player is nearer than this.'),
  WanderTime: float('Extension: how many seconds its enemies wander.'),
  Master: toggle('Whether it starts switched on.', true),
  Extra,
});

const vue = (description: string) =>
  optional(record(description, { Name: text('The VUE file.'), Xform: words('The transform to follow in that file.') }));

const animation = record('Moves the object along a recorded path.', {
  VueAsset: vue('The path.'),
  VueAppend: vue('A second path, which follows the first.'),
  Pause: toggle('Whether the object waits at the end of each path.'),
  FrameRate: float('Extension: frames per second.'),
  Extra,
});

const object = record('An object in the sector.', {
  Id,
  Class: text('SPIRIT, SAFE, SPRITE, FRAME, 3D or SOUND. In Outlaws, the name of an item.'),
  Data: int('The index in Sprites, Frames, Pods or Sounds, depending on the class.', 0),
  Difficulty: int(
    'The object appears at this difficulty and above. If negative, it appears at that difficulty and below.',
    0,
  ),
  Eye: toggle(
    'Extension: makes the object the camera. If no object has this key, an export to Dark Forces uses the player.',
  ),
  Boss: toggle('Extension: its death moves the boss elevator.'),
  Comment,
  Physics: block('The position, rotation and size of the object.', {
    Position: floats('X, Y and Z. Y points up.', [0, 0, 0]),
    Pitch: float('In degrees.', 0),
    Yaw: float('In degrees, clockwise from north (+Z).', 0),
    Roll: float('In degrees.', 0),
    Radius: float("Overrides the logic's collision radius."),
    Height: float("Overrides the logic's collision height."),
  }),
  Logic: optional(list('The behaviours of the object. Repeat the block for each.', logic), []),
  Generator: optional(list('The generators of the object. Repeat the block for each.', generator), []),
  Animation: optional(list('The animations of the object. Repeat the block for each.', animation), []),
  Extra,
  OutlawsBits: flagWords('Extension: the two OBT flag words.'),
  Order: int('Extension: the index of the object in the O or OBT file. Objects without one come last.'),
  SectorHint: int("Extension: the O file's SEC, a note by the editor that the game ignores."),
  SectorId: words("Extension: the OBT's SECTOR, if it is not the Id of the sector that lists the object."),
  LastField: optional(
    choice('Extension: the last field of the O line, if the line ended before DIFF.', ['PCH', 'YAW', 'ROL']),
  ),
  SourceSequence: optional(
    list(
      'Extension: the O sequence as it was written. It is exported only while it still matches the blocks.',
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
  Number: int("Extension: the number after SECTOR in the LEV, if it is not the sector's index."),
  Name: optional(text('The name that scripts use for the sector.', { defines: 'sector', local: true }), ''),
  Layer: int('The automap layer that shows the sector.', 0),
  VerticalAdjoin: int('The index of the sector above or below, or -1 for none. Dark Forces ignores it.', -1),
  Comment,
  Lighting: block("The sector's light and colours.", {
    Ambient: int('The light level, from 0 to 31.', 0),
    MasterOnAmbient: int('The light level after the lights are switched on.', 0),
    Palette: int('The index in Header.Palettes. Dark Forces ignores it.', 0),
    Colormap: int('The index in Header.Colormaps. Dark Forces ignores it.', 0),
  }),
  Floor: block("The sector's floor.", {
    ...flatFields,
    HeightOffset: float(
      'A second height, relative to the floor: positive for a bridge, negative for the depth of water.',
      0,
    ),
    Slope,
    Offsets: optional(list("Extension: the LVT's FLOOR OFFSETS.", floorOffset)),
  }),
  Ceiling: block("The sector's ceiling.", { ...flatFields, Slope }),
  Physics: block('How objects move in the sector. Dark Forces ignores it.', {
    Friction: float('The friction, from 0 to 1.', 1),
    Gravity: float('The gravity. A negative value pulls down.', -60),
    Elasticity: float('How much objects bounce, from 0 to 4.', 0.3),
    Velocity: optional(
      union('A current that pushes objects: X, Y and Z.', [vector('', 3, FLOAT32), number('', FLOAT32)]),
      [0, 0, 0],
    ),
    SoundFloor: words('The footstep sound.', ''),
  }),
  Flags: flags('sector'),
  Vertices: optional(
    list(
      'The corners of the sector.',
      list('X and Z. The TFE feature set also allows X, Y and Z.', number('', FLOAT32), { minLength: 2, maxLength: 3 }),
    ),
    [],
  ),
  Walls: optional(list('The walls of the sector.', wall), []),
  Objects: optional(list('The objects in the sector.', object), []),
  Verbatim,
});

const shade = record('A SHADE line.', {
  Number: int('The number of the shade.', 0),
  Color: optional(list('Red, green and blue.', integer('', INT32), { minLength: 3, maxLength: 3 }), [0, 0, 0]),
  Amount: int('The strength of the shade.', 0),
  Kind: words('L, G or T.', 'L'),
});

const map = record('A map for The Force Engine.', {
  Header: record('Settings for the whole map.', {
    Version: float('The version of TFEM.', 1),
    FeatureSet: choice("Which game's features the map may use.", ['Dark Forces', 'Outlaws', 'TFE'], { anyCase: true }),
    DisplayName: words('The name that the player sees. Put it in quotes if it contains spaces.', ''),
    SlotName: words('The level that the map replaces, such as SECBASE.', ''),
    Palettes: names('The palettes. Dark Forces has one.'),
    Colormaps: names('The colour maps. Dark Forces ignores them.'),
    Music: words('The main music.', ''),
    Parallax: floats('How far the sky scrolls in a full turn, horizontally and vertically.', [1024, 1024]),
    Comment,
    LevelFile: optional(
      record('Extension: values from the header of the LEV or LVT.', {
        Version: words("The file's format version, if it is not the usual one."),
        Revision: words("The LVT's VERSION."),
        LightSource: floats("The LVT's LIGHT SOURCE.", [0, 0, 0, 0]),
        Shades: optional(list("The LVT's SHADES.", shade)),
        Verbatim,
      }),
    ),
    ObjectFile: optional(
      record('Extension: values from the header of the O or OBT.', {
        Version: words("The file's format version, if it is not the usual one."),
        LevelName: words("The file's LEVELNAME, if it differs from SlotName. Empty if the file had none."),
        Verbatim,
      }),
    ),
  }),
  Textures: names('The textures that sectors and walls refer to by index.'),
  Pods: names('The 3D models that objects refer to by index.'),
  Sprites: names('The animated sprites that objects refer to by index.'),
  Frames: names('The single-frame sprites that objects refer to by index.'),
  Sounds: names('The sounds that objects refer to by index.'),
  Sectors: optional(list('The sectors.', sector), []),
});

// A reader must skip what it does not know, so an unknown key is only worth a note.
export const schema = defineSchema(map, { unknownKeys: 'info' });

/** A TFEM map, as it is written in the file. */
export type TfemMap = Infer<typeof map>;
/** One of a map's `Sectors`. */
export type Sector = Infer<typeof sector>;
/** One of a sector's `Walls`. */
export type Wall = Infer<typeof wall>;
/** One of a sector's `Objects`. */
export type MapObject = Infer<typeof object>;
/** A map with its defaults filled in. */
export type ResolvedMap = Resolved<TfemMap>;
/** What `resolve` returns for a map without errors. Every key that is required or has a default is present. */
export type FilledMap = Filled<typeof map>;

export { map as mapField, object as objectField, sector as sectorField };
