import { execFileSync, spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { gzip } from '../compression/deflate';
import { createTar } from './create';
import { BLOCK, checksumOf, FIELDS } from './header';
import { openTar } from './open';

const bytesOf = (text) => new TextEncoder().encode(text);
const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, bytesOf(text)]));
const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

const TEXTS = {
  'a.txt': 'one',
  'empty.txt': '',
  'block.txt': 'x'.repeat(BLOCK),
  'é/ü.txt': 'accents',
  [`${'folder/'.repeat(20)}deep.txt`]: 'a long path',
};

async function textsOf(archive) {
  const texts = {};
  for (const path of await archive.list()) texts[path] = new TextDecoder().decode(await archive.read(path));
  return texts;
}

/** The first header with one field replaced, and a checksum to match. */
function patched(tar, field, text) {
  const header = tar.subarray(0, BLOCK);
  header.fill(0, ...FIELDS[field]).set(bytesOf(text), FIELDS[field][0]);
  header.set(bytesOf(checksumOf(header).toString(8).padStart(7, '0')), FIELDS.checksum[0]);
  return tar;
}

const hasGnuTar = /GNU/.test(spawnSync('tar', ['--version'], { encoding: 'utf8' }).stdout ?? '');

describe.skipIf(!hasGnuTar)('against GNU tar', () => {
  function folderWith(texts) {
    const root = mkdtempSync(join(tmpdir(), 'fl-tar-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const [path, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text);
    }
    return root;
  }

  it.each(['gnu', 'pax', 'ustar'])('reads its %s format', async (format) => {
    const archive = openTar(execFileSync('tar', ['-cz', `--format=${format}`, '.'], { cwd: folderWith(TEXTS) }));
    expect(archive.diagnostics).toEqual([]);
    expect(await textsOf(archive)).toEqual(TEXTS);
  });

  it('writes what it extracts', () => {
    // The length of a pax record gains a digit among these.
    const near = Array.from({ length: 12 }, (_, more) => [`é${'n'.repeat(84 + more)}`, String(more)]);
    const texts = { ...TEXTS, ...Object.fromEntries(near) };
    const cwd = folderWith({});
    execFileSync('tar', ['-xz'], { cwd, input: gzip(createTar(filesOf(texts))) });
    for (const [path, text] of Object.entries(texts)) expect(readFileSync(join(cwd, path), 'utf8')).toBe(text);
  });

  it('reads a hard link as its file, and follows no symbolic link', async () => {
    const cwd = folderWith({ 'a.txt': 'one' });
    linkSync(join(cwd, 'a.txt'), join(cwd, 'b.txt'));
    symlinkSync('../elsewhere', join(cwd, 'c.txt'));
    const archive = openTar(execFileSync('tar', ['-c', '.'], { cwd }));
    expect(await textsOf(archive)).toEqual({ 'a.txt': 'one', 'b.txt': 'one' });
    expect(codesOf(archive)).toEqual(['archive/unsupported']);
  });
});

const small = () => createTar(filesOf({ 'a.txt': 'one', 'b.txt': 'two' }));

it.each([
  ['an empty file', () => new Uint8Array(), 'archive/not-archive'],
  ['gzipped text', () => gzip(bytesOf('text'.repeat(500))), 'archive/not-archive'],
  ['a cut download', () => gzip(small()).slice(0, 40), 'archive/bad-gzip'],
  ['a cut between entries', () => small().slice(0, 2 * BLOCK), 'archive/bad-index'],
  ['a changed header', () => small().with(2 * BLOCK, 0x7a), 'archive/bad-index'],
  ['a size past the end', () => patched(small(), 'size', '77777777777'), 'archive/not-archive'],
  ['a name that climbs', () => patched(small(), 'name', '../a.txt'), 'archive/unsafe-name'],
  ['a name twice', () => patched(small(), 'name', 'b.txt'), 'archive/duplicate-name'],
])('reports %s', async (_name, make, code) => {
  const archive = openTar(make());
  expect(codesOf(archive)).toEqual([code]);
  expect((await archive.list()).join()).not.toContain('..');
});

it('stops inflating at the limit', async () => {
  const bomb = gzip(createTar(new Map([['zeros', new Uint8Array(2 ** 22)]])));
  const archive = openTar(bomb, { limits: { inflatedBytes: 2 ** 16 } });
  expect(codesOf(archive)).toEqual(['limit/exceeded']);
  expect(await archive.list()).toEqual([]);
});

it('gives the same bytes for files in any order', () => {
  expect(createTar(new Map([...filesOf(TEXTS)].reverse()))).toEqual(createTar(filesOf(TEXTS)));
});
