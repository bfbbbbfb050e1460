import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { raceProcesses } from './measure';
import { markdownTable, withFigures } from './page';
import { againstBudget, againstFloor } from './rows';

const cost = (ms, peakMb = 100) => ({ ms, cpuMs: 2 * ms, peakMb });

it('marks each target as met or missed', () => {
  const floor = { name: 'hashing', cost: cost(100) };
  const rows = [
    againstFloor('a', cost(300), floor, 3),
    againstFloor('b', cost(304), floor, 3),
    againstFloor('c', cost(1500), floor),
    againstBudget('d', cost(1000, 251), { seconds: 2, mb: 250 }),
  ];
  expect(markdownTable(rows).split('\n')).toEqual([
    '| work | measured | floor | target | result |',
    '| --- | --- | --- | --- | --- |',
    '| a | 3.0 ×: 300 ms (600 ms of CPU, 100 MB) | hashing, 100 ms | 3 × | met |',
    '| b | 3.0 ×: 304 ms (608 ms of CPU, 100 MB) | hashing, 100 ms | 3 × | **missed** |',
    '| c | 15.0 ×: 1.50 s (3.00 s of CPU, 100 MB) | hashing, 100 ms |  |  |',
    '| d | 1.00 s (2.00 s of CPU, 251 MB) |  | 2 s, 250 MB | **missed** |',
  ]);
});

it('replaces the figures of the page, and nothing else', () => {
  const page = readFileSync(new URL('../../../docs/performance.md', import.meta.url), 'utf8');
  const first = withFigures(page, 'first run');
  expect(withFigures(first, 'second run')).toBe(first.replace('first run', 'second run'));
  expect(first).toContain(page.slice(page.indexOf('## Method')));
  expect(() => withFigures('# Performance', '')).toThrow('must have a line');
});

it('takes no figure from a process that did not do its work', () => {
  const race = (script) => raceProcesses({ one: [process.execPath, '-e', script] }, { rounds: 1 });
  expect(race('process.exitCode = 1').one.peakMb).toBeGreaterThan(0);
  expect(() => race('throw new Error("broken")')).toThrow('broken');
  expect(() => race('console.error("fl: refused"); process.exitCode = 1')).toThrow('failed');
  expect(() => race('process.exitCode = 2')).toThrow('failed');
});
