import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../test-corpus.fixture';
import { launch, sandbox } from './command.fixture';

/** Kills the command just before the nth call that changes anything on disk, the lock and the journal included. */
const killAtStep = (step) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  let count = 0;
  let depth = 0;
  const watch = (owner, name) => {
    const original = owner[name];
    owner[name] = (...args) => {
      if (depth === 0 && ++count === ${step}) process.kill(process.pid, 'SIGKILL');
      depth++;
      try { return original(...args); } finally { depth--; }
    };
  };
  for (const name of ['writeFile', 'rename', 'rm', 'rmdir', 'mkdir', 'link', 'symlink', 'copyFile', 'chmod', 'fsync'])
    watch(fs, name + 'Sync');
  watch(fs.promises, 'writeFile');
  syncBuiltinESMExports();`;

const killBetweenRenames = `
  import fs from 'node:fs';
  const { renameSync } = fs;
  let count = 0;
  fs.renameSync = (from, to) => (++count === 2 && process.kill(process.pid, 'SIGKILL'), renameSync(from, to));`;

function project(sample) {
  const box = sandbox({ 'other.toml': 'n = 0\n' });
  box.copy(join(samples, sample), 'mod');
  return box;
}

const modIn = (box) => box.everything('mod');
const writeElsewhere = (box) => box.fl('set', 'other.toml', 'n+=1');
const MOVE = ['rename', 'mod', 'hawk/hawk', 'birds/kite', '--kind', 'flight-model'];

describe.skipIf(process.platform === 'win32')('after a kill, the next writing command', () => {
  it.each([
    { name: 'a rename that moves files', sample: 'fighters-legacy', args: MOVE },
    { name: 'an undo that deletes one', sample: 'sots', first: ['copy', 'mod', 'bal_slug', 'bal_x'], args: ['undo'] },
  ])('finds all old or all new, at whichever step $name was killed', async ({ sample, first, args }) => {
    const prepared = async () => {
      const box = project(sample);
      if (first) await box.fl(...first);
      return box;
    };
    const undisturbed = await prepared();
    const old = modIn(undisturbed);
    await undisturbed.fl(...args);
    const edited = modIn(undisturbed);
    expect(edited).not.toEqual(old);

    const isEither = (found) => [old, edited].some((whole) => JSON.stringify(whole) === JSON.stringify(found));
    let mixtures = 0;
    for (let step = 1; ; step++) {
      const box = await prepared();
      const { signal } = await launch(box, args, { before: killAtStep(step) });
      if (signal === null) break;
      const wasMixed = !isEither(modIn(box));
      const { status, stderr } = await writeElsewhere(box);
      expect([old, edited], `killed at step ${step}`).toContainEqual(modIn(box));
      expect(status).toBe(0);
      if (wasMixed) expect(stderr).toContain('have been restored');
      if (wasMixed) mixtures++;
    }
    expect(mixtures).toBeGreaterThan(5);
  });

  it('finishes a recovery that was killed too', async () => {
    for (let step = 1; ; step++) {
      const box = project('sots');
      const old = modIn(box);
      await launch(box, ['set', 'mod/Weapons/bal_*.weapon', 'weapon.cost=41'], { before: killBetweenRenames });
      const { stderr } = await launch(box, ['set', 'other.toml', 'n=1'], { before: killAtStep(step) });
      await writeElsewhere(box);
      expect(modIn(box), `killed at step ${step}`).toEqual(old);
      if (stderr.includes('have been restored')) break;
    }
  });

  it('restores nothing if one of the files has changed since, and says which', async () => {
    const box = project('sots');
    const old = modIn(box);
    const slug = box.bytes('mod/Weapons/bal_slug.weapon');
    await launch(box, ['set', 'mod/Weapons/bal_*.weapon', 'weapon.cost=41'], { before: killBetweenRenames });
    box.write('mod/Weapons/bal_slug.weapon', 'my own work');
    const left = modIn(box);
    expect((await writeElsewhere(box)).stderr).toMatch(/not restored.*bal_slug.weapon changed afterwards/);
    expect(modIn(box)).toEqual(left);
    expect((await writeElsewhere(box)).stderr).not.toContain('restored');

    expect((await box.fl('undo', 'mod', '--list')).stdout).toContain('did not finish');
    box.write('mod/Weapons/bal_slug.weapon', slug);
    expect(await box.fl('undo', 'mod')).toMatchObject({ status: 0 });
    expect(modIn(box)).toEqual(old);
  });

  it('takes back only the killed command, if it is fl undo', async () => {
    const box = project('sots');
    await box.fl('set', 'mod/Weapons/bal_slug.weapon', 'weapon.cost=7');
    const wanted = modIn(box);
    await launch(box, ['set', 'mod/Weapons/bal_*.weapon', 'weapon.cost=41'], { before: killBetweenRenames });
    expect(await box.fl('undo')).toMatchObject({ status: 0 });
    expect(modIn(box)).toEqual(wanted);
  });
});

it('loses no edit when commands run at once', async () => {
  // Each dawdles between checking its file and replacing it, which is where an edit could be lost.
  const before = `
    import fs from 'node:fs';
    const { renameSync } = fs;
    fs.renameSync = (from, to) => (Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150), renameSync(from, to));`;
  const box = sandbox({ 'a.toml': 'n = 0\n' });
  const runs = await Promise.all(Array.from({ length: 6 }, () => launch(box, ['set', 'a.toml', 'n+=1'], { before })));
  expect([box.text('a.toml'), runs.map(({ status }) => status)]).toEqual(['n = 6\n', [0, 0, 0, 0, 0, 0]]);
});
