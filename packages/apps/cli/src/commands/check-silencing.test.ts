import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const tank = (weight) =>
  `[weapon]\nid = "a:tank"\nname = "Tank"\ntype = "fuel"\ncategory = "air-to-air"\n[load]\nweight_lb = ${weight}\ndrag_factor = 0\n`;
const HEAVY = tank(99999);
const STRICT = 'version = 1\n[severity]\n"weapon/implausible" = "error"\n';

async function found(box, ...args) {
  const { diagnostics } = JSON.parse((await box.fl('check', ...args, '--format', 'json')).stdout);
  return diagnostics.map(({ severity, code, file }) => `${severity} ${code} ${file}`);
}

describe('an fl.toml above what is checked', () => {
  it.each(['.', 'a', 'a/b', 'a/b/tank.toml', 'a/**/*.toml'])('holds for %s', async (path) => {
    const box = sandbox({ 'fl.toml': STRICT, 'a/b/tank.toml': HEAVY });
    expect(await found(box, path)).toEqual(['error weapon/implausible a/b/tank.toml']);
  });

  it('does not reach into another repository', async () => {
    const box = sandbox({ 'fl.toml': STRICT, 'a/.git/HEAD': '', 'a/tank.toml': HEAVY });
    expect(await found(box, 'a')).toEqual(['warning weapon/implausible a/tank.toml']);
  });

  it('has its faults shown once, with their line', async () => {
    const box = sandbox({ 'fl.toml': 'version = 1\nignor = []\n', 'a/x.toml': tank(100), 'b/c/y.toml': tank(100) });
    const { status, stdout } = await box.fl('check', 'a', 'b/c/y.toml');
    expect(status).toBe(1);
    expect(stdout).toMatchInlineSnapshot(`
      "fl.toml:2:1: error schema/unknown-key: ignor is not a key that fl reads, so it has no effect.
        2 | ignor = []
          | ^^^^^
        hint: Did you mean "ignore"?

      Checked 2 files: 1 error, 0 warnings.
      "
    `);
  });

  it('passes over an ignored file that is named, of any format', async () => {
    const box = sandbox({ 'fl.toml': 'version = 1\nignore = ["old"]\n', 'old/a.toml': '[', 'old/b.doc': '' });
    expect(await box.fl('check', 'old/a.toml', 'old/b.doc')).toMatchObject({
      status: 0,
      stdout: 'Checked 0 files: 0 errors, 0 warnings. Ignored 2 files.\n',
    });
  });

  it('gives a base, which --base replaces', async () => {
    const box = sandbox({ 'fl.toml': 'version = 1\nbase = ["base.zip"]\n' });
    box.copy(`${samples}/sots`, 'base');
    box.write('mod/Weapons/bal_slug.weapon', box.bytes('base/Weapons/bal_slug.weapon'));
    expect(await found(box, 'mod')).toContain('error config/missing-base fl.toml');
    expect(await found(box, 'mod', '--base', 'base')).toEqual([]);
    await box.fl('pack', 'base', 'base.zip');
    expect(await found(box, 'mod')).toEqual([]);
    expect(await found(box, 'mod/Weapons/bal_slug.weapon')).toEqual([]);
  });
});

it('honours comments on standard input', async () => {
  const { stdout } = await sandbox().pipe(tank('99999 # fl-ignore weapon/implausible'), 'check', '-');
  expect(stdout).toBe('Checked 1 file: 0 errors, 0 warnings. Silenced 1 problem.\n');
});

describe('a baseline', () => {
  const KNOWN = ['--baseline', 'ci/known.json'];

  it('silences what was there, wherever it moves, and nothing new', async () => {
    const box = sandbox();
    box.copy(`${samples}/broken/sots`, 'mod');
    const check = async (...args) => (await box.fl('check', 'mod', '--strict', ...args)).status;
    expect([await check(), await check(...KNOWN, '--update-baseline'), await check(...KNOWN)]).toEqual([1, 0, 0]);
    const GUN = 'mod/Weapons/gun.weapon';
    box.write(GUN, `// A new header.\n\n${box.text(GUN)}`);
    expect(await check(...KNOWN)).toBe(0);
    box.write(GUN, box.text(GUN).replace('{', '{\n\trequires WEP_Nowhere'));
    expect((await found(box, 'mod', ...KNOWN)).filter((line) => !line.startsWith('info'))).toEqual([
      expect.stringMatching(/^error sots\/.* mod\/Weapons\/gun.weapon$/),
    ]);
  });

  it('is reported on and updated only for what is checked', async () => {
    const box = sandbox({ 'a/x.toml': HEAVY, 'a/y.toml': HEAVY, 'b/z.toml': HEAVY });
    await box.fl('check', '.', ...KNOWN, '--update-baseline');
    rmSync(join(box.root, 'a/y.toml'));
    expect(await found(box, 'b', 'a/x.toml', ...KNOWN)).toEqual([]);
    expect((await box.fl('check', 'a', ...KNOWN)).stdout).toMatchInlineSnapshot(`
      "ci/known.json:5:5: warning silence/unused: ../a/y.toml no longer has weapon/implausible at "weight_lb = 99999".
        hint: Run fl check --update-baseline. An unused entry would hide the problem if it came back.

      Checked 1 file: 0 errors, 1 warning. Silenced 1 problem.
      "
    `);
    await box.fl('check', 'a', ...KNOWN, '--update-baseline');
    expect(box.text('ci/known.json')).toMatchInlineSnapshot(`
      "{
        "version": 1,
        "problems": [
          {"file":"../a/x.toml","code":"weapon/implausible","text":"weight_lb = 99999","about":"weight_lb"},
          {"file":"../b/z.toml","code":"weapon/implausible","text":"weight_lb = 99999","about":"weight_lb"}
        ]
      }
      "
    `);
  });

  it('may be named in fl.toml', async () => {
    const box = sandbox({ 'fl.toml': 'version = 1\nbaseline = "known.json"\n', 'a/x.toml': HEAVY });
    expect(await found(box, 'a')).toContain('error silence/bad-baseline known.json');
    expect((await box.fl('check', 'a', '--update-baseline')).stderr).toBe('known.json now lists 1 problem.\n');
    expect(await found(box, '.')).toEqual([]);
  });

  it('never replaces a file that is not one, and must be named', async () => {
    const box = sandbox({ 'a.toml': HEAVY });
    expect((await box.fl('check', '.', '--baseline', 'a.toml', '--update-baseline')).status).toBe(1);
    expect(box.text('a.toml')).toBe(HEAVY);
    expect((await box.fl('check', '.', '--update-baseline')).status).toBe(2);
  });
});
