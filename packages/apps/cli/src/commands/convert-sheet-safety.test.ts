import { rmSync } from 'node:fs';
import { encode } from '@fl/core/format';
import { describe, expect, it } from 'vitest';
import { samples } from '../../../../../test-corpus.fixture';
import { sandbox } from '../cli.fixture';
import { asOldSheet, OLD_SHEET, refusal, weapons } from './sheet.fixture';

const STAMPS = /,(fl:1|v[\da-f]{12}\S*)(?=\r?\n)/g;

describe('numbers with three decimals', () => {
  it.each([
    [0.002, '0.0020'],
    [1.125, '1.1250'],
    [1.995, '1.99500'],
    [1.2024, '1.20240'],
    [1234.567, '1234.5670'],
    [0.25, '0.25'],
  ])('%d is exported as %s, and comes back unchanged', async (number, cell) => {
    const { text, replace, back, snapshot, before } = await weapons('w.csv', `load.weight_lb=${number}`);
    expect(text('w.csv')).toContain(`,60,${cell},`);
    replace(STAMPS, '');
    expect(await back()).toMatchObject({ status: 0, stdout: '' });
    expect(snapshot('W')).toEqual(before);
  });

  const german = OLD_SHEET.replace(',0.002,', ',2,');
  it.each([
    ['an old sheet', german],
    ['an edited row', german.replace(',1100,', ',1200,')],
    ['a sheet with no stamps', german.replace(STAMPS, '')],
    ['a sheet with semicolons', german.replaceAll(',', ';')],
  ])('are refused when they lost their point in %s', async (_, sheet) => {
    const { write, back, snapshot, before } = await weapons();
    write('w.csv', sheet);
    expect(await back()).toMatchObject(refusal(/1,000 times.*row 4 \(tank.toml\), load.drag_factor: 0.002 → 2\./));
    expect(snapshot('W')).toEqual(before);
    expect(await back('--force')).toMatchObject({ status: 0, stderr: expect.stringContaining('1,000 times') });
  });

  it('are refused in a new sheet that lost its zeros first', async () => {
    const { replace, back } = await weapons('w.csv', 'load.drag_factor=0.004');
    replace(/,0\.00(\d)0,/g, ',$1,');
    expect(await back()).toMatchObject(refusal(/0.004 → 4.*0.002 → 2/));
  });

  it.each(['0.003', '3', '2.0', '20'])('may be edited to %s in an old sheet', async (cell) => {
    const { write, back } = await weapons();
    write('w.csv', OLD_SHEET.replace(',0.002,', `,${cell},`));
    const { status, stdout, stderr } = await back();
    expect([status, stdout]).toEqual([0, expect.stringContaining(`load.drag_factor: 0.002 → ${Number(cell)}\n`)]);
    expect(stderr).not.toContain('warning');
  });

  it('may grow a thousandfold in a new sheet, or beside others that are intact', async () => {
    const fresh = await weapons();
    fresh.replace(',0.0020,', ',2,');
    expect((await fresh.back()).status).toBe(0);
    const old = await weapons('w.csv', 'load.drag_factor=0.004', 'performance.min_range_nm=0.125');
    old.write('w.csv', asOldSheet(old.text('w.csv')).replace(',0.002,', ',2,'));
    expect((await old.back()).status).toBe(0);
    expect(old.text('W/tank.toml')).toMatch(/drag_factor\s*= 2\.0/);
  });
});

it('takes a space after every separator for no edit', async () => {
  const { replace, back } = await weapons();
  replace(/,/g, ', ');
  expect(await back()).toMatchObject({ status: 0, stdout: '' });
});

it('names the row of an edit that adds an error', async () => {
  const { replace, back } = await weapons();
  replace(',190,', ',190 lb,');
  expect(await back()).toMatchObject(refusal(/w.csv, row 3: .*dart.toml: the edit would add an error/));
});

it('names a date that was a number', async () => {
  const { replace, back } = await weapons();
  replace(',4.5,', ',04. Mai,');
  expect(await back('--force')).toMatchObject(refusal(/into the date "04. Mai"/));
});

it('changes nothing for an unedited sheet of the first release, and exports over it', async () => {
  const { write, fl, back, out, snapshot } = await weapons();
  write('w.csv', OLD_SHEET);
  await fl('set', 'W/tank.toml', 'load.weight_lb=5');
  const before = snapshot('W');
  expect(await back()).toMatchObject({ status: 0, stdout: '', stderr: expect.stringMatching(/newer.*tank.toml/) });
  expect(snapshot('W')).toEqual(before);
  expect((await out()).status).toBe(0);
});

describe('the list of changed cells', () => {
  async function edited() {
    const box = await weapons();
    box.replace(',Dart,missile,air-to-air,dart,', ',Dart II,missile,air-to-air,,');
    box.replace(',air-to-air,,0.8,', ',air-to-air,gun,0.9,');
    return box;
  }

  it('is printed', async () => {
    const { stdout, stderr } = await (await edited()).back();
    expect(stdout).toContain(
      [
        'cannon.toml: weapon.mesh: (none) → "gun"',
        'cannon.toml: performance.max_range_nm: 0.8 → 0.9',
        'dart.toml: weapon.name: "Dart" → "Dart II"',
        'dart.toml: weapon.mesh: "dart" → (none)',
      ].join('\n'),
    );
    expect(stderr).not.toContain('warning');
  });

  it('is given by a dry run, which writes nothing', async () => {
    const { back, snapshot, before } = await edited();
    expect((await back('--dry-run')).stdout).toContain('dart.toml: weapon.name: "Dart" → "Dart II"');
    expect(JSON.parse((await back('--dry-run', '--format', 'json')).stdout).cells).toHaveLength(4);
    expect(snapshot('W')).toEqual(before);
  });

  it('is in the JSON', async () => {
    const { cells, warnings } = JSON.parse((await (await edited()).back('--format', 'json')).stdout);
    expect(cells).toHaveLength(4);
    expect(cells[0]).toEqual({ file: 'cannon.toml', column: 'weapon.mesh', old: null, new: 'gun' });
    expect(warnings).toEqual([]);
  });
});

it.each([
  ['dropped', STAMPS],
  ['blanked', /(?<=,)v[\da-f]{12}\S*/g],
  ['blanked in one row', /(?<=0\.55,)v\S*/],
])('warns beside the changed cells when stamps are %s', async (_, stamps) => {
  const { replace, fl, back } = await weapons();
  replace(stamps, '');
  expect((await back()).stderr).not.toContain('warning');
  await fl('set', 'W/dart.toml', 'load.weight_lb=200');
  expect(await back()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('dart.toml: load.weight_lb: 200 → 190'),
    stderr: expect.stringMatching(/warning: w.csv has no stamp .* for dart.toml\./),
  });
});

it('leaves later work alone when a column was deleted', async () => {
  const { replace, fl, back, text } = await weapons();
  replace(/^([^,]*),[^,]*/gm, '$1');
  await fl('set', 'W/dart.toml', 'load.weight_lb=200');
  expect((await back()).status).toBe(0);
  expect(text('W/dart.toml')).toContain('200');
});

describe('a sheet saved as Windows-1252', () => {
  async function saved(name, cell) {
    const box = await weapons('w.csv', `weapon.name=${name}`);
    box.write('w.csv', encode(box.text('w.csv').replace('\ufeff', '').replace(name, cell), 'windows-1252'));
    return box;
  }

  it.each([
    ['Р-73', '?-73'],
    ['Р-73', '?-73M Archer'],
    ['Р-73 Flèche', '?-73 Flèche'],
    ['Р-73', 'Ð-73'],
    ['Ōka', 'Oka'],
    ['Dart 🚀', 'Dart ??'],
  ])('is refused when %s became %s', async (name, cell) => {
    const { back, snapshot, before } = await saved(name, cell);
    expect(await back()).toMatchObject(refusal(/characters were lost: row 3 \(dart.toml\), weapon.name.*UTF-8/));
    expect(snapshot('W')).toEqual(before);
  });

  it.each([
    ['Р-73', 'R-73'],
    ['Flèche', 'Fleche'],
    ['Flèche', 'Flèche?'],
    ['Dart', 'Dart? Yes'],
  ])('may change %s to %s', async (name, cell) => {
    const { back, text } = await saved(name, cell);
    expect(await back()).toMatchObject({ status: 0, stderr: expect.not.stringContaining('warning') });
    expect(text('W/dart.toml')).toContain(`"${cell}"`);
  });

  it('warns of new text that seems to have lost characters', async () => {
    const { back } = await saved('Dart', '?-73');
    expect(await back()).toMatchObject({ status: 0, stderr: expect.stringContaining('may have become "?"') });
  });
});

describe('title rows', () => {
  it.each([
    ['Weapons\n', 4],
    ['Balance pass 3,,,\r\n,,,\r\n\r\n', 6],
    ['File,weapons.csv\n"two\nlines"\n', 5],
    ['The 5" gun; draft\n', 4],
  ])('%j are skipped, and counted in messages', async (title, row) => {
    const { replace, back } = await weapons();
    replace(/^/, title);
    replace(',190,', ',=A1,');
    expect(await back()).toMatchObject(refusal(`row ${row} \\(dart.toml\\)`));
    replace('=A1', '195');
    replace(STAMPS, '');
    expect(await back()).toMatchObject({ status: 0, stdout: expect.stringContaining('190 → 195') });
  });

  it("do not make a sheet of a game's table", async () => {
    const { fl, write, text } = sandbox(`${samples}/sots`);
    const path = 'Locale/EN/Strings.csv';
    write(path, `${text(path)}MENU_FILE,File,,\r\n`);
    expect((await fl('convert', path, '-')).stdout).toContain('MENU_FILE');
  });
});

describe('exporting over a sheet', () => {
  it.each([
    ['a changed cell', ',190,', ',195,', /edits .* row 3 \(dart.toml\), load.weight_lb/],
    ['an emptied cell', ',dart,8,', ',,8,', /weapon.mesh/],
    ['a formula', ',190,', ',=A1,', /edits .* row 3/],
    ['a column of notes', /^(?=.)/gm, '# note,', /the column "# note"/],
    ['a column with no heading', /\r\n(?=.)|^/g, (end) => (end ? `${end}x,` : ','), /column 1/],
    ['a title', /^/, 'Draft\n', /row 1/],
    ['a total', /$/, ',,1450\n', /row 5/],
    ['a new row', /$/, `dart2.toml,demo:dart2${','.repeat(20)}\n`, /dart2/],
    ['a stray quote', ',Dart,', ',"Dart,', /cannot read it/],
  ])('is refused for %s, however the files have changed', async (_, from, to, message) => {
    const { replace, out, text, fl } = await weapons();
    replace(from, to);
    const sheet = text('w.csv');
    expect(await out()).toMatchObject(refusal(message));
    await fl('set', 'W/dart.toml', 'warhead.damage=61', 'weapon.mesh=other');
    expect(await out()).toMatchObject(refusal(message));
    expect(text('w.csv')).toBe(sheet);
    expect((await out('--force')).status).toBe(0);
  });

  it('works when it is unedited, and files were changed or deleted', async () => {
    const { out, fl, root, text } = await weapons();
    await fl('set', 'W/cannon.toml', 'weapon.mesh=gun', 'load.rounds=300');
    rmSync(`${root}/W/dart.toml`);
    expect((await out()).status).toBe(0);
    expect(text('w.csv')).toContain(',300,');
  });

  it('works when it was applied, and files were changed afterwards', async () => {
    const { replace, back, out, fl } = await weapons();
    replace(',190,', ',195,');
    replace(',dart,8,', ',,8,');
    expect((await back()).status).toBe(0);
    await fl('set', 'W/dart.toml', 'warhead.damage=61');
    expect((await out()).status).toBe(0);
  });

  it('is refused for a second edit to an applied row', async () => {
    const { replace, back, out } = await weapons();
    replace(',190,', ',195,');
    await back();
    replace(',60,', ',61,');
    expect(await out()).toMatchObject(refusal(/files: row 3 \(dart.toml\), warhead.damage\./));
  });

  it('is refused for an edit in an old sheet, or in one with no stamps, until it is applied', async () => {
    for (const sheet of [OLD_SHEET, OLD_SHEET.replace(STAMPS, '')]) {
      const { write, back, out } = await weapons();
      write('w.csv', sheet.replace(',190,', ',195,'));
      expect(await out()).toMatchObject(refusal(/contains edits/));
      await back();
      expect((await out()).status).toBe(0);
    }
  });

  it('works when applying it closed a gap in a list', async () => {
    const { fl, write } = sandbox(`${samples}/sots`);
    write('w.csv', 'file,weapon.requires[0],weapon.requires[5]\nbal_slug.weapon,WEP_Slug,IND_Plate\n');
    expect(await fl('convert', 'Weapons', 'w.csv')).toMatchObject(refusal(/requires\[5]/));
    await fl('convert', 'w.csv', 'Weapons', '--onto', 'Weapons');
    expect((await fl('convert', 'Weapons', 'w.csv')).status).toBe(0);
  });
});
