import { type Draw, type Fillers, fill } from '@fl/testing';
import { schema as expectationsSchema, type FlightExpectations } from './expectations';
import { type FixedWing, type FlightModel, VARIANTS } from './schema';

/** What a figure of a flight model usually is, by the end of its path. The schema alone allows absurd ones. */
const USUAL: Readonly<Record<string, readonly [least: number, most: number]>> = {
  cruise_alt_m: [3000, 12_000],
  ixx_kg_m2: [5000, 20_000],
  iyy_kg_m2: [40_000, 90_000],
  izz_kg_m2: [50_000, 100_000],
  ixz_kg_m2: [-2000, 2000],
  mac_m: [2, 5],
  cd0: [0.015, 0.04],
  speedbrake_cd: [0.02, 0.08],
  gear_cd: [0.01, 0.05],
  speedbrake_cl: [-0.1, 0],
  cm_alpha: [-1, -0.2],
  cm_q: [-12, -3],
  cm_de: [-1.2, -0.4],
  cl_beta: [-0.15, -0.02],
  cl_p: [-0.6, -0.2],
  cl_da: [0.03, 0.15],
  cn_beta: [0.05, 0.3],
  cn_r: [-0.5, -0.1],
  cn_dr: [-0.15, -0.03],
  cm0: [-0.02, 0.02],
  cm_speedbrake: [-0.02, 0.02],
  cl_dr: [-0.02, 0.02],
  cn_da: [-0.02, 0.02],
  alpha_limit_deg: [10, 14],
  max_g_structural: [7, 9],
  min_g_structural: [-4, -2],
  max_mach: [0.9, 2.2],
  max_keas: [450, 850],
  max_elevator_deg: [20, 30],
  max_elevator_neg_deg: [10, 20],
  max_aileron_deg: [15, 30],
  max_rudder_deg: [15, 30],
  min_angle_deg: [-20, -5],
  max_angle_deg: [5, 20],
  dcl: [0.1, 0.8],
  dcd: [0.01, 0.08],
  alpha_shift_deg: [-3, 0],
  fuel_flow_idle_kg_s: [0.05, 0.2],
  fuel_flow_mil_kg_s: [0.5, 2],
  fuel_flow_ab_kg_s: [3, 8],
  spool_time_s: [1, 6],
  engine_yaw_arm_frac: [0, 0.3],
  ab_min_mach: [0, 0.3],
  ab_max_alt_km: [12, 16],
  flameout_alt_km: [17, 25],
  gear_transit_s: [2, 9],
  flap_transit_s: [2, 9],
  speedbrake_transit_s: [1, 4],
  hook_transit_s: [1, 4],
  canopy_transit_s: [2, 9],
  min_deg: [15, 25],
  ref_sweep_deg: [25, 55],
  max_deg: [55, 70],
  cl_scale: [0.7, 1.3],
  k_scale: [0.7, 1.3],
  cd0_delta: [-0.005, 0.005],
  'drone_limits.max_g': [2, 6],
  min_airspeed_mps: [40, 90],
  max_airspeed_mps: [150, 300],
  max_speed_mps: [5, 20],
};

function fillersFor(draw: Draw): Fillers {
  const figures = Object.entries(USUAL).map(([key, [least, most]]) => {
    const decimals = most - least < 2 ? 3 : 1;
    return [key, () => draw.number(least, most, decimals)];
  });
  return {
    ...Object.fromEntries(figures),
    'aircraft.name': () => draw.phrase(),
    engine_count: () => draw.integer(1, 4),
    stations: () => draw.integer(1, 3),
  };
}

/** Breakpoints that rise from `start` by up to `step` each. */
function rising(draw: Draw, least: number, start: number, step: number): number[] {
  let next = start;
  return draw.list(least, least + 3, () => {
    const breakpoint = Number(next.toFixed(2));
    next += draw.number(step / 2, step, 1);
    return breakpoint;
  });
}

function cells(rows: readonly number[], columns: readonly number[], cell: (row: number) => number): number[] {
  return rows.flatMap((row) => columns.map(() => Number(cell(row).toFixed(3))));
}

function tableFillers(draw: Draw, stall: number): Fillers {
  const machs = () => rising(draw, 2, 0, 0.6);
  const overAlpha = (cell: (alpha: number) => number) => () => {
    const alpha = [-5, 0, ...draw.some([5, 10]).sort((a, b) => a - b), stall, stall + draw.integer(3, 10)];
    const mach = machs();
    return { alpha, mach, values: cells(alpha, mach, cell) };
  };
  const deck = (least: number, most: number) => () => {
    const mach = machs();
    const alt_km = rising(draw, 2, 0, 6);
    return { mach, alt_km, values: cells(mach, alt_km, () => draw.number(least, most, 1)) };
  };
  const curve = (axis: string, step: number, key: string, least: number, most: number) => () => {
    const breakpoints = rising(draw, 2, 0, step);
    return { [axis]: breakpoints, [key]: breakpoints.map(() => draw.number(least, most, 3)) };
  };
  return {
    cl_table: overAlpha((alpha) => 0.07 * (stall - Math.abs(stall - alpha)) + draw.number(0, 0.05)),
    cd_table: overAlpha((alpha) => 0.02 + alpha ** 2 / 2000 + draw.number(0, 0.02)),
    cd_wave: curve('mach', 0.6, 'values', 0, 0.04),
    cm_q_table: curve('alpha', 10, 'values', -12, -3),
    cl_p_table: curve('alpha', 10, 'values', -0.6, -0.2),
    cn_r_table: curve('alpha', 10, 'values', -0.5, -0.1),
    schedule: curve('mach', 0.6, 'sweep', 25, 55),
    idle_thrust: deck(0, 5),
    mil_thrust: deck(40, 80),
    ab_thrust: deck(90, 140),
  };
}

function validAeroplane(draw: Draw): FixedWing {
  const stall = draw.integer(15, 28);
  const model = fill(draw, VARIANTS['fixed-wing'], {
    ...fillersFor(draw),
    ...tableFillers(draw, stall),
    alpha_stall_deg: () => stall,
  });
  const { aircraft, flight_model: body, aero, engine } = model;
  const isLight = ['fighter', 'interceptor', 'attacker', 'trainer'].includes(aircraft.type);
  body.wing_area_m2 = isLight ? draw.integer(25, 60) : draw.integer(150, 400);
  body.wingspan_m = Math.round(Math.sqrt(body.wing_area_m2 * (isLight ? 3.5 : 8)));
  body.mass_kg = body.wing_area_m2 * draw.integer(200, 380);
  body.fuel_kg = draw.integer(1000, 4000);
  aero.drag_polar.k = aero.cd_table ? 0 : draw.number(0.05, 0.2);
  if (!engine.ab_thrust) {
    delete engine.ab_min_mach;
    delete engine.ab_max_alt_km;
  }
  if (engine.surge_alpha_margin_deg !== undefined) engine.compressor_stall = true;
  return model;
}

/** Thrust in newtons that lifts a body with room to climb. */
function liftFor({ mass_kg, fuel_kg }: FlightModel['flight_model']): number {
  return Math.ceil((mass_kg + fuel_kg) * 20);
}

function validMultirotor(draw: Draw): FlightModel {
  const model = fill(draw, VARIANTS.multirotor, fillersFor(draw));
  model.multirotor.rotor_thrust_max_n = Math.ceil(liftFor(model.flight_model) / model.multirotor.rotor_count);
  return model;
}

function validHelicopter(draw: Draw): FlightModel {
  const model = fill(draw, VARIANTS.helicopter, { ...fillersFor(draw), mass_kg: () => draw.integer(1000, 9000) });
  const thrust = liftFor(model.flight_model);
  model.helicopter.main_rotor_max_thrust_n = thrust;
  model.helicopter.main_rotor_radius_m = Math.round(Math.sqrt(thrust / draw.integer(250, 500) / Math.PI));
  return model;
}

/** A vehicle of any class. An aeroplane's tables have the right shape, and its lift peaks at the stall. */
export function validFlightModel(draw: Draw): FlightModel {
  const validShip = () => fill(draw, VARIANTS.vessel, fillersFor(draw));
  const validMissile = () => fill(draw, VARIANTS.ballistic, fillersFor(draw));
  const others = [validShip, validMissile, validMultirotor, validHelicopter];
  return (draw.chance() ? validAeroplane : draw.pick(others))(draw);
}

/** Expectations that each have the conditions that their metric needs. */
export function validExpectations(draw: Draw): FlightExpectations {
  const expectations = fill(draw, expectationsSchema.root, {
    altitude_m: () => draw.integer(0, 12_000),
    mach: () => undefined,
    load_factor: () => undefined,
    payload_cd0: () => draw.number(0, 0.02, 3),
    tolerance: () => draw.number(0.01, 0.3),
  });
  for (const row of expectations.expect) {
    if (row.metric === 'ps_mps' || row.metric === 'max_lift_g') row.mach = draw.number(0.3, 1.8);
    if (row.metric === 'ps_mps') row.load_factor = draw.number(1, 7);
  }
  return expectations;
}
