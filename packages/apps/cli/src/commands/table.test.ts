import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const sots = join(samples, 'sots');
const pack = join(samples, 'fighters-legacy');
const TREE = 'TechTree/MasterTechList.tech';
const SLUG = 'Weapons/bal_slug.weapon';
const json = ({ stdout }) => JSON.parse(stdout);

it('makes a table of the format that the columns fit', async () => {
  const { fl } = sandbox(pack);
  const query = ['--columns', 'display_name,warhead.damage*2 as twice', '--where', 'load.weight_lb=190'];
  expect(json(await fl('table', '.', ...query, '--format', 'json'))).toEqual({
    rows: [{ file: 'weapons/dart.toml', display_name: 'Dart', twice: 120 }],
  });
});

it('lists the rows of a file in an archive', async () => {
  const { fl } = sandbox(join(samples, 'force-engine'));
  const table = async (path) =>
    json(await fl('table', path, '--rows=sectors', '--columns=count(walls)', '--format=json'));
  const { rows } = await table('depot.gob');
  expect(rows[0]).toMatchObject({ file: 'depot.gob/DEPOT.LEV', row: 'sectors[0]' });
  expect(await table('depot.gob/*.LEV')).toEqual({ rows });
});

it('gets a value of each file in a folder or glob', async () => {
  const { fl } = sandbox(sots);
  for (const path of ['Weapons', 'Weapons/*', '.'])
    expect(json(await fl('get', path, 'weapon.*.dam_pop', '--where', 'weapon.cost=40'))).toEqual({ [SLUG]: [500] });
  expect(await fl('get', 'Weapons', 'weapon.cots')).toMatchObject({ status: 1, stderr: expect.stringMatching(/cost/) });
});

it('sets values in the files that meet a condition, rounded', async () => {
  const { fl, snapshot } = sandbox(sots);
  const before = snapshot();
  expect((await fl('set', '.', '--round', 'weapon.recharge_time*=1.1', '--where', 'not weapon.cots>1')).status).toBe(2);
  expect((await fl('set', '.', 'weapon.cost=1', '--where', 'weapon.cost<0')).status).toBe(1);
  expect((await fl('set', '.', '--round', 'weapon.recharge_time*=1.1', '--where', 'weapon.cost=40')).status).toBe(0);
  expect(snapshot()).toEqual({ ...before, [SLUG]: before[SLUG].replace('2.50', '3.00') });
});

it('leaves an archive in a folder alone', async () => {
  const { fl, snapshot } = sandbox(pack);
  expect((await fl('pack', 'weapons', 'old.zip')).status).toBe(0);
  const before = snapshot();
  expect((await fl('set', '.', 'warhead.damage*=2')).status).toBe(0);
  const changed = Object.entries(snapshot()).filter(([path, text]) => text !== before[path]);
  expect(changed.map(([path]) => path)).toEqual([join('weapons', 'cannon.toml'), join('weapons', 'dart.toml')]);
});

describe('a sheet with chosen rows and columns', () => {
  async function exported(input, ...query) {
    const box = sandbox(sots);
    const make = () => box.fl('convert', input, 's.csv', ...query);
    expect((await make()).status).toBe(0);
    const edit = (from, to) => {
      expect(box.text('s.csv')).toMatch(from);
      box.write('s.csv', box.text('s.csv').replace(from, to));
    };
    return { ...box, make, edit, apply: (...more) => box.fl('convert', 's.csv', input, '--onto', input, ...more) };
  }
  const edges = (input = 'TechTree') => exported(input, '--rows', 'tech[*].allows', '--columns', 'parent.name,to,rp');

  it.each(['TechTree', TREE])('writes several rows into %s, and can then be made again', async (input) => {
    const { text, edit, apply, make } = await edges(input);
    const before = text(TREE);
    expect(text('s.csv')).toMatch(/^file,fl:row,'# parent.name \(not saved\),to,rp,fl:2\r\n/);
    expect((await apply()).stderr).toContain('changed by the sheet: 0');
    edit(',9000,', ',9500,');
    edit(',4000,', ',4100,');
    expect((await make()).stderr).toContain('contains edits');
    expect((await apply()).stdout).toContain('tech[0].allows[1].rp: 9000 → 9500');
    expect(text(TREE)).toBe(before.replace('RP:9000', 'RP:9500').replace('RP:4000', 'RP:4100'));
    expect((await make()).status).toBe(0);
  });

  it('leaves a later change alone, and refuses to write over one', async () => {
    const { fl, text, edit, apply } = await edges();
    await fl('set', TREE, 'tech[0].allows[1].rp=1');
    edit(',4000,', ',4100,');
    expect((await apply()).status).toBe(0);
    edit(',9000,', ',9500,');
    expect((await apply()).stderr).toContain('has changed since');
    expect(text(TREE)).toMatch(/RP:1\t[\s\S]*RP:4100/);
  });

  it('never writes into an item that has taken the place of another', async () => {
    const { fl, text, edit, apply } = await edges();
    await fl('set', TREE, '--delete', 'tech[0].allows[0]');
    const before = text(TREE);
    edit(',WEP_Slug,0,', ',WEP_Slug,5,');
    expect(await apply('--force')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no longer the same item'),
    });
    expect(text(TREE)).toBe(before);
  });

  it('deletes for an emptied cell, and not for an empty one in a column that was added', async () => {
    const { text, edit, apply } = await exported('Weapons', '--columns', 'weapon.range', '--where', 'file~*slug*');
    const before = text(SLUG);
    edit('fl:2\r\n', 'fl:2,weapon.cost,weapon.recharge_time\r\n');
    edit(/,600,(.*)\r\n/, ',,$1,,3\r\n');
    expect((await apply()).status).toBe(0);
    expect(text(SLUG)).toBe(before.replace(/\trange\t+600\r?\n/, '').replace('2.50', '3.00'));
  });

  it('has a plain heading for each value that a selector finds, and takes no selector back', async () => {
    const { text, edit, apply } = await exported(
      'Weapons',
      '--columns',
      'weapon.*.dam_infra',
      '--where',
      'file~*slug*',
    );
    expect(text('s.csv')).toMatch(/^file,weapon.bolt.dam_infra,fl:2\r\n/);
    const before = text(SLUG);
    edit(/weapon.bolt([\s\S]*)0.00005/, 'weapon.*$17');
    expect((await apply()).status).toBe(1);
    expect(text(SLUG)).toBe(before);
  });

  it('goes through a workbook', async () => {
    const { fl } = sandbox(sots);
    await fl('convert', TREE, 's.xlsx', '--rows', 'tech', '--columns', 'name,threat,option_cost,count(allows)');
    expect((await fl('convert', 's.xlsx', TREE, '--onto', TREE)).stderr).toContain('changed by the sheet: 0');
  });

  it('keeps the first layout when only files are chosen, and is the only output that takes a query', async () => {
    const { text, fl } = await exported('Weapons', '--where', 'weapon.cost=40');
    expect(text('s.csv')).toMatch(/,fl:1\r\nbal_slug.weapon,.*\r\n$/);
    expect((await fl('convert', 'Weapons', 'json', '--where', 'weapon.cost=40')).status).toBe(2);
  });
});
