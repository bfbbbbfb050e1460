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
  optional(number(`How visible the entity is to ${sensor}. A typical fighter is 1.`, { above: 0, max: 100 }), 1);
const decoys = (what: string) =>
  optional(
    integer(`The number of ${what} that the entity carries.`, {
      min: 0,
      max: 65535,
      outOfRange: { severity: 'warning', outcome: 'The game uses the nearest value in range.' },
    }),
    0,
  );
const slots = (description: string) => optional(list(description, integer('A hardpoint slot.', { min: 0 })), []);

const damageLevel = (level: string) =>
  record(`What happens at ${level} damage.`, {
    hp_fraction: number('The fraction of hit points left when this level starts.', { above: 0, max: 1 }),
    visual_effect: optional(text('The effect shown, such as smoke.'), ''),
    thrust_factor: optional(amount('The fraction of thrust that remains.'), 1),
    control_factor: optional(amount('The fraction of control authority that remains.'), 1),
    avionics_failure: optional(flag('Whether the sensors fail.'), false),
  });

const subsystem = (whenLost: string) =>
  optional(
    record(`When this part is destroyed, ${whenLost}.`, {
      hp: optional(
        amount('The hit points of this part, separate from max_hp. 0 means that the part is not simulated.'),
        0,
      ),
      weight: optional(amount('How likely a hit is to land on this part, relative to the other parts.'), 1),
    }),
  );

const entity = record('The id, name and category of the entity, and the assets that it uses.', {
  id: defId('entity'),
  name: text('The name that players see.'),
  category: choice('The kind of entity.', [
    'air_vehicle',
    'ground_vehicle',
    'naval_vehicle',
    'projectile',
    'effect',
    'player',
    'structure',
  ]),
  max_hp: amount('The hit points when undamaged.'),
  mesh: optional(assetName('mesh', 'The mesh. Meshes are in aircraft/ for every category.'), ''),
  mesh_variant: optional(text("Which of the mesh's tagged variants to show."), ''),
  cockpit: optional(assetName('mesh', 'The mesh of the cockpit.'), ''),
  manual: optional(assetName('manual', 'The text of the manual, in manual/.'), ''),
  flight_model: optional(
    assetName('flight-model', 'The flight model, in aircraft/. Leave it empty for the placeholder.'),
    '',
  ),
  ai_script: optional(
    assetName('script', 'The Lua script in ai/ that controls the entity, unless a mission sets another AI.'),
    '',
  ),
  sensors: optional(
    list('The sensors that the entity carries. Without any, it has the built-in eyeball.', anId('sensor')),
    [],
  ),
  collision_radius_m: optional(
    amount('The collision radius. 0 means 8 m for aircraft and 15 m on the surface.', metres),
    0,
  ),
  projectile_kind: optional(
    choice("A projectile's placeholder shape; missile by default.", ['missile', 'bomb', 'rocket'], {
      aliases: { '': 'missile' },
    }),
  ),
  chaff_count: decoys('bundles of chaff'),
  flare_count: decoys('flares'),
  accepts_landings: optional(flag('Whether aircraft can land on the deck.'), false),
});

const hardpoint = record('A weapon station.', {
  slot: integer('The slot number. It must be unique in this entity.', { min: 0 }),
  allowed: list('The stores that this station can carry.', anId('weapon'), { minLength: 1 }),
  default: defReference('weapon', 'The store that the station starts with. Use an id from allowed, or "" for none.'),
  type: ignored('The allowed list decides what a station can carry.'),
});

const seat = record('A crew seat.', {
  role: text('The name that players see, such as pilot.', { minLength: 1 }),
  capabilities: list(
    'What this seat controls.',
    choice('A control channel.', ['fly', 'fire', 'radar', 'countermeasures', 'command']),
    { minLength: 1 },
  ),
  stations: slots('The hardpoints that this seat fires directly.'),
  turret: optional(
    text("The turret that this seat aims. The seat also fires the turret's stations.", { uses: 'turret', local: true }),
  ),
  seat_pos: optional(vector('The eye point in the body frame.', 3, { unit: metres })),
  bot: optional(
    text('The bot in this seat: a behaviour, builtin:name or lua:script. If it is empty, the engine chooses.'),
    '',
  ),
  empty: optional(flag('Whether the seat starts unoccupied. Cannot be used together with bot.'), false),
  skill: optional(fraction('The skill of the bot, from 0 to 1.')),
  damage_hp: optional(number('The hit points of this seat. 0 means that it cannot be knocked out.', { min: 0 }), 0),
  hit_weight: optional(number('How likely a hit is to land here, relative to the subsystems.', { above: 0 }), 1),
});

const turret = record('A weapon mount that aims independently of the nose.', {
  id: text('The id that a seat uses to refer to this turret. It must be unique in this entity.', {
    defines: 'turret',
    local: true,
    minLength: 1,
  }),
  mount_pos: optional(vector('The origin in the body frame.', 3, { unit: metres }), [0, 0, 0]),
  mount_orient: optional(vector('The orientation at rest, as the quaternion x, y, z, w.', 4), [0, 0, 0, 1]),
  az_min_deg: optional(number('The minimum azimuth.', { unit: degrees }), -180),
  az_max_deg: optional(number('The maximum azimuth.', { unit: degrees }), 180),
  el_min_deg: optional(number('The minimum elevation.', { unit: degrees }), -5),
  el_max_deg: optional(number('The maximum elevation.', { unit: degrees }), 85),
  slew_rate_deg_s: optional(number('How fast the turret turns, in degrees per second.', { above: 0 }), 60),
  stations: slots('The hardpoints that are mounted on the turret.'),
});

const deck = record("A flight deck, in the ship's frame: x forward, from the waterline.", {
  length_m: number('The length along the keel.', { above: 0, unit: metres }),
  width_m: number('The width.', { above: 0, unit: metres }),
  height_m: number('The height above the waterline.', { min: 0, unit: metres }),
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
      'How visible the entity is to each kind of sensor.',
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
      'The skill of the AI crew.',
      {
        skill: optional(fraction('With a higher value, the crew notices targets sooner.'), 0.5),
        reaction: optional(fraction('With a higher value, the crew reacts to targets more slowly.'), 0.5),
      },
      { closed: true },
    ),
    {},
  ),
  damage: optional(
    record('How damage affects the entity. All three levels are required.', {
      light: damageLevel('light'),
      heavy: damageLevel('heavy'),
      critical: damageLevel('critical'),
      subsystems: optional(
        record('Parts that can be destroyed separately.', {
          engine: subsystem('a single-engined aircraft has no thrust'),
          engine_left: subsystem('thrust is halved and the aircraft yaws left'),
          engine_right: subsystem('thrust is halved and the aircraft yaws right'),
          controls: subsystem('the aircraft loses control authority'),
          avionics: subsystem('only the eyeball sensor still works'),
          hydraulics: subsystem('the aircraft loses control authority'),
          fuel: subsystem('the fuel tanks leak'),
        }),
      ),
    }),
  ),
  classic: optional(
    record('Assets for classic mode.', {
      damage_mesh: optional(assetName('mesh', 'The mesh that is shown when the entity is damaged.'), ''),
    }),
  ),
  hardpoints: optional(list('The weapon stations.', hardpoint), []),
  turrets: optional(list('The turrets.', turret), []),
  crew: optional(list('The crew seats. Without any, one pilot controls everything.', seat), []),
  deck: optional(deck),
});

/** An entity file as it is written. */
export type Entity = Infer<typeof root>;

/** The result of `resolve` for an entity without errors. Every required key and every key with a default is present. */
export type FilledEntity = SiKeys<Filled<typeof root>>;

export const schema = defineSchema(
  root,
  tomlRules('The game does not load this entity.', {
    mistyped: 'The game rejects the entity or ignores the value.',
  }),
);
