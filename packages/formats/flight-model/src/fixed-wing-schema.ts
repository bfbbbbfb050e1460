import { choice, flag, integer, optional, record } from '@fl/core/schema';
import { between, enforced, negative, nonNegative, numbers, positive, signed, validated } from './fields';

const alphaGrid = (description: string, cell = signed('')) =>
  record(description, {
    alpha: numbers('The angles of attack of the rows, in degrees, rising.', 4),
    mach: numbers('The Mach numbers of the columns, rising.', 2),
    values: numbers('One row for each alpha, with one value for each mach.', 0, cell),
  });

const thrustDeck = (description: string) =>
  record(description, {
    mach: numbers('The Mach numbers of the rows, rising.', 2),
    alt_km: numbers('The altitudes of the columns, in kilometres, rising.', 2),
    values: numbers(
      'The thrust of all engines in kilonewtons: one row for each mach, with one value for each altitude.',
      0,
    ),
  });

const damping = (key: string) =>
  optional(
    record(`Replaces ${key} with a curve over the angle of attack.`, {
      alpha: numbers('Angles of attack in degrees, rising.', 2),
      values: numbers('One value for each alpha.', 0),
    }),
  );

const moments = record('Stability and control derivatives, per radian.', {
  cm_alpha: negative('Pitch from angle of attack. Negative, or the nose runs away from any disturbance.'),
  cm_q: negative('Pitch from pitch rate. Negative, so that it damps.'),
  cm_de: signed('Pitch from the elevator.'),
  cl_beta: signed('Roll from sideslip.'),
  cl_p: negative('Roll from roll rate. Negative, so that it damps.'),
  cl_da: positive('Roll from the ailerons. Positive, or the stick rolls the wrong way.'),
  cn_beta: positive('Yaw from sideslip. Positive, so that the nose turns into the wind.'),
  cn_r: negative('Yaw from yaw rate. Negative, so that it damps.'),
  cn_dr: signed('Yaw from the rudder.'),
  cm0: optional(signed('Pitch at zero angle of attack.')),
  cm_speedbrake: optional(signed('Pitch from the speedbrake.')),
  cl_dr: optional(signed('Roll from the rudder.')),
  cn_da: optional(signed('Yaw from the ailerons.')),
  cm_q_table: damping('cm_q'),
  cl_p_table: damping('cl_p'),
  cn_r_table: damping('cn_r'),
});

const aero = record('The aerodynamics.', {
  cl_table: alphaGrid('The lift coefficient.'),
  cd_table: optional(alphaGrid('The drag coefficient. It replaces cd0 + k * CL^2, so k must then be 0.', positive(''))),
  drag_polar: record('Drag as cd0 + k * CL^2, and what the speedbrake and gear add.', {
    cd0: positive('The drag coefficient of the clean aircraft at no lift.'),
    k: nonNegative('The induced drag factor: above 0, or exactly 0 beside a cd_table.'),
    speedbrake_cd: nonNegative('Drag added by the speedbrake.'),
    gear_cd: nonNegative('Drag added by the landing gear.'),
    speedbrake_cl: optional(signed('Lift added by the speedbrake.')),
  }),
  cd_wave: optional(
    record('Transonic wave drag, added to either form of drag.', {
      mach: numbers('Mach numbers, rising.', 1),
      values: numbers('One drag coefficient for each mach.', 0),
    }),
  ),
  moments,
  limits: record('What the airframe survives.', {
    alpha_stall_deg: positive('The angle of attack of the stall, within 2 degrees of where cl_table peaks.', '°'),
    alpha_limit_deg: optional(positive('The angle of attack that the flight controls hold it under.', '°')),
    max_g_structural: positive('The greatest load factor.'),
    min_g_structural: negative('The greatest negative load factor, written with its sign.'),
    max_mach: positive('The greatest Mach number.'),
    max_keas: optional(positive('The greatest equivalent airspeed, in knots.')),
  }),
  controls: record('How far the control surfaces travel.', {
    max_elevator_deg: positive('Elevator travel.', '°'),
    max_elevator_neg_deg: optional(positive('Nose-down elevator travel, written without a sign.', '°')),
    max_aileron_deg: positive('Aileron travel.', '°'),
    max_rudder_deg: positive('Rudder travel.', '°'),
  }),
  tvc: optional(
    record('Thrust vectoring.', {
      min_angle_deg: signed('The lowest nozzle angle.', '°'),
      max_angle_deg: signed('The highest nozzle angle.', '°'),
      slew_rate_deg_s: positive('How fast the nozzle moves.', '°/s'),
    }),
  ),
  flaps: optional(
    record('What full flaps change.', {
      dcl: optional(signed('The lift coefficient that they add.')),
      dcd: optional(enforced(nonNegative('The drag coefficient that they add.'))),
      alpha_shift_deg: optional(signed('How far they shift the lift curve.', '°')),
    }),
  ),
});

/** The keys of `[engine]` that a helicopter's turboshaft reads too. */
export const flameoutFields = {
  flameout_alt_km: optional(positive('Above this the engine flames out. No ceiling by default.', 'km')),
  relight_min_mps: optional(between('The least airspeed for a relight after a flameout.', 0, 300, 'm/s'), 60),
};

const engine = record('The engines, taken together.', {
  fuel_flow_idle_kg_s: nonNegative('Fuel flow at idle.', 'kg/s'),
  fuel_flow_mil_kg_s: positive('Fuel flow at military power.', 'kg/s'),
  fuel_flow_ab_kg_s: positive('Fuel flow in afterburner. It is required even without one.', 'kg/s'),
  spool_time_s: nonNegative('How long thrust takes to follow the throttle.', 's'),
  engine_count: optional(integer('How many engines can fail apart.', { min: 1, ...validated }), 2),
  engine_yaw_arm_frac: optional(nonNegative('The yaw arm of a dead engine, as a fraction of the wingspan.'), 0.15),
  ab_min_mach: optional(nonNegative('Below this Mach number the afterburner does not light.')),
  ab_max_alt_km: optional(positive('Above this the afterburner goes out.', 'km')),
  ...flameoutFields,
  compressor_stall: optional(flag('Whether the engine surges at high power far past the stall.'), false),
  surge_alpha_margin_deg: optional(between('How far past the stall a surge can start.', 0, 45, '°'), 5),
  mil_thrust: thrustDeck('Thrust at military power.'),
  idle_thrust: optional(thrustDeck('Thrust at idle, which ram drag can make negative.')),
  ab_thrust: optional(thrustDeck('Thrust in afterburner. Leave it out for an engine without one.')),
});

const sweepState = (description: string) =>
  record(description, {
    cl_scale: signed('Multiplies the lift.'),
    k_scale: signed('Multiplies the induced drag.'),
    cd0_delta: signed('Is added to cd0.'),
  });

const transit = (part: string) => optional(between(`How long the ${part} takes to travel.`, 0, 600, 's'));
const offByDefault = (description: string, symbol?: string) =>
  optional(enforced(nonNegative(`${description} 0 turns it off.`, symbol)), 0);

/** The tables of an aeroplane, after `[aircraft]` and `[flight_model]`. */
export const fixedWingTables = {
  aero,
  engine,
  articulation: optional(
    record('How fast the moving parts move.', {
      gear_transit_s: transit('gear'),
      flap_transit_s: transit('flap'),
      speedbrake_transit_s: transit('speedbrake'),
      hook_transit_s: transit('hook'),
      canopy_transit_s: transit('canopy'),
    }),
  ),
  wing_sweep: optional(
    record('Wings that sweep.', {
      min_deg: signed('The sweep when spread.', '°'),
      ref_sweep_deg: signed('The sweep that the tables describe.', '°'),
      max_deg: signed('The sweep when fully back.', '°'),
      slew_rate_deg_s: signed('How fast they move.', '°/s'),
      schedule: record('The sweep that is chosen for each speed.', {
        mach: numbers('Mach numbers, rising.', 1),
        sweep: numbers('One sweep in degrees for each mach.', 0),
      }),
      spread: sweepState('The aerodynamics when spread.'),
      swept: sweepState('The aerodynamics when fully back.'),
    }),
  ),
  prop: optional(
    record('The effects of a propeller.', {
      rotation: choice('Which way it turns.', ['cw', 'ccw', 'contra']),
      torque_factor: signed('The strength of its torque.'),
      gyro_factor: signed('The strength of its gyroscopic effect.'),
    }),
  ),
  carrier: optional(
    record('Flying from a deck.', {
      approach_m_s: positive('The approach speed.', 'm/s'),
      approach_aoa_deg: signed('The angle of attack on approach.', '°'),
      cat_min_m_s: positive('The least speed off the catapult.', 'm/s'),
      hook_length_m: positive('The length of the tail hook.', 'm'),
    }),
  ),
  refueling: optional(
    record('Taking fuel in flight.', {
      type: choice('How it connects.', ['boom', 'drogue']),
      max_rate_kg_s: positive('How fast it takes fuel.', 'kg/s'),
    }),
  ),
  tanker: optional(
    record('Giving fuel in flight.', {
      type: choice('How it connects.', ['boom', 'drogue', 'both']),
      stations: optional(integer('How many aircraft it serves at once.'), 1),
      max_rate_kg_s: positive('How fast it gives fuel.', 'kg/s'),
      offload_reserve: signed('The fuel that it keeps for itself.'),
    }),
  ),
  drone_limits: optional(
    record("What a drone's autopilot will command.", {
      max_bank_deg: optional(between('The greatest bank. 0 turns it off.', 0, 89, '°'), 0),
      max_g: offByDefault('The greatest load factor.'),
      min_airspeed_mps: offByDefault('Below this it goes to full power.', 'm/s'),
      max_airspeed_mps: offByDefault('Above this it sheds power.', 'm/s'),
    }),
  ),
};
