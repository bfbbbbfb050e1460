import { expect, it } from 'vitest';
import { detectionRange, parse, resolve } from './index';

const sensor = (type) =>
  resolve(
    parse(
      `[sensor]\nid = "demo:eye"\nname = "Eye"\ntype = "${type}"\nomnidirectional = true\n[search]\nmax_range_nm = 10.0\npod = 0.5\n`,
    ),
  );

it('gives an omnidirectional sensor the whole sphere, and its range in metres', () => {
  expect(sensor('radar').search).toMatchObject({ az_half_angle_deg: 180, el_half_angle_deg: 90, max_range_m: 18520 });
});

it.each([
  ['radar', 9260],
  ['ir', 37040],
  ['visual', 18520],
])('scales the range of %s by its own signature', (type, metres) => {
  expect(detectionRange(sensor(type), { rcs: 0.25, ir: 2 })).toBe(metres);
});

it('has no range for a lobe that it lacks', () => {
  expect(detectionRange(sensor('radar'), {}, 'track')).toBeUndefined();
});
