import type { Value } from '@fl/core';
import { type Chooser, choosers, type Draw, type Generators, save, savedAs, validFiles } from '@fl/testing';
import fc from 'fast-check';
import { enigmaMission as missionFormat } from './format';
import { missionIndex as indexFormat, type MissionIndex } from './mission-index';
import * as names from './names';
import type { Mission } from './schema';
import { validIndex, validMission } from './valid';

const texts = fc.oneof(
  fc.stringMatching(/^[A-Z][a-z]{0,8}( [a-z0-9]{1,6}){0,3}$/),
  fc.string({ unit: fc.constantFrom(...'"\' ,.:#/\\é€aT1'), maxLength: 8 }),
  fc.constantFrom('', '225.2000', 'TS', '"Got one!"', '__proto__'),
);

const small = fc.nat(5);
const percent = fc.nat(100);
const few = <T>(item: fc.Arbitrary<T>): fc.Arbitrary<T[]> => fc.array(item, { maxLength: 3 });
const row = (fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<object> =>
  fc.record(fields, { noNullPrototype: true });
const merged = (...parts: fc.Arbitrary<object>[]): fc.Arbitrary<object> =>
  fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const named = (options: readonly string[]): fc.Arbitrary<Value> =>
  fc.oneof({ arbitrary: fc.constantFrom(...options), weight: 20 }, fc.constantFrom(-1, options.length));
/** Two cells of which the first says what the second holds. */
const tagged = (tag: string, key: string, types: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<object> =>
  fc.oneof(...Object.entries(types).map(([name, type]) => row({ [tag]: fc.constant(name), [key]: type })));

const course = row({ heading: fc.nat(359), distance: fc.constantFrom(0, 2, 500, 1250, 2000, 50_000) });
const ammo = fc.oneof(
  {
    arbitrary: row(Object.fromEntries(names.AMMO_SLOTS.map((slot) => [slot, fc.constantFrom(0, 0, 14, 2000)]))),
    weight: 8,
  },
  fc.array(small, { minLength: 1, maxLength: 4 }),
);
const faction = named(names.FACTIONS);
const side = named(names.SIDES);
const order = named(names.ORDERS);
const messages = few(row({ faction, type: named(names.MESSAGE_TYPES), text: texts }));
const destination = tagged('destinationType', 'destination', { taskGroup: small, location: course });
const coordinate = fc.constantFrom('-20.30.00', '52.15.00', '-0.10.00', '7.5.0W');

const header = row({
  id: small,
  name: texts,
  points: fc.nat(5000),
  time: fc.constantFrom('0000', '0600', '2359'),
  weather: named(names.WEATHERS),
  homePort1: small,
  homePort2: small,
  homePort3: small,
  useMessageTimer: fc.boolean(),
  timerInterval: percent,
  longitude: coordinate,
  latitude: coordinate,
  messages,
});
const ship = merged(
  tagged('vehicle', 'type', { boat: named(names.BOAT_TYPES), plane: named(names.PLANE_TYPES) }),
  row({
    class: named(names.CLASSES),
    variant: named(names.VARIANTS),
    ammo,
    health: fc.integer({ min: -5, max: 120 }),
    speed: percent,
    fuel: percent,
    altitude: small,
    depth: small,
    battery: percent,
    air: percent,
  }),
);
const taskGroup = merged(
  row({
    id: small,
    description: texts,
    side,
    faction,
    messages,
    ships: few(ship),
    orders: few(merged(row({ order, timer: percent, trigger: small }), destination)),
  }),
  fc.oneof({ arbitrary: row({}), weight: 4 }, destination),
);
const member = merged(
  row({ taskGroup: small, timeLimit: percent, specialShip: fc.boolean() }),
  tagged('ratioTarget', 'ratio', { health: percent, groupCount: percent, coordinates: course }),
);
const action = fc.oneof(
  row({
    type: fc.constant('taskGroup'),
    taskGroup: small,
    side,
    ammo,
    health: percent,
    fuel: percent,
    battery: percent,
    air: percent,
  }),
  row({ type: fc.constant('objective'), objective: small, order, timer: percent, taskGroup: small, waypoint: course }),
);
const objective = row({
  id: small,
  description: texts,
  order,
  bonus: fc.nat(99_999),
  messages,
  members: few(member),
  actions: few(action),
});
const arrival = row({
  taskGroup: small,
  rangeTarget: small,
  rangeType: named(names.RANGE_TYPES),
  eta: percent,
  direction: fc.constantFrom(...names.COMPASS_POINTS),
  heading: fc.nat(359),
});

const missionValues = fc.record(
  {
    mission: header,
    taskGroups: few(taskGroup),
    objectives: few(objective),
    victory: row({ messages, objectives: few(row({ objective: small, completion: percent })) }),
    lineup: few(arrival),
    description: few(texts),
  },
  { requiredKeys: ['taskGroups', 'objectives', 'description'], noNullPrototype: true },
) as fc.Arbitrary<Mission>;

/** Lets lines trade places where neither changes its header or its place in its list. */
function shuffle(lines: readonly string[], choose: Chooser): string[] {
  const shuffled = [...lines];
  const tagAt = (index: number): string => shuffled[index]?.split('\t', 1)[0] ?? '';
  for (let index = 1; index < shuffled.length; index++) {
    const above = tagAt(index - 1);
    const own = tagAt(index);
    const isFree = above.length === 2 && above !== own && !above.startsWith(own) && own !== 'D';
    if (isFree && choose([false, false, true])) shuffled.splice(index - 1, 0, ...shuffled.splice(index, 1));
  }
  return shuffled;
}

function layOut(printed: string, choose: Chooser): string {
  const lines = shuffle(printed.split('\r\n').slice(0, -1), choose);
  const gap = choose(['', '\n']);
  const dressed = lines.map((line) => {
    const before = (line[1] === '\t' ? gap : '') + choose(['', '', '', '', '', '\n', '\t\t\n', '// a note\n']);
    return `${before}${line}${choose(['', '', '', '\t', '\t\t\t'])}\n`;
  });
  return dressed.join('');
}

function layoutsOf(files: fc.Arbitrary<string>): fc.Arbitrary<Uint8Array> {
  return savedAs(
    fc.tuple(files, choosers).map(([printed, choose]) => layOut(printed, choose)),
    { encoding: 'windows-1252' },
  );
}

/** Without the stray lines and padding of `layOut`, which the game may misread. */
function write(printed: string, { pick }: Draw): Uint8Array {
  const lines = shuffle(printed.split('\r\n').slice(0, -1), pick);
  return save(lines.map((line) => `${pick(['', '', '', '\n'])}${line}\n`).join(''), pick, { encoding: 'windows-1252' });
}

/** Missions with every record, now and then with a number out of range; and files of them with stray lines and padding. */
export const enigmaMission: Generators<Mission> = {
  formatId: 'enigma-mission',
  values: missionValues,
  layouts: layoutsOf(missionValues.map(missionFormat.stringify)),
  valid: validFiles(validMission, (mission, draw) => write(missionFormat.stringify(mission), draw)),
};

const sets = few(row({ campaign: small, set: small, name: texts }));
const indexValues = row({
  packages: few(row({ id: small, name: texts, patrols: sets, campaigns: sets })),
}) as fc.Arbitrary<MissionIndex>;

/** The same for the mission index. */
export const missionIndex: Generators<MissionIndex> = {
  formatId: 'enigma-index',
  values: indexValues,
  layouts: layoutsOf(indexValues.map(indexFormat.stringify)),
  valid: validFiles(validIndex, (index, draw) => write(indexFormat.stringify(index), draw)),
};
