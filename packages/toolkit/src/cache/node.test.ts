import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cacheFolder, cacheKey, openStore } from './node';

const KIB = 1024;
const [A, B] = ['a', 'b'].map((name) => cacheKey(name));
const bytes = Uint8Array.of(1, 2, 3);
const fileOf = (name) => join(cacheFolder(), 'test', name);
let home = '';

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'fl-cache-'));
  vi.stubEnv('XDG_CACHE_HOME', home);
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

it('gives another store what one has put', () => {
  openStore('test', 100 * KIB).put(A, bytes);
  expect(openStore('test', 100 * KIB).get(A)).toEqual(bytes);
  expect(openStore('test', 100 * KIB).get(B)).toBeUndefined();
  expect(openStore('other', 100 * KIB).get(A)).toBeUndefined();
});

it('keeps the parts of a key apart', () => {
  expect(cacheKey('ab', 'c')).not.toBe(cacheKey('a', 'bc'));
});

it('ignores a relative XDG_CACHE_HOME', () => {
  vi.stubEnv('XDG_CACHE_HOME', 'cache');
  expect(isAbsolute(cacheFolder())).toBe(true);
});

it.each([
  ['empty', () => ''],
  ['cut short', (entry) => entry.subarray(0, -1)],
  ['changed', (entry) => entry.fill(9, entry.length - 1)],
])('misses an entry that is %s, and replaces it', (_, damage) => {
  const store = openStore('test', 100 * KIB);
  store.put(A, bytes);
  writeFileSync(fileOf(A), damage(readFileSync(fileOf(A))));
  expect(store.get(A)).toBeUndefined();
  store.put(A, bytes);
  expect(store.get(A)).toEqual(bytes);
});

it('misses an entry under the name of another', () => {
  const store = openStore('test', 100 * KIB);
  store.put(A, bytes);
  copyFileSync(fileOf(A), fileOf(B));
  expect(store.get(B)).toBeUndefined();
});

it('only misses where it cannot write, and leaves no temporary file', () => {
  mkdirSync(fileOf(A), { recursive: true });
  writeFileSync(join(cacheFolder(), 'blocked'), '');
  for (const name of ['test', 'blocked']) {
    const store = openStore(name, 100 * KIB);
    store.put(A, bytes);
    expect(store.get(A)).toBeUndefined();
  }
  expect(readdirSync(fileOf(''))).toEqual([A]);
});

it('stays within its bound by dropping what was unused for longest, and no file of another', () => {
  const store = openStore('test', 100 * KIB);
  store.put(A, bytes);
  writeFileSync(fileOf('notes.txt'), '');
  utimesSync(fileOf('notes.txt'), 0, 0);
  for (let index = 1; index <= 30; index++) {
    store.put(cacheKey(`${index}`), new Uint8Array(10 * KIB));
    utimesSync(fileOf(cacheKey(`${index}`)), index, index);
    utimesSync(fileOf(A), 0, 0);
    expect(store.get(A)).toEqual(bytes);
  }
  const names = readdirSync(fileOf(''));
  expect(names.reduce((sum, name) => sum + statSync(fileOf(name)).size, 0)).toBeLessThanOrEqual(100 * KIB);
  expect(names).toEqual(expect.arrayContaining(['notes.txt', cacheKey('30')]));
  expect(names).not.toContain(cacheKey('1'));
});
