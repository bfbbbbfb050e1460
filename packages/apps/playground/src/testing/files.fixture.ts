import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { createArchive, openArchive } from '@fl/archive';
import { onTestFinished } from 'vitest';
import { filesIn, samples } from '../../../../../test-corpus.fixture';

export { samples };

export const bytesOf = (latin1) => new Uint8Array(Buffer.from(latin1, 'latin1'));
export const latin1 = (bytes) => Buffer.from(bytes).toString('latin1');
export const sample = (path) => readFileSync(join(samples, path), 'latin1');

export const zipOf = (files) =>
  createArchive('zip', new Map(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])));

export async function entriesOf(bytes) {
  const archive = openArchive(bytes);
  const entries = (await archive.list()).map(async (path) => [path, latin1(await archive.read(path))]);
  return Object.fromEntries(await Promise.all(entries));
}

export function filesOf(folder) {
  const paths = filesIn(join(samples, folder)).map((file) =>
    relative(join(samples, folder), file).replaceAll('\\', '/'),
  );
  return Object.fromEntries(paths.map((path) => [path, sample(`${folder}/${path}`)]));
}

/** Writes a folder called `name`, which is removed when the test ends, and gives its path. */
export function folderOf(name, files) {
  const top = mkdtempSync(join(tmpdir(), 'fl-page-'));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  mkdirSync(join(top, name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(top, name, path)), { recursive: true });
    writeFileSync(join(top, name, path), text, 'latin1');
  }
  return join(top, name);
}

/** A weapon of Fighters Legacy with no problems and CRLF endings. */
export const DART = sample('fighters-legacy/weapons/dart.toml').replaceAll('\n', '\r\n');
