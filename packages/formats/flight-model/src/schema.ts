import { type Value, valueAt } from '@fl/core';
import { isRecord, nearest } from '@fl/core/format';
import {
  choice,
  defineSchema,
  type Field,
  type Filled,
  flag,
  type Infer,
  ignored,
  integer,
  number,
  optional,
  record,
  text,
  union,
} from '@fl/core/schema';
import { tomlRules } from '@fl/fighters-common/internal';
import { advised, enforced, nonNegative, positive, REJECTION, signed, validated } from './fields';
import { fixedWingTables, flameoutFields } from './fixed-wing-schema';

const FIXED_WING_TYPES = [
  'fighter',
  'interceptor',
  'attacker',
  'trainer',
  'recon',
  'bomber',
  'transport',
  'tanker',
  'awacs',
  'ew',
  'maritime_patrol',
] as const;
const OTHER_CLASSES = ['ballistic', 'multirotor', 'helicopter', 'vessel'] as const;

/** The kinds of vehicle, each with its own tables. */
export type VehicleClass = 'fixed-wing' | (typeof OTHER_CLASSES)[number];

const engineType = choice('The kind of engine.', ['turbojet', 'turbofan', 'turboprop', 'piston']);

function aircraft<const Type extends string, EngineType extends Field>(
  types: readonly Type[],
  engine_type: EngineType,
) {
  const setByEntity = ignored('The game uses the key of the same name in the entity file instead.');
  return record('The name and type of the vehicle.', {
    name: text('The display name.'),
    type: choice(
      `The role of an aeroplane, or one of ${OTHER_CLASSES.join(', ')}. Those classes use different tables.`,
      types,
    ),
    engine_type,
    has_fbw: optional(flag('Whether fly-by-wire keeps the aircraft within its limits, even with assists off.'), false),
    cruise_alt_m: optional(signed('The altitude that the AI cruises at.', 'm'), 10_000),
    mesh: setByEntity,
    cockpit: setByEntity,
  });
}

const wing = {
  wing_area_m2: positive('The wing area, or the reference area for drag.', 'm2'),
  wingspan_m: positive('The wingspan.', 'm'),
  mac_m: positive('The mean aerodynamic chord.', 'm'),
};
const noWing = {
  wing_area_m2: optional(advised(wing.wing_area_m2)),
  wingspan_m: optional(advised(wing.wingspan_m)),
  mac_m: optional(advised(wing.mac_m)),
};

function body<const Wing extends Record<string, Field>>(geometry: Wing) {
  return record('The mass and size.', {
    mass_kg: positive('The mass without fuel.', 'kg'),
    ...geometry,
    fuel_kg: nonNegative('The maximum mass of fuel, propellant or battery.', 'kg'),
    ixx_kg_m2: positive('The moment of inertia in roll.', 'kg m2'),
    iyy_kg_m2: positive('The moment of inertia in pitch.', 'kg m2'),
    izz_kg_m2: positive('The moment of inertia in yaw.', 'kg m2'),
    ixz_kg_m2: optional(signed('The product of inertia that couples roll and yaw.', 'kg m2')),
    engine_ang_momentum: optional(signed("The angular momentum of the engine's spinning parts.", 'kg m2/s')),
  });
}

const reserved = ['hardpoints'];

const fixedWing = record(
  'An aeroplane.',
  { aircraft: aircraft(FIXED_WING_TYPES, engineType), flight_model: body(wing), ...fixedWingTables },
  { reserved },
);

const ballistic = record(
  'A missile that boosts and then coasts.',
  {
    aircraft: aircraft(['ballistic'], optional(engineType)),
    flight_model: body(wing),
    engine: record('The motor.', {
      boost: record('The burn, which ignores the throttle.', {
        thrust_n: enforced(positive('The thrust while propellant remains.', 'N')),
        burn_time_s: enforced(positive('How long the propellant lasts.', 's')),
      }),
    }),
    aero: optional(
      record('The aerodynamics.', {
        drag_polar: optional(
          record('The drag.', { cd0: optional(advised(nonNegative('The drag coefficient.')), 0.2) }),
          {},
        ),
      }),
      {},
    ),
  },
  { reserved },
);

const multirotor = record(
  'A drone with three or more rotors.',
  {
    aircraft: aircraft(['multirotor'], optional(engineType)),
    flight_model: body(noWing),
    multirotor: record('The rotors and frame.', {
      rotor_count: integer('The number of rotors.', { min: 3, max: 16 }),
      rotor_thrust_max_n: enforced(positive('The maximum thrust of one rotor at sea level.', 'N')),
      rotor_arm_m: enforced(positive('The distance from the centre of gravity to a rotor.', 'm')),
      yaw_torque_nm: enforced(positive('The yaw moment at full pedal.', 'N m')),
      frame_cd: optional(advised(nonNegative('The drag coefficient of the frame.')), 1),
      frame_area_m2: optional(advised(nonNegative('The area that frame_cd refers to.', 'm2')), 0.1),
      attitude_authority: optional(
        advised(nonNegative("The share of a rotor's thrust that pitch and roll may use.")),
        0.3,
      ),
      rate_damping_s: optional(
        advised(nonNegative('Rate feedback: full stick gives about 1 / this in rad/s.', 's')),
        1,
      ),
      flight_time_min: optional(enforced(positive('How long fuel_kg lasts.', 'min')), 20),
      motor_response_s: optional(advised(nonNegative('How long the motors take to follow the throttle.', 's')), 0.2),
    }),
  },
  { reserved },
);

const helicopter = record(
  'A helicopter with one main rotor.',
  {
    aircraft: aircraft(['helicopter'], optional(engineType)),
    flight_model: body(noWing),
    helicopter: record('The rotor disc and frame.', {
      main_rotor_radius_m: enforced(positive('The radius of the disc.', 'm')),
      main_rotor_max_thrust_n: enforced(positive('The thrust at full collective at sea level.', 'N')),
      yaw_moment_max_nm: enforced(positive("The tail rotor's moment at full pedal.", 'N m')),
      cyclic_moment_nm: enforced(positive('The pitch or roll moment at full cyclic.', 'N m')),
      rate_damping_s: optional(advised(nonNegative('Rate feedback from the rotor.', 's'))),
      flapback_nm_per_mps: optional(signed('The nose-up moment for each m/s of forward speed.')),
      torque_factor: optional(signed('The torque that the pedals must counter. 0 means that it is trimmed out.')),
      frame_cd: optional(advised(nonNegative('The drag coefficient of the frame.'))),
      frame_area_m2: optional(advised(nonNegative('The area that frame_cd refers to.', 'm2'))),
      ground_effect_frac: optional(
        advised(nonNegative('The extra thrust near the ground. It falls to 0 at a height of one rotor diameter.')),
      ),
      translational_lift_frac: optional(advised(nonNegative('The extra thrust in forward flight.'))),
      translational_lift_mps: optional(
        advised(nonNegative('The speed at which the full extra thrust is reached.', 'm/s')),
      ),
      autorotation_cd: optional(advised(nonNegative('The drag coefficient of the unpowered disc.'))),
    }),
    engine: record('The turboshaft.', {
      fuel_flow_idle_kg_s: advised(nonNegative('Fuel flow at idle.', 'kg/s')),
      fuel_flow_mil_kg_s: advised(nonNegative('Fuel flow at full power.', 'kg/s')),
      spool_time_s: optional(advised(nonNegative('How long power takes to follow the collective.', 's')), 1),
      flameout_alt_km: advised(flameoutFields.flameout_alt_km),
      relight_min_mps: advised(flameoutFields.relight_min_mps),
    }),
  },
  { reserved },
);

const vessel = record(
  'A ship.',
  {
    aircraft: aircraft(['vessel'], optional(engineType)),
    flight_model: body(noWing),
    vessel: record('The propulsion and rudder.', {
      max_thrust_n: enforced(positive('The thrust at full ahead.', 'N')),
      max_speed_mps: enforced(positive('The top speed, at which drag equals that thrust.', 'm/s')),
      turn_rate_deg_s: optional(
        number('The steady turn at full rudder.', { above: 0, max: 10, ...validated, unit: { symbol: '°/s' } }),
        1.5,
      ),
      steerage_mps: optional(advised(nonNegative('Below this speed the rudder does nothing.', 'm/s')), 2),
    }),
    engine: optional(
      record('The fuel use. Without this table, the ship never runs out of fuel.', {
        fuel_flow_idle_kg_s: optional(advised(nonNegative('Fuel flow at idle.', 'kg/s'))),
        fuel_flow_mil_kg_s: optional(advised(nonNegative('Fuel flow at full ahead.', 'kg/s'))),
        spool_time_s: optional(advised(nonNegative('How long thrust takes to follow the throttle.', 's'))),
      }),
    ),
  },
  { reserved },
);

export const VARIANTS = { 'fixed-wing': fixedWing, ballistic, multirotor, helicopter, vessel };

/**
 * The vehicle class that a file is validated as. If `type` is invalid, the tables decide, so that only the typo is
 * reported.
 */
export function classOf(value: unknown): VehicleClass {
  const type = valueAt(value, ['aircraft', 'type']);
  if (FIXED_WING_TYPES.some((known) => known === type)) return 'fixed-wing';
  const named = typeof type === 'string' ? nearest(type, OTHER_CLASSES) : undefined;
  const hasTableOf = (name: string) => isRecord(valueAt(value, name === 'ballistic' ? ['engine', 'boost'] : [name]));
  return (
    OTHER_CLASSES.find((name) => name === type) ??
    OTHER_CLASSES.find((name) => name === named || hasTableOf(name)) ??
    'fixed-wing'
  );
}

const root = union(
  'How a vehicle moves. aircraft.type decides which tables it has.',
  [fixedWing, ballistic, multirotor, helicopter, vessel],
  (value: Value) => VARIANTS[classOf(value)],
);

/** The flight model of an aeroplane. */
export type FixedWing = Infer<typeof fixedWing>;
/** The flight model of a ballistic missile. */
export type Ballistic = Infer<typeof ballistic>;
/** The flight model of a multirotor. */
export type Multirotor = Infer<typeof multirotor>;
/** The flight model of a helicopter. */
export type Helicopter = Infer<typeof helicopter>;
/** The flight model of a ship. */
export type Vessel = Infer<typeof vessel>;
/** The value of a flight model file. */
export type FlightModel = FixedWing | Ballistic | Multirotor | Helicopter | Vessel;
/** The result of `resolve` for a flight model without errors. Every required key and every key with a default is present. */
export type FilledFlightModel = Filled<typeof root>;

export const schema = defineSchema<FlightModel>(root, tomlRules(REJECTION));
