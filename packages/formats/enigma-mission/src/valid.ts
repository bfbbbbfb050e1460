import type { Draw } from '@fl/testing';
import type { MissionIndex } from './mission-index';
import * as names from './names';
import type { Ammo, Arrival, Mission, Order, Ship, TaskGroup } from './schema';

type Objective = NonNullable<Mission['objectives']>[number];
type MessageType = (typeof names.MESSAGE_TYPES)[number];

const PLAYER = 1;

const percent = (draw: Draw): number => draw.integer(0, 100);
const twoDigits = (draw: Draw, most: number): string => String(draw.integer(0, most)).padStart(2, '0');
const course = (draw: Draw) => ({ heading: draw.integer(0, 359), distance: 100 * draw.integer(1, 500) });
const ammo = (draw: Draw): Ammo =>
  Object.fromEntries(names.AMMO_SLOTS.map((slot) => [slot, draw.pick([0, 0, 14, 200])])) as Ammo;

function message(draw: Draw, type: MessageType = draw.pick(names.MESSAGE_TYPES)) {
  return { faction: draw.pick(names.FACTIONS), type, text: draw.phrase() };
}

function header(draw: Draw): Mission['mission'] {
  const coordinate = (most: number) => `${draw.integer(-most, most)}.${twoDigits(draw, 59)}.${twoDigits(draw, 59)}`;
  return {
    id: draw.integer(1, 999),
    name: draw.phrase(),
    points: draw.integer(0, 5000),
    time: twoDigits(draw, 23) + twoDigits(draw, 59),
    weather: draw.pick(names.WEATHERS),
    homePort1: draw.integer(0, 3),
    homePort2: draw.integer(0, 3),
    homePort3: draw.integer(0, 3),
    useMessageTimer: draw.chance(),
    timerInterval: draw.integer(1, 300),
    longitude: coordinate(179),
    latitude: coordinate(89),
    messages: [{ ...message(draw, 'information'), faction: 'generic' }, ...draw.list(0, 2, () => message(draw))],
  };
}

function ship(draw: Draw, faction: TaskGroup['faction']): Ship {
  const vehicle = draw.pick(['boat', 'boat', 'plane'] as const);
  const type = vehicle === 'boat' ? draw.pick(names.BOAT_TYPES) : draw.pick(names.PLANE_TYPES);
  return {
    vehicle,
    type,
    class: type === 'submarine' && faction === 'german' ? draw.pick(names.CLASSES) : 'typeVII',
    variant: draw.pick(names.VARIANTS),
    ammo: ammo(draw),
    health: draw.integer(1, 100),
    speed: percent(draw),
    fuel: percent(draw),
    altitude: vehicle === 'plane' ? percent(draw) : 0,
    depth: type === 'submarine' ? draw.integer(0, 150) : 0,
    battery: percent(draw),
    air: percent(draw),
  };
}

function destination(draw: Draw, groups: readonly number[]): Pick<Order, 'destinationType' | 'destination'> {
  if (draw.chance()) return { destinationType: 'location', destination: course(draw) };
  return { destinationType: 'taskGroup', destination: draw.pick(groups) };
}

function taskGroup(draw: Draw, id: number, groups: readonly number[], triggers: readonly number[]): TaskGroup {
  const faction = draw.pick(names.FACTIONS);
  const others = groups.filter((other) => other !== id);
  return {
    id,
    description: draw.phrase(),
    side: id === PLAYER ? 'friend' : draw.pick(names.SIDES),
    faction,
    ...(draw.chance(0.1) && destination(draw, others)),
    messages: draw.list(0, 2, () => message(draw)),
    ships: draw.list(1, id === PLAYER ? 1 : 3, () => ship(draw, faction)),
    orders: draw.list(0, 3, () => ({
      order: draw.pick(names.ORDERS),
      timer: draw.integer(0, 600),
      ...destination(draw, others),
      trigger: draw.pick([0, ...triggers]),
    })),
  };
}

function action(draw: Draw, groups: readonly number[], objectives: readonly number[]) {
  const taskGroup = draw.pick(groups);
  if (draw.chance()) {
    const change = { objective: draw.pick(objectives), order: draw.pick(names.ORDERS), timer: draw.integer(0, 600) };
    return { type: 'objective' as const, ...change, taskGroup, waypoint: course(draw) };
  }
  const state = { health: percent(draw), fuel: percent(draw), battery: percent(draw), air: percent(draw) };
  return { type: 'taskGroup' as const, taskGroup, side: draw.pick(names.SIDES), ammo: ammo(draw), ...state };
}

function objective(draw: Draw, id: number, groups: readonly number[], objectives: readonly number[]): Objective {
  const order = draw.pick(names.ORDERS);
  const members = draw.some(groups, 1, 2).map((taskGroup) => {
    const ratioTarget = draw.pick(names.RATIO_TARGETS);
    const ratio = ratioTarget === 'coordinates' ? course(draw) : percent(draw);
    return { taskGroup, timeLimit: draw.integer(0, 900), ratioTarget, ratio, specialShip: draw.chance() };
  });
  // A location objective needs a message of each type for each member.
  const types = order === 'location' ? members.flatMap(() => names.MESSAGE_TYPES) : draw.some(names.MESSAGE_TYPES);
  return {
    id,
    description: draw.phrase(),
    order,
    bonus: draw.integer(0, 99_999),
    messages: types.map((type) => message(draw, type)),
    members,
    actions: draw.list(0, 2, () => action(draw, groups, objectives)),
  };
}

/** Each group is placed against an earlier one, so that no place depends on itself. */
function arrival(draw: Draw, taskGroup: number): Arrival {
  return {
    taskGroup,
    rangeTarget: taskGroup === PLAYER ? 0 : draw.integer(PLAYER, taskGroup - 1),
    rangeType: draw.pick(names.RANGE_TYPES),
    eta: draw.integer(0, 900),
    direction: draw.pick(names.COMPASS_POINTS),
    heading: draw.integer(0, 359),
  };
}

/** A mission in which every id that an order, objective, victory line or arrival names is there. */
export function validMission(draw: Draw): Mission {
  const groups = draw.list(2, 4, (index) => PLAYER + index);
  const ids = draw.list(1, 3, (index) => 1 + index);
  const objectives = ids.map((id) => objective(draw, id, groups, ids));
  const triggers = objectives.filter(({ actions = [] }) => actions.length > 0).map(({ id }) => id);
  return {
    mission: header(draw),
    taskGroups: groups.map((id) => taskGroup(draw, id, groups, triggers)),
    objectives,
    victory: {
      messages: [message(draw, 'success'), message(draw, 'failure')],
      objectives: draw.some(ids, 1).map((objective) => ({ objective, completion: 100 })),
    },
    lineup: groups.map((id) => arrival(draw, id)),
    description: draw.list(0, 3, () => draw.phrase()),
  };
}

/** An index of a few packages. */
export function validIndex(draw: Draw): MissionIndex {
  let campaigns = 0;
  const sets = () => draw.list(1, 3, (set) => ({ campaign: campaigns++, set, name: draw.name() }));
  return { packages: draw.list(1, 3, (id) => ({ id, name: draw.phrase(), patrols: sets(), campaigns: sets() })) };
}
