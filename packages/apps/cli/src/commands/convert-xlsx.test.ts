import { openArchive } from '@fl/archive';
import { expect, it } from 'vitest';
import { refusal, weapons } from './sheet.fixture';

const TAB = 'xl/worksheets/sheet1.xml';
const WEIGHT = /<c (r="\w+")[^>]*><v>190<\/v><\/c>/;

async function workbook(...edits) {
  const box = await weapons('w.xlsx', ...edits);
  const part = async (name) => new TextDecoder().decode(await openArchive(box.bytes('w.xlsx')).read(name));
  async function replace(from, to) {
    const xml = await part(TAB);
    expect(xml).toMatch(from);
    const changes = new Map([[TAB, new TextEncoder().encode(xml.replace(from, to))]]);
    box.write('w.xlsx', openArchive(box.bytes('w.xlsx')).with(changes));
  }
  return { ...box, part, replace };
}

it('has typed cells, and no formula', async () => {
  const { part } = await workbook('weapon.name==1+1');
  expect(await part(TAB)).toMatch(/<c r="P4"><v>0.002<\/v>/);
  expect(await part(TAB)).toMatch(/t="b"><v>1</);
  expect(await part(TAB)).not.toContain('<f');
  expect(await part('xl/sharedStrings.xml')).toContain('<t>=1+1</t>');
});

it.each(['=1+1', "'tis", "'", '007', 'true', '#N/A', ' Р-73 🚀 ', 'a\r\nb\tc', '<&>\x01\x7f', '_x0041_'])(
  'keeps the text %j',
  async (name) => {
    const { back, out, snapshot, before } = await workbook(`weapon.name=${name}`);
    expect(await back()).toMatchObject({ status: 0, stdout: '', stderr: expect.not.stringContaining('newer') });
    expect(snapshot('W')).toEqual(before);
    expect((await out()).status).toBe(0);
  },
);

it("applies a formula's result without its noise, and is not replaced before that", async () => {
  const { replace, back, out, snapshot, before } = await workbook();
  await replace(WEIGHT, '<c $1><f>190*1.1</f><v>209.00000000000003</v></c>');
  expect(await out()).toMatchObject(refusal(/contains edits/));
  expect((await back()).stdout).toContain('dart.toml: load.weight_lb: 190 → 209\n');
  expect(snapshot('W')).toEqual({ ...before, 'dart.toml': before['dart.toml'].replace('190', '209') });
  expect((await out()).status).toBe(0);
});

it('goes through standard output and input', async () => {
  const { fl, pipe } = await workbook();
  const { bytes } = await fl('convert', 'W', '-', '--to', 'xlsx');
  expect((await pipe(bytes, 'convert', '-', 'W', '--onto', 'W')).stderr).toContain('changed by the sheet: 0');
});

it.each([
  '<c $1 t="e"><f>1/0</f><v>#DIV/0!</v></c>',
  '<c $1><f>A1</f></c>',
  '<c $1><f>A1</f><v/></c>',
  '<c $1><f t="shared" si="0"/><v></v></c>',
])('takes no formula without a result for an emptied cell: %s', async (cell) => {
  const { replace, back } = await workbook();
  await replace(WEIGHT, cell);
  expect(await back('--force')).toMatchObject(refusal(/row 3 .* formula/));
});

it.each([
  ['a far cell', '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', /too large/],
  ['a row past the last', '<row r="1e10"></row>', /too large/],
  ['XML that inflates past the limit', ' '.repeat(2 ** 21), /limit/],
  ['broken XML', '<row></c>', /damaged/],
])('stops at %s', async (_, xml, message) => {
  const { replace, back } = await workbook();
  await replace('</sheetData>', `${xml}</sheetData>`);
  expect(await back('--limit', 'inflatedBytes=1000000')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

it('neither reads nor replaces a file that is no workbook', async () => {
  const { write, back, out } = await workbook();
  write('w.xlsx', 'notes');
  expect(await back()).toMatchObject({ status: 2, stderr: expect.stringContaining('not an .xlsx workbook') });
  expect(await out()).toMatchObject(refusal(/--force/));
});
