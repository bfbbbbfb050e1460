import { crc32 } from 'node:zlib';
import { FileError } from '@fl/core';
import { unzipSync, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { changed, codesOf, mapOf, textsIn } from '../archive.fixture';
import { createArchive, isArchive, openArchive, zip } from '../index';
import { join, layOutZip, uints } from '../lay-out';

const utf8 = (text) => new TextEncoder().encode(text);
const streamed = {
  name: 'Weapons\\b.weapon',
  data: 'bbbb',
  descriptor: 'signed',
  comment: 'mine',
  extra: 'UT\x01\0\x01',
};
const wide = { name: 'c', data: 'cccc', descriptor: 'bare', isWide: true, gap: '..' };

it('reads what another library wrote, and the other way round', async () => {
  const files = { 'a/b.txt': 'text '.repeat(50), 'é.bin': '\x01', empty: '' };
  expect(await textsIn(zipSync({ 'a/': join(), ...Object.fromEntries(mapOf(files)) }))).toEqual(files);
  expect(unzipSync(createArchive('zip', mapOf(files)))).toEqual(Object.fromEntries(mapOf(files)));
});

it('writes the same bytes whatever order the files come in', () => {
  expect(createArchive('zip', mapOf({ a: '1', b: '2' }))).toEqual(createArchive('zip', mapOf({ b: '2', a: '1' })));
});

it.each([{}, { isWide: true }, { prefix: 'MZ stub' }, { comment: 'PK\x05\x06 is how an end record starts' }])(
  'copies untouched entries raw in an archive with %j',
  async (style) => {
    const withFirst = (...first) => layOutZip([...first, streamed, wide], style);
    const bytes = withFirst({ name: 'a', data: 'old', method: 0 });
    expect(await textsIn(bytes)).toEqual({ a: 'old', 'Weapons/b.weapon': 'bbbb', c: 'cccc' });
    expect(changed(bytes, { A: 'longer' })).toEqual(withFirst({ name: 'a', data: 'longer', method: 0 }));
    expect(changed(bytes, { a: undefined })).toEqual(withFirst());
  },
);

it('keeps the name, time, method, comment and extra fields of a replaced entry', () => {
  expect(changed(layOutZip([streamed]), { 'weapons/B.weapon': 'new' })).toEqual(
    layOutZip([{ ...streamed, data: 'new', descriptor: undefined }]),
  );
});

it('renames without recompressing', () => {
  const edited = zip.parse(layOutZip([wide])).edit(({ entries }) => {
    entries[0].name = 'é';
  });
  expect(edited.bytes()).toEqual(layOutZip([{ ...wide, name: utf8('é'), flags: 0x800 }]));
});

it('decodes names from UTF-8, with or without the flag, from the Unicode field and from code page 437', async () => {
  const unicode = (plain) => join('up', uints(2, 8), '\x01', uints(4, crc32(plain)), utf8('я1'));
  const items = [
    { name: utf8('é1'), flags: 0x800 },
    { name: utf8('é2') },
    { name: Uint8Array.of(0x82, 0xe1, 0xfe) },
    { name: '_1', extra: unicode('_1') },
    { name: 'renamed', extra: unicode('_1') },
  ];
  const paths = await openArchive(layOutZip(items.map((item) => ({ ...item, data: '' })))).list();
  expect(paths).toEqual(['renamed', 'é1', 'é2', 'éß■', 'я1']);
});

it('prefers an exact match among names that differ in case', async () => {
  const archive = openArchive(
    layOutZip([
      { name: 'ab', data: '1' },
      { name: 'AB', data: '2' },
    ]),
  );
  expect(await Promise.all(['ab', 'AB', 'Ab'].map((path) => archive.read(path)))).toEqual(
    ['1', '2', '1'].map((text) => join(text)),
  );
});

it.each(['../x', 'a/../../x', '..\\x', '/x', 'C:x', './C:x', '.. /x', 'a\0b', ''])('does not list %j', async (name) => {
  const archive = openArchive(layOutZip([{ name, data: 'x' }]));
  expect(await archive.list()).toEqual([]);
  expect(archive.diagnostics).toMatchObject([{ code: 'archive/unsafe-name' }]);
  await expect(archive.read(name)).rejects.toBeInstanceOf(FileError);
});

it('reports the damage of an entry that has no name', () => {
  const { diagnostics } = openArchive(layOutZip([{ name: '', data: 'x', claims: { offset: 3 } }]));
  expect(diagnostics).toContainEqual(expect.objectContaining({ code: 'archive/bad-entry', severity: 'error' }));
});

it.each([
  [{ claims: { size: 10 } }, 'more than the 10 bytes that it declares'],
  [{ claims: { size: 2 ** 31 } }, '--limit inflatedBytes=N'],
  [{ claims: { size: 2 ** 29 } }, 'contains 100000 bytes'],
  [{ claims: { crc: 1 } }, 'checksum'],
  [{ claims: { offset: 3 } }, 'not at the position that the directory gives'],
  [{ flags: 1 }, 'encrypted'],
  [{ method: 14 }, 'LZMA'],
])('rejects an entry with %j, and edits around it', async (flaw, message) => {
  const bytes = layOutZip([
    { name: 'ok', data: 'ok', method: 0 },
    { name: 'bad', data: new Uint8Array(100_000), ...flaw },
  ]);
  const edited = openArchive(changed(bytes, { ok: 'better' }));
  expect(await edited.read('ok')).toEqual(join('better'));
  await expect(edited.read('bad')).rejects.toThrow(message);
  expect(await textsIn(changed(bytes, { bad: 'mended' }))).toEqual({ ok: 'ok', bad: 'mended' });
});

it('rejects entries that overlap, as those of a bomb do', () => {
  expect(
    codesOf(
      layOutZip([
        { name: 'a', data: 'x' },
        { name: 'b', data: 'x', claims: { offset: 0 } },
      ]),
    ),
  ).toEqual(['archive/bad-entry']);
});

it('holds a whole value to one limit, but a tree only each entry', async () => {
  const bytes = createArchive('zip', mapOf({ a: 'a'.repeat(900), b: 'b'.repeat(900) }));
  const options = { limits: { inflatedBytes: 1000 } };
  expect(zip.parse(bytes, options).diagnostics).toMatchObject([{ code: 'limit/exceeded', location: 'entry "b"' }]);
  expect(Object.keys(await textsIn(bytes, options))).toEqual(['a', 'b']);
});

it('does not take a zip inside a truncated one for the archive', () => {
  const outer = layOutZip([{ name: 'inner.zip', data: layOutZip([streamed]), method: 0 }]);
  expect(codesOf(outer.slice(0, -30))).toEqual(['archive/bad-index']);
});

it('is told from a GOB by its magic, not its name', () => {
  const bytes = layOutZip([streamed]);
  expect(openArchive(bytes, { path: 'sots.gob' }).kind).toBe('zip');
  expect([bytes, layOutZip([]), join('PK'), join('GOB '), join('\x1f\x8b\x08junk')].map(isArchive)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});
