import { formatPath, memoryTree } from '@fl/core';
import { definePlugin } from '@fl/core/plugin';
import { expect, it } from 'vitest';
import { listColumns, open, printTable, queryTable, tableToJson } from '../index';

const FILES = {
  'a.toml': 'name = "Mk10"\ncost = 3\ndam = 0.1\nmax-g = 9\ntags = ["x", "y"]\nbank = [{ size = 1 }, { size = 4 }]',
  'b.toml': 'name = "Mk2"\ncost = 0\ndam = 7\nfile = "own"\nbank = [{ size = 2 }]',
  'c.toml': 'name = "mk3"\ncost = "free"',
  'other.yaml': 'title: none',
};
const price = {
  name: 'price',
  description: 'What a side pays.',
  formats: ['toml'],
  parameters: [{ name: 'side', choices: ['Red', 'Blue'] }],
  compute: ({ value, project }, side) => `${side} ${value.cost} of ${project.paths().length}`,
};
const options = { plugins: [definePlugin({ name: 'prices', columns: [price] })] };
const tableOf = async (query, files = FILES) => queryTable(await open(memoryTree(files)), query, options);
const cells = async (query) => (await tableOf(query)).rows.map((row) => row.cells.map(({ value }) => value));
const column = async (columns, query) => (await cells({ columns, ...query })).flat();

it.each([
  ['dam * 3', [0.3, 21, undefined]],
  ['1 + dam*2 - -1', [2.2, 16, undefined]],
  ['(1 + dam) * 2', [2.2, 16, undefined]],
  ['dam / cost', [0.0333333333333, undefined, undefined]],
  ['(100 + dam) - 100', [0.1, 7, undefined]],
  ['max-g', [9, undefined, undefined]],
  ['"max-g" - 1', [8, undefined, undefined]],
  ['sum(bank[*].size)', [5, 2, undefined]],
  ['max(bank[*].size, 3)', [4, 3, 3]],
  ['count(bank)', [2, 1, 0]],
  ['round(default(dam, 1.5))', [0, 7, 2]],
  ['dam * 3 <= 0.3', [true, false, false]],
  ['"file"', [undefined, 'own', undefined]],
  ['price(red)', ['Red 3 of 4', 'Red 0 of 4', 'Red free of 4']],
])('works out %s', async (columns, expected) => {
  expect(await column(columns)).toEqual(expected);
});

it.each([
  [{ sort: 'name' }, ['Mk2', 'mk3', 'Mk10']],
  [{ sort: '-name' }, ['Mk10', 'mk3', 'Mk2']],
  [{ sort: '-dam' }, ['Mk2', 'Mk10', 'mk3']],
  [{ sort: 'has(dam), dam desc', top: 2 }, ['mk3', 'Mk2']],
  [{ sort: '-dam + 10*cost' }, ['Mk2', 'Mk10', 'mk3']],
  [{ where: 'tags = Y' }, ['Mk10']],
  [{ where: 'not tags or cost = 3 and dam > 1' }, ['Mk2', 'mk3']],
  [{ where: ['file ~ {a,b}.*', 'dam > cost'] }, ['Mk2']],
  [{ where: "name = 'mk3' or cost = (dam - 7)" }, ['Mk2', 'mk3']],
])('chooses and orders by %j', async (query, expected) => {
  expect(await column('name', query)).toEqual(expected);
});

it('has a row for each item, and says which cells can be edited', async () => {
  const table = await tableOf({ rows: 'bank', columns: 'parent.name, size, size*2 as twice', sort: '-twice', top: 1 });
  expect(tableToJson(table)).toEqual({
    rows: [{ file: 'a.toml', row: 'bank[1]', 'parent.name': 'Mk10', size: 4, twice: 8 }],
  });
  expect(table.rows[0].cells.map(({ path }) => path && formatPath(path))).toEqual(['name', 'bank[1].size', undefined]);
});

it('takes a heading in a condition and as what to sort by', async () => {
  const columns = 'dam * 10 as times ten';
  expect(await column(columns, { where: '"times ten" > 1' })).toEqual([70]);
  expect(await column(columns, { sort: 'times ten desc' })).toEqual([70, 1, undefined]);
});

it('says what it left out, and where arithmetic met text', async () => {
  expect((await tableOf({ columns: 'cost * 2' })).notes).toEqual([
    expect.stringMatching(/: 1\. The first is in c\.toml, which has "free"/),
    'Left out because they have other formats: 1 of 4 files.',
  ]);
  expect(await column('title')).toEqual(['none']);
});

it.each([
  [{ columns: 'cots' }, /No row has cots\. Did you mean cost\?/],
  [{ columns: 'size' }, /Did you mean bank\[\*\]\.size\?/],
  [{ rows: 'bank', columns: 'name' }, /Did you mean parent\.name\?/],
  [{ where: 'not cots > 1' }, /No row has cots/],
  [{ where: 'name = Mk 2' }, /an operator is missing before "2"/],
  [{ columns: '(cost' }, /a \) is missing at its end/],
  [{ columns: 'price' }, /price must be written as price\(side\)\. Its side is one of Red, Blue/],
  [{ columns: 'price(Green)' }, /does not accept Green/],
  [{ columns: 'constructor(1)' }, /no function or figure named constructor/],
  [{ columns: 'cost, dam as cost' }, /Two columns/],
  [{ columns: 'cost as file' }, /already has a column named file/],
  [{ columns: 'cost, dam, title' }, /title belongs to the format yaml, but most of the query belongs to toml/],
  [{ rows: 'banks' }, /Did you mean bank\?/],
])('refuses %j', async (query, message) => {
  await expect(tableOf(query)).rejects.toThrow(message);
});

it('lists figures and values', async () => {
  const columns = await listColumns(await open(memoryTree(FILES)), {}, options);
  expect(columns.map(({ name }) => name).join()).toBe('price(side),name,cost,dam,max-g,tags,bank[*].size,file');
});

it('aligns text, and shortens only computed numbers', async () => {
  expect(printTable(await tableOf({ columns: 'tags, dam, 2/3 as x', top: 2 }))).toBe(
    ['file    tags  dam        x', 'a.toml  x, y  0.1  0.66667', 'b.toml          7  0.66667', ''].join('\n'),
  );
});

it('keeps text as text in every style', async () => {
  const files = { 'a.toml': String.raw`t = "=A1|<b>[x](http://y) *_z_* a_b\n\u001B[2J"` };
  const table = await tableOf({}, files);
  expect(printTable(table)).toContain(String.raw`a_b\u000A\u001B[2J`);
  expect(printTable(table, 'csv')).toContain(`a.toml,"'=A1|`);
  expect(printTable(table, 'markdown')).toContain(
    String.raw`| \=A1\|\<b>\[x](http://y) \*\_z\_\* a_b\\u000A\\u001B\[2J |`,
  );
});
