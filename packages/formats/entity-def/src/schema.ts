import {
  choice,
  defineSchema,
  type Filled,
  flag,
  type Infer,
  ignored,
  integer,
  list,
  number,
  optional,
  record,
  text,
  type Unit,
  vector,
} from '@fl/core/schema';
import { assetName, defId, defReference, type SiKeys, tomlRules, UNCHECKED, units } from '@fl/fighters-common/internal';

const { metres, metresPerSecond, degrees } = units;

const fraction = (description: string) => number(description, { min: 0, max: 1 });
const amount = (description: string, unit?: Unit) => number(description, { min: 0, unit, outOfRange: UNCHECKED });
const anId = (kind: 'sensor' | 'weapon') => text(`A ${kind} id.`, { uses: kind, minLength: 1 });
const signature = (sensor: string) =>
  optional(number(`How strongly it shows to ${sensor}, where a typical fighter is 1.`, { above: 0, max: 100 }), 1);
const decoys = (what: string) =>
  optional(
    integer(`How many ${what} it carries.`, {
      min: 0,
      max: 65535,
      outOfRange: { severity: 'warning', outcome: 'The game clamps it.' },
    }),
    0,
  );
const slots = (description: string) => optional(list(description, integer('A hardpoint slot.', { min: 0 })), []);

const damageLevel = (level: string) =>
  record(`What happens at ${level} damage.`, {
    hp_fraction: number('The share of its hit points at which this level starts.', { above: 0, max: 1 }),
    visual_effect: optional(text('The effect shown, such as smoke.'), ''),
    thrust_factor: optional(amount('The share of thrust that is left.'), 1),
    control_factor: optional(amount('The share of control authority that is left.'), 1),
    avionics_failure: optional(flag('Whether its sensors fail.'), false),
  });

const subsystem = (whenLost: string) =>
  optional(
    record(`When this is lost, ${whenLost}.`, {
      hp: optional(amount('Its own hit points, apart from max_hp; 0 leaves the part out.'), 0),
      weight: optional(amount('How likely a hit is to land here, relative to the others.'), 1),
    }),
  );

const entity = record('What the entity is, and the assets that it uses.', {
  id: defId('entity'),
  name: text('The name that players see.'),
  category: choice('The kind of thing.', [
    'air_vehicle',
    'ground_vehicle',
    'naval_vehicle',
    'projectile',
    'effect',
    'player',
    'structure',
  ]),
  max_hp: amount('Its hit points when undamaged.'),
  mesh: optional(assetName('mesh', 'Its mesh, below aircraft/ whatever the category.'), ''),
  mesh_variant: optional(text("Which of the mesh's tagged variants to show."), ''),
  cockpit: optional(assetName('mesh', 'The mesh of its cockpit.'), ''),
  manual: optional(assetName('manual', 'The text of its manual, below manual/.'), ''),
  flight_model: optional(
    assetName('flight-model', 'Its flight model, below aircraft/; empty for the placeholder.'),
    '',
  ),
  ai_script: optional(
    assetName('script', 'The Lua script that flies it unless a mission says otherwise, below ai/.'),
    '',
  ),
  sensors: optional(list('The sensors that it carries. With none, it has the built-in eyeball.', anId('sensor')), []),
  collision_radius_m: optional(
    amount('The radius it collides within; 0 is 8 m in the air and 15 m on the surface.', metres),
    0,
  ),
  projectile_kind: optional(
    choice("A projectile's placeholder shape; missile by default.", ['missile', 'bomb', 'rocket'], {
      aliases: { '': 'missile' },
    }),
  ),
  chaff_count: decoys('bundles of chaff'),
  flare_count: decoys('flares'),
  accepts_landings: optional(flag('Whether aircraft can land on its deck.'), false),
});

const hardpoint = record('A weapon station.', {
  slot: integer('Its number, unique in this entity.', { min: 0 }),
  allowed: list('The stores that it takes.', anId('weapon'), { minLength: 1 }),
  default: defReference('weapon', 'The store that it starts with, one of allowed; "" for none.'),
  type: ignored('What a station carries follows from its allowed list.'),
});

const seat = record('A crew seat.', {
  role: text('The name that players see, such as pilot.', { minLength: 1 }),
  capabilities: list(
    'What this seat controls.',
    choice('A control channel.', ['fly', 'fire', 'radar', 'countermeasures', 'command']),
    { minLength: 1 },
  ),
  stations: slots('The hardpoints that it fires directly.'),
  turret: optional(text('The turret that it aims, and whose stations it fires.', { uses: 'turret', local: true })),
  seat_pos: optional(vector('Its eye point in the body frame.', 3, { unit: metres })),
  bot: optional(text("Who fills it: a behaviour, builtin:name or lua:script. Empty is the engine's choice."), ''),
  empty: optional(flag('Whether it starts unoccupied. Not together with bot.'), false),
  skill: optional(fraction("Its bot's skill.")),
  damage_hp: optional(number('Its own hit points; 0 if it cannot be knocked out.', { min: 0 }), 0),
  hit_weight: optional(number('How likely a hit is to land here, relative to the subsystems.', { above: 0 }), 1),
});

const turret = record('A mount that aims apart from the nose.', {
  id: text('The name that a seat aims it by, unique in this entity.', { defines: 'turret', local: true, minLength: 1 }),
  mount_pos: optional(vector('Its origin in the body frame.', 3, { unit: metres }), [0, 0, 0]),
  mount_orient: optional(vector('Its attitude at rest, as the quaternion x, y, z, w.', 4), [0, 0, 0, 1]),
  az_min_deg: optional(number('The lower limit of its traverse.', { unit: degrees }), -180),
  az_max_deg: optional(number('The upper limit of its traverse.', { unit: degrees }), 180),
  el_min_deg: optional(number('The lower limit of its elevation.', { unit: degrees }), -5),
  el_max_deg: optional(number('The upper limit of its elevation.', { unit: degrees }), 85),
  slew_rate_deg_s: optional(number('How many degrees it turns in a second.', { above: 0 }), 60),
  stations: slots('The hardpoints that are mounted on it.'),
});

const deck = record("A flight deck, in the ship's frame: x forward, from the waterline.", {
  length_m: number('Its length along the keel.', { above: 0, unit: metres }),
  width_m: number('Its width.', { above: 0, unit: metres }),
  height_m: number('Its height above the waterline.', { min: 0, unit: metres }),
  cat_start_x_m: optional(number('Where the catapult stroke starts.', { unit: metres })),
  cat_stroke_m: optional(number('The length of the catapult stroke.', { above: 0, unit: metres })),
  cat_end_speed_mps: optional(number('The speed that the catapult gives.', { above: 0, unit: metresPerSecond })),
  wire_x_m: optional(number('The middle of the arresting wires.', { unit: metres })),
  wire_zone_m: optional(number('The length over which a wire can be caught.', { above: 0, unit: metres })),
  max_trap_speed_mps: optional(
    number('The fastest touchdown that catches a wire.', { above: 0, unit: metresPerSecond }),
  ),
});

const root = record('An aircraft, vehicle, ship, structure or projectile.', {
  entity,
  signatures: optional(
    record(
      'How it looks to sensors.',
      {
        rcs: signature('radar'),
        ir: signature('infrared sensors'),
        visual: signature('the eye'),
        laser: signature('lasers'),
      },
      { closed: true },
    ),
    {},
  ),
  ai: optional(
    record(
      'How good its crew is.',
      {
        skill: optional(fraction('Higher notices targets sooner.'), 0.5),
        reaction: optional(fraction('Higher is slower to act on them.'), 0.5),
      },
      { closed: true },
    ),
    {},
  ),
  damage: optional(
    record('How damage tells on it. All three levels are required.', {
      light: damageLevel('light'),
      heavy: damageLevel('heavy'),
      critical: damageLevel('critical'),
      subsystems: optional(
        record('Parts that can be lost one by one.', {
          engine: subsystem('a single-engined aircraft has no thrust'),
          engine_left: subsystem('thrust halves and it yaws left'),
          engine_right: subsystem('thrust halves and it yaws right'),
          controls: subsystem('it loses control authority'),
          avionics: subsystem('only the eyeball is left'),
          hydraulics: subsystem('it loses control authority'),
          fuel: subsystem('its tanks leak'),
        }),
      ),
    }),
  ),
  classic: optional(
    record('Assets for classic mode.', {
      damage_mesh: optional(assetName('mesh', 'The mesh shown when it is damaged.'), ''),
    }),
  ),
  hardpoints: optional(list('Its weapon stations.', hardpoint), []),
  turrets: optional(list('Its turrets.', turret), []),
  crew: optional(list('Its seats. With none, it has one pilot who controls everything.', seat), []),
  deck: optional(deck),
});

/** An entity file as it is written. */
export type Entity = Infer<typeof root>;

/** What `resolve` gives for an entity without errors: each key that is required or has a default is there. */
export type FilledEntity = SiKeys<Filled<typeof root>>;

export const schema = defineSchema(
  root,
  tomlRules('The game does not load this entity.', {
    mistyped: 'The game rejects the entity or passes over the value.',
  }),
);
