// Each verdict follows a condition in the game's SensorDefParser.cpp.
import { expect, it } from 'vitest';
import { parse } from './index';

const verdictOf = (text) => parse(text).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
const eye = (flag, least) =>
  `[sensor]\nid = "a:b"\nname = "B"\ntype = "visual"\nomnidirectional = ${flag}\n[search]\npod = 0.1\nmax_range_nm = 5\nmin_range_nm = ${least}\n`;

it.each([
  [4.999, []],
  [5, ['error sensor/blind-lobe']],
  [4.99999999, ['error sensor/blind-lobe']],
])('a minimum range of %d under a maximum of 5, as 32-bit floats, gives %j', (least, expected) => {
  expect(verdictOf(eye(true, least))).toEqual(expected);
});

it('needs no angles when omnidirectional is 1', () => {
  expect(verdictOf(eye(1, 0))).toEqual(['warning schema/wrong-type']);
});
