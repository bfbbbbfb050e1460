import { type Field, fieldAt } from '@fl/core/schema';
import { type Draw, type Fillers, fill } from '@fl/testing';
import { type Mission, schema, WEATHER_PRESETS } from './schema';

type Thing = Mission['objects'][number];

const ALERTS = ['peacetime', 'elevated', 'conflict', 'war_state'] as const;
const BEHAVIOURS = ['lua patrol', 'sam 12000', 'aaa 2500 60', 'loiter 0 3000 0 4000', 'pursuit 0', 'wingman 0 rejoin'];

function sidesOf(draw: Draw, ids: readonly string[]): Mission['sides'] {
  return ids.map((id) => {
    if (!draw.chance()) return id;
    const allies = draw.some(ids.filter((other) => other !== id));
    return { id, ...draw.optional({ allies, alert: draw.pick(ALERTS) }) };
  });
}

/** Takes out what the game rejects or ignores beside the object's other keys. */
function withoutConflicts(draw: Draw, object: Thing): Thing {
  if (object.lat === undefined || object.lon === undefined) {
    delete object.lat;
    delete object.lon;
  }
  if (object.start === 'ground') delete object.speed;
  if (object.player) for (const key of ['ai', 'route', 'crew'] as const) delete object[key];
  if (object.ai && object.route) delete object[draw.pick(['route', 'ai'] as const)];
  for (const seat of object.crew?.seats ?? []) {
    if (seat.seat === undefined) seat.role ??= draw.name();
    else delete seat.role;
  }
  return object;
}

/** Only the last can end the mission by the clock, and it is the latest, so each of them can fire. */
function triggersOf(draw: Draw, sides: readonly string[], objects: readonly string[]): Mission['triggers'] {
  const events = draw.list(0, 3, () => ({
    on: draw.pick(['mission_start', `timer(${draw.integer(1, 600)})`, `destroy(${draw.pick(objects)})`]),
    do: draw.pick([
      `set_weather ${draw.pick(WEATHER_PRESETS)}`,
      `set_time ${draw.number(0, 24, 1)}`,
      `spawn(demo:${draw.name()},${draw.pick(sides)},0,${draw.integer(100, 9000)},0)`,
      'detonate 0 0 0 50 100',
    ]),
  }));
  return [
    ...events,
    { on: `destroy(${draw.pick(objects)})`, do: 'mission_success' },
    ...draw.list(0, 1, () => ({ on: `timer(${draw.integer(601, 3600)})`, do: 'mission_failure' })),
  ];
}

/** The corners of a convex shape. */
function polygon(draw: Draw): number[][] {
  const count = draw.integer(3, 7);
  const radius = draw.integer(1000, 20_000);
  return Array.from({ length: count }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / count;
    // Adding 0 turns -0 into 0.
    return [Math.round(radius * Math.cos(angle)) + 0, Math.round(radius * Math.sin(angle)) + 0];
  });
}

function fillersFor(draw: Draw, sides: readonly string[], objects: readonly string[]): Fillers {
  const point = () => [draw.integer(-9000, 9000), draw.number(0, 9000, 1), draw.integer(-9000, 9000)];
  let shots = 0;
  return {
    name: () => draw.phrase(),
    map: (usual) => (draw.chance() ? usual() : 'world'),
    side: () => draw.pick(sides),
    owner: () => draw.pick(sides),
    target: () => draw.pick(objects),
    look_at: () => (draw.chance() ? point() : draw.pick(objects)),
    pos: point,
    'route[]': point,
    heading: () => draw.integer(0, 359),
    'wind.speed': () => draw.number(0, 30, 1),
    'loadout[]': () => draw.pick([`demo:${draw.name()}`, '~']),
    ai: () => draw.pick(BEHAVIOURS),
    seat: () => draw.integer(0, 3),
    skill: () => (draw.chance() ? [draw.number(0, 0.5), draw.number(0.5, 1)] : draw.number(0, 1)),
    alt_ceiling: () => draw.integer(1000, 15_000),
    vertices: () => polygon(draw),
    cameras: () => ({ shots: draw.list(1, 4, () => shotOf(draw, shots++, fillersFor(draw, sides, objects))) }),
    keyframes: () => draw.list(2, 4, (index) => ({ time: 2 * index, pos: point() })),
    period: () => draw.integer(5, 60),
  };
}

function shotOf(draw: Draw, index: number, fillers: Fillers): unknown {
  const field = fieldAt(schema.root, ['cameras', 'shots'])?.item as Field;
  return fill(draw, field, { ...fillers, start: () => 10 * index, duration: () => draw.integer(6, 10) });
}

/** A mission whose triggers, zones and cameras name its own sides and objects. */
export function validMission(draw: Draw): Mission {
  const sides = draw.list(1, 3, () => draw.name());
  const objects = draw.list(1, 4, () => draw.name());
  const fillers = fillersFor(draw, sides, objects);
  const objectField = fieldAt(schema.root, ['objects', 0]) as Field<Thing>;
  const objectOf = (id: string): Thing =>
    withoutConflicts(draw, fill(draw, objectField, { ...fillers, id: () => id, type: () => `demo:${draw.name()}` }));
  // Zones are in world coordinates, so they rule out an anchor.
  const excluded = draw.pick(['anchor', 'airspace_zones']);
  return fill(draw, schema.root, {
    ...fillers,
    [excluded]: () => undefined,
    sides: () => sidesOf(draw, sides),
    objects: () => objects.map(objectOf),
    triggers: () => triggersOf(draw, sides, objects),
  });
}
