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
const sideId = text('The id that the rest of the mission uses for this side.', {
  defines: 'side',
  local: true,
  minLength: 1,
});
const aSide = (description: string) => text(description, { uses: 'side', local: true, minLength: 1 });
const anObject = (description: string) => text(description, { uses: 'object', local: true, minLength: 1 });

/** A union of records that differ by their `type`. If the type is unknown, only the type is validated. */
function byType<const Variants extends readonly Field[]>(description: string, variants: Variants) {
  const types = variants.map(({ fields }) => fields?.type?.options?.[0] ?? '');
  const untyped = record(
    description,
    { type: choice('The kind, which decides the other keys.', types) },
    { open: true },
  );
  return union(
    description,
    variants,
    (value) => variants[types.indexOf(valueAt(value, ['type']) as string)] ?? untyped,
  );
}

const side = union('A side: either its id, or its id with its allies and alert level.', [
  sideId,
  record('A side with allies or an alert level.', {
    id: sideId,
    allies: optional(
      list(
        'The sides that are friendly with this one. An alliance works both ways. All other sides are hostile.',
        aSide('An allied side.'),
      ),
      [],
    ),
    alert: optional(
      choice('The alert level at the start, which sets how strictly the side defends its airspace.', [
        'peacetime',
        'elevated',
        'conflict',
        'war_state',
      ]),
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
  union('The skill of the bot, from 0 to 1, or a range to pick it from at random.', [
    number('A fixed skill.', { min: 0, max: 1 }),
    vector('The lowest and highest skill.', 2, { min: 0, max: 1 }),
  ]),
);

const crew = record('Changes to the crew that the entity defines.', {
  skill,
  seats: optional(
    list(
      'Changes to single seats.',
      record('One seat, identified by either its number or its role.', {
        seat: optional(integer('Which seat of the entity, counting from 0.', { min: 0 })),
        role: optional(text('The role of the seat in the entity.')),
        skill,
        bot: optional(text('The bot in the seat: a built-in bot, or lua:<script>.')),
        empty: optional(flag('Whether the seat starts unoccupied.')),
      }),
    ),
  ),
});

const object = record('An object that exists when the mission starts.', {
  type: text('The id of the entity.', { uses: 'entity', minLength: 1 }),
  id: text('The id that triggers and cameras use for this object.', { defines: 'object', local: true, minLength: 1 }),
  side: aSide('The side that the object belongs to.'),
  pos: point('The start position: [east, altitude, north] from the anchor, or world [x, y, z] if there is no anchor.'),
  lat: optional(latitude(90)),
  lon: optional(longitude),
  alt: optional(number('Replaces the middle number of pos.', { unit: metres })),
  heading: number('The compass heading.', { unit: degrees }),
  speed: optional(number('The speed at the start.', { min: 0, unit: metresPerSecond })),
  start: optional(choice('Whether the object starts in the air or on the terrain.', ['air', 'ground']), 'air'),
  player: optional(flag('Whether the object is a slot that a player can join.'), false),
  ai: optional(text('The AI, such as "lua patrol" or "sam 15000". The default is the ai_script of the entity.')),
  route: optional(list('Waypoints to follow. A route overrides ai.', point('A waypoint, in the same frame as pos.'))),
  loadout: optional(
    list('The store on each hardpoint, in order. Stations after the end of the list keep their default.', store),
  ),
  crew: optional(crew),
});

const zoneBasics = {
  id: text('The id of the zone.', { defines: 'zone', local: true, minLength: 1 }),
  owner: aSide('The side that owns the airspace.'),
  alt_floor: optional(number('The lowest altitude of the zone.', { unit: metres }), 0),
  alt_ceiling: optional(number('The highest altitude of the zone.', { unit: metres }), 999_999),
  policy: optional(text("The id of the zone's escalation policy.", { uses: 'policy' })),
};

const zone = byType('A piece of airspace that a side defends.', [
  record('A round zone.', {
    type: choice('The shape.', ['circle']),
    ...zoneBasics,
    center: point('The centre, as world [x, y, z].'),
    radius: number('The radius.', { above: 0, unit: metres }),
  }),
  record('A zone with straight edges.', {
    type: choice('The shape.', ['polygon']),
    ...zoneBasics,
    vertices: list(
      'The corners, in order. The shape must be convex.',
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
  start: number('When the shot begins, counted from the start of the mission.', { min: 0, unit: seconds }),
  duration: number('How long the shot lasts.', { above: 0, unit: seconds }),
  fov: optional(number('The field of view.', { min: 20, max: 120, unit: degrees }), 60),
  look_at: optional(lookAt),
};
const MOVEMENT = 'How the camera moves.';

const shot = byType('One camera shot.', [
  record('A fixed camera.', {
    type: choice(MOVEMENT, ['static']),
    ...shotBasics,
    look_at: lookAt,
    pos: point('The position of the camera.'),
    alt: optional(number('Replaces the middle number of pos.', { unit: metres })),
  }),
  record('A camera that circles an object.', {
    type: choice(MOVEMENT, ['orbit']),
    ...shotBasics,
    target,
    radius: optional(number('The radius of the circle.', { unit: metres }), 300),
    height: optional(number('The height above the target.', { unit: metres }), 50),
    period: optional(number('How long one circle takes. It must not be 0.', { unit: seconds }), 30),
  }),
  record('A camera that follows an object.', {
    type: choice(MOVEMENT, ['chase']),
    ...shotBasics,
    target,
    offset: optional(point('The position of the camera relative to the target.'), [-60, 15, 0]),
    stiffness: optional(number('How tightly the camera follows.', { min: 0 })),
  }),
  record('A camera that travels through points.', {
    type: choice(MOVEMENT, ['move']),
    ...shotBasics,
    look_at: lookAt,
    keyframes: list(
      'The path.',
      record('One point of the path.', {
        time: number('When the camera reaches this point.', { unit: seconds }),
        pos: point('The position of the point.'),
      }),
      { minLength: 2 },
    ),
    ease: optional(choice('How the camera moves between the points.', ['linear', 'smooth'])),
  }),
]);

const theater = text('The id of a theater.', { uses: 'theater' });
const wholeWorld = text('The global terrain.');

const root = record('A mission: the objects at the start, and the triggers that end it.', {
  name: text('The name that players see.'),
  map: union('The id of the theater or terrain. "world" is the global terrain.', [theater], (value) =>
    value === 'world' ? wholeWorld : theater,
  ),
  layer: text('The name of the weather and lighting layer.'),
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
    heading: integer('The compass direction that the wind blows from.', { min: 0, max: 359, unit: degrees }),
    speed: number('The wind speed.', { min: 0, unit: metresPerSecond }),
  }),
  weather: optional(
    record('The weather.', { preset: optional(choice('The weather at the start.', WEATHER_PRESETS), 'clear') }),
    {},
  ),
  time_scale: optional(number('How fast the time of day passes.', { above: 0 })),
  sides: list('The sides that take part.', side, { minLength: 1 }),
  objects: list('The objects that exist at the start.', object, { minLength: 1 }),
  triggers: list(
    'The triggers. Each fires once, and they run in this order. The list may be empty.',
    record('One trigger.', {
      on: text('The condition: mission_start, timer(seconds) or destroy(object).'),
      do: text('The action, such as mission_success or mission_failure.'),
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
