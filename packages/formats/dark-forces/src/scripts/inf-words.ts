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
  ROTATE_WALL: 'Turns the walls that have the Morph flag, round CENTER. Its stops are degrees.',
  SCROLL_WALL: 'Scrolls the textures of the walls that have a Scroll flag.',
  SCROLL_FLOOR: "Scrolls the floor's texture.",
  SCROLL_CEILING: "Scrolls the ceiling's texture.",
  CHANGE_LIGHT: "Changes the sector's ambient light.",
  CHANGE_WALL_LIGHT: 'Changes the light of the walls that have the ChangeLight flag.',
  BASIC: 'A lift: MOVE_FLOOR with events of its own.',
  INV: 'The same for the ceiling.',
  MORPH_MOVE1: 'MOVE_WALL that answers every event.',
  MORPH_MOVE2: 'MOVE_WALL that answers every event, and carries objects along.',
  MORPH_SPIN1: 'ROTATE_WALL that answers every event.',
  MORPH_SPIN2: 'ROTATE_WALL that answers every event, and carries objects along.',
  BASIC_AUTO: 'A lift with stops 0 and 1 built in.',
  DOOR: 'A door that rises, with stops 0 and 1 built in.',
  DOOR_INV: 'A door that sinks, with stops 0 and 1 built in.',
  DOOR_MID: 'A door that parts: two elevators, upper and lower, each with stops 0 and 1 built in.',
});

export const WITH_BUILT_IN_STOPS = new Set(['BASIC_AUTO', 'DOOR', 'DOOR_INV', 'DOOR_MID']);
export const ROTATING = new Set(['ROTATE_WALL', 'MORPH_SPIN1', 'MORPH_SPIN2']);

export const TRIGGER_TYPES = vocabulary({
  STANDARD: 'Sends its message at each event, and shows nothing.',
  SWITCH1: 'A switch that stays pressed until it gets DONE.',
  TOGGLE: 'A switch that can be pressed at any time.',
  SINGLE: 'A switch that can be pressed once.',
});

export const TELEPORTER_TYPES = vocabulary({
  CHUTE: 'Puts what falls through the floor into TARGET.',
  BASIC: 'Puts what enters into TARGET, at MOVE.',
});

export const CLASSES = vocabulary({
  ELEVATOR: takes(
    'Changes something about its sector, from one stop to the next.',
    argument('type', 'choice', 'What the elevator changes.', { choices: ELEVATOR_TYPES }),
  ),
  TRIGGER: takes(
    'Sends a message to its clients when an event happens.',
    optional(argument('type', 'choice', 'How a wall shows it. A sector ignores it.', { choices: TRIGGER_TYPES })),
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
  argument('flag-word', 'choice', 'Which of the three words of flags.', {
    choices: vocabulary({ 1: 'The first word of flags.', 2: 'The second.', 3: 'The third.' }),
    otherwise: 'The game changes no flags.',
  }),
  argument('bits', 'integer', 'The sum of the flags.'),
];

const PLAIN_MESSAGES = {
  M_TRIGGER: 'Sets the receiver off, as its own event would.',
  NEXT_STOP: 'Sends an elevator to its next stop.',
  PREV_STOP: 'Sends an elevator to its previous stop.',
  MASTER_ON: "Turns the receiver's scripts and generators on.",
  MASTER_OFF: "Turns the receiver's scripts and generators off.",
  LIGHTS: "Gives every sector the light in its third word of flags. An elevator's target is SYSTEM.",
  CAMERA: 'Switches to a camera in the sector. Only The Force Engine has it.',
};

/** From a trigger, these become M_TRIGGER. */
export const ELEVATOR_ONLY_MESSAGES = {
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
    'Ticks off an objective, if it reaches an elevator that is on.',
    argument('goal', 'goal', 'The number after TRIG in the GOL, from 0 to 9.'),
  ),
};

const event = optional(argument('event', 'integer', 'Only scripts whose EVENT_MASK has this event answer.'));
const withEvent = Object.entries({ ...PLAIN_MESSAGES, ...ELEVATOR_ONLY_MESSAGES }).map(
  ([word, meaning]): [string, Entry] => [word, takes(meaning, event)],
);

export const ELEVATOR_MESSAGES = vocabulary({ ...Object.fromEntries(withEvent), ...MESSAGES_WITH_ARGUMENTS });
export const TRIGGER_MESSAGES = vocabulary({ ...PLAIN_MESSAGES, ...MESSAGES_WITH_ARGUMENTS });

export const WAITS = vocabulary({
  HOLD: 'Stays until a message or an event moves it on.',
  TERMINATE: "Stays for good. This stop's messages are not sent.",
  COMPLETE: 'Ends the level.',
});

export const KEYS = vocabulary({ RED: 'The red key.', YELLOW: 'The yellow key.', BLUE: 'The blue key.' });

const stop = argument('stop', 'stop', 'One of the stops above this line, counted from 0.');
const sector = (meaning: string) => argument('sector', 'sector', meaning);
const wall = argument('wall', 'wall', "The wall's position in that sector, counted from 0.");
const target = argument('target', 'target', 'A sector, or one of its walls as name(wall).');
const sound = argument('file', 'sound', 'A VOC file, or 0 for silence.');
const message = (choices: Vocabulary) => argument('message', 'message', 'What the receiver is to do.', { choices });
const number = (name: string, meaning: string) => argument(name, 'number', meaning);

const entityMask = takes(
  'Who can set it off. On an elevator, a number overwrites the EVENT_MASK instead.',
  argument('mask', 'mask', 'The sum of 1 for enemies, 8 for shots and 2147483648 for the player, or * for all.'),
);

const SHARED = {
  MASTER: takes(
    'Starts it turned off, whatever word follows, until it gets MASTER_ON.',
    optional(argument('OFF', 'any', 'The game does not read it.', { choices: vocabulary({ OFF: 'Starts off.' }) })),
  ),
  EVENT_MASK: takes(
    'The events that set it off.',
    argument(
      'mask',
      'mask',
      'The sum of 1 and 2 for crossing from the front and back, 4 entering, 8 leaving, 16 and 32 nudging from the front and back, 64 an explosion, 256 a shot and 512 landing, or * for all.',
    ),
  ),
  ENTITY_MASK: entityMask,
  OBJECT_MASK: entityMask,
};

const TRIGGER = {
  CLIENT: takes(
    'Who gets its message. It may be repeated.',
    target,
    optional(argument('mask', 'integer', 'The events for which this client gets it.')),
  ),
  MESSAGE: takes('What its clients get, in place of M_TRIGGER. The last one counts.', message(TRIGGER_MESSAGES)),
  EVENT: takes(
    'The event that goes with its message.',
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
        'A number, with heights upward; @ and a number, from the floor; or a sector, for its floor.',
      ),
      optional(argument('wait', 'wait', 'Seconds to stay, 4 by default, or a keyword.', { choices: WAITS })),
    ),
    START: takes('The stop that it starts at.', { ...stop, meaning: 'One of its stops, counted from 0.' }),
    SPEED: takes('How fast it moves.', number('speed', 'Units or degrees a second. With 0 it arrives at once.')),
    MESSAGE: takes('Sends a message on reaching a stop.', stop, target, optional(message(ELEVATOR_MESSAGES))),
    ANGLE: takes('The direction in which it slides or scrolls.', number('angle', 'In degrees.')),
    CENTER: takes('The point that it turns round.', number('x', 'Its X.'), number('z', 'Its Z.')),
    FLAGS: takes(
      'Which objects it carries along.',
      argument('flags', 'integer', 'The sum of 1 for those on the floor and 2 for those on the second altitude.'),
    ),
    KEY: takes(
      'The key that the player needs.',
      argument('colour', 'choice', 'The colour of the key.', { choices: KEYS, otherwise: 'No key is needed.' }),
    ),
    SLAVE: takes(
      'Makes another sector change with this one.',
      sector('The sector that follows.'),
      optional(number('angle', 'Degrees by which its turn is offset.')),
    ),
    ADDON: takes(
      'Gives the settings below to another elevator of the sector, such as the upper half of a DOOR_MID.',
      argument('index', 'integer', "Its position among the sector's scripts so far, counted from 0."),
    ),
    ADJOIN: takes(
      'Adjoins two walls on reaching a stop.',
      stop,
      sector('The sector of the first wall.'),
      wall,
      sector('The sector of the second wall.'),
      wall,
    ),
    TEXTURE: takes(
      "Takes another sector's texture on reaching a stop.",
      stop,
      argument('side', 'any', 'The ceiling if it starts with C, and otherwise the floor.', {
        choices: vocabulary({ F: 'The floor.', C: 'The ceiling.' }),
      }),
      sector('The sector that has the texture.'),
    ),
    PAGE: takes('Plays a voice on reaching a stop.', stop, { ...sound, meaning: 'A VOC file.' }),
    SOUND: takes(
      'Replaces one of its sounds.',
      argument('slot', 'choice', 'Which sound.', {
        choices: vocabulary({ 1: 'On leaving a stop.', 2: 'While moving.', 3: 'On arriving.' }),
        otherwise: 'The game ignores the line.',
      }),
      sound,
    ),
    SCRIPTCALL: takes(
      'Calls a function on reaching a stop. Only The Force Engine has it.',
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
      'Where a BASIC teleporter puts them.',
      number('x', 'Their X.'),
      number('y', 'Their Y, which points down.'),
      number('z', 'Their Z.'),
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
