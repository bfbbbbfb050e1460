// What convert, pack and extract refuse to overwrite, delete or misname.
import { existsSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const DART = 'pack/weapons/dart.toml';
const DUEL = 'modes/duel.toml';
const PRUNE = ['convert', 'json', 'pack', '--onto', 'pack', '--prune'];

function open() {
  const box = sandbox();
  box.copy(join(samples, 'fighters-legacy'), 'pack');
  return {
    ...box,
    status: async (...args) => (await box.fl(...args)).status,
    replace: (path, from, to) => box.write(path, box.text(path).replace(from, to)),
    has: (path) => existsSync(join(box.root, path)),
    remove: (path) => rmSync(join(box.root, path)),
  };
}

describe.each([
  [DART, 'dart.json', 'dart.json'],
  [DART, 'dart.yaml', 'dart.yaml'],
  ['pack', 'json', 'json/weapons/dart.toml.json'],
])('exporting %s over %s', (input, output, document) => {
  const again = ['convert', input, output];
  const back = ['convert', output, input, '--onto', input];

  async function exported() {
    const box = open();
    await box.fl(...again);
    const edit = () => box.replace(document, /(weight_lb"?: )190/, '$1222');
    const asFirstRelease = () => box.replace(document, /^.*stamp.*\n/m, '');
    return { ...box, edit, asFirstRelease };
  }

  it('keeps edits that are not yet applied, unless forced', async () => {
    const { fl, status, edit, snapshot, text } = await exported();
    edit();
    await fl(...back, '--dry-run');
    await fl('set', DART, 'weapon.name=Later');
    const before = snapshot();
    expect(await fl(...again)).toMatchObject({ status: 1, stderr: expect.stringContaining('not yet applied') });
    expect(snapshot()).toEqual(before);
    expect(await status(...again, '--force')).toBe(0);
    expect(text(document)).toContain('Later');
  });

  it('replaces an unedited document, however the file has changed', async () => {
    const { status, replace, text } = await exported();
    replace(DART, '190.0', '300.0 # heavier');
    expect(await status(...again)).toBe(0);
    expect(text(document)).toContain('300');
  });

  it('replaces an applied document, however the file has changed', async () => {
    const { fl, status, edit, replace } = await exported();
    edit();
    await fl(...back);
    replace(DART, '222.0', '300.0 # heavier');
    expect(await status(...again)).toBe(0);
  });

  it('keeps edits that were applied and then undone', async () => {
    const { fl, status, edit } = await exported();
    edit();
    await fl(...back);
    expect(await status('undo', 'pack')).toBe(0);
    expect(await status(...again)).toBe(1);
    await fl('set', DART, 'weapon.name=Later');
    expect(await status(...again)).toBe(1);
  });

  it('replaces edits that stay applied when a later command is undone', async () => {
    const { fl, status, edit } = await exported();
    edit();
    await fl(...back);
    await fl('set', DART, 'load.weight_lb=1');
    await fl('set', DART, 'load.weight_lb=2');
    expect(await status('undo', 'pack')).toBe(0);
    expect(await status(...again)).toBe(0);
  });

  it('judges a document without a stamp by the file', async () => {
    const { fl, status, edit, asFirstRelease, replace } = await exported();
    asFirstRelease();
    await fl('set', DART, 'weapon.name=Later');
    expect(await status(...again)).toBe(0);
    asFirstRelease();
    edit();
    expect(await status(...again)).toBe(1);
    replace(DART, '190.0', '222.0');
    expect(await status(...again)).toBe(0);
  });
});

describe('an export', () => {
  it.each([
    ['notes.json', '{ "todo": ["wings"] }'],
    ['notes.json', '{ "fl": 1, "format": "weapon-def", "value": {'],
  ])('does not replace %s holding %s', async (path, content) => {
    const { status, text, write } = open();
    write(path, content);
    expect(await status('convert', DART, path)).toBe(1);
    expect(text(path)).toBe(content);
  });

  it('keeps comments that were added to YAML, and does not mind reformatted JSON', async () => {
    const { fl, status, text, write } = open();
    await fl('convert', DART, 'a.yaml');
    write('a.yaml', `${text('a.yaml')}# ask about the range\n`);
    expect(await status('convert', DART, 'a.yaml')).toBe(1);

    await fl('convert', DART, 'a.json');
    const { value, ...header } = JSON.parse(text('a.json'));
    write('a.json', JSON.stringify({ value: Object.fromEntries(Object.entries(value).reverse()), ...header }));
    expect(await status('convert', 'pack/entities/hawk.toml', 'a.json')).toBe(0);
  });

  it.each([DART, 'pack'])('of %s with --resolved replaces the last one, but not an edited one', async (input) => {
    const { fl, status, replace } = open();
    const again = ['convert', input, 'seen.json', '--resolved'];
    await fl(...again);
    await fl('set', DART, 'weapon.name=Later');
    expect(await status(...again)).toBe(0);
    replace('seen.json', 'Later', 'Mine');
    expect(await status(...again)).toBe(1);
  });
});

describe.each(['with', 'without'])('--prune %s a list of the export', (kind) => {
  async function exported() {
    const box = open();
    await box.fl('convert', 'pack', 'json');
    if (kind === 'without') box.remove('json/.fl-export');
    box.remove(`json/${DUEL}.json`);
    const writeLater = (path, content) => {
      box.write(path, content);
      const later = new Date(Date.now() + 60_000);
      utimesSync(join(box.root, path), later, later);
    };
    return { ...box, writeLater };
  }

  it('deletes what was exported, spares what is newer, and names both', async () => {
    const { fl, has, text, writeLater } = await exported();
    writeLater('pack/weapons/new.toml', text(DART));
    const { status, stderr } = await fl(...PRUNE);
    expect([status, has(`pack/${DUEL}`), has('pack/weapons/new.toml')]).toEqual([0, false, true]);
    expect(stderr).toMatch(/Not pruned.*weapons\/new\.toml/);
    expect(stderr).toContain(DUEL);
  });

  it('deletes a file that has changed since only with --force', async () => {
    const { fl, has, text, writeLater } = await exported();
    writeLater(`pack/${DUEL}`, `${text(`pack/${DUEL}`)}# later work\n`);
    expect((await fl(...PRUNE)).stderr).toContain(DUEL);
    expect(has(`pack/${DUEL}`)).toBe(true);
    await fl(...PRUNE, '--force');
    expect(has(`pack/${DUEL}`)).toBe(false);
  });

  it.each([
    ['json/weapons', 'pack'],
    ['json', 'pack/weapons'],
  ])('refuses %s onto %s', async (from, onto) => {
    const { fl, snapshot } = await exported();
    const before = snapshot();
    expect(await fl('convert', from, onto, '--onto', onto, '--prune', '--force')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('a level too high or too low'),
    });
    expect(snapshot()).toEqual(before);
  });
});

it('--prune deletes a file that only its own document changed or made', async () => {
  const { fl, status, replace, remove, write, text, has } = open();
  await fl('convert', 'pack', 'json');
  replace('json/weapons/dart.toml.json', '"weight_lb": 190', '"weight_lb": 222');
  write('json/modes/copy.toml.json', text(`json/${DUEL}.json`));
  await fl(...PRUNE);
  remove('json/weapons/dart.toml.json');
  remove('json/modes/copy.toml.json');
  expect([await status(...PRUNE), has(DART), has('pack/modes/copy.toml')]).toEqual([0, false, false]);
});

it('pack --prune refuses a folder that is one level off, and names what it removes', async () => {
  const { fl, status, bytes, remove } = open();
  await fl('pack', 'pack', 'pack.zip');
  const before = bytes('pack.zip');
  for (const folder of ['pack/weapons', '.'])
    expect(await status('pack', folder, 'pack.zip', '--onto', 'pack.zip', '--prune')).toBe(1);
  expect(bytes('pack.zip')).toEqual(before);
  remove(`pack/${DUEL}`);
  expect((await fl('pack', 'pack', 'pack.zip', '--onto', 'pack.zip', '--prune')).stderr).toContain(DUEL);
});

describe('an output', () => {
  const level = () => sandbox(join(samples, 'force-engine'));

  it.each([
    [['convert', 'depot.gob', 'depot.obj'], 'looks like a file name'],
    [['convert', 'json', 'new.gob'], 'fl pack'],
    [['convert', 'json', 'new.zip', '--onto', 'depot'], 'fl pack'],
    [['extract', 'depot.gob', 'DEPOT.LEV'], 'looks like a file name'],
    [['convert', 'depot/DEPOT.LEV', 'NEW.gob/A.tfem'], 'NEW.gob, which does not exist'],
    [['convert', 'depot', 'NEW.gob/json'], 'NEW.gob, which does not exist'],
    [['pack', 'depot', 'NEW.gob/inner.zip'], 'NEW.gob, which does not exist'],
  ])('of %j does not become a folder', async (args, message) => {
    const { fl, snapshot } = level();
    await fl('convert', 'depot', 'json');
    const before = snapshot();
    expect(await fl(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(snapshot()).toEqual(before);
  });

  it.each([
    ['depot.gob', 'depot-1.2'],
    ['depot.gob', 'depot.bak'],
    ['depot.gob', 'depot.obj/'],
    ['depot.gob/DEPOT.LEV', 'json/depot.gob/DEPOT.LEV.json'],
    ['depot/DEPOT.LEV', 'depot.gob/COPY.LEV'],
  ])('from %s may be %s', async (input, output) => {
    expect((await level().fl('convert', input, output)).status).toBe(0);
  });
});
