// Each verdict follows a condition in the game's WeaponDefParser.cpp.
import { expect, it } from 'vitest';
import { parse, resolve } from './index';

const verdictOf = (text) => parse(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const store = (type, tables) =>
  `[weapon]\nid = "a:b"\nname = "B"\ntype = "${type}"\ncategory = "air-to-air"\n[load]\nweight_lb = 90\ndrag_factor = 0\n${tables}\n`;
const rocket = (seeker) =>
  store(
    'rocket',
    `[performance]\nmax_range_nm = 2\n[warhead]\nblast_radius_ft = 9\ndamage = 5\n[seeker]\ntype = "ir"\n${seeker}`,
  );

it.each([
  ['max_speed_kts = 600', ['error weapon/no-range']],
  ['max_range_nm = 1\nstandoff_range_ft = 9', ['error weapon/range-conflict']],
  ['max_range_nm = 1\nmin_range_nm = 2', ['error weapon/arms-out-of-reach']],
  ['max_range_nm = 1', []],
])('a pod or tank with the performance %j gives %j', (lines, expected) => {
  for (const type of ['pod', 'fuel'])
    expect(verdictOf(store(type, `[performance]\n${lines}`)).sort()).toEqual([
      ...expected,
      'warning weapon/inert-store',
    ]);
});

it.each([
  ['fov_deg = 180', ['warning weapon/deprecated-lobe']],
  ['fov_deg = 181', ['error schema/out-of-range']],
  ['sensor_id = "a:eye"\nfov_deg = 0', ['info weapon/lobe-and-sensor']],
  ['sensor_id = "a:eye"\nfov_deg = 0\nacquisition_nm = 3', ['error weapon/lobe-and-sensor']],
  ['fire_and_forget = 1', ['warning schema/wrong-type']],
  ['fire_and_forget = "true"', ['error schema/wrong-type']],
])('a seeker with %j gives %j', (lines, expected) => expect(verdictOf(rocket(lines))).toEqual(expected));

it('reads a whole number as a flag, and keeps it in the value', () => {
  const document = parse(rocket('fire_and_forget = 1\nrequires_designator = 0'));
  expect(resolve(document).seeker).toMatchObject({ fire_and_forget: true, requires_designator: false });
  expect(document.value.seeker.fire_and_forget).toBe(1);
});
