import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folderTree, writeFiles } from '../node';

const isPosix = process.platform !== 'win32';

function folder(files) {
  const root = fs.mkdtempSync(join(tmpdir(), 'fl-test-'));
  onTestFinished(() => {
    vi.restoreAllMocks();
    fs.rmSync(root, { recursive: true });
  });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(root, name), text);
  const contentOf = (name) =>
    fs.statSync(join(root, name)).isFile() ? fs.readFileSync(join(root, name), 'utf8') : 'folder';
  return {
    root,
    write: (name, text, expected) => ({ path: join(root, name), bytes: text && Buffer.from(text), expected }),
    contents: () =>
      Object.fromEntries(fs.readdirSync(root, { recursive: true }).map((name) => [name, contentOf(name)])),
  };
}
const failure = (code) => Object.assign(new Error(code), { code });

it('replaces, makes and deletes files, and leaves nothing else', async () => {
  const { write, contents } = folder({ a: 'old', b: 'old' });
  await writeFiles([write('a', 'new'), write('b', undefined), write('sub/c', 'made')]);
  expect(contents()).toEqual({ a: 'new', sub: 'folder', [join('sub', 'c')]: 'made' });
});

it.runIf(isPosix)('keeps the mode, and writes through a link', async () => {
  const { root, write, contents } = folder({ a: 'old' });
  fs.chmodSync(join(root, 'a'), 0o750);
  fs.symlinkSync('a', join(root, 'link'));
  await writeFiles([write('link', 'new')]);
  expect(contents()).toEqual({ a: 'new', link: 'new' });
  expect([fs.lstatSync(join(root, 'link')).isSymbolicLink(), fs.statSync(join(root, 'a')).mode & 0o777]).toEqual([
    true,
    0o750,
  ]);
});

it('writes nothing when one file changed after it was read', async () => {
  const { write, contents } = folder({ a: 'old', b: 'theirs' });
  await expect(writeFiles([write('a', 'new'), write('b', 'new', Buffer.from('old'))])).rejects.toThrow(
    /changed after it was read/,
  );
  expect(contents()).toEqual({ a: 'old', b: 'theirs' });
});

it('writes nothing when one file is read-only', async () => {
  const { root, write, contents } = folder({ a: 'old', b: 'old' });
  fs.chmodSync(join(root, 'b'), 0o444);
  await expect(writeFiles([write('a', 'new'), write('sub/c', 'new'), write('b', 'new')])).rejects.toThrow(/read-only/);
  expect(contents()).toEqual({ a: 'old', b: 'old' });
});

it('writes nothing when the disk fills up', async () => {
  const { write, contents } = folder({ a: 'old', b: 'old' });
  const { writeFile } = fs.promises;
  vi.spyOn(fs.promises, 'writeFile')
    .mockImplementationOnce(writeFile)
    .mockImplementationOnce((path) => writeFile(path, 'n').then(() => Promise.reject(failure('ENOSPC'))));
  await expect(writeFiles([write('a', 'new'), write('b', 'new')])).rejects.toThrow(/b: .*full/);
  expect(contents()).toEqual({ a: 'old', b: 'old' });
});

it('puts everything back when a rename fails half way', async () => {
  const { write, contents } = folder({ a: 'old', b: 'old', d: 'old' });
  const { renameSync } = fs;
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (to.endsWith('d')) throw failure('EBUSY');
    renameSync(from, to);
  });
  await expect(
    writeFiles([write('a', 'new'), write('b', undefined), write('c', 'new'), write('d', 'new')]),
  ).rejects.toThrow(/d: /);
  expect(contents()).toEqual({ a: 'old', b: 'old', d: 'old' });
});

it.runIf(isPosix)('lists a folder that links to itself once', async () => {
  const { root } = folder({ a: '' });
  fs.symlinkSync('.', join(root, 'loop'));
  expect(await folderTree(root).list()).toEqual(['a']);
  await expect(folderTree(root).read('../a')).rejects.toThrow(/outside/);
});
