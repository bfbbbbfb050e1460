import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { parse, payloadOf, resolve } from './index';

const text = (name) => readFileSync(join(samples, `fighters-legacy/weapons/${name}.toml`), 'utf8');

it('gives SI units, and leaves the value as authored', () => {
  const document = parse(text('dart'));
  const { performance, warhead, load } = resolve(document);
  expect(performance.max_range_m).toBeCloseTo(8 * 1852);
  expect(performance.max_speed_mps).toBeCloseTo((1400 * 1852) / 3600, 2);
  expect(warhead.blast_radius_m).toBeCloseTo(28 * 0.3048);
  expect(load.weight_kg).toBeCloseTo(86.18, 2);
  expect(document.value.load).toEqual({ weight_lb: 190, drag_factor: 0.0005 });
});

it('loads a gun with 500 rounds and anything else with one, unless told', () => {
  const rounds = (source) => resolve(parse(source)).load.rounds;
  expect([
    rounds(text('cannon').replace(/^rounds.*/m, '')),
    rounds(text('dart')),
    rounds(`${text('dart')}rounds = 4`),
  ]).toEqual([500, 1, 4]);
});

it('leaves out a bad field and keeps the rest', () => {
  const { load } = resolve(parse(text('dart').replace('190.0', '"heavy"')));
  expect([load.weight_kg, load.drag_factor]).toEqual([undefined, 0.0005]);
});

it("sums a loadout's mass and drag", () => {
  const dart = resolve(parse(text('dart')));
  expect(payloadOf([dart, dart])).toEqual({ mass_kg: expect.closeTo(172.37, 2), cd0: 0.001 });
});
