import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, it } from 'vitest';
import { TASKS } from './work-tasks.fixture';

const SIZES = ['250', '1000'];
/** Four times the input takes 4 times the steps if the work is linear, about 5 if it sorts, and 16 if it is quadratic. */
const MOST_GROWTH = 6;
const CONTROL = 'comparing all pairs';

const steps = {};
const growthOf = (task) => steps[task][1] / steps[task][0];

// In a process of its own, since the counters are those that a coverage run uses.
beforeAll(async () => {
  const args = ['--conditions=@fl/source', '--import=tsx', join(import.meta.dirname, 'work.fixture.ts'), ...SIZES];
  Object.assign(steps, JSON.parse((await promisify(execFile)(process.execPath, args)).stdout));
});

it('sees work that is quadratic', () => {
  expect(growthOf(CONTROL)).toBeGreaterThan(2 * MOST_GROWTH);
});

it.each(Object.keys(TASKS).filter((task) => task !== CONTROL))('%s is not quadratic', (task) => {
  expect(growthOf(task)).toBeLessThan(MOST_GROWTH);
});
