import { FileError, memoryTree } from '@fl/core';
import { controlOf } from '@fl/frontline-png';
import { encodeTile, tileAt } from '@fl/terrain-tile';
import { parse, stringify } from '@fl/weapon-def';
import { expect, it } from 'vitest';
import { setValues } from './index';

const WORD = 'x'.repeat(100_000);
const NUMBERS = new Float32Array(129 * 129).fill(0.1);
const doc = parse('[load]\nweight_lb = 1\n');

async function messageOf(act) {
  try {
    await act();
  } catch (error) {
    return error.message;
  }
  throw new Error('It was not refused.');
}

it.each([
  ['samples of the wrong kind', () => encodeTile(NUMBERS)],
  ['a list for a number', () => tileAt({ lat: NUMBERS, lon: 0 }, 0)],
  ['text for a pixel', () => controlOf(WORD)],
  ['a long key', () => doc.update({ [WORD]: null })],
  ['a deep path', () => stringify(Array.from({ length: 400 }).reduce((inner) => ({ nested: inner }), Symbol()))],
  ['a long assignment', () => setValues(doc, { assignments: [`${WORD}[=1`] })],
  ['a long unknown key', () => setValues(doc, { assignments: [`load.${WORD}=1`] })],
  ['a long path', () => memoryTree({}).read(WORD)],
  ['a long reason', () => Promise.reject(new FileError('a', WORD))],
])('refuses %s in a short message', async (_, act) => {
  expect((await messageOf(act)).length).toBeLessThanOrEqual(1000);
});

it('says what kind of array was given', () => {
  expect(() => encodeTile(NUMBERS)).toThrow('need a Uint16Array of 16641, not 16641 numbers (Float32Array).');
});
