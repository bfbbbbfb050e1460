import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';
import { run } from '../run';

const FL = join(import.meta.dirname, '../../dist/fl.js');
const hasGit = spawnSync('git', ['--version']).status === 0;

const clashing = () =>
  sandbox({
    'base/a.toml': 'a = 1\nx = 0\nb = 1\n',
    'ours/a.toml': 'a = 2\nx = 0\nb = 2\n',
    'theirs/a.toml': 'a = 3\nx = 5\nb = 3\n',
  });
const THREE = ['merge', 'base', 'ours', 'theirs'];

function threeMods() {
  const box = sandbox();
  for (const folder of THREE.slice(1)) box.copy(join(samples, 'sots'), folder);
  return box;
}

describe('fl merge', () => {
  it('lists each conflict, marks it, and exits with 1', async () => {
    const { fl, text } = clashing();
    const { status, stdout } = await fl(...THREE, '-o', 'out');
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining('a.toml\n  a\n    base   1\n    ours   2\n    theirs 3\n'),
    ]);
    expect(text('out/a.toml')).toMatch(/^<<<<<<< ours\na = 2\n=======\na = 3\n>>>>>>> theirs\nx = 5\n/);
  });

  it('settles them with --prefer, and still lists them', async () => {
    const { fl, text } = clashing();
    const { status, stdout } = await fl(...THREE, '-o', 'out', '--prefer', 'ours', '--format', 'json');
    expect([status, text('out/a.toml')]).toEqual([0, 'a = 2\nx = 5\nb = 2\n']);
    expect(JSON.parse(stdout).conflicts[0]).toEqual({
      file: 'a.toml',
      kind: 'value',
      path: 'a',
      base: 1,
      ours: 2,
      theirs: 3,
      choice: 'ours',
    });
  });

  it('asks about each on a terminal, and writes nothing if it is stopped', async () => {
    const { fl, root, state, text, everything } = clashing();
    const answering = async (...answers) => {
      const silent = { isTerminal: false, write() {} };
      const typedLines = async function* () {
        yield* answers;
      };
      vi.stubEnv('XDG_STATE_HOME', state);
      const paths = [...THREE.slice(1), 'out'].map((name) => join(root, name));
      const streams = { stdout: silent, stderr: silent, typedLines };
      return run(['merge', ...paths.toSpliced(3, 0, '-o'), '--interactive'], streams).finally(vi.unstubAllEnvs);
    };
    expect(await answering('t')).toBe(1);
    expect(everything()).not.toHaveProperty('out');
    expect(await answering('what?', 't', 'ours')).toBe(0);
    expect(text('out/a.toml')).toBe('a = 3\nx = 5\nb = 2\n');
    expect(await fl(...THREE, '-o', 'other', '--interactive')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('terminal'),
    });
  });

  it('merges in place, after a dry run that writes nothing, and can be undone', async () => {
    const { fl, everything, text } = threeMods();
    await fl('rename', 'theirs', 'bal_slug', 'bal_rail');
    await fl('set', 'ours/Weapons/bal_slug.weapon', 'weapon.cost=44');
    const before = everything();
    expect((await fl(...THREE, '-o', 'ours', '--dry-run')).stdout).toContain('+1 bal_rail.weapon');
    expect(everything()).toEqual(before);
    expect(await fl(...THREE, '-o', 'ours')).toMatchObject({ status: 0, stderr: expect.stringContaining('move ') });
    expect(text('ours/Weapons/bal_rail.weapon')).toMatch(/@WEAPON_BAL_RAIL[\s\S]*Cost\s+44/);
    expect((await fl('check', 'ours', '--strict')).status).toBe(0);
    await fl('undo', 'ours');
    expect(everything()).toEqual(before);
  });

  it('exits with 1 for an error that neither side had', async () => {
    const { fl } = threeMods();
    await fl(
      'set',
      'ours/TechTree/MasterTechList.tech',
      '--delete',
      'tech[name=SLD_Veil]',
      '--delete',
      'tech[0].allows[1]',
    );
    await fl('set', 'theirs/Weapons/bal_slug.weapon', 'weapon.requires[+]=SLD_Veil');
    expect(await fl(...THREE, '-o', 'out')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/neither side.*\n.*SLD_Veil/),
    });
  });

  it('takes files and archives, also with a folder round the mod', async () => {
    const { fl, copy } = threeMods();
    await fl('set', 'ours/Weapons/bal_slug.weapon', 'weapon.cost=44');
    await fl('set', 'theirs/Weapons/bal_slug.weapon', 'weapon.range=700');
    const files = THREE.slice(1).map((folder) => `${folder}/Weapons/bal_slug.weapon`);
    expect((await fl('merge', ...files, '-o', '-')).stdout).toMatch(/Cost\s+44[\s\S]*range\s+700/);
    copy(join(samples, 'sots'), 'download/mod-1.0');
    await fl('pack', 'download', 'base.zip');
    await fl('pack', 'ours', 'ours.zip');
    expect((await fl('merge', 'base.zip', 'ours.zip', 'theirs', '-o', 'out.zip')).status).toBe(0);
    expect((await fl('diff', 'theirs', 'out.zip')).stdout).toBe('Weapons/bal_slug.weapon\n  weapon.cost 40 → 44\n');
  });

  it.each([
    [['-o', 'theirs'], 1, 'theirs exists'],
    [['-o', 'base', '--force'], 1, 'is in a base'],
    [['-o', '-'], 2, 'standard output'],
    [[], 2, 'Use -o to say where'],
  ])('refuses %j', async (args, status, words) => {
    const { fl, everything } = clashing();
    const before = everything();
    expect(await fl(...THREE, ...args)).toMatchObject({ status, stderr: expect.stringContaining(words) });
    expect(everything()).toEqual(before);
  });
});

describe.skipIf(!hasGit)('with git', () => {
  function repository() {
    const box = sandbox(join(samples, 'sots'));
    const own = { HOME: box.state, XDG_CONFIG_HOME: box.state, XDG_STATE_HOME: box.state, GIT_CONFIG_NOSYSTEM: '1' };
    // A hook that runs the tests has variables that lead to its own repository.
    const env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))),
      ...own,
    };
    const start = (program, ...args) => spawnSync(program, args, { cwd: box.root, env, encoding: 'utf8' });
    const git = (...args) => start('git', ...args);
    const commit = () => git('add', '-A') && git('commit', '-m', 'Edit');
    git('init', '-b', 'main');
    git('config', 'user.name', 'Test');
    git('config', 'user.email', 'test@example.com');
    return { ...box, git, commit, setup: () => start(process.execPath, FL, 'git', 'setup') };
  }

  it('merges two branches that each ran fl copy, and marks a real conflict', async () => {
    const { fl, git, commit, setup, text, write } = repository();
    write('.gitattributes', '*.md text\n');
    expect(setup().status).toBe(0);
    expect(setup().stderr).toContain('already');
    expect(text('.gitattributes')).toMatch(/merge=fl diff=fl\n# End.*\n\*\.md text\n$/);
    commit();
    git('checkout', '-b', 'rail');
    await fl('copy', '.', 'bal_slug', 'bal_rail');
    commit();
    git('checkout', 'main');
    await fl('copy', '.', 'bal_slug', 'bal_coil');
    commit();
    expect(git('merge', 'rail', '--no-edit')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('now has the id 6'),
    });
    expect(text('Weapons/_weapons.txt')).toMatch(/5 bal_coil.weapon\s+6 bal_rail.weapon/);
    expect(await fl('check', '.', '--strict')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('0 errors, 0 warnings'),
    });

    await fl('set', 'Weapons/bal_slug.weapon', 'weapon.cost=50');
    expect(git('diff').stdout).toContain('weapon.cost 40 → 50');
    commit();
    git('checkout', 'rail');
    await fl('set', 'Weapons/bal_slug.weapon', 'weapon.cost=60');
    commit();
    expect(git('merge', 'main').status).toBe(1);
    expect(text('Weapons/bal_slug.weapon')).toMatch(
      /<<<<<<< ours\s+Cost\s+60.*\s+=======\s+Cost\s+50.*\s+>>>>>>> theirs/,
    );
  }, 240_000);

  it('has its setup undone', async () => {
    const { fl, everything, setup } = repository();
    const before = everything();
    setup();
    expect(everything()).not.toEqual(before);
    await fl('undo');
    expect(everything()).toEqual(before);
  }, 120_000);
});
