import { argument, type Entry, optional, takes, type Vocabulary, vocabulary } from './vocabulary';

/** What the lines below a CLASS line are settings of. The sounds of a LEVEL item need no CLASS line. */
export type ScriptKind = 'elevator' | 'sector trigger' | 'line trigger' | 'teleporter' | 'level item';

export const ITEM_KINDS = vocabulary({
  SECTOR: 'The scripts of a sector: elevators, triggers and teleporters.',
  LINE: 'The triggers of one wall.',
  LEVEL: 'The sounds of the whole level.',
});

export const ELEVATOR_TYPES = vocabulary({
  MOVE_FLOOR: 'Moves the floor. Its stops are heights.',
  MOVE_CEILING: 'Moves the ceiling. Its stops are heights.',
  MOVE_FC: 'Moves the floor and the ceiling together.',
  MOVE_OFFSET: 'Moves the second altitude.',
  MOVE_WALL: 'Slides the walls that have the Morph flag, along ANGLE.',
  ROTATE_WALL: 'Rotates the walls that have the Morph flag around CENTER. Its stops are angles in degrees.',
  SCROLL_WALL: 'Scrolls the textures of the walls that have a Scroll flag.',
  SCROLL_FLOOR: "Scrolls the floor's texture.",
  SCROLL_CEILING: "Scrolls the ceiling's texture.",
  CHANGE_LIGHT: "Changes the sector's ambient light.",
  CHANGE_WALL_LIGHT: 'Changes the light of the walls that have the ChangeLight flag.',
  BASIC: 'A lift: like MOVE_FLOOR, but with its own default events.',
  INV: 'Like BASIC, but moves the ceiling.',
  MORPH_MOVE1: 'Like MOVE_WALL, but reacts to every event.',
  MORPH_MOVE2: 'Like MORPH_MOVE1, but also carries objects along.',
  MORPH_SPIN1: 'Like ROTATE_WALL, but reacts to every event.',
  MORPH_SPIN2: 'Like MORPH_SPIN1, but also carries objects along.',
  BASIC_AUTO: 'A lift with stops 0 and 1 built in.',
  DOOR: 'A door that rises, with stops 0 and 1 built in.',
  DOOR_INV: 'A door that sinks, with stops 0 and 1 built in.',
  DOOR_MID: 'A door that opens in the middle: two elevators, upper and lower, each with stops 0 and 1 built in.',
});

export const WITH_BUILT_IN_STOPS = new Set(['BASIC_AUTO', 'DOOR', 'DOOR_INV', 'DOOR_MID']);
export const ROTATING = new Set(['ROTATE_WALL', 'MORPH_SPIN1', 'MORPH_SPIN2']);

export const TRIGGER_TYPES = vocabulary({
  STANDARD: 'Sends its message at each event, and shows nothing.',
  SWITCH1: 'A switch that stays pressed until it receives DONE.',
  TOGGLE: 'A switch that can be pressed at any time.',
  SINGLE: 'A switch that can be pressed once.',
});

export const TELEPORTER_TYPES = vocabulary({
  CHUTE: 'Moves objects that fall through the floor to the TARGET sector.',
  BASIC: 'Moves objects that enter the sector to the TARGET sector, at the position in MOVE.',
});

export const CLASSES = vocabulary({
  ELEVATOR: takes(
    'Changes something about its sector, from one stop to the next.',
    argument('type', 'choice', 'What the elevator changes.', { choices: ELEVATOR_TYPES }),
  ),
  TRIGGER: takes(
    'Sends a message to its clients when an event happens.',
    optional(
      argument('type', 'choice', 'How the trigger looks on a wall. A sector trigger ignores it.', {
        choices: TRIGGER_TYPES,
      }),
    ),
  ),
  TELEPORTER: takes(
    'Moves objects to another sector.',
    argument('type', 'choice', 'How objects are moved.', { choices: TELEPORTER_TYPES }),
  ),
});

export const CLASS_LINE = takes(
  'Starts a script. The settings below belong to it.',
  argument('class', 'choice', 'The kind of script.', { choices: CLASSES }),
);

const bits = [
  argument('flag-word', 'choice', 'Which of the three flag words to change.', {
    choices: vocabulary({ 1: 'The first flag word.', 2: 'The second flag word.', 3: 'The third flag word.' }),
    otherwise: 'The game changes no flags.',
  }),
  argument('bits', 'integer', 'The sum of the flags.'),
];

const PLAIN_MESSAGES = {
  M_TRIGGER: 'Activates the receiver, as its own event would.',
  NEXT_STOP: 'Sends an elevator to its next stop.',
  PREV_STOP: 'Sends an elevator to its previous stop.',
  MASTER_ON: "Turns the receiver's scripts and generators on.",
  MASTER_OFF: "Turns the receiver's scripts and generators off.",
  LIGHTS: 'Sets the light of every sector to the value of its third flag word. From an elevator, send it to SYSTEM.',
  CAMERA: 'Switches to a camera in the sector. Only The Force Engine supports it.',
};

/** From a trigger, these become M_TRIGGER. */
const ELEVATOR_ONLY_MESSAGES = {
  DONE: 'Lets a SWITCH1 be pressed again.',
  WAKEUP: 'Wakes the objects in the sector, such as a paused VUE.',
};

const MESSAGES_WITH_ARGUMENTS = {
  GOTO_STOP: takes(
    'Sends an elevator to one of its stops.',
    argument('stop', 'receiverStop', "The receiver's stop, counted from 0."),
  ),
  SET_BITS: takes('Sets flags of a sector or wall.', ...bits),
  CLEAR_BITS: takes('Clears flags of a sector or wall.', ...bits),
  COMPLETE: takes(
    'Completes an objective, if it reaches an elevator that is turned on.',
    argument('goal', 'goal', 'The number after TRIG in the GOL, from 0 to 9.'),
  ),
};

const event = optional(argument('event', 'integer', 'Only scripts that have this event in their EVENT_MASK react.'));
const withEvent = Object.entries({ ...PLAIN_MESSAGES, ...ELEVATOR_ONLY_MESSAGES }).map(
  ([word, meaning]): [string, Entry] => [word, takes(meaning, event)],
);

export const ELEVATOR_MESSAGES = vocabulary({ ...Object.fromEntries(withEvent), ...MESSAGES_WITH_ARGUMENTS });
export const TRIGGER_MESSAGES = vocabulary({ ...PLAIN_MESSAGES, ...MESSAGES_WITH_ARGUMENTS });

export const WAITS = vocabulary({
  HOLD: 'Waits until a message or an event moves the elevator on.',
  TERMINATE: 'Stops the elevator permanently. The messages of this stop are not sent.',
  COMPLETE: 'Ends the level.',
});

export const KEYS = vocabulary({ RED: 'The red key.', YELLOW: 'The yellow key.', BLUE: 'The blue key.' });

const stop = argument('stop', 'stop', 'One of the stops above this line, counted from 0.');
const sector = (meaning: string) => argument('sector', 'sector', meaning);
const wall = argument('wall', 'wall', 'The index of the wall in that sector, counted from 0.');
const target = argument('target', 'target', 'A sector, or one of its walls as name(wall).');
const sound = argument('file', 'sound', 'A VOC file, or 0 for silence.');
const message = (choices: Vocabulary) => argument('message', 'message', 'What the receiver should do.', { choices });
const number = (name: string, meaning: string) => argument(name, 'number', meaning);

const entityMask = takes(
  'Who can activate the script. On an elevator, a number overwrites the EVENT_MASK instead.',
  argument('mask', 'mask', 'The sum of 1 for enemies, 8 for shots and 2147483648 for the player, or * for all.'),
);

const SHARED = {
  MASTER: takes(
    'The script starts turned off, until it receives MASTER_ON. The word after the colon makes no difference.',
    optional(argument('OFF', 'any', 'The game ignores this word.', { choices: vocabulary({ OFF: 'Starts off.' }) })),
  ),
  EVENT_MASK: takes(
    'The events that activate the script.',
    argument(
      'mask',
      'mask',
      'Add up the events: 1 cross from the front, 2 cross from the back, 4 enter, 8 leave, 16 nudge from the front, 32 nudge from the back, 64 explosion, 256 shot, 512 land. Use * for all.',
    ),
  ),
  ENTITY_MASK: entityMask,
  OBJECT_MASK: entityMask,
};

const TRIGGER = {
  CLIENT: takes(
    "Who receives the trigger's message. Repeat the line for each client.",
    target,
    optional(argument('mask', 'integer', 'The events for which this client receives the message.')),
  ),
  MESSAGE: takes(
    'The message to send instead of M_TRIGGER. If there are several, only the last one is used.',
    message(TRIGGER_MESSAGES),
  ),
  EVENT: takes(
    'The event that is sent with the message.',
    argument('event', 'integer', "A bit of a client's EVENT_MASK."),
  ),
  TEXT: takes('Shows a text.', argument('id', 'text', 'The number of a text in TEXT.MSG.')),
  ...SHARED,
};

export const SETTINGS: Readonly<Record<ScriptKind, Vocabulary>> = {
  elevator: vocabulary({
    STOP: takes(
      'Adds a stop.',
      argument(
        'position',
        'position',
        'A number (heights point up), @ and a number (relative to the floor), or a sector name (the height of its floor).',
      ),
      optional(argument('wait', 'wait', 'Seconds to wait (4 by default), or a keyword.', { choices: WAITS })),
    ),
    START: takes('The stop that the elevator starts at.', { ...stop, meaning: 'One of its stops, counted from 0.' }),
    SPEED: takes(
      'How fast the elevator moves.',
      number('speed', 'Units or degrees per second. With 0, it arrives immediately.'),
    ),
    MESSAGE: takes(
      'Sends a message when the elevator reaches a stop.',
      stop,
      target,
      optional(message(ELEVATOR_MESSAGES)),
    ),
    ANGLE: takes('The direction in which it slides or scrolls.', number('angle', 'In degrees.')),
    CENTER: takes(
      'The point that the elevator rotates around.',
      number('x', 'The X of the point.'),
      number('z', 'The Z of the point.'),
    ),
    FLAGS: takes(
      'Which objects move with the elevator.',
      argument('flags', 'integer', 'The sum of 1 for those on the floor and 2 for those on the second altitude.'),
    ),
    KEY: takes(
      'The key that the player needs.',
      argument('colour', 'choice', 'The colour of the key.', { choices: KEYS, otherwise: 'No key is needed.' }),
    ),
    SLAVE: takes(
      'Makes another sector change with this one.',
      sector('The sector that follows.'),
      optional(number('angle', 'An offset for its rotation, in degrees.')),
    ),
    ADDON: takes(
      'Applies the settings below to another elevator of the sector, such as the upper half of a DOOR_MID.',
      argument('index', 'integer', "Its index among the sector's scripts above this line, counted from 0."),
    ),
    ADJOIN: takes(
      'Adjoins two walls when the elevator reaches a stop.',
      stop,
      sector('The sector of the first wall.'),
      wall,
      sector('The sector of the second wall.'),
      wall,
    ),
    TEXTURE: takes(
      "Copies another sector's texture when the elevator reaches a stop.",
      stop,
      argument('side', 'any', 'The ceiling if it starts with C, and otherwise the floor.', {
        choices: vocabulary({ F: 'The floor.', C: 'The ceiling.' }),
      }),
      sector('The sector that has the texture.'),
    ),
    PAGE: takes('Plays a voice when the elevator reaches a stop.', stop, { ...sound, meaning: 'A VOC file.' }),
    SOUND: takes(
      "Replaces one of the elevator's sounds.",
      argument('slot', 'choice', 'Which sound.', {
        choices: vocabulary({ 1: 'When leaving a stop.', 2: 'While moving.', 3: 'When arriving at a stop.' }),
        otherwise: 'The game ignores the line.',
      }),
      sound,
    ),
    SCRIPTCALL: takes(
      'Calls a function when the elevator reaches a stop. Only The Force Engine supports it.',
      stop,
      argument('function', 'any', "A function of the level's script. Up to four arguments may follow."),
    ),
    ...SHARED,
  }),
  'sector trigger': vocabulary(TRIGGER),
  'line trigger': vocabulary({ ...TRIGGER, SOUND: takes("Replaces the switch's sound.", sound) }),
  teleporter: vocabulary({
    TARGET: takes('Where objects go.', sector('The sector that they arrive in.')),
    MOVE: takes(
      'Where a BASIC teleporter puts objects.',
      number('x', 'The new X.'),
      number('y', 'The new Y. Y points down.'),
      number('z', 'The new Z.'),
      number('yaw', 'In degrees.'),
    ),
  }),
  'level item': vocabulary({
    AMB_SOUND: takes(
      'A sound for the whole level. The Force Engine does not play it.',
      sound,
      optional(number('number', 'A time in seconds.')),
      optional(number('number', 'A second number.')),
    ),
  }),
};
