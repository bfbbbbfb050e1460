import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { filesIn, samples } from '../../../../test-corpus.fixture';
import { sandbox } from './cli.fixture';
import { step, takeStep } from './random-changes.fixture';

const COMMAND = join(import.meta.dirname, '../dist/fl.js');
const RUNS = Number(process.env.RUNS ?? 3);
const SLOW = { timeout: 600_000 };
const seed = Number(process.env.SEED ?? 1);

function sampleIn(name) {
  const box = sandbox();
  box.copy(join(samples, name), 'mod');
  mkdirSync(join(box.root, 'base'));
  return box;
}

describe('after random changes', () => {
  // The command caches only in a bundle, and these tests run it from source, which is quicker.
  vi.stubGlobal('flBundle', { version: 'test', threadScript: () => undefined });
  afterAll(() => vi.unstubAllGlobals());

  const projects = ['fighters-legacy', 'sots', 'sots-tables', 'force-engine/depot', 'outlaws', 'enigma'];
  it.each(projects)('%s gets the same report with a warm cache and with none', SLOW, async (name) => {
    const steps = fc.array(step, { minLength: 6, maxLength: 6 });
    const property = fc.asyncProperty(steps, fc.boolean(), async (steps, hasBase) => {
      const box = sampleIn(name);
      await box.fl('check', 'mod', ...(hasBase ? ['--base=base'] : []));
      for (const one of steps) {
        const args = await takeStep(box, one, hasBase);
        const { bytes, ...fresh } = await box.fl(...args, '--no-cache');
        expect(fresh.stderr).not.toContain('a bug in');
        expect(await box.fl(...args), 'after the change').toMatchObject(fresh);
        expect(await box.fl(...args), 'again').toMatchObject(fresh);
      }
    });
    await fc.assert(property, { numRuns: RUNS, seed, endOnFailure: true });
  });
});

describe('the bundled command', () => {
  function start(box, args, cache = join(box.root, 'cache')) {
    const env = { ...process.env, XDG_CACHE_HOME: cache };
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { cwd: box.root, env });
    return { status, stdout: stdout.toString(), stderr: stderr.toString() };
  }

  const projects = ['fighters-legacy', 'sots'];
  it.each(projects)('reports alike on one thread or two, after random changes to %s', SLOW, async (name) => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 3 }), async (steps) => {
      const box = sampleIn(name);
      start(box, ['check', 'mod', '--threads=2']);
      for (const one of steps) {
        const args = await takeStep(box, one, false);
        const fresh = start(box, [...args, '--threads=1', '--no-cache']);
        expect(start(box, [...args, '--threads=2', '--no-cache']), 'with no cache').toEqual(fresh);
        expect(start(box, [...args, '--threads=2']), 'with a warm cache').toEqual(fresh);
      }
    });
    await fc.assert(property, { numRuns: Math.ceil(RUNS / 3), seed, endOnFailure: true });
  });

  it('answers alike with no cache, a warm one, a damaged one and one that cannot be written', () => {
    const box = sampleIn('sots');
    box.write('mod/Weapons/odd.weapon', 'weapon { nmae @NONE }');
    const entries = (store = '') => filesIn(join(box.root, 'cache/fl', store));
    const fresh = start(box, ['check', 'mod', '--no-cache']);
    expect(fresh.status).toBe(1);
    expect(entries()).toEqual([]);

    expect(start(box, ['check', 'mod'])).toEqual(fresh);
    expect(entries('code')).not.toEqual([]);
    expect(entries('checks')).toHaveLength(2);
    expect(start(box, ['check', 'mod'])).toEqual(fresh);

    for (const entry of entries()) writeFileSync(entry, readFileSync(entry).fill(7, 200, 300));
    expect(start(box, ['check', 'mod'])).toEqual(fresh);
    expect(start(box, ['check', 'mod'], join(box.root, 'mod/Weapons/odd.weapon'))).toEqual(fresh);
  });
});
