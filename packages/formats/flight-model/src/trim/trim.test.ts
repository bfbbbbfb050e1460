import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus } from '../../../../../test-corpus.fixture';
import { QUAD } from '../examples';
import { flightExpectations, parse, testExpectations, trim } from '../index';
import { airAt } from './atmosphere';
import { BRICK } from './brick.fixture';

const SOUND_AT_SEA_LEVEL = 340.292;
const figures = (text, conditions?) => trim(parse(text), conditions).figures;
const rowsOf = (text, rows) => testExpectations(parse(text), flightExpectations.parse(rows));
const placarded = (knots) => BRICK.replace('max_mach', `max_keas = ${knots}\nmax_mach`);
const SWING_WING = `${BRICK}[wing_sweep]
min_deg = 20
ref_sweep_deg = 20
max_deg = 60
slew_rate_deg_s = 8
schedule = { mach = [0.4, 0.8], sweep = [20, 60] }
spread = { cl_scale = 1.25, k_scale = 1.0, cd0_delta = 0.0 }
swept = { cl_scale = 0.75, k_scale = 2.0, cd0_delta = -0.01 }
`;

it.each([
  [-500, 1.225, 340.29],
  [11_000, 0.363_92, 295.07],
  [20_000, 0.088_035, 295.07],
  [32_000, 0.013_225, 303.13],
  [47_000, 0.001_427_5, 329.8],
  [71_000, 0.000_064_211, 293.7],
])('has the air of the 1976 standard at %d m', (altitude, density, speedOfSound) => {
  expect(airAt(altitude).density / density).toBeCloseTo(1, 3);
  expect(airAt(altitude).speedOfSound).toBeCloseTo(speedOfSound, 1);
});

// W = 98066.5 N, S = 25 m2 and T = 50 kN. At sea level qS = 15.3127 V², and at Mach 0.6 it is 638348 N.
describe('a model that can be solved on paper', () => {
  it('stalls at the first step past sqrt(W / (15.3127 × 1.5)) = 65.3', () =>
    expect(figures(BRICK).stall_speed_1g_mps).toBe(66));

  it('flies level up to the last step before 0.02 qS + 0.1 W² / qS = T, at 402.5', () =>
    expect(figures(BRICK).max_level_mach * SOUND_AT_SEA_LEVEL).toBeCloseTo(402, 2));

  it('turns best where the wing first gives 6 g, at 160.05', () =>
    expect(figures(BRICK).instant_turn_deg_s).toBeCloseTo(20.762, 2));

  it('goes furthest near CL = sqrt(cd0 / 3k), at 157.5, where drag is 10127 N', () =>
    expect(figures(BRICK).specific_range_m_per_kg).toBeCloseTo((157.5 * 50_000 * Math.cos(0.045)) / 10_127, 0));

  it('gives lift, excess power and the sustained turn at one Mach number', () => {
    const pinned = figures(BRICK, { mach: 0.6, load_factor: 3 });
    expect(pinned.max_lift_g).toBeCloseTo(9.764, 3);
    // CL = 0.46088, so alpha = 4.6088°, thrust along the path is 49838 N and drag 26326 N.
    expect(pinned.ps_mps).toBeCloseTo(48.95, 1);
    // 50000 cos(10° CL) = qS (0.02 + 0.1 CL²) at CL = 0.7592.
    expect(pinned.sustained_g).toBeCloseTo(4.942, 2);
    expect(pinned.corner_speed_mps).toBeCloseTo(204.175, 2);
    expect(figures(BRICK, { mach: 0.6, load_factor: 10 }).ps_mps).toBe(0);
  });

  it('carries stores: 2500 kg raise the stall to 73.1, and 0.02 of drag cuts the top speed to 282.2', () => {
    const loaded = figures(BRICK, { payload_kg: 2500, payload_cd0: 0.02 });
    expect(loaded.stall_speed_1g_mps).toBe(74);
    expect(loaded.max_level_mach * SOUND_AT_SEA_LEVEL).toBeCloseTo(282, 2);
  });

  it('is held to max_keas: 300 knots are 154.3 m/s at sea level, and 283.2 at 11 km', () => {
    expect(figures(placarded(300)).max_level_mach * SOUND_AT_SEA_LEVEL).toBeCloseTo(154, 2);
    expect(figures(placarded(300), { altitude_m: 11_000 }).max_level_mach * 295.068).toBeCloseTo(282, 2);
    expect(figures(placarded(890))).toEqual(figures(BRICK));
    expect(trim(parse(placarded(110))).flies).toBe(false);
  });

  it('sweeps by its schedule, not by ref_sweep_deg', () => {
    // Spread: 65.3 / sqrt(1.25) = 58.4.
    expect(figures(SWING_WING).stall_speed_1g_mps).toBe(60);
    // Half way: lift as it was, k = 0.15 and cd0 = 0.015, so drag is 29914 N.
    expect(figures(SWING_WING, { mach: 0.6, load_factor: 3 }).ps_mps).toBeCloseTo(41.48, 1);
    // Fully back: 0.01 qS + 0.2 W² / qS = T at 569.2, and the wing gives 0.75 × 9.764 / 0.36 at Mach 1.
    expect(figures(SWING_WING).max_level_mach * SOUND_AT_SEA_LEVEL).toBeCloseTo(568, 2);
    expect(figures(SWING_WING, { mach: 1 }).max_lift_g).toBeCloseTo(20.342, 2);
  });

  it('finds the top speed beyond a wall of wave drag', () => {
    const walled = `${BRICK}[aero.cd_wave]\nmach = [0.8, 0.9, 1.0]\nvalues = [0.0, 0.5, 0.0]\n`;
    expect(figures(walled).max_level_mach).toBe(figures(BRICK).max_level_mach);
  });

  it('has no figures in a vacuum, and none with a broken table', () => {
    expect(trim(parse(BRICK), { altitude_m: 90_000 })).toMatchObject({ flies: false, figures: {} });
    expect(trim(parse(BRICK.replace('[50, 50, 50, 50]', '[50]')))).toBeUndefined();
    expect(figures(BRICK.replace('cm_alpha = -0.6', 'cm_alpha = 0.6'))).toEqual(figures(BRICK));
  });
});

it('judges rows by a fraction, but excess power in m/s, and keeps a faulty row in its place', () => {
  const rows = rowsOf(
    BRICK,
    `expect = [
      { metric = "stall_speed_1g_mps", expected = 60, tolerance = 0.1 },
      { metric = "stall_speed_1g_mps", expected = 60 },
      { metric = "speed", expected = 60 },
      { metric = "ps_mps", mach = 0.6, load_factor = 3, expected = 48, tolerance = 0.5 },
      { metric = "stall_speed_1g_mps", mass_kg = 1e6, expected = 654 },
    ]`,
  );
  expect(rows.map(({ metric, got, met }) => [metric, got && Math.round(got), met])).toEqual([
    ['stall_speed_1g_mps', 66, true],
    ['stall_speed_1g_mps', 66, false],
    ['speed', undefined, false],
    ['ps_mps', 49, false],
    ['stall_speed_1g_mps', undefined, false],
  ]);
});

it('hovers up to where the density is 1.225 W / T', () => {
  // 0.60066 kg/m3, which the standard has at 6835 m.
  expect(figures(QUAD).hover_ceiling_m / 6835).toBeCloseTo(1, 2);
  expect(figures(QUAD, { payload_kg: 5 }).hover_throttle).toBeCloseTo(147.1 / 200, 3);
  expect(trim(parse(QUAD), { altitude_m: 7000 }).flies).toBe(false);
  expect(figures(QUAD, { mass_kg: 30 })).not.toHaveProperty('hover_ceiling_m');
});

// Worked out by another program from the same definitions. The last of each is the top Mach number at 11 km.
it.skipIf(!hasCorpus).each([
  ['f16a', [2.0605, 2.0673]],
  ['f5e', [72, 64, 1.6667, 1.6396, 72.829, 55.46, -6.934, -72.762, 5.186, 8.8805, 4.1605, 16.8237, 1.6606]],
  ['mig21bis', [2.0402, 1.0403, 236.525, 1.3464, 1.7826]],
  ['mig29a', [2.2503, 1.2225, 330.049, 2.5784, 2.2503]],
])('gives the known figures of the real %s', (name, known) => {
  const stem = `${corpus}/fighters-legacy/base-pack/aircraft/${name}/${name}`;
  const model = readFileSync(`${stem}.toml`);
  const rows = rowsOf(model, readFileSync(`${stem}.expect.toml`));
  const results = [...rows.map(({ got }) => got), figures(model, { altitude_m: 11_000 }).max_level_mach];
  expect(results.map((result, index) => Math.abs(result / known[index] - 1) < 1e-4 || result)).toEqual(
    known.map(() => true),
  );
  expect(rows.filter(({ met }) => !met)).toEqual([]);
});
