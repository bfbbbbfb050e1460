import { createArchive, openArchive } from '@fl/archive';
import { memoryTree } from '@fl/core';
import { expect, test } from 'vitest';
import { unifiedDiff } from '../changes/patch';
import { openWorkingCopy } from './working-copy';

const bytes = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));
const zip = (files) => createArchive('zip', new Map(Object.entries(files)));
const open = (files) => openWorkingCopy(memoryTree(files));

test('text keeps the encoding that the file was opened with, even after its last accent went', async () => {
  const copy = await open({ 'a.toml': bytes('name = "caf\xe9"\r\n') });
  const plain = copy.with('a.toml', 'name = "cafe"\r\n');
  expect(await plain.with('a.toml', 'name = "€"\r\n').read('a.toml')).toEqual(bytes('name = "\x80"\r\n'));
  expect(() => plain.with('a.toml', 'name = "→"')).toThrow('Windows-1252, which cannot store "→" (U+2192)');
});

test('a byte order mark stays, and a file that is as it was is no change', async () => {
  const edited = (await open({ 'a.toml': bytes('\xef\xbb\xbfa = 1\n') })).with('a.toml', 'a = 2\n');
  expect(edited.changes).toEqual(new Map([['a.toml', bytes('\xef\xbb\xbfa = 2\n')]]));
  expect(edited.workspace.documents.get('a.toml').value).toEqual({ a: 2 });
  expect(edited.with('a.toml', 'a = 1\n').changes.size).toBe(0);
  expect(edited.without('a.toml').workspace.documents.get('a.toml').value).toEqual({ a: 1 });
});

test('taking back a new file removes it', async () => {
  const added = (await open({ 'a.toml': 'a = 1' })).with('b.toml', 'b = 1');
  expect([...added.without('b.toml').workspace.documents.keys()]).toEqual(['a.toml']);
});

test('taking back a change to a config restores it, though its game does not read it', async () => {
  const copy = await open({ 'fl.toml': 'ignore = []\n', 'Weapons/_weapons.txt': '', 'Weapons/a.weapon': '' });
  const reverted = copy.with('fl.toml', 'ignore = ["Weapons"]\n').without('fl.toml');
  expect(reverted.workspace.documents.get('fl.toml').text).toBe('ignore = []\n');
});

test('an entry of an archive in an archive is read, and written back through both', async () => {
  const inner = zip({ 'a.toml': bytes('a = 1'), 'notes.md': bytes('hello') });
  const copy = await open({ 'mods/outer.zip': zip({ 'in/inner.zip': inner, 'b.toml': bytes('b = 1') }), 'c.toml': '' });
  expect(await copy.read('mods/outer.zip/in/inner.zip/notes.md')).toEqual(bytes('hello'));

  const written = await copy
    .with('mods/outer.zip/in/inner.zip/a.toml', 'a = 2')
    .with('mods/outer.zip/b.toml', 'b = 2')
    .toWrite();
  expect([...written.keys()]).toEqual(['mods/outer.zip']);
  const outer = openArchive(written.get('mods/outer.zip'));
  const repacked = openArchive(await outer.read('in/inner.zip'));
  expect(await outer.read('b.toml')).toEqual(bytes('b = 2'));
  expect(await repacked.read('a.toml')).toEqual(bytes('a = 2'));
  expect(await repacked.read('notes.md')).toEqual(bytes('hello'));
});

test('a fix is applied in every file that it touches', async () => {
  const copy = await open({ 'a.toml': 'a = 1', 'b.toml': 'b = 1' });
  const edits = [{ start: 4, end: 5, text: '2' }];
  const elsewhere = [
    { file: 'b.toml', edits },
    { file: 'c.toml', edits: [{ start: 0, end: 0, text: 'c = 3' }] },
  ];
  const { changes } = copy.withFix({ file: 'a.toml', path: [], fix: { edits, elsewhere } });
  expect(Object.fromEntries(changes)).toEqual({
    'a.toml': bytes('a = 2'),
    'b.toml': bytes('b = 2'),
    'c.toml': bytes('c = 3'),
  });
  expect(() => copy.withFix({ file: 'a.toml', path: [], fix: { edits: [], elsewhere: [] } })).toThrow('no fix');
});

test('a diff can be told to give up on a rewrite', async () => {
  const copy = (await open({ 'a.toml': 'a = 1\nb = 1\n' })).with('a.toml', 'a = 2\nb = 2\n');
  const versions = [copy.original, copy.workspace].map(({ documents }) => documents.get('a.toml'));
  expect(await unifiedDiff('a.toml', ...versions, { mostLines: 3 })).toBe('a.toml changes in more than 3 lines.\n');
  expect(await unifiedDiff('a.toml', ...versions, { mostLines: 4 })).toContain('+b = 2');
});
