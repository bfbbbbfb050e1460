import { type Value, valueAt } from '@fl/core';
import {
  anything,
  choice,
  defineSchema,
  type Field,
  type Filled,
  flag,
  type Infer,
  integer,
  list,
  number,
  optional,
  record,
  text,
  union,
  vector,
} from '@fl/core/schema';
import { defReference, units } from '@fl/fighters-common/internal';

const { degrees, metres, metresPerSecond, seconds } = units;

export const WEATHER_PRESETS = ['clear', 'partly_cloudy', 'overcast', 'rain', 'storm', 'snow', 'blizzard'] as const;

/** Whether an item of a loadout leaves its station empty. */
export function isEmptyStation(store: Value | undefined): boolean {
  return store === null || store === '' || store === '~' || store === '-';
}

const point = (description: string) => vector(description, 3, { unit: metres });
const latitude = (most: number) => number('Degrees north of the equator.', { min: -most, max: most, unit: degrees });
const longitude = number('Degrees east of Greenwich.', { min: -180, max: 180, unit: degrees });
const sideId = text('The name that the rest of the mission calls this side by.', {
  defines: 'side',
  local: true,
  minLength: 1,
});
const aSide = (description: string) => text(description, { uses: 'side', local: true, minLength: 1 });
const anObject = (description: string) => text(description, { uses: 'object', local: true, minLength: 1 });

/** Records that are told apart by their `type`. Of one whose type is unknown, only the type is judged. */
function byType<const Variants extends readonly Field[]>(description: string, variants: Variants) {
  const types = variants.map(({ fields }) => fields?.type?.options?.[0] ?? '');
  const untyped = record(description, { type: choice('Which kind it is.', types) }, { open: true });
  return union(
    description,
    variants,
    (value) => variants[types.indexOf(valueAt(value, ['type']) as string)] ?? untyped,
  );
}

const side = union('A side: its name, or its name with its allies and alert level.', [
  sideId,
  record('A side with allies or an alert level.', {
    id: sideId,
    allies: optional(
      list(
        'The sides that it is friendly with, and so they with it. All others are hostile.',
        aSide('An allied side.'),
      ),
      [],
    ),
    alert: optional(
      choice('How strictly it enforces its airspace at the start.', ['peacetime', 'elevated', 'conflict', 'war_state']),
      'peacetime',
    ),
  }),
]);

const weapon = defReference('weapon', 'The id of a weapon.');
const noWeapon = anything('An empty station.');
const store: Field<string | null> = union(
  'The id of a weapon; "~", "-" or "" leaves the station empty.',
  [weapon],
  (value) => (isEmptyStation(value) ? noWeapon : weapon),
);

const skill = optional(
  union('How good the bot is, from 0 to 1, or a range to draw that from.', [
    number('A fixed skill.', { min: 0, max: 1 }),
    vector('The lowest and highest skill.', 2, { min: 0, max: 1 }),
  ]),
);

const crew = record('Changes to the crew that its entity defines.', {
  skill,
  seats: optional(
    list(
      'Changes to single seats.',
      record('One seat, named by either its number or its role.', {
        seat: optional(integer('Which seat of the entity, counting from 0.', { min: 0 })),
        role: optional(text('The role of the seat in the entity.')),
        skill,
        bot: optional(text('Who sits there: a built-in bot, or lua:<script>.')),
        empty: optional(flag('Whether the seat starts unoccupied.')),
      }),
    ),
  ),
});

const object = record('Something that is there when the mission starts.', {
  type: text('The id of its entity.', { uses: 'entity', minLength: 1 }),
  id: text('The name that triggers and cameras call it by.', { defines: 'object', local: true, minLength: 1 }),
  side: aSide('The side that it is on.'),
  pos: point('Where it starts: [east, altitude, north] from the anchor, or world [x, y, z] if there is none.'),
  lat: optional(latitude(90)),
  lon: optional(longitude),
  alt: optional(number('Replaces the middle number of pos.', { unit: metres })),
  heading: number('The compass bearing that it faces.', { unit: degrees }),
  speed: optional(number('How fast it is going at the start.', { min: 0, unit: metresPerSecond })),
  start: optional(choice('Whether it starts in flight or is set down on the terrain.', ['air', 'ground']), 'air'),
  player: optional(flag('Whether it is a slot that a player can join.'), false),
  ai: optional(text('What controls it, such as "lua patrol" or "sam 15000". By default, the ai_script of its entity.')),
  route: optional(list('Waypoints to follow, which win over ai.', point('A waypoint, in the same frame as pos.'))),
  loadout: optional(list('What hangs on each hardpoint, in order. Stations past the end keep their default.', store)),
  crew: optional(crew),
});

const zoneBasics = {
  id: text('Its name.', { defines: 'zone', local: true, minLength: 1 }),
  owner: aSide('The side whose airspace it is.'),
  alt_floor: optional(number('The altitude at which it begins.', { unit: metres }), 0),
  alt_ceiling: optional(number('The altitude at which it ends.', { unit: metres }), 999_999),
  policy: optional(text('The id of the escalation policy that it enforces.', { uses: 'policy' })),
};

const zone = byType('A piece of airspace that a side defends.', [
  record('A round zone.', {
    type: choice('Its shape.', ['circle']),
    ...zoneBasics,
    center: point('Its centre, as world [x, y, z].'),
    radius: number('How far it reaches from its centre.', { above: 0, unit: metres }),
  }),
  record('A zone with straight edges.', {
    type: choice('Its shape.', ['polygon']),
    ...zoneBasics,
    vertices: list(
      'Its corners, in order. The shape must be convex.',
      vector('A corner, as world [x, z].', 2, { unit: metres }),
      { minLength: 3 },
    ),
  }),
]);

const lookAt = union('The object or point that the camera looks at.', [
  anObject('An object to look at.'),
  point('A point to look at.'),
]);
const target = anObject('The object that the camera follows.');
const shotBasics = {
  start: number('When it begins, from the start of the mission.', { min: 0, unit: seconds }),
  duration: number('How long it lasts.', { above: 0, unit: seconds }),
  fov: optional(number('Its field of view.', { min: 20, max: 120, unit: degrees }), 60),
  look_at: optional(lookAt),
};
const MOVEMENT = 'How the camera moves.';

const shot = byType('One camera shot.', [
  record('A camera that stands still.', {
    type: choice(MOVEMENT, ['static']),
    ...shotBasics,
    look_at: lookAt,
    pos: point('Where the camera stands.'),
    alt: optional(number('Replaces the middle number of pos.', { unit: metres })),
  }),
  record('A camera that circles an object.', {
    type: choice(MOVEMENT, ['orbit']),
    ...shotBasics,
    target,
    radius: optional(number('How far from the target it circles.', { unit: metres }), 300),
    height: optional(number('How far above the target it circles.', { unit: metres }), 50),
    period: optional(number('How long one circle takes. It must not be 0.', { unit: seconds }), 30),
  }),
  record('A camera that follows an object.', {
    type: choice(MOVEMENT, ['chase']),
    ...shotBasics,
    target,
    offset: optional(point('Where it sits relative to the target.'), [-60, 15, 0]),
    stiffness: optional(number('How tightly it follows.', { min: 0 })),
  }),
  record('A camera that travels through points.', {
    type: choice(MOVEMENT, ['move']),
    ...shotBasics,
    look_at: lookAt,
    keyframes: list(
      'Its path.',
      record('One point of the path.', {
        time: number('When the camera is there.', { unit: seconds }),
        pos: point('Where it is then.'),
      }),
      { minLength: 2 },
    ),
    ease: optional(choice('How it moves between the points.', ['linear', 'smooth'])),
  }),
]);

const theater = text('The id of a theater.', { uses: 'theater' });
const wholeWorld = text('The global terrain.');

const root = record('A mission: who starts where, and what ends it.', {
  name: text('The name that players see.'),
  map: union('The id of its theater or terrain; "world" is the global terrain.', [theater], (value) =>
    value === 'world' ? wholeWorld : theater,
  ),
  layer: text('The name of its weather and lighting layer.'),
  anchor: optional(
    union('The place that positions are measured from.', [
      choice('The home airfield.', ['home']),
      record('A place on the planet.', { lat: latitude(89), lon: longitude }),
    ]),
  ),
  time: record('The time of day at the start.', {
    hour: integer('The hour.', { min: 0, max: 23 }),
    minute: integer('The minute.', { min: 0, max: 59 }),
  }),
  wind: record('The wind.', {
    heading: integer('The compass bearing that it blows from.', { min: 0, max: 359, unit: degrees }),
    speed: number('How hard it blows.', { min: 0, unit: metresPerSecond }),
  }),
  weather: optional(
    record('The weather.', { preset: optional(choice('The weather at the start.', WEATHER_PRESETS), 'clear') }),
    {},
  ),
  time_scale: optional(number('How fast the time of day passes.', { above: 0 })),
  sides: list('The sides that take part.', side, { minLength: 1 }),
  objects: list('Everything that is there at the start.', object, { minLength: 1 }),
  triggers: list(
    'What happens when. Each fires once, in this order. The list may be empty.',
    record('One trigger.', {
      on: text('When it fires: mission_start, timer(seconds) or destroy(object).'),
      do: text('What happens then, such as mission_success or mission_failure.'),
    }),
  ),
  airspace_zones: optional(list('Airspace that a side defends.', zone)),
  cameras: optional(
    record('Scripted cameras.', { shots: optional(list('The shots, in order and without overlap.', shot)) }),
  ),
});

/** A mission file as it is written. */
export type Mission = Infer<typeof root>;
export type MissionWithDefaults = Filled<typeof root>;

export const schema = defineSchema(root, {
  rejection: 'The game rejects the mission or misreads it.',
  mistyped: 'The game rejects the mission or misreads it.',
  nullIsAbsent: true,
});
