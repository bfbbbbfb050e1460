import { expect, it } from 'vitest';
import { roundNumber, withoutNoise } from './round-number';

it.each([
  [1.005, 2, 1.01],
  [-2.5, 0, -3],
  [-0.004, 2, 0],
  [1.5e-7, 7, 2e-7],
  [190 * 1.1, 1, 209],
  [1e22 * 1.1, 1, 1.1e22],
  [Number.MAX_SAFE_INTEGER, 0, Number.MAX_SAFE_INTEGER],
  [Number.MAX_VALUE, 0, Number.MAX_VALUE],
  [Number.MIN_VALUE, 400, Number.MIN_VALUE],
  [Number.NaN, 2, Number.NaN],
])('rounds %d to %d decimals as %d', (number, decimals, rounded) => {
  expect(roundNumber(number, decimals)).toBe(rounded);
});

it.each([
  [1.1 + 2.2, 1.1, 3.3],
  [100.1 - 100, 100.1, 0.1],
  [0.1 + 0.2 - 0.3, 0.1, 0],
  [(0.5 - 1000) * 1.1 + 1000, 0.5, -99.45],
  [1 / 3, 0, 0.333333333333],
  [1 / 3, 1e30, 0.333333],
  [1e-20, 5, 1e-20],
  [1.1e-20 * 3, 1.1e-20, 3.3e-20],
  [1234567890123456, 0, 1234567890123456],
])('takes the noise from %d, which was %d, to leave %d', (number, old, clean) => {
  expect(withoutNoise(number, old)).toBe(clean);
});
