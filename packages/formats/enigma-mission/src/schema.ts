import { getKey, isRecord } from '@fl/core/format';
import {
  choice,
  type Field,
  type Filled,
  flag,
  type Infer,
  integer,
  list,
  optional,
  record,
  text,
  union,
} from '@fl/core/schema';
import * as names from './names';
import { filled, implied, rowSchema, rows } from './rows/fields';

type Whole = Field<number, false>;

const UNKNOWN_OUTCOME = { severity: 'warning', outcome: 'It is not known how the game handles this value.' } as const;
const percent = (description: string): Whole =>
  integer(description, { min: 0, max: 100, unit: { symbol: '%' }, outOfRange: UNKNOWN_OUTCOME });
const seconds = (description: string): Whole =>
  integer(description, { min: 0, unit: { symbol: 's' }, outOfRange: UNKNOWN_OUTCOME });
const metres = (description: string): Whole =>
  integer(description, { min: 0, unit: { symbol: 'm' }, outOfRange: UNKNOWN_OUTCOME });
const rounds = (description: string) => filled(integer(description, { min: 0, outOfRange: UNKNOWN_OUTCOME }), 0);

/** A choice whose description ends with the number that the file holds for each name. */
function numbered<const Name extends string>(description: string, options: readonly Name[]): Field<Name, false> {
  return choice(`${description} In the file: ${numbering(options)}.`, options);
}

function numbering(options: readonly string[]): string {
  return options.map((name, index) => `${index} ${name}`).join(', ');
}

const course = (description: string) =>
  record(`${description} The file joins the two numbers with a dot: 225.2000 is 2,000 m on heading 225.`, {
    heading: integer('The heading in degrees, clockwise from north.', {
      min: 0,
      max: 359,
      unit: { symbol: '°' },
      outOfRange: UNKNOWN_OUTCOME,
    }),
    distance: metres('The distance from the current position.'),
  });

const ammoSlots = record('The quantity in each of the twelve slots.', {
  torpedoes: rounds('Torpedoes.'),
  ironBombs: rounds('Iron bombs.'),
  depthCharges: rounds('Depth charges.'),
  hedgehogs: rounds('Hedgehog bombs.'),
  mines: rounds('Mines.'),
  deckGun3in: rounds('Rounds for 3-inch deck guns.'),
  deckGun4in: rounds('Rounds for 4-inch deck guns.'),
  deckGun5in: rounds('Rounds for 5-inch deck guns.'),
  aaGun20mm: rounds('Rounds for 20 mm anti-aircraft guns.'),
  aaGun40mm: rounds('Rounds for 40 mm anti-aircraft guns.'),
  aaGun50cal: rounds('Rounds for .50 calibre anti-aircraft guns.'),
  deckGun15in: rounds('Rounds for 15-inch guns.'),
});

/** Quantities by slot. */
export type Ammo = Filled<typeof ammoSlots>;

const ammo = union('Ammunition by slot. The file has twelve quantities joined by dots.', [
  ammoSlots,
  list('The quantities in file order, where the file has more or fewer than twelve.', rounds('A quantity.')),
]);

const message = record('A line of text for the player.', {
  faction: filled(numbered('The faction that the message is for.', names.FACTIONS), 'generic'),
  type: filled(numbered('The type of the message.', names.MESSAGE_TYPES), 'information'),
  text: text('The text that the player reads. It continues to the end of the line.'),
});

const header = record('The mission as a whole: the M line and its MM lines.', {
  id: integer('The number of the mission.'),
  name: text('The title of the mission.'),
  points: filled(integer('The points that the mission is worth.'), 0),
  time: text('The time of day as four digits, such as 0600.'),
  weather: filled(numbered('The state of the sea.', names.WEATHERS), 'random'),
  homePort1: filled(integer('The home port of the first faction. The game does not use it.'), 0),
  homePort2: filled(integer('The home port of the second faction. The game does not use it.'), 0),
  homePort3: filled(integer('The home port of the third faction. The game does not use it.'), 0),
  useMessageTimer: filled(
    flag('Whether generic information messages are shown on a timer. In the file: 0 or 1.'),
    false,
  ),
  timerInterval: filled(seconds('The time between timed messages.'), 0),
  longitude: text('The longitude as three numbers joined by dots, such as -20.30.00.'),
  latitude: text('The latitude as three numbers joined by dots, such as 52.15.00.'),
  messages: rows('Messages about the whole mission (MM lines).', message),
});

const ship = record('One boat or plane.', {
  vehicle: implied(
    numbered('Whether it is a boat or a plane.', names.VEHICLES),
    'If it is left out, fl works it out from the type.',
  ),
  type: choice(
    `The kind of boat or plane. In the file, for a boat: ${numbering(names.BOAT_TYPES)}; for a plane: ${numbering(names.PLANE_TYPES)}.`,
    [...names.BOAT_TYPES, ...names.PLANE_TYPES],
  ),
  class: filled(numbered('The class of a German submarine. Every other vehicle uses 0.', names.CLASSES), 'typeVII'),
  variant: filled(numbered('The variant of the type.', names.VARIANTS), 'A'),
  ammo: filled(ammo, {}),
  health: filled(percent('The health at the start.'), 100),
  speed: filled(percent('The speed at the start.'), 0),
  fuel: filled(percent('The fuel at the start.'), 100),
  altitude: filled(percent("A plane's height, from sea level to its ceiling."), 0),
  depth: filled(metres("A submarine's depth."), 0),
  battery: filled(percent("A submarine's battery charge."), 100),
  air: filled(percent("A submarine's air quality."), 100),
});

const destinationType = numbered('The kind of destination.', names.DESTINATION_TYPES);
const destination = union('The id of a task group, or a heading and a distance, as destinationType says.', [
  integer('The id of a task group.'),
  course('A location.'),
]);

const order = record('One step that a group carries out.', {
  order: numbered('The order to carry out.', names.ORDERS),
  timer: filled(seconds('The duration of the order. 0 means until it is done.'), 0),
  destinationType: implied(destinationType, 'If it is left out, fl works it out from the destination.'),
  destination: implied(destination, 'A hold order does not need one.'),
  trigger: filled(
    integer('The id of the objective whose actions this order triggers, or 0 for none.', {
      min: 0,
      outOfRange: UNKNOWN_OUTCOME,
    }),
    0,
  ),
});

const taskGroup = record('Ships that appear and move together: a T line and the lines under it.', {
  id: integer("The number that other lines use for this group. Group 1 is the player's."),
  description: text('The name of the group.'),
  side: numbered('The side that the group is on.', names.SIDES),
  faction: filled(numbered('The navy that the group belongs to.', names.FACTIONS), 'generic'),
  destinationType: optional({
    ...destinationType,
    description: `Only in the eight-field header. ${destinationType.description}`,
  }),
  destination: optional({ ...destination, description: `Only in the eight-field header. ${destination.description}` }),
  messages: rows(
    "The group's messages (TM lines). For a group other than the player's, they are shown when it comes within detection range.",
    message,
  ),
  ships: rows(
    "The group's boats and planes (TS lines). It needs at least one, and the player's group needs exactly one.",
    ship,
  ),
  orders: rows("The group's orders, in sequence (TO lines). The limit is 40.", order),
});

const member = record('A task group that an objective is about.', {
  taskGroup: integer('The id of the task group.'),
  timeLimit: filled(seconds('The time that the player has. fl assumes that 0 means no limit.'), 0),
  ratioTarget: implied(
    numbered('The measure of completion.', names.RATIO_TARGETS),
    'It can be left out if ratio is a location.',
  ),
  ratio: union('A percentage, or a heading and a distance when ratioTarget is coordinates.', [
    percent('The percentage that must be achieved, or must remain.'),
    course('The location to reach.'),
  ]),
  specialShip: filled(flag('Whether the ship is marked in yellow. In the file: 0 or 1.'), false),
});

const ACTION_TYPE = `What the action changes. In the file: ${numbering(names.ACTION_TYPES)}.`;
const changesGroup = implied(choice(ACTION_TYPE, ['taskGroup']), 'It can be left out if side is set.');
const changesObjective = implied(choice(ACTION_TYPE, ['objective']), 'It can be left out if objective is set.');

const groupAction = record('Changes the state of a task group.', {
  type: changesGroup,
  taskGroup: integer('The id of the task group to change.'),
  side: numbered("The group's new side.", names.SIDES),
  ammo,
  health: percent('Health for the group. Whether it is set or added is not known.'),
  fuel: percent('Fuel for the group. Whether it is set or added is not known.'),
  battery: percent('Battery charge for the group. Whether it is set or added is not known.'),
  air: percent('Air quality for the group. Whether it is set or added is not known.'),
});

const objectiveAction = record('Gives an objective a new order.', {
  type: changesObjective,
  objective: integer('The id of the objective to change. It can be the objective that contains this action.'),
  order: numbered('The new order.', names.ORDERS),
  timer: filled(seconds('The time allowed. fl assumes that 0 means no limit.'), 0),
  taskGroup: integer('The id of the task group that the new order is about.'),
  waypoint: filled(course('The location to go to, if taskGroup is the acting group itself.'), {
    heading: 0,
    distance: 0,
  }),
});

const action = union('What happens when an order triggers the objective.', [groupAction, objectiveAction], (value) =>
  isRecord(value) && getKey(value, 'type') === 'taskGroup' ? groupAction : objectiveAction,
);

const objective = record('Something for the player to do: an O line and the lines under it.', {
  id: integer('The number that other lines use for this objective.'),
  description: text('The name of the objective.'),
  order: numbered("The order that applies to the objective's members.", names.ORDERS),
  bonus: filled(integer('The points for completing the objective.', { min: 0, max: 99_999 }), 0),
  messages: rows(
    "The objective's messages (OM lines), each of up to 255 characters. A location order needs all four types for each member.",
    message,
  ),
  members: rows('The task groups that the objective is about (OS lines).', member),
  actions: rows('The actions that run when an order triggers the objective (OA lines).', action),
});

const victory = record('How the mission is won: the V line and the lines under it.', {
  messages: rows(
    'The texts for the status screen (VM lines). At least one failure and one success message are needed.',
    message,
  ),
  objectives: rows(
    'The objectives that count towards victory (VS lines).',
    record('One objective that counts.', {
      objective: integer('The id of the objective.'),
      completion: filled(integer('The percentage to complete. The game does not use it.'), 100),
    }),
  ),
});

const arrival = record('When and from where one task group appears.', {
  taskGroup: integer('The id of the task group.'),
  rangeTarget: filled(integer('The id of the task group that this group is placed relative to, or 0 for none.'), 0),
  rangeType: filled(
    numbered('The kind of target that the group is placed relative to.', names.RANGE_TYPES),
    'taskGroup',
  ),
  eta: filled(seconds('The time until the group reaches its range target.'), 0),
  direction: union(
    'The compass point that the group comes from. Three letters narrow the arc from a quarter to an eighth.',
    [choice('One of the 16 compass points.', names.COMPASS_POINTS), text('Any other text, which gets a warning.')],
  ),
  heading: filled(
    integer('The direction that the group faces, clockwise from north.', { min: 0, max: 359, unit: { symbol: '°' } }),
    0,
  ),
});

const root = record('A mission of Enigma: Rising Tide.', {
  mission: optional(header),
  taskGroups: rows("The task groups. The player's group comes first.", taskGroup),
  objectives: rows('The objectives.', objective),
  victory: optional(victory),
  lineup: optional(
    list("The groups in order of appearance (the L line and its LS lines). The player's group comes first.", arrival),
  ),
  description: rows('The briefing, line by line (D lines).', text('One line of the briefing.')),
});

export const schema = rowSchema(root);

/** A mission as authored, with names for its enums and without its counts. */
export type Mission = Filled<typeof root>;
/** A mission as you may write it, without the fields that have a default or follow from others. */
export type MissionInput = Infer<typeof root>;
/** Ships that appear and move together, with their messages and orders. */
export type TaskGroup = Filled<typeof taskGroup>;
/** One boat or plane. */
export type Ship = Filled<typeof ship>;
export type Order = Filled<typeof order>;
export type Arrival = Filled<typeof arrival>;

type Flexible<Full, Input> = Full extends readonly (infer Item extends object)[]
  ? Input extends readonly (infer New)[]
    ? Flexible<Item, New>[] & { push?(...items: New[]): number; unshift?(...items: New[]): number }
    : never
  : Full extends readonly unknown[]
    ? Full
    : Full extends { messages: unknown } | { taskGroups: unknown }
      ? { [K in keyof Full]: Flexible<Full[K], NonNullable<Input[K & keyof Input]>> }
      : Full;

/** The type for the parameter of an `edit` callback. Its lists also accept items in the short form of `MissionInput`. */
export type MissionDraft = Flexible<Mission, MissionInput>;
