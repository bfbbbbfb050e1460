import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createArchive, openArchive } from '@fl/archive';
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
