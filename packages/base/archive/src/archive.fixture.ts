import { openArchive } from './index';
import { join } from './lay-out';

/** Every file of an archive, as text. */
export async function textsIn(bytes, options?) {
  const archive = openArchive(bytes, options);
  const files = (await archive.list()).map(async (path) => [
    path,
    Buffer.from(await archive.read(path)).toString('latin1'),
  ]);
  return Object.fromEntries(await Promise.all(files));
}

export const mapOf = (files) =>
  new Map(Object.entries(files).map(([path, text]) => [path, text === undefined ? text : join(text)]));
export const changed = (bytes, files) => openArchive(bytes).with(mapOf(files));
export const codesOf = (bytes) => openArchive(bytes).diagnostics.map(({ code }) => code);
