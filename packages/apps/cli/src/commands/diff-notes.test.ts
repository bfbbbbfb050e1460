import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const TREE = 'TechTree/MasterTechList.tech';
const lines = ({ stdout }) => stdout.trimEnd().split('\n');

async function twoVersions() {
  const box = sandbox();
  for (const side of ['a', 'b']) box.copy(join(samples, 'sots'), side);
  await box.fl('set', 'b/Weapons/bal_slug.weapon', 'weapon.cost=44');
  await box.fl('set', `b/${TREE}`, 'tech[name=IND_Plate].option_cost=1.5');
  box.write('b/notes.md', 'New');
  return box;
}

describe('rows with no id', () => {
  const turrets = (health) =>
    [
      'small tiny standard 20 360 1 90 "a.x"',
      'large large standard 90 60 1 90 "b.x"',
      `large large beam ${health} 60 1 90 "b.x"`,
    ].join('\n');
  const box = () => sandbox({ 'a/_turrets.txt': turrets(100), 'b/_turrets.txt': turrets(120) });

  it('are named in text by the fewest of their texts that tell them apart', async () => {
    expect(lines(await box().fl('diff', 'a', 'b'))[1]).toBe('  rows[large, beam].health 100 → 120');
  });

  it('keep their index in the path of the JSON', async () => {
    const [{ differences }] = JSON.parse((await box().fl('diff', 'a', 'b', '--format', 'json')).stdout).files;
    expect(differences).toEqual([
      { kind: 'changed', path: 'rows[2].health', label: 'rows[large, beam].health', before: 100, after: 120 },
    ]);
  });

  it('keep their index where nothing tells them apart', async () => {
    const rows = (last) => `[[row]]\nkind = "a"\nsize = 1\n[[row]]\nkind = "a"\nsize = ${last}\n`;
    const result = await sandbox({ 'a.toml': rows(2), 'b.toml': rows(3) }).fl('diff', 'a.toml', 'b.toml');
    expect(lines(result)[1]).toBe('  row[1].size 2 → 3');
  });
});

describe('filters', () => {
  it.each([
    [['--only', 'Weapons'], ['Weapons/bal_slug.weapon']],
    [
      ['--only', '*.tech', '--only', '*.md'],
      [TREE, '+ notes.md'],
    ],
    [['--ignore', '*.{tech,weapon}'], ['+ notes.md']],
    [['--key', 'cost'], ['Weapons/bal_slug.weapon']],
    [
      ['--key', '*cost'],
      [TREE, 'Weapons/bal_slug.weapon'],
    ],
    [['--key', 'tech.option_cost'], [TREE]],
    [
      ['--ignore-key', 'weapon'],
      [TREE, '+ notes.md'],
    ],
  ])('%j keeps %j', async (args, files) => {
    const result = await (await twoVersions()).fl('diff', 'a', 'b', ...args);
    expect(lines(result).filter((line) => !line.startsWith(' '))).toEqual(files);
  });

  it('decide the exit status, and take no id for a key', async () => {
    expect(await (await twoVersions()).fl('diff', 'a', 'b', '--key', 'IND_Plate')).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});

describe('--summary', () => {
  it('counts by folder and by key', async () => {
    const box = await twoVersions();
    await box.fl('set', 'b/Weapons/brd_skiff.weapon', 'weapon.cost=7');
    expect(lines(await box.fl('diff', 'a', 'b', '--summary'))).toEqual([
      '.: 1 file added',
      'TechTree: 1 file changed',
      '  1 × tech.option_cost',
      'Weapons: 2 files changed',
      '  2 × weapon.cost, in 2 files',
    ]);
    const { folders } = JSON.parse((await box.fl('diff', 'a', 'b', '--summary', '--format', 'json')).stdout);
    expect(folders[2]).toEqual({
      folder: 'Weapons',
      files: { changed: 2, added: 0, removed: 0, moved: 0 },
      keys: [{ key: 'weapon.cost', differences: 2, files: 2 }],
    });
  });
});

describe('Markdown', () => {
  it('calls things what players call them', async () => {
    const result = await (await twoVersions()).fl('diff', 'a', 'b', '--format', 'markdown');
    expect(result.status).toBe(1);
    expect(lines(result)).toEqual([
      '- notes.md: added',
      '',
      '## TechTree',
      '',
      '- Hull Plating: option_cost 1.25 → 1.5',
      '',
      '## Weapons',
      '',
      '- Slug Thrower: cost 40 → 44',
    ]);
  });

  it('finds the names of one file in its project, and of a removed file in the old version', async () => {
    const box = await twoVersions();
    const weapon = 'Weapons/bal_slug.weapon';
    const notes = async (...args) => (await box.fl('diff', ...args, '--format', 'markdown')).stdout;
    expect(await notes(`a/${weapon}`, `b/${weapon}`)).toContain('- Slug Thrower: cost 40 → 44');
    rmSync(join(box.root, 'b', weapon));
    expect(await notes('a', 'b')).toContain('- Slug Thrower: removed');
  });

  it('keeps text as text', async () => {
    const box = sandbox({ 'a/1. x.toml': 'a = "b"', 'b/1. x.toml': 'a = "<img src=x> [a](b) *c* _d_ e_f"' });
    expect(lines(await box.fl('diff', 'a', 'b', '--format', 'markdown'))).toEqual([
      String.raw`- 1\. x.toml: a "b" → "\<img src=x> \[a](b) \*c\* \_d\_ e_f"`,
    ]);
  });
});

describe.skipIf(spawnSync('git', ['--version']).status !== 0)('git revisions (needs git)', () => {
  async function repository() {
    const box = sandbox();
    const env = { ...process.env, GIT_CONFIG_GLOBAL: join(box.state, 'none'), GIT_CONFIG_NOSYSTEM: '1' };
    const who = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
    const git = (...args) => execFileSync('git', [...who, ...args], { cwd: box.root, env, stdio: 'pipe' });
    const release = (tag) => {
      git('add', '.');
      git('commit', '-m', tag);
      git('tag', tag);
    };
    git('init');
    box.copy(join(samples, 'sots'), 'mod');
    box.write('.gitignore', '*.bak\n');
    release('v1');
    await box.fl('set', 'mod/Weapons/bal_slug.weapon', 'weapon.cost=44');
    release('v2');
    await box.fl('set', 'mod/Weapons/bal_slug.weapon', 'weapon.cost=50');
    box.write('mod/Weapons/old.bak', 'Ignored.');
    return { ...box, git };
  }

  it.each([
    [['v1', 'v2'], 'mod/Weapons/bal_slug.weapon', '40 → 44'],
    [['v1..v2'], 'mod/Weapons/bal_slug.weapon', '40 → 44'],
    [['HEAD', '.'], 'mod/Weapons/bal_slug.weapon', '44 → 50'],
    [['HEAD~1', 'mod/Weapons'], 'bal_slug.weapon', '40 → 50'],
    [['mod', 'v1'], 'Weapons/bal_slug.weapon', '50 → 40'],
    [['v1:mod', 'v2:mod/'], 'Weapons/bal_slug.weapon', '40 → 44'],
    [['v1', 'mod/Weapons/bal_slug.weapon'], 'mod/Weapons/bal_slug.weapon', '40 → 50'],
  ])('compares %j', async (args, file, change) => {
    expect(lines(await (await repository()).fl('diff', ...args))).toEqual([file, `  weapon.cost ${change}`]);
  });

  it('takes names from the revisions, also for a part of the mod', async () => {
    const box = await repository();
    rmSync(join(box.root, 'mod/Locale'), { recursive: true });
    const result = await box.fl('diff', 'v1:mod/Weapons', 'v2:mod/Weapons', '--format', 'markdown');
    expect(lines(result)).toEqual(['- Slug Thrower: cost 40 → 44']);
  });

  it('prefers a path to a revision of the same name', async () => {
    const box = await repository();
    box.write('v1/a.toml', 'a = 1');
    box.write('v2/a.toml', 'a = 2');
    expect(lines(await box.fl('diff', 'v1', 'v2'))).toEqual(['a.toml', '  a 1 → 2']);
  });

  it('says what is not there', async () => {
    const box = await repository();
    expect(await box.fl('diff', 'v9', 'v2')).toMatchObject({
      status: 2,
      stderr: 'fl: v9: there is no such file or folder, and git has no such revision.\n',
    });
    expect((await box.fl('diff', 'v1:nod', 'v2:mod')).stderr).toContain('that revision has no such file or folder');
  });

  it('runs no program that the repository names', async () => {
    const box = await repository();
    box.git('config', 'core.fsmonitor', 'echo > ran #');
    await box.fl('diff', 'HEAD', '.');
    expect(existsSync(join(box.root, 'ran'))).toBe(false);
    box.git('ls-files', '--others');
    expect(existsSync(join(box.root, 'ran'))).toBe(true);
  });
});
