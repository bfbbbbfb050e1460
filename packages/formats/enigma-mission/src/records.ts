import { impliedByAction, impliedByDestination, impliedByMember, impliedByOrder, impliedByShip } from './implied';
import * as names from './names';
import { course, flag, integer, named, quantities, text, time, word } from './rows/cell-types';
import { cell, dependent, type FileKind, kind, type RecordKind } from './rows/layout';
import { schema } from './schema';

const faction = cell('faction', named(names.FACTIONS));
const side = cell('side', named(names.SIDES));
const order = cell('order', named(names.ORDERS));
const ammo = cell('ammo', quantities(names.AMMO_SLOTS));
const actionType = cell('type', named(names.ACTION_TYPES));
const description = cell('description', text);
const destination = [
  cell('destinationType', named(names.DESTINATION_TYPES)),
  dependent('destination', 'destinationType', { taskGroup: integer, location: course }),
];

const message = (tag: string): RecordKind =>
  kind(tag, faction, cell('type', named(names.MESSAGE_TYPES)), cell('text', text));

const M = kind(
  'M',
  cell('id'),
  cell('name', text),
  cell('points'),
  cell('time', time),
  cell('weather', named(names.WEATHERS)),
  cell('homePort1'),
  cell('homePort2'),
  cell('homePort3'),
  { counts: 'messages' },
  cell('useMessageTimer', flag),
  cell('timerInterval'),
  cell('longitude', word),
  cell('latitude', word),
);

const groupColumns = [cell('id'), description, side, faction, { counts: 'messages' }, { counts: 'ships' }];
const T: RecordKind = {
  tag: 'T',
  implies: impliedByDestination,
  layouts: [{ columns: [...groupColumns, { counts: 'orders' }] }, { columns: [...groupColumns, ...destination] }],
};

const TS: RecordKind = {
  implies: impliedByShip,
  ...kind(
    'TS',
    cell('vehicle', named(names.VEHICLES)),
    dependent('type', 'vehicle', { boat: named(names.BOAT_TYPES), plane: named(names.PLANE_TYPES) }),
    cell('class', named(names.CLASSES)),
    cell('variant', named(names.VARIANTS)),
    ammo,
    cell('health'),
    cell('speed'),
    cell('fuel'),
    cell('altitude'),
    cell('depth'),
    cell('battery'),
    cell('air'),
  ),
};

const TO: RecordKind = {
  implies: impliedByOrder,
  ...kind('TO', order, cell('timer'), ...destination, cell('trigger')),
};

const O = kind(
  'O',
  cell('id'),
  description,
  order,
  { counts: 'messages' },
  { counts: 'members' },
  { counts: 'actions' },
  cell('bonus'),
);

const OS: RecordKind = {
  implies: impliedByMember,
  ...kind(
    'OS',
    cell('taskGroup'),
    cell('timeLimit'),
    cell('ratioTarget', named(names.RATIO_TARGETS)),
    dependent('ratio', 'ratioTarget', { health: integer, groupCount: integer, coordinates: course }),
    cell('specialShip', flag),
  ),
};

const OA: RecordKind = {
  tag: 'OA',
  implies: impliedByAction,
  layouts: [
    {
      selector: 'taskGroup',
      columns: [actionType, cell('taskGroup'), side, ammo, cell('health'), cell('fuel'), cell('battery'), cell('air')],
    },
    {
      selector: 'objective',
      columns: [actionType, cell('objective'), order, cell('timer'), cell('taskGroup'), cell('waypoint', course)],
    },
  ],
};

const V = kind(
  'V',
  { counts: 'messages' },
  { counts: 'objectives', mayBeLower: 'This may mean that only that many must be won.' },
);
const VS = kind('VS', cell('objective'), cell('completion'));

const L = kind('L', { counts: 'arrivals' });
const LS = kind(
  'LS',
  cell('taskGroup'),
  cell('rangeTarget'),
  cell('rangeType', named(names.RANGE_TYPES)),
  cell('eta'),
  cell('direction', word),
  cell('heading'),
);

const D = kind('D', cell('text', text));

/** The sixteen records of a mission, cell by cell. */
export const missionFile: FileKind = {
  schema: schema.root,
  sections: [
    { ...M, key: 'mission', repeats: false, lists: { messages: message('MM') } },
    { ...T, key: 'taskGroups', repeats: true, lists: { messages: message('TM'), ships: TS, orders: TO } },
    { ...O, key: 'objectives', repeats: true, lists: { messages: message('OM'), members: OS, actions: OA } },
    { ...V, key: 'victory', repeats: false, lists: { messages: message('VM'), objectives: VS } },
    { ...L, key: 'lineup', repeats: false, only: 'arrivals', lists: { arrivals: LS } },
    { ...D, key: 'description', repeats: true, only: 'text', lists: {} },
  ],
};
