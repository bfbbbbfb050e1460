import { integer, list, map, number, optional, record, text, union } from '@fl/core/schema';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawn } from './drawn';
import { fill } from './fill';
import { unusedKeys } from './unused-keys';
import { generatorsIn } from './valid-files';

const sample = (build) => fc.sample(drawn(build), { seed: 1, numRuns: 200 });

describe('drawn', () => {
  it('reaches every number of a range, and no other', () => {
    for (const range of [
      [-2, -1, 0, 1],
      [-4, -3],
      [3, 4, 5],
    ]) {
      expect(new Set(sample((draw) => draw.integer(range[0], range.at(-1))))).toEqual(new Set(range));
    }
  });

  it('shrinks to the smallest failure, and keeps the rule between two choices', () => {
    const loads = drawn((draw) =>
      draw.list(0, 9, () => {
        const lift = draw.integer(1, 900);
        return [lift, draw.integer(0, lift - 1)];
      }),
    );
    const isLight = fc.property(loads, (all) => all.every(([, basket]) => basket < 100));
    expect(fc.check(isLight, { seed: 1 }).counterexample).toEqual([[[101, 100]]]);
  });
});

const ship = record('', {
  id: text(''),
  speed: number('', { above: 0, below: 0.01 }),
  guns: optional(list('', union('', [text(''), record('', { id: text(''), rounds: optional(integer('')) })]))),
  skins: optional(map('', record('', { file: text('') }))),
});

describe('fill', () => {
  it('keeps open bounds, and uses the longest filler that fits', () => {
    const ships = sample((draw) =>
      fill(draw, ship, { id: () => 'ship', 'guns[].id': () => 'gun', skins: () => undefined }),
    );
    expect(ships.filter(({ speed, skins }) => speed <= 0 || speed >= 0.01 || skins)).toEqual([]);
    expect(new Set(ships.map(({ id }) => id))).toEqual(new Set(['ship']));
    expect(new Set(ships.flatMap(({ guns = [] }) => guns.flatMap(({ id }) => id ?? [])))).toEqual(new Set(['gun']));
  });
});

it('lists unused keys through lists, unions and maps', () => {
  const values = [{ id: 'a', guns: ['plain', { id: 'b' }] }, { skins: {} }];
  expect(unusedKeys(ship, values)).toEqual(['speed', 'guns[].rounds', 'skins.*.file']);
});

it("finds a format's generators in a module of either shape", () => {
  const values = fc.nat();
  const module = { a: { formatId: 'a', values }, b: { formatId: 'b', values }, helper() {} };
  expect(generatorsIn(module, 'b')).toBe(module.b);
  expect(generatorsIn(module, 'c')).toBeUndefined();
  expect(generatorsIn({ values }, 'c')).toEqual({ values });
});
