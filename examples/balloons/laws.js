// Checks both formats against the five laws, and each code against its examples. It throws at the first failure.
import { checkExample, generatorsIn, laws } from '@fl/testing';
import fc from 'fast-check';
import * as arbitraries from './arbitraries.js';
import { codes } from './codes.js';
import { balloon, burner } from './formats.js';
import { game } from './game.js';

for (const format of [balloon, burner]) {
  const properties = Object.values(laws(format, generatorsIn(arbitraries, format.id)));
  for (const property of properties) fc.assert(property, { seed: 1 });
  console.log(`${format.id}: ${properties.length} laws hold`);
}

for (const [code, explanation] of Object.entries(codes)) await checkExample(code, explanation, game);
console.log(`${Object.keys(codes).length} codes match their examples`);
