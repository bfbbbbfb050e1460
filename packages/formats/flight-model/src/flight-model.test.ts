import { describe, expect, it } from 'vitest';
import { JET, QUAD } from './examples';
import { flightModel, hoverThrottle, parse, resolve, sampleTable, stringify, thrustToWeight } from './index';

const findings = (text) => parse(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const body = (mass) => `[flight_model]\nmass_kg = ${mass}\nfuel_kg = 0\nixx_kg_m2 = 1\niyy_kg_m2 = 1\nizz_kg_m2 = 1\n`;
const helicopter = (thrust, radius = 5) => `[aircraft]\nname = "H"\ntype = "helicopter"\n${body(2000)}
[helicopter]\nmain_rotor_radius_m = ${radius}\nmain_rotor_max_thrust_n = ${thrust}\nyaw_moment_max_nm = 1\ncyclic_moment_nm = 1
[engine]\nfuel_flow_idle_kg_s = 0.01\nfuel_flow_mil_kg_s = 0.1\n`;
const vessel = (lines) =>
  `[aircraft]\nname = "V"\ntype = "vessel"\n${body(1e6)}[vessel]\nmax_thrust_n = 1e5\n${lines}\n`;
const ballistic = `[aircraft]\nname = "B"\ntype = "ballistic"\n${body(900)}wing_area_m2 = 1\nwingspan_m = 1\nmac_m = 1\n[engine.boost]\nthrust_n = 9e4\nburn_time_s = 20\n`;
const sweep = (
  reference,
  angles,
) => `${JET}[wing_sweep]\nmin_deg = 20\nref_sweep_deg = ${reference}\nmax_deg = 60\nslew_rate_deg_s = 8
schedule = { mach = [0.4, 1.0], sweep = ${angles} }
spread = { cl_scale = 1.1, k_scale = 0.9, cd0_delta = 0.0 }\nswept = { cl_scale = 0.8, k_scale = 1.3, cd0_delta = -0.002 }\n`;

describe('rules', () => {
  it.each([
    ['a wrong sign', JET.replace('-0.6', '0.6'), ['error schema/out-of-range']],
    ['a repeated breakpoint', JET.replace('[0.3, 0.9]', '[0.3, 0.3]'), ['error flight/breakpoint-order']],
    [
      'a step in a curve',
      `${JET}[aero.cd_wave]\nmach = [0.8, 1, 1]\nvalues = [0, 0, 0.02]\n`,
      ['warning flight/breakpoint-order'],
    ],
    ['a flag as a number', JET.replace('name ', 'has_fbw = 1\nname '), ['warning schema/wrong-type']],
    ['a count with a decimal point', QUAD.replace('= 4', '= 4.0'), ['error schema/wrong-type']],
    ['no hardpoints', `hardpoints = []\n${JET}`, ['info flight/hardpoints']],
    ['a rotor that the game does not bound', `${QUAD}frame_cd = -1\n`, ['warning schema/out-of-range']],
    [
      'a wing that cannot move',
      sweep(20, '[20, 20]').replace('max_deg = 60', 'max_deg = 20'),
      ['error flight/limit-order'],
    ],
    ['too few breakpoints', JET.replace('[0.3, 0.9]', '[0.3]'), ['error schema/wrong-length']],
    ['a stall 2 degrees off the peak', JET.replace('stall_deg  = 16.0', 'stall_deg  = 18.0'), []],
    [
      'k beside a drag table',
      `${JET}[aero.cd_table]\nalpha = [0, 1, 2, 3]\nmach = [0, 1]\nvalues = [1, 1, 1, 1, 1, 1, 1, 1]\n`,
      ['error flight/induced-drag'],
    ],
    ['a short curve', `${JET}[aero.cd_wave]\nmach = [0.8, 1.0]\nvalues = [0.01]\n`, ['error flight/table-shape']],
    [
      'a wing in square feet',
      JET.replace('wing_area_m2 = 24.0', 'wing_area_m2 = 258.0'),
      ['warning flight/implausible'],
    ],
    ['a drone with no top speed', `${JET}[drone_limits]\nmin_airspeed_mps = 30\nmax_airspeed_mps = 0\n`, []],
    [
      'a drone with its speeds swapped',
      `${JET}[drone_limits]\nmin_airspeed_mps = 60\nmax_airspeed_mps = 30\n`,
      ['error flight/limit-order'],
    ],
    ['a drone limit that never binds', `${JET}[drone_limits]\nmax_g = 8\n`, ['warning flight/limit-order']],
    ['half a nozzle', `${JET}[aero.tvc]\nmin_angle_deg = -10\nmax_angle_deg = 10\n`, ['error schema/missing-key']],
    [
      'a carrier aircraft',
      `${JET}[carrier]\napproach_m_s = 70\napproach_aoa_deg = 8\ncat_min_m_s = 65\nhook_length_m = 2\n`,
      [],
    ],
    [
      'a receiver of both kinds',
      `${JET}[refueling]\ntype = "both"\nmax_rate_kg_s = 5\n`,
      ['error schema/unknown-value'],
    ],
    ['a swing wing', sweep(40, '[20, 60]'), []],
    ['a sweep out of its travel', sweep(70, '[20, 60]'), ['error flight/limit-order']],
    ['a short sweep schedule', sweep(40, '[20]'), ['error flight/table-shape']],
    ['a misspelt class', QUAD.replace('"multirotor"', '"quadcopter"'), ['error schema/unknown-value']],
    ['a helicopter', helicopter(30_000), []],
    ['a weak helicopter', helicopter(21_000), ['warning flight/thin-hover-margin']],
    ['a grounded helicopter', helicopter(19_000), ['error flight/cannot-hover']],
    ['a rotor given by its diameter', helicopter(30_000, 10), ['warning flight/implausible']],
    ['a ship', vessel('max_speed_mps = 15'), []],
    ['a ship in knots', vessel('max_speed_mps = 30'), ['warning flight/implausible']],
    ['a ship that spins', vessel('max_speed_mps = 15\nturn_rate_deg_s = 11'), ['error schema/out-of-range']],
    ['a missile', ballistic, ['info flight/no-bands']],
  ])('%s', (_, text, expected) => expect(findings(text)).toEqual(expected));

  it.each([
    ['an unstable aircraft', JET.replace('-0.6', '0.6'), 'validator'],
    ['no mass', JET.replace('6500.0', '0'), 'validator'],
    ['no induced drag', JET.replace('0.13', '0'), 'validator'],
    ['an impossible inertia', JET.replace('mac_m ', 'ixz_kg_m2 = 1e6\nmac_m '), 'validator'],
    ['a missing key', JET.replace('cm_alpha = -0.6', ''), 'placeholder'],
    ['flaps that lessen drag', `${JET}[aero.flaps]\ndcd = -1\n`, 'placeholder'],
    ['a rotor with no thrust', QUAD.replace('50.0', '0'), 'placeholder'],
  ])('says who rejects %s', (_, text, who) => {
    expect(parse(text).diagnostics.map(({ message }) => message.match(/validator|placeholder/g))).toEqual([[who]]);
  });

  it("fills in each class's defaults", () => {
    expect(resolve(parse(ballistic)).aero).toEqual({ drag_polar: { cd0: 0.2 } });
    expect(resolve(parse(JET)).engine).toMatchObject({ engine_count: 2, relight_min_mps: 60 });
  });
});

describe('sampleTable', () => {
  const { aero, engine } = parse(JET).value;

  it('reads rows first, between breakpoints', () => {
    expect(sampleTable(aero.cl_table, 16, 0.9)).toBe(1.3);
    expect(sampleTable(aero.cl_table, 8, 0.6)).toBeCloseTo((0.04 + 0.05 + 1.15 + 1.3) / 4);
    expect(sampleTable(engine.mil_thrust, 0, 9)).toBe(21);
    expect(sampleTable({ mach: [1, 2], values: [10, 20] }, 1.25)).toBe(12.5);
  });

  it('clamps at the ends', () => {
    expect([sampleTable(engine.mil_thrust, -1, -1), sampleTable(engine.mil_thrust, 3, 40)]).toEqual([48, 16]);
  });

  it('refuses a table of the wrong shape', () =>
    expect(() => sampleTable({ mach: [1, 2], values: [1] }, 1)).toThrow(RangeError));
});

it('works out what a rotorcraft can lift', () => {
  const { value } = parse(QUAD);
  expect(thrustToWeight(value)).toBeCloseTo(200 / 98.0665);
  expect(hoverThrottle(value, 5)).toBeCloseTo(147.09975 / 200);
  expect(hoverThrottle(parse(helicopter(30_000)).value)).toBeCloseTo(19_613.3 / 30_000);
  expect(thrustToWeight(parse(JET).value)).toBeUndefined();
});

describe('grids', () => {
  it('keeps the columns of an edited cell', () => {
    const edited = parse(JET).edit(({ aero }) => {
      aero.cl_table.values[2] = -0.02;
      aero.cl_table.values[1] = 0.1;
    });
    expect(edited.text).toBe(JET.replace('    -0.30, -0.36,\n     0.04,', '    -0.30,  0.10,\n    -0.02,'));
  });

  it('writes a fresh grid row by row', () => {
    expect(stringify(parse(JET).value)).toContain('values = [\n    48.0, 29.0, 13.0,\n    52.0, 34.0, 16.0,\n]');
  });
});

it('plots the tables that are sound, under a name that stays text', () => {
  const svg = flightModel.render(parse(JET.replace('"Hawk"', '"<b>&"').replace('52.0, 34.0, 16.0', '52.0')));
  expect(svg).toContain('&lt;b&gt;&amp;');
  expect(svg).toContain('>Lift<');
  expect(svg).toContain('>Mach 0.9<');
  expect(svg).not.toContain('Military thrust');
});
