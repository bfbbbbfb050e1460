import { choice, flag, integer, optional, record } from '@fl/core/schema';
import { between, enforced, negative, nonNegative, numbers, positive, signed, validated } from './fields';

const alphaGrid = (description: string, cell = signed('')) =>
  record(description, {
    alpha: numbers('The angles of attack of the rows, in degrees, in increasing order.', 4),
    mach: numbers('The Mach numbers of the columns, in increasing order.', 2),
    values: numbers('One row for each alpha, with one value for each mach.', 0, cell),
  });

const thrustDeck = (description: string) =>
  record(description, {
    mach: numbers('The Mach numbers of the rows, in increasing order.', 2),
    alt_km: numbers('The altitudes of the columns, in kilometres, in increasing order.', 2),
    values: numbers(
      'The thrust of all engines in kilonewtons: one row for each mach, with one value for each altitude.',
      0,
    ),
  });

const damping = (key: string) =>
  optional(
    record(`Replaces ${key} with a curve over the angle of attack.`, {
      alpha: numbers('Angles of attack in degrees, in increasing order.', 2),
      values: numbers('One value for each alpha.', 0),
    }),
  );

const moments = record('Stability and control derivatives, per radian.', {
  cm_alpha: negative('Pitch from angle of attack. Must be negative, or the aircraft is unstable in pitch.'),
  cm_q: negative('Pitch from pitch rate. Must be negative, so that it damps the motion.'),
  cm_de: signed('Pitch from the elevator.'),
  cl_beta: signed('Roll from sideslip.'),
  cl_p: negative('Roll from roll rate. Must be negative, so that it damps the motion.'),
  cl_da: positive('Roll from the ailerons. Must be positive, or the stick rolls the wrong way.'),
  cn_beta: positive('Yaw from sideslip. Must be positive, so that the nose turns into the wind.'),
  cn_r: negative('Yaw from yaw rate. Must be negative, so that it damps the motion.'),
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
    cd0: positive('The drag coefficient of the clean aircraft at zero lift.'),
    k: nonNegative('The induced drag factor. Must be above 0, or exactly 0 if there is a cd_table.'),
    speedbrake_cd: nonNegative('Drag added by the speedbrake.'),
    gear_cd: nonNegative('Drag added by the landing gear.'),
    speedbrake_cl: optional(signed('Lift added by the speedbrake.')),
  }),
  cd_wave: optional(
    record('Transonic wave drag, added to either form of drag.', {
      mach: numbers('Mach numbers, in increasing order.', 1),
      values: numbers('One drag coefficient for each mach.', 0),
    }),
  ),
  moments,
  limits: record('The limits of the airframe.', {
    alpha_stall_deg: positive(
      'The stall angle of attack. Must be within 2 degrees of the angle at which cl_table peaks.',
      '°',
    ),
    alpha_limit_deg: optional(positive('The highest angle of attack that the flight controls allow.', '°')),
    max_g_structural: positive('The maximum load factor.'),
    min_g_structural: negative('The minimum load factor, written as a negative number.'),
    max_mach: positive('The maximum Mach number.'),
    max_keas: optional(positive('The maximum equivalent airspeed, in knots.')),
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
    record('The effect of full flaps.', {
      dcl: optional(signed('The lift coefficient that the flaps add.')),
      dcd: optional(enforced(nonNegative('The drag coefficient that the flaps add.'))),
      alpha_shift_deg: optional(signed('How far the flaps shift the lift curve.', '°')),
    }),
  ),
});

/** The keys of `[engine]` that a helicopter's turboshaft reads too. */
export const flameoutFields = {
  flameout_alt_km: optional(
    positive('The altitude above which the engine flames out. By default there is no limit.', 'km'),
  ),
  relight_min_mps: optional(between('The minimum airspeed for a relight after a flameout.', 0, 300, 'm/s'), 60),
};

const engine = record('The engines, taken together.', {
  fuel_flow_idle_kg_s: nonNegative('Fuel flow at idle.', 'kg/s'),
  fuel_flow_mil_kg_s: positive('Fuel flow at military power.', 'kg/s'),
  fuel_flow_ab_kg_s: positive('Fuel flow in afterburner. Required even if the engine has no afterburner.', 'kg/s'),
  spool_time_s: nonNegative('How long thrust takes to follow the throttle.', 's'),
  engine_count: optional(integer('The number of engines that can fail separately.', { min: 1, ...validated }), 2),
  engine_yaw_arm_frac: optional(nonNegative('The yaw arm of a dead engine, as a fraction of the wingspan.'), 0.15),
  ab_min_mach: optional(nonNegative('Below this Mach number the afterburner does not light.')),
  ab_max_alt_km: optional(positive('The altitude above which the afterburner goes out.', 'km')),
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
    cd0_delta: signed('Added to cd0.'),
  });

const transit = (part: string) => optional(between(`How long the ${part} takes to travel.`, 0, 600, 's'));
const offByDefault = (description: string, symbol?: string) =>
  optional(enforced(nonNegative(`${description} 0 turns it off.`, symbol)), 0);

/** The tables of an aeroplane, after `[aircraft]` and `[flight_model]`. */
export const fixedWingTables = {
  aero,
  engine,
  articulation: optional(
    record('How long the moving parts take to move.', {
      gear_transit_s: transit('gear'),
      flap_transit_s: transit('flap'),
      speedbrake_transit_s: transit('speedbrake'),
      hook_transit_s: transit('hook'),
      canopy_transit_s: transit('canopy'),
    }),
  ),
  wing_sweep: optional(
    record('Variable-sweep wings.', {
      min_deg: signed('The sweep when spread.', '°'),
      ref_sweep_deg: signed('The sweep that the tables describe.', '°'),
      max_deg: signed('The sweep when fully back.', '°'),
      slew_rate_deg_s: signed('How fast the wings move.', '°/s'),
      schedule: record('The sweep that is chosen for each speed.', {
        mach: numbers('Mach numbers, in increasing order.', 1),
        sweep: numbers('One sweep in degrees for each mach.', 0),
      }),
      spread: sweepState('The aerodynamics when spread.'),
      swept: sweepState('The aerodynamics when fully back.'),
    }),
  ),
  prop: optional(
    record('The effects of a propeller.', {
      rotation: choice('The direction of rotation.', ['cw', 'ccw', 'contra']),
      torque_factor: signed('The strength of the torque.'),
      gyro_factor: signed('The strength of the gyroscopic effect.'),
    }),
  ),
  carrier: optional(
    record('Carrier operations.', {
      approach_m_s: positive('The approach speed.', 'm/s'),
      approach_aoa_deg: signed('The angle of attack on approach.', '°'),
      cat_min_m_s: positive('The minimum speed at the end of the catapult.', 'm/s'),
      hook_length_m: positive('The length of the tail hook.', 'm'),
    }),
  ),
  refueling: optional(
    record('Receiving fuel in flight.', {
      type: choice('The kind of connection.', ['boom', 'drogue']),
      max_rate_kg_s: positive('The maximum rate at which the aircraft receives fuel.', 'kg/s'),
    }),
  ),
  tanker: optional(
    record('Giving fuel in flight.', {
      type: choice('The kind of connection.', ['boom', 'drogue', 'both']),
      stations: optional(integer('How many aircraft can refuel at the same time.'), 1),
      max_rate_kg_s: positive('The maximum rate at which the tanker gives fuel.', 'kg/s'),
      offload_reserve: signed('The fuel that the tanker keeps for itself.'),
    }),
  ),
  drone_limits: optional(
    record("The limits of a drone's autopilot.", {
      max_bank_deg: optional(between('The maximum bank angle. 0 turns it off.', 0, 89, '°'), 0),
      max_g: offByDefault('The maximum load factor.'),
      min_airspeed_mps: offByDefault('Below this speed, the autopilot uses full power.', 'm/s'),
      max_airspeed_mps: offByDefault('Above this speed, the autopilot reduces power.', 'm/s'),
    }),
  ),
};
