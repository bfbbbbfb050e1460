import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { sandbox } from './cli.fixture';

function link(box, path, says) {
  fs.rmSync(join(box.root, path), { force: true });
  fs.mkdirSync(dirname(join(box.root, path)), { recursive: true });
  fs.symlinkSync(says, join(box.root, path));
}

describe.skipIf(process.platform === 'win32')('a base', () => {
  /** The mod's own weapon is really a file that lies, unlisted, in the base's folder. */
  function linkedIntoBase() {
    const box = sandbox();
    box.copy(join(samples, 'sots'), 'mod');
    box.write('base/spare/slug.txt', box.bytes('mod/Weapons/bal_slug.weapon'));
    box.write('base/Weapons/_weapons.txt', '');
    link(box, 'mod/Weapons/bal_slug.weapon', '../../base/spare/slug.txt');
    link(box, 'alias', 'base');
    return box;
  }
  const SLUG = 'mod/Weapons/bal_slug.weapon';

  it.each([
    [['rename', 'mod', 'WEP_Slug', 'WEP_Rail', '--base', 'base']],
    [['rename', 'mod', 'WEP_Slug', 'WEP_Rail', '--base', 'alias']],
    [['rename', 'mod', 'WEP_Slug', 'WEP_Rail', '--dry-run']],
    [['rename', 'mod', 'WEP_Slug', 'WEP_Rail', '--force']],
    [['set', SLUG, 'weapon.cost=1']],
    [['convert', 'mod/Weapons/bal_cluster.weapon', SLUG, '--force']],
    [['convert', SLUG, 'alias/slug.json', '--base', 'base']],
  ])('is not written through a link by %j', async (args) => {
    const box = linkedIntoBase();
    if (!args.includes('--base')) box.write('mod/fl.toml', 'version = 1\nbase = ["../alias"]\n');
    const before = box.everything();
    expect(await box.fl(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining('is in a base') });
    expect(box.everything()).toEqual(before);
  });

  it('is not written when the mod around it is named, though only the base would change', async () => {
    const box = sandbox({ 'mod/fl.toml': 'version = 1\nbase = ["stock"]\n', 'mod/stock/x.toml': 'n = 1' });
    await box.fl('convert', 'mod', 'json');
    box.write('json/stock/x.toml.json', box.text('json/stock/x.toml.json').replace('"n": 1', '"n": 2'));
    const refusal = { status: 1, stderr: expect.stringContaining('is in a base') };
    expect(await box.fl('convert', 'json', 'mod', '--onto', 'mod')).toMatchObject(refusal);
    expect(await box.fl('set', 'mod/**/x.toml', 'n=2')).toMatchObject(refusal);
    expect(box.text('mod/stock/x.toml')).toBe('n = 1');
    expect(await box.fl('set', 'mod/stock/*.toml', 'n=2')).toMatchObject({ status: 0 });
  });

  it('is known in any letter case, unless that names another folder', async () => {
    const box = sandbox({ 'base/x.toml': 'n = 1' });
    const status = async (output, base) => (await box.fl('convert', 'base/x.toml', output, '--base', base)).status;
    expect(await status('base/x.json', 'BASE')).toBe(1);
    expect(await status('BASE/x.json', 'base')).toBe(1);
    box.write('Base/y.toml', 'n = 1');
    const isCaseSensitive = !fs.existsSync(join(box.root, 'base/y.toml'));
    expect(await status('Base/x.json', 'base')).toBe(isCaseSensitive ? 0 : 1);
  });

  it('is written when the user works on it alone, but not along with the mod', async () => {
    const box = sandbox({ 'fl.toml': 'version = 1\nbase = ["base"]\n', 'base/x.toml': 'n = 1', 'mod/x.toml': 'n = 1' });
    expect(await box.fl('set', '*/x.toml', 'n=2')).toMatchObject({ status: 1 });
    expect(await box.fl('set', 'base/x.toml', 'n=3')).toMatchObject({ status: 0 });
    expect([box.text('base/x.toml'), box.text('mod/x.toml')]).toEqual(['n = 3', 'n = 1']);
  });
});

describe.skipIf(process.platform === 'win32')('links', () => {
  const pack = () => sandbox(join(samples, 'fighters-legacy'));
  const RENAME = ['rename', '.', 'hawk/hawk', 'birds/of/prey', '--kind', 'flight-model'];

  it('keeps a relative link alive when it moves, and undo puts it back', async () => {
    const box = pack();
    const model = box.text('aircraft/hawk/hawk.toml');
    box.write('masters/hawk.txt', model);
    link(box, 'aircraft/hawk/hawk.toml', '../../masters/hawk.txt');
    const before = box.everything();
    expect(await box.fl(...RENAME)).toMatchObject({ status: 0 });
    expect(fs.readlinkSync(join(box.root, 'aircraft/birds/of/prey.toml'))).toBe('../../../masters/hawk.txt');
    expect(box.text('aircraft/birds/of/prey.toml')).toBe(model);
    expect(await box.fl('undo')).toMatchObject({ status: 0 });
    expect(box.everything()).toEqual(before);
  });

  it('makes a link follow the file that it leads to', async () => {
    const box = pack();
    const model = box.text('aircraft/hawk/hawk.toml');
    link(box, 'aircraft/twin.toml', 'hawk/hawk.toml');
    const before = box.everything();
    expect((await box.fl(...RENAME)).stderr).toContain('aircraft/twin.toml is a symbolic link, and now points to');
    expect(box.text('aircraft/twin.toml')).toBe(model);
    await box.fl('undo');
    expect(box.everything()).toEqual(before);
  });

  it('says when a hard link is split', async () => {
    const box = sandbox({ 'a.toml': 'n = 1' });
    fs.linkSync(join(box.root, 'a.toml'), join(box.root, 'b.toml'));
    expect((await box.fl('set', 'a.toml', 'n=2')).stderr).toContain('a.toml is a hard link');
    expect(box.snapshot()).toEqual({ 'a.toml': 'n = 2', 'b.toml': 'n = 1' });
  });

  it('refuses to change one file in two ways through two names', async () => {
    const box = sandbox({ 'mod/a.toml': 'n = 1' });
    link(box, 'mod/b.toml', 'a.toml');
    await box.fl('convert', 'mod', 'json');
    for (const [name, number] of Object.entries({ a: 2, b: 3 }))
      box.write(`json/${name}.toml.json`, box.text(`json/${name}.toml.json`).replace('"n": 1', `"n": ${number}`));
    const { status, stderr } = await box.fl('convert', 'json', 'mod', '--onto', 'mod');
    expect([status, stderr, box.text('mod/a.toml')]).toEqual([
      1,
      expect.stringContaining('are the same file'),
      'n = 1',
    ]);
  });
});
