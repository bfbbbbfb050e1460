import fc from 'fast-check';
import { expect, it } from 'vitest';
import { spellNumber } from './spell-number';

it.each([
  [2, '1.50', '2.00'],
  [2.125, '1.5', '2.125'],
  [0.25, '.5', '.25'],
  [3, '+1', '+3'],
  [45, '0600', '0045'],
  [6e6, '5e+6', '6e+6'],
  [26000, '25e3', '26e3'],
  [7, '2.', '7.'],
  [2, '0e-400000000', '2e0'],
  [0.0000005, '0.1', '0.0000005'],
])('spells %d in the manner of %s', (value, like, expected) => {
  expect(spellNumber(value, like)).toBe(expected);
});

it('never changes the number', () => {
  const manners = fc.constantFrom('', '1.000', '.5', '+07', '25e3', '1.5E-07');
  const numbers = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(numbers, manners, (value, like) => Number(spellNumber(value, like)) === value),
    { seed: 1, numRuns: 2000 },
  );
});
