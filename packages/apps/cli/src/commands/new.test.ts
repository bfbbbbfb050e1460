import { join } from 'node:path';
import { allSamples } from '@fl/toolkit/internal';
import { expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const corpus = join(import.meta.dirname, '../../../../../test-corpus');

it.each((await allSamples()).map(({ id }) => id))(
  'makes a clean %s project, whose next steps all work',
  async (game) => {
    const box = sandbox({ '.git/HEAD': '' });
    const { nextSteps } = JSON.parse((await box.fl('new', game, '.', '--format', 'json')).stdout);
    expect(JSON.parse((await box.fl('check', '.', '--strict', '--format', 'json')).stdout).diagnostics).toEqual([]);
    for (const { command } of nextSteps.filter((step) => step.command))
      expect(await box.fl(...command), command.join(' ')).toMatchObject({ status: 0 });
    expect(Object.keys(box.snapshot('dist'))).toHaveLength(1);
    expect(await box.fl('check', 'dist', '--strict')).toMatchObject({ status: 0 });
  },
);

it.each([
  ['Été "2" mod', 'ete-2-mod'],
  ['1942', 'mod-1942'],
  ['飛行', 'my-mod'],
  ['Builtin', 'mod-builtin'],
])('makes an id of the folder %s', async (folder, id) => {
  const box = sandbox();
  await box.fl('new', 'fighters-legacy', folder);
  expect((await box.fl('get', `${folder}/manifest.toml`, 'mod.id')).stdout).toContain(`"${id}"`);
  expect((await box.fl('check', folder, '--strict')).status).toBe(0);
});

it('starts a mod over a base with none of its tables', async () => {
  const box = sandbox();
  box.copy(join(corpus, 'sots'), 'game');
  await box.fl('new', 'sots', 'mods/mine', '--base', 'game');
  expect(Object.keys(box.snapshot('mods/mine')).sort()).toEqual(['README.txt', 'fl.toml']);
  expect(box.text('mods/mine/fl.toml')).toContain('\nbase = ["../../game"]');
  expect((await box.fl('check', 'mods/mine', '--strict')).status).toBe(0);
});

it.each([
  [['sots', 'mine'], 1, 'mine is not empty'],
  [['sots', 'mine/a.txt'], 2, 'is a file'],
  [['sots', 'mod.zip'], 2, 'looks like a file name'],
  [['sost', 'other'], 2, 'The games are: '],
  [['sots'], 2, 'Name a game and a folder'],
  [['sots', 'other', '--base', 'nowhere'], 2, 'no such file'],
  [['sots', 'other', '--dry-run'], 0, 'create  other/fl.toml'],
])('writes nothing for %j', async (args, status, message) => {
  const box = sandbox({ 'mine/a.txt': 'mine' });
  const before = box.everything();
  expect(await box.fl('new', ...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(box.everything()).toEqual(before);
});
