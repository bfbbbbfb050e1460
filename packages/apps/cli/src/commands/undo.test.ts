import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const DART = 'pack/weapons/dart.toml';
const isPosix = process.platform !== 'win32';

function projects() {
  const box = sandbox();
  box.copy(join(samples, 'fighters-legacy'), 'pack');
  box.copy(join(samples, 'sots'), 'mod');
  box.copy(join(samples, 'broken/sots'), 'broken');
  box.copy(join(samples, 'force-engine'), 'maps');
  box.copy(join(samples, 'aetheria'), 'ships');
  return box;
}

const CAMPAIGN = 'pack/missions/coast_war.yaml';

/** Every kind of writing command. Each succeeds on the untouched samples. */
const WRITERS = [
  ['set', DART, 'load.weight_lb*=1.1'],
  ['set', 'mod/Weapons/*.weapon', 'weapon.cost+=1'],
  ['set', 'maps/depot.gob/DEPOT.LEV', 'sectors[0].ambient=3'],
  ['rename', 'mod', 'WEP_Slug', 'WEP_Rail'],
  ['rename', 'mod', 'DETug', 'DEBarge'],
  ['rename', 'pack', 'hawk/hawk', 'birds/kite/kite', '--kind', 'mesh'],
  ['rename', 'pack', 'hawk/hawk', 'birds/kite', '--kind', 'flight-model'],
  ['copy', 'mod', 'bal_slug', 'bal_rail'],
  ['copy', 'pack', 'demo:dart', 'demo:javelin'],
  ['check', 'broken', '--fix'],
  ['check', 'broken', '--baseline', 'known.json', '--update-baseline'],
  ['convert', 'mod', 'out/json'],
  ['convert', 'mod/Weapons', 'weapons.csv'],
  ['convert', 'maps/depot/DEPOT.LEV', 'maps/quarry.tfem', '--force'],
  ['extract', 'maps/depot.gob', 'out/depot', '--force'],
  ['pack', 'mod', 'maps/depot.gob', '--to', 'zip', '--force'],
  ['render', 'maps/quarry.tfem', '-o', 'out/map.svg'],
  ['campaign', 'next', CAMPAIGN, '--state', 'war.flsave', '-o', 'out/sortie.yaml'],
  ['generate', 'sensor-def', '-n', '2', '--seed', '1', '--values', '-o', 'out/seeds'],
  ['aetheria', 'lower', 'ships/skiff.blend', '-o', 'out/skiff'],
];

describe.each(WRITERS.map((args) => [args.join(' '), args]))('fl %s', (_, args) => {
  it('is previewed by --dry-run, names its files, and is undone', async () => {
    const box = projects();
    const before = box.everything();
    const dry = await box.fl(...args, '--dry-run');
    expect([dry.status, dry.stderr]).not.toContain(2);
    expect(box.everything()).toEqual(before);
    expect(fs.readdirSync(box.state)).toEqual([]);

    const { stdout, stderr } = await box.fl(...args);
    const after = box.everything();
    expect(after).not.toEqual(before);
    const cameOrWent = Object.keys({ ...before, ...after }).filter((path) => !before[path] || !after[path]);
    for (const path of cameOrWent.filter((path) => (before[path] ?? after[path]) !== 'folder')) {
      expect(stdout + stderr).toContain(path);
      expect(dry.stdout + dry.stderr).toContain(path);
    }

    expect(await box.fl('undo')).toMatchObject({ status: 0 });
    expect(box.everything()).toEqual(before);
    expect(await box.fl('undo')).toMatchObject({ status: 1, stderr: expect.stringContaining('nothing to undo') });
  });
});

it('undoes any sequence of commands, through every state that they passed', async () => {
  const dependent = [
    ['campaign', 'record', CAMPAIGN, 'success', '--state', 'war.flsave'],
    ['convert', 'out/json', 'mod', '--onto', 'mod', '--prune', '--force'],
    ['convert', 'weapons.csv', 'mod/Weapons', '--onto', 'mod/Weapons', '--force'],
    ['rename', 'maps/depot.gob', 'DETug', 'DEFerry'],
    ['check', 'broken', '--fix', '--baseline', 'known.json', '--update-baseline'],
  ];
  const commands = fc.array(fc.constantFrom(...WRITERS, ...dependent), { minLength: 4, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(commands, async (sequence) => {
      const box = projects();
      const states = [box.everything()];
      for (const args of sequence) {
        expect((await box.fl(...args)).stderr).not.toContain('bug in fl');
        const now = box.everything();
        if (JSON.stringify(now) !== JSON.stringify(states.at(-1))) states.push(now);
      }
      for (const earlier of states.slice(0, -1).reverse()) {
        expect(await box.fl('undo')).toMatchObject({ status: 0 });
        expect(box.everything()).toEqual(earlier);
      }
      expect(await box.fl('undo')).toMatchObject({ status: 1 });
    }),
    { numRuns: 15, seed: 1 },
  );
});

it.each([
  [['render', 'maps/quarry.tfem', '-o', 'NEW.gob/map.svg']],
  [['aetheria', 'lower', 'ships/skiff.blend', '-o', 'skiff.zip']],
])('makes no folder of an archive that does not exist: %j', async (args) => {
  const box = projects();
  const before = box.everything();
  expect(await box.fl(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('with fl pack') });
  expect(box.everything()).toEqual(before);
});

describe('fl undo', () => {
  const twoFiles = () => sandbox({ 'a/x.toml': 'n = 1 # one\n', 'b/x.toml': 'n = 1\n' });

  it('takes back only what wrote at the path, and lists that newest first', async () => {
    const box = twoFiles();
    await box.fl('set', 'a/x.toml', 'n=2');
    await box.fl('set', 'a/x.toml', 'n*=2');
    await box.fl('set', 'b/x.toml', 'n=3');
    expect((await box.fl('undo', 'a', '--list')).stdout.replace(/^\S+ [\d:]+/gm, 'TIME')).toBe(
      "TIME  fl set a/x.toml 'n*=2'\n  edit    a/x.toml\nTIME  fl set a/x.toml n=2\n  edit    a/x.toml\n",
    );
    expect((await box.fl('undo', 'a', '--dry-run')).stdout).toContain('-n = 4 # one\n+n = 2 # one');
    await box.fl('undo', 'a');
    expect(box.snapshot()).toEqual({ [join('a', 'x.toml')]: 'n = 2 # one\n', [join('b', 'x.toml')]: 'n = 3\n' });
  });

  it.each([
    ['edited', (box) => box.write('b/x.toml', 'n = 9\n')],
    ['deleted', (box) => fs.rmSync(join(box.root, 'b/x.toml'))],
  ])('refuses when one file was %s since, and touches none', async (_, disturb) => {
    const box = twoFiles();
    await box.fl('set', '*/x.toml', 'n=2');
    disturb(box);
    const before = box.everything();
    expect(await box.fl('undo')).toMatchObject({ status: 1, stderr: expect.stringContaining('b/x.toml changed') });
    expect(box.everything()).toEqual(before);
  });

  it('refuses when a moved file was edited, or its old name is in use again', async () => {
    for (const name of ['DEBarge', 'DETug']) {
      const box = sandbox(join(samples, 'sots'));
      await box.fl('rename', '.', 'DETug', 'DEBarge');
      box.write(`Species/Human/sections/${name}.shipsection`, 'mine');
      const before = box.everything();
      expect(await box.fl('undo')).toMatchObject({ status: 1 });
      expect(box.everything()).toEqual(before);
    }
  });

  it('is not held up by an output that the user has deleted', async () => {
    const box = twoFiles();
    await box.fl('set', 'a/x.toml', 'n=2');
    await box.fl('convert', 'a/x.toml', 'x.json');
    fs.rmSync(join(box.root, 'x.json'));
    expect([(await box.fl('undo')).status, (await box.fl('undo')).status]).toEqual([0, 0]);
    expect(box.text('a/x.toml')).toBe('n = 1 # one\n');
  });

  it.runIf(isPosix)('brings a deleted file back with its mode', async () => {
    const box = twoFiles();
    box.write('a/y.toml', 'n = 5\n');
    fs.chmodSync(join(box.root, 'a/y.toml'), 0o750);
    await box.fl('convert', 'a', 'json');
    fs.rmSync(join(box.root, 'json/y.toml.json'));
    const before = box.everything();
    expect((await box.fl('convert', 'json', 'a', '--onto', 'a', '--prune')).stderr).toContain('delete  a/y.toml');
    await box.fl('undo');
    expect(box.everything()).toEqual(before);
  });

  it('writes nothing from a damaged journal', async () => {
    const box = twoFiles();
    await box.fl('set', 'a/x.toml', 'n=2');
    const folder = join(box.state, 'fl/journal');
    const entry = join(folder, fs.readdirSync(folder).sort()[0]);
    fs.truncateSync(entry, fs.statSync(entry).size - 1);
    expect(await box.fl('undo')).toMatchObject({ status: 2, stderr: expect.stringContaining('damaged') });
    expect(box.text('a/x.toml')).toBe('n = 2 # one\n');
  });

  it('lets commands work where fl cannot keep a journal, and says so', async () => {
    const box = twoFiles();
    fs.writeFileSync(join(box.state, 'fl'), 'in the way');
    expect(await box.fl('set', 'a/x.toml', 'n=2')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('cannot be undone, because fl cannot keep a journal'),
    });
    expect(box.text('a/x.toml')).toBe('n = 2 # one\n');
  });
});
