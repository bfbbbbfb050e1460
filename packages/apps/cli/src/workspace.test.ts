import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { sandbox } from './cli.fixture';

const manifest = (id) => `[mod]\nname = "t"\nid = "${id}"\nversion = "1"\nengine-api = "1.0"\npriority = 1\n`;
const config = (lines) => `version = 1\n${lines}\n`;

const MOD_OVER_BASE = {
  'mod/manifest.toml': manifest('m'),
  'mod/fl.toml': config('base = ["../base"]'),
  'mod/missions/c.yaml': `name: C
sides: [blue, red]
pilot: { side: blue }
story:
  - { id: one, file: missions/m.yaml, trigger: campaign_start }
`,
  'base/manifest.toml': manifest('b'),
  'base/ai/a.lua': 'function compute_control() return {} end\n',
  'base/ai/a.lua.license': 'SPDX-License-Identifier: MIT\n',
  'base/missions/m.yaml': `name: M
map: world
layer: world_clear
time: { hour: 10, minute: 0 }
wind: { heading: 0, speed: 0 }
sides: [blue, red]
objects:
  - { type: "builtin:debug-entity", id: p, side: blue, pos: [0, 100, 0], heading: 0, player: true }
triggers:
  - { on: timer(5), do: mission_success }
`,
};

describe('the base in an fl.toml', () => {
  it.each([
    'check mod',
    'info mod',
    'refs mod a',
    'copy mod a b',
    'campaign simulate mod/missions/c.yaml --seeds 2',
    'campaign next mod/missions/c.yaml --state war.flsave -o -',
  ])('does what --base does for %s', async (command) => {
    const configured = sandbox(MOD_OVER_BASE);
    const given = sandbox({ ...MOD_OVER_BASE, 'mod/fl.toml': config('') });
    const { status, stdout } = await given.fl(...command.split(' '), '--base', 'base');
    expect(status).toBe(0);
    expect(await configured.fl(...command.split(' '))).toMatchObject({ status, stdout });
    expect(Object.keys(configured.snapshot())).toEqual(Object.keys(given.snapshot()));
  });

  it('tells the game of a mod that has nothing else yet', async () => {
    const box = sandbox({ 'mod/fl.toml': config('base = ["../sots"]') });
    box.copy(`${samples}/sots`, 'sots');
    expect((await box.fl('copy', 'mod', 'bal_slug', 'bal_rail')).status).toBe(0);
    expect(box.snapshot('mod')).toHaveProperty([join('Weapons', 'bal_rail.weapon')]);
  });

  it('gives terrain to sample', async () => {
    const box = sandbox({ 'mod/fl.toml': config('base = ["../base"]') });
    box.copy(`${samples}/fighters-legacy/terrain`, 'base/terrain');
    const { status, stdout } = await box.fl('terrain', 'sample', 'base', '37.5', '-115.8');
    expect(status).toBe(0);
    expect(await box.fl('terrain', 'sample', 'mod', '37.5', '-115.8')).toMatchObject({ status, stdout });
  });

  it('is spoken of when it is missing', async () => {
    const box = sandbox({ ...MOD_OVER_BASE, 'mod/fl.toml': config('base = ["../base", "../gone"]') });
    for (const command of ['copy mod a b', 'campaign simulate mod/missions/c.yaml --seeds 1']) {
      const { stdout, stderr } = await box.fl(...command.split(' '));
      expect(stdout + stderr).toContain('gone in fl.toml was skipped');
    }
  });
});

describe.skipIf(process.platform === 'win32')('a file behind a link', () => {
  const broken = () => {
    const box = sandbox({ 'mod/manifest.toml': manifest('m'), 'mod/weapons/a.toml': '[weapon]\nid = "m:a"\n' });
    const link = (path, target) => symlinkSync(target, join(box.root, path));
    const report = async (...args) => JSON.parse((await box.fl('check', ...args, '--format', 'json')).stdout);
    return { ...box, link, report };
  };

  it('is checked once, however many ways it is named', async () => {
    const box = broken();
    box.link('alias', 'mod');
    box.link('guns', 'mod/weapons');
    expect(await box.report('mod', 'alias', 'guns/a.toml', 'alias/weapons')).toEqual(await box.report('mod'));
  });

  it('is known to a baseline by either path', async () => {
    const box = broken();
    box.link('alias', 'mod');
    await box.fl('check', 'alias', '--baseline', 'k.json', '--update-baseline');
    expect(box.text('k.json')).toContain('"mod/weapons/a.toml"');
    for (const path of ['mod', 'alias'])
      expect((await box.fl('check', path, '--baseline', 'k.json', '--strict')).status).toBe(0);
    box.write('k.json', box.text('k.json').replaceAll('"mod/', '"alias/'));
    expect((await box.fl('check', 'alias', '--baseline', 'k.json', '--strict')).status).toBe(0);
  });

  it('stays under an fl.toml that the link leads away from', async () => {
    const box = broken();
    box.write('work/fl.toml', config('ignore = ["linked/weapons"]'));
    box.link('work/linked', '../mod');
    expect((await box.fl('check', 'work/linked')).status).toBe(0);
    expect((await box.fl('check', 'mod')).status).toBe(1);
  });

  it.each(['base', 'mods/base'])('finds its ../base at %s', async (place) => {
    const moved = Object.entries(MOD_OVER_BASE).map(([path, text]) => [path.replace(/^base/, place), text]);
    const box = sandbox(Object.fromEntries(moved));
    mkdirSync(join(box.root, 'mods'), { recursive: true });
    symlinkSync('../mod', join(box.root, 'mods/mine'));
    expect((await box.fl('check', 'mods/mine')).status).toBe(0);
  });
});
