import { describe, expect, it } from 'vitest';
import { corpus, hasCorpus, samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';

const BACK = ['convert', 'w.csv', 'Weapons', '--onto', 'Weapons'];
const SLUG = 'bal_slug.weapon';

/** The sample's weapons as a sheet. None of its cells needs quotes, so splitting at commas reads it. */
async function exported() {
  const box = sandbox(`${samples}/sots`);
  expect((await box.fl('convert', 'Weapons', 'w.csv')).status).toBe(0);
  const rows = box
    .text('w.csv')
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split(','));
  const rowOf = (file) => rows.find(([name]) => name === file);
  return {
    ...box,
    rows,
    before: box.snapshot('Weapons'),
    cell: (file, column) => rowOf(file)[rows[0].indexOf(column)],
    set(file, column, text) {
      if (!rows[0].includes(column)) for (const row of rows) row.push(row === rows[0] ? column : '');
      rowOf(file)[rows[0].indexOf(column)] = text;
    },
    back(...flags) {
      box.write('w.csv', rows.map((row) => row.join(',')).join('\n'));
      return box.fl(...BACK, ...flags);
    },
  };
}

it('gives one row for each weapon, with names kept as text', async () => {
  const { rows, cell } = await exported();
  expect(rows.map(([file]) => file)).toEqual(['file', 'bal_cluster.weapon', SLUG, 'brd_skiff.weapon']);
  const columns = ['weapon.name', 'weapon.cost', 'weapon.icon_rect', 'weapon.requires[0]', 'weapon.mirv.dam'];
  expect(columns.map((column) => cell(SLUG, column))).toEqual([
    "'@WEAPON_BAL_SLUG",
    '40',
    "'0 0 32 32",
    'WEP_Slug',
    '',
  ]);
});

it('keeps an empty text whose apostrophe the spreadsheet dropped', async () => {
  const { fl, text, write, snapshot } = sandbox(`${samples}/sots`);
  await fl('set', `Weapons/${SLUG}`, 'weapon.model1=');
  expect(text(`Weapons/${SLUG}`)).toMatch(/model1\s+""/);
  await fl('convert', 'Weapons', 'w.csv');
  const before = snapshot('Weapons');
  write('w.csv', text('w.csv').replaceAll(",'", ','));
  expect((await fl(...BACK)).status).toBe(0);
  expect(snapshot('Weapons')).toEqual(before);
});

it('touches only the changed cells of a sheet that a spreadsheet has saved', async () => {
  const { rows, set, write, fl, before, snapshot } = await exported();
  set(SLUG, 'weapon.recharge_time', '3.5');
  set(SLUG, '# my notes', 'faster');
  const saved = (cell) =>
    /^[\d.]+$/.test(cell) ? cell.replace('.', ',') : cell.replace(/^true$/, 'WAHR').replace(/^'@/, '@');
  write(
    'w.csv',
    `\ufeff${rows.map((row) => row.map(saved).reverse().join(';')).join('\r\n')}\r\n;;\r\n`.replace(
      '0,00005',
      '5,00E-05',
    ),
  );
  expect((await fl(...BACK)).status).toBe(0);
  expect(snapshot('Weapons')).toEqual({ ...before, [SLUG]: before[SLUG].replace('2.50', '3.50') });
});

it('adds a key for a filled cell, and deletes one for an emptied cell', async () => {
  const { set, back, before, snapshot } = await exported();
  set(SLUG, 'weapon.requires[5]', 'IND_Plate');
  set(SLUG, 'weapon.range', '');
  expect((await back()).status).toBe(0);
  expect(snapshot('Weapons')[SLUG]).toBe(
    before[SLUG].replace('WEP_Slug\r\n', 'WEP_Slug\r\n\trequires\t\tIND_Plate\r\n').replace('\trange\t\t\t600\r\n', ''),
  );
});

it.each([
  ['a value of the wrong type', 'weapon.cost', 'cheap', /whole number/],
  ['a formula', 'weapon.name', '=A1', /formula/],
  ['a thousands separator', 'weapon.cost', '"1,500"', /thousands/],
  ['a cell that splits in two', 'weapon.recharge_time', '2,5', /shifted/],
  ['a misspelt heading', 'weapon.cots', '5', /unknown key/],
  ['a file that is not there', 'file', 'bal_slag.weapon', /Did you mean bal_slug/],
  ['two rows for one file', 'file', 'brd_skiff.weapon', /two rows/],
])('writes nothing at all for %s', async (_, column, text, message) => {
  const { set, back, before, snapshot } = await exported();
  set('bal_cluster.weapon', 'weapon.cost', '950');
  set(SLUG, column, text);
  expect(await back()).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(snapshot('Weapons')).toEqual(before);
});

it('never undoes later work', async () => {
  const { set, back, fl, text } = await exported();
  await fl('set', `Weapons/${SLUG}`, 'weapon.cost=41');
  expect((await back()).status).toBe(0);
  set(SLUG, 'weapon.range', '700');
  expect(await back()).toMatchObject({ status: 1, stderr: expect.stringMatching(/has changed since/) });
  expect(text(`Weapons/${SLUG}`)).toContain('\t41\t');
  expect((await back('--force')).status).toBe(0);
});

it('does not replace a game file with a sheet', async () => {
  const { fl } = sandbox(`${samples}/sots`);
  expect((await fl('convert', 'Weapons', 'Locale/EN/Strings.csv')).status).toBe(1);
});

it('serves Fighters Legacy weapons', async () => {
  const tank =
    '[weapon]\nid = "demo:tank"\nname = "=Tank"\ntype = "fuel"\ncategory = "air-to-ground"\n\n[load]\nweight_lb = 900.0 # full\ndrag_factor = 0.002\n';
  const { fl, text, write } = sandbox({ 'weapons/tank.toml': tank });
  await fl('convert', 'weapons', 'w.csv');
  expect(text('w.csv')).toContain(",'=Tank,");
  write('w.csv', text('w.csv').replace(',900,', ',950,'));
  expect((await fl('convert', 'w.csv', 'weapons', '--onto', 'weapons')).status).toBe(0);
  expect(text('weapons/tank.toml')).toBe(tank.replace('900.0', '950.0'));
});

describe.skipIf(!hasCorpus)('real weapons', () => {
  it('come back unchanged, even with no stamps to go by', async () => {
    const { fl, copy, snapshot, text, write } = sandbox();
    copy(`${corpus}/sots/bsots/Weapons`, 'Weapons');
    const before = snapshot('Weapons');
    await fl('convert', 'Weapons', 'w.csv');
    write('w.csv', text('w.csv').replace('fl:1', '#'));
    expect((await fl(...BACK)).stderr).toContain('Files changed by the sheet: 0.');
    expect(snapshot('Weapons')).toEqual(before);
  }, 60_000);
});
