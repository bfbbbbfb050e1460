import { argument, type Entry, optional, takes, type Vocabulary, vocabulary } from './vocabulary';

const numbered = (prefix: string, meaning: (digit: number) => string): Record<string, string> =>
  Object.fromEntries(Array.from({ length: 9 }, (_, at) => [`${prefix}${at + 1}`, meaning(at + 1)]));

/** Whether a key of a sequence starts a logic. */
export const isLogic = (key: string | undefined): boolean => key === 'LOGIC' || key === 'TYPE';

export const ENEMIES = vocabulary({
  STORM1: 'A stormtrooper.',
  TROOP: 'A stormtrooper, like STORM1.',
  COMMANDO: 'An Imperial commando.',
  I_OFFICER: 'An Imperial officer.',
  ...numbered('I_OFFICER', (digit) => `An officer who drops code ${digit}.`),
  I_OFFICERR: 'An officer who drops the red key.',
  I_OFFICERY: 'An officer who drops the yellow key.',
  I_OFFICERB: 'An officer who drops the blue key.',
  INT_DROID: 'An interrogation droid.',
  PROBE_DROID: 'A probe droid.',
  REMOTE: 'A remote.',
  D_TROOP1: 'A phase 1 dark trooper.',
  D_TROOP2: 'A phase 2 dark trooper.',
  D_TROOP3: 'Mohc, the phase 3 dark trooper.',
  BOBA_FETT: 'Boba Fett.',
  KELL: 'A kell dragon.',
  G_GUARD: 'A Gamorrean guard.',
  REE_YEES: 'A Gran with thermal detonators.',
  REE_YEES2: 'A Gran without thermal detonators.',
  BOSSK: 'A Trandoshan.',
  SEWER1: 'A sewer creature.',
  TURRET: 'A gun turret.',
  MOUSEBOT: 'A mouse droid.',
  WELDER: 'A welding arm.',
  BARREL: 'A barrel that explodes.',
  LAND_MINE: 'An armed mine.',
  SCENERY: 'Scenery that can be destroyed.',
});

export const ITEMS = vocabulary({
  RIFLE: 'The blaster rifle.',
  AUTOGUN: 'The repeater.',
  FUSION: 'The fusion cutter.',
  MORTAR: 'The mortar gun.',
  CONCUSSION: 'The concussion rifle.',
  CANNON: 'The assault cannon.',
  ENERGY: 'Energy units.',
  POWER: 'Power cells.',
  PLASMA: 'Plasma cartridges.',
  DETONATOR: 'A thermal detonator.',
  DETONATORS: 'Several thermal detonators.',
  MINE: 'A mine to pick up.',
  MINES: 'Several mines.',
  SHELL: 'A mortar shell.',
  SHELLS: 'Several mortar shells.',
  MISSILE: 'A missile.',
  MISSILES: 'Several missiles.',
  SHIELD: 'Shield units.',
  MEDKIT: 'A medical kit.',
  BATTERY: 'A battery.',
  GOGGLES: 'The infrared goggles.',
  MASK: 'The air mask.',
  CLEATS: 'The ice cleats.',
  INVINCIBLE: 'The shield supercharge.',
  SUPERCHARGE: 'The weapon supercharge.',
  REVIVE: 'Full health and shields.',
  LIFE: 'An extra life.',
  RED: 'The red key.',
  YELLOW: 'The yellow key.',
  BLUE: 'The blue key.',
  ...numbered('CODE', (digit) => `Code ${digit}.`),
  PLANS: 'The Death Star plans: ITEM 0 of a GOL.',
  PHRIK: 'The phrik metal: ITEM 1 of a GOL.',
  NAVA: 'The Nava card: ITEM 2 of a GOL.',
  ITEM10: 'ITEM 3 of a GOL. Only The Force Engine supports it.',
  DATATAPE: 'The data tape: ITEM 4 of a GOL.',
  DT_WEAPON: 'The broken dark trooper weapon: ITEM 5 of a GOL.',
  PILE: "The player's own gear: ITEM 6 of a GOL.",
});

/** The pickup that completes each ITEM of a GOL. */
export const GOAL_ITEMS = ['PLANS', 'PHRIK', 'NAVA', 'ITEM10', 'DATATAPE', 'DT_WEAPON', 'PILE'];

export const LOGICS = vocabulary({
  PLAYER: 'The player. It also needs EYE.',
  ANIM: "Plays a sprite's animation.",
  UPDATE: 'Spins the object, or lets it fall.',
  KEY: 'Moves the object along a VUE.',
  DISPATCH: 'An actor that is built from PLUGIN lines.',
  GENERATOR: takes(
    'Spawns enemies.',
    argument('enemy', 'choice', 'The enemy to spawn.', {
      choices: ENEMIES,
      otherwise: 'The generator will not spawn a working enemy.',
    }),
  ),
  ITEM: takes(
    'Something to pick up.',
    argument('item', 'choice', 'The kind of pickup.', { choices: ITEMS, otherwise: 'The game uses PLANS instead.' }),
  ),
  ...Object.fromEntries([...ENEMIES, ...ITEMS]),
});

const logic = takes(
  'Gives the object a behaviour. It may have several.',
  argument('logic', 'choice', 'The behaviour.', { choices: LOGICS, otherwise: 'The game ignores the line.' }),
);
const number = (meaning: string, unit: string): Entry => takes(meaning, argument('number', 'number', unit));
const integer = (meaning: string, unit: string): Entry => takes(meaning, argument('integer', 'integer', unit));
const call = (when: string): Entry =>
  takes(
    `Calls a function ${when}. Only The Force Engine supports it.`,
    argument('function', 'any', "A function of the level's script."),
  );

/** A key that counts by being there. */
const present = (meaning: string, word: string): Entry =>
  takes(
    `${meaning} The word after the colon makes no difference.`,
    optional(argument(word, 'any', 'The game ignores this word.', { choices: vocabulary({ [word]: meaning }) })),
  );

const vue = (meaning: string): Entry =>
  takes(
    meaning,
    argument('file', 'motion', 'A VUE file.'),
    optional(
      argument('"id"', 'any', 'The transform to follow, in quotes. Without it, all transforms in the file are used.'),
    ),
  );

/** The keys that any object may have, anywhere in its sequence. */
export const OBJECT_SETTINGS = vocabulary({
  LOGIC: logic,
  TYPE: logic,
  EYE: present('Makes the object the camera.', 'TRUE'),
  BOSS: present('When this boss dies, the game triggers the sector named BOSS (or MOHC, for Mohc).', 'TRUE'),
  RADIUS: number('How close other objects can come.', 'In world units. With 0 it blocks nothing.'),
  HEIGHT: number('How tall it is, for collisions.', 'In world units.'),
  NAME: takes('Names it for scripts. Only The Force Engine supports it.', argument('name', 'any', 'Its name.')),
  DEATHSCRIPTCALL: call('when it dies'),
  ALERTSCRIPTCALL: call('when it notices the player'),
  PICKUPSCRIPTCALL: call('when it is picked up'),
});

const thinking = vocabulary({
  FOLLOW: 'Follows the player.',
  FOLLOW_Y: "Follows the player's height.",
  RANDOM_YAW: 'Turns at random.',
});

/** The keys that work only below one logic. */
export const LOGIC_SETTINGS: ReadonlyMap<string, Vocabulary> = new Map(
  Object.entries({
    UPDATE: vocabulary({
      FLAGS: integer('What changes.', 'The sum of 2 for gravity, 8 for pitch, 16 for yaw and 32 for roll.'),
      D_PITCH: number('How fast it pitches.', 'In degrees per second.'),
      D_YAW: number('How fast it turns.', 'In degrees per second.'),
      D_ROLL: number('How fast it rolls.', 'In degrees per second.'),
    }),
    KEY: vocabulary({
      VUE: vue('The path that it follows.'),
      VUE_APPEND: vue('A path that it follows after that.'),
      PAUSE: present('Makes it wait for WAKEUP before each run.', 'TRUE'),
      FRAME_RATE: number('How fast it follows the path.', 'In frames per second.'),
    }),
    GENERATOR: vocabulary({
      DELAY: integer('The time until it starts.', 'In whole seconds.'),
      INTERVAL: integer('The time between two enemies.', 'In whole seconds.'),
      MIN_DIST: integer('It spawns nothing while the player is nearer than this.', 'In whole world units.'),
      MAX_DIST: integer('It spawns nothing while the player is further than this.', 'In whole world units.'),
      MAX_ALIVE: integer('How many of its enemies can be alive at the same time.', 'A count.'),
      NUM_TERMINATE: integer('How many enemies it spawns in total.', 'A count, or -1 for no limit.'),
      WANDER_TIME: integer('How long its enemies search for the player.', 'In whole seconds.'),
      MASTER: present('The generator starts turned off, until its sector receives MASTER_ON.', 'OFF'),
    }),
    DISPATCH: vocabulary({
      PLUGIN: takes(
        'Adds a part to the actor.',
        argument('part', 'choice', 'The part.', {
          choices: vocabulary({
            MOVER: 'Lets it move.',
            SHAKER: 'Shakes it.',
            THINKER: takes('Steers it.', optional(argument('how', 'any', 'How it steers.', { choices: thinking }))),
          }),
          otherwise: 'The game ignores the line.',
        }),
      ),
    }),
  }),
);

export const OBJECT_CLASSES = vocabulary({
  SPRITE: 'An animated picture. DATA is an index in SPRS.',
  FRAME: 'A still picture. DATA is an index in FMES.',
  '3D': 'A model. DATA is an index in PODS.',
  SOUND: 'A sound. DATA is an index in SOUNDS.',
  SPIRIT: 'An invisible object, such as the player.',
  SAFE: 'A place where the player starts again after dying.',
});

export const DIFFICULTY_CODES = vocabulary({
  0: 'On every difficulty.',
  1: 'On every difficulty.',
  2: 'On medium and hard.',
  3: 'On hard only.',
  '-1': 'On easy only.',
  '-2': 'On easy and medium.',
  '-3': 'On every difficulty.',
});
