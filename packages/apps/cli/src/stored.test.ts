// What users stored with an earlier release must open in this one. Each numbered folder of test-corpus/stored is one
// version, with edits in it. tools/compat replays the unedited records of every format.
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { sandbox } from './cli.fixture';

const versions = readdirSync(`${samples}/stored`).filter((name) => /^\d+$/.test(name));

describe.each(versions)('version %s', (version) => {
  const open = () => sandbox(`${samples}/stored/${version}`);

  it.each([
    ['tank.json', 'weapons/tank.toml'],
    ['tank.yaml', 'weapons/tank.toml'],
    ['weapons.csv', 'weapons'],
  ])('%s still goes back onto its original', async (stored, original) => {
    const { fl, text } = open();
    const before = text('weapons/tank.toml');
    expect((await fl('convert', stored, original, '--onto', original)).status).toBe(0);
    expect(text('weapons/tank.toml')).toBe(before.replace('0.002', '0.003'));
  });

  it('fl.toml and its baseline still silence what they did', async () => {
    const { stdout } = await open().fl('check', 'fl.toml', 'weapons', '--format', 'json');
    expect(JSON.parse(stdout)).toMatchObject({ silenced: 2, diagnostics: [] });
  });

  it('a campaign goes on from its save', async () => {
    const { fl, copy } = open();
    copy(`${samples}/fighters-legacy`, 'pack');
    const { stdout } = await fl(
      'campaign',
      'record',
      'pack/missions/coast_war.yaml',
      'success',
      '--state',
      'war.flsave',
    );
    expect(stdout).toContain('first_patrol: success');
  });

  it('a prefab package has lost no field, and is taken for its entity’s own', async () => {
    const { fl, text } = open();
    const stored = JSON.parse(text('tug.prefab.json'));
    expect((await fl('aetheria', 'lower', `${samples}/aetheria/skiff.blend`, '-o', '.')).status).toBe(0);
    expect(JSON.parse(text('tug.prefab.json'))).toMatchObject(stored);
  });
});
