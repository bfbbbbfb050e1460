import { type Explanation, Sample } from '@fl/core/format';

const HAWK = `[entity]
id           = "demo:hawk"
name         = "Hawk"
category     = "air_vehicle"
max_hp       = 100.0
mesh         = "hawk"
flight_model = "hawk"
sensors      = ["builtin:eyeball"]
`;

const hawkWith = (tables: string): Sample => new Sample({ 'entities/hawk.toml': HAWK + tables });

const STATIONS = `
[[hardpoints]]
slot    = 0
allowed = ["builtin:cannon"]
default = "builtin:cannon"

[[hardpoints]]
slot    = 1
allowed = ["builtin:bomb"]
default = ""
`;

const hawk = hawkWith('');
const armed = hawkWith(STATIONS);
const damageable = hawkWith(`
[damage]
light    = { hp_fraction = 0.7 }
heavy    = { hp_fraction = 0.4 }
critical = { hp_fraction = 0.1 }

[damage.subsystems]
engine_left  = { hp = 40.0 }
engine_right = { hp = 40.0 }
`);
const crewed = hawkWith(`${STATIONS}
[[turrets]]
id         = "tail"
el_min_deg = -10.0
el_max_deg = 60.0
stations   = [0]

[[crew]]
role         = "pilot"
capabilities = ["fly", "fire"]
stations     = [1]

[[crew]]
role         = "gunner"
capabilities = ["fire"]
turret       = "tail"
bot          = "gunner"
`);
const carrier = hawkWith(`accepts_landings = true

[deck]
length_m = 300.0
width_m  = 70.0
height_m = 18.0
`).replacing('air_vehicle', 'naval_vehicle');

/** The diagnostics of entity files. */
export const codes = {
  'entity/closed-deck': {
    severity: 'error',
    meaning: 'The entity has a [deck] but does not accept landings. The game rejects it.',
    example: carrier.brokenBy('accepts_landings = true\n', ''),
  },
  'entity/damage-order': {
    severity: 'warning',
    meaning:
      'A worse damage level has an hp_fraction at least as high as a milder level. The game does not check this, and one of the levels is never seen.',
    example: damageable.brokenBy('0.4', '0.8'),
  },
  'entity/default-not-allowed': {
    severity: 'error',
    meaning:
      "A hardpoint's default store is not in its allowed list. The ids are case-sensitive. The game rejects the entity.",
    example: armed.brokenBy('default = ""', 'default = "builtin:rocket"'),
  },
  'entity/duplicate-sensor': {
    severity: 'error',
    meaning:
      'A sensor is listed twice, so the game rejects the entity. If the two ids differ in letter case, the game loads the entity and this is only a warning.',
    example: hawk.brokenBy('"builtin:eyeball"', '"builtin:eyeball", "builtin:eyeball"'),
  },
  'entity/duplicate-slot': {
    severity: 'error',
    meaning: 'Two hardpoints have the same slot number. The game rejects the entity.',
    example: armed.brokenBy('slot    = 1', 'slot    = 0'),
  },
  'entity/duplicate-turret': {
    severity: 'error',
    meaning: 'Two turrets have the same id, so a seat cannot refer to just one of them. The game rejects the entity.',
    example: crewed.replacing('[[crew]]', '[[turrets]]\nid = "chin"\n\n[[crew]]').brokenBy('"chin"', '"tail"'),
  },
  'entity/empty-seat-with-bot': {
    severity: 'error',
    meaning: 'A seat cannot both start empty and have a bot in it. The game rejects the entity.',
    example: crewed.brokenBy('bot   ', 'empty        = true\nbot   '),
  },
  'entity/mixed-engines': {
    severity: 'warning',
    meaning:
      'The damage subsystems include both engine (a single engine) and engine_left or engine_right (twin engines). An aircraft should use only one of the two forms.',
    example: damageable.brokenBy('engine_right', 'engine      '),
  },
  'entity/no-flight-model': {
    severity: 'warning',
    meaning: 'An air vehicle has no flight model, so the game silently uses the built-in placeholder.',
    example: hawk.brokenBy('flight_model = "hawk"\n', ''),
  },
  'entity/no-mesh': {
    severity: 'warning',
    meaning: 'A vehicle or structure has no mesh, so the game draws a placeholder.',
    example: hawk.brokenBy('mesh         = "hawk"\n', ''),
  },
  'entity/no-pilot': {
    severity: 'error',
    meaning: 'The entity has [[crew]], and none of the seats has the fly capability. The game rejects it.',
    example: crewed.brokenBy('"fly", ', ''),
  },
  'entity/not-a-projectile': {
    severity: 'error',
    meaning: 'projectile_kind is set on an entity that is not a projectile. The game rejects the entity.',
    example: hawk.brokenBy('max_hp', 'projectile_kind = "bomb"\nmax_hp'),
  },
  'entity/nothing-to-fire': {
    severity: 'error',
    meaning:
      'A seat has the fire capability, and neither it nor its turret has a station. The game rejects the entity.',
    example: crewed.brokenBy('stations     = [1]\n', ''),
  },
  'entity/repeated-station': {
    severity: 'error',
    meaning: "A slot appears twice among a seat's stations and those of its turret. The game rejects the entity.",
    example: crewed.brokenBy('stations     = [1]', 'stations     = [1, 1]'),
  },
  'entity/seat-cannot-fire': {
    severity: 'error',
    meaning: 'A seat has stations or a turret, but does not have the fire capability. The game rejects the entity.',
    example: crewed.brokenBy('["fire"]', '["radar"]'),
  },
  'entity/shared-control': {
    severity: 'error',
    meaning:
      'Two seats control the same thing. Flying, radar, countermeasures, command, each turret and each hardpoint can belong to only one seat. The game rejects the entity.',
    example: crewed.brokenBy('stations     = [1]', 'stations     = [0, 1]'),
  },
  'entity/turret-limits': {
    severity: 'error',
    meaning:
      "A turret's minimum azimuth or elevation is greater than its maximum. The game rejects the entity if it has crew seats.",
    example: crewed.brokenBy('-10.0', '70.0'),
  },
  'entity/unknown-station': {
    severity: 'error',
    meaning: 'A seat or turret names a slot that no hardpoint has. The game rejects the entity.',
    example: crewed.brokenBy('stations     = [1]', 'stations     = [2]'),
  },
  'entity/unknown-turret': {
    severity: 'error',
    meaning: 'A seat aims a turret that the entity does not have. The game rejects the entity.',
    example: crewed.brokenBy('turret       = "tail"', 'turret       = "tial"'),
  },
  'entity/variant-without-mesh': {
    severity: 'error',
    meaning: "The entity has a mesh_variant and no mesh. The game's validator rejects it.",
    example: hawkWith('mesh_variant = "trainer"\n')
      .replacing('air_vehicle', 'player')
      .brokenBy('mesh         = "hawk"\n', ''),
  },
} satisfies Record<string, Explanation>;

/** The code of one of these diagnostics. */
export type Code = keyof typeof codes;
