import { createArchive } from '@fl/archive';
import { EditError } from '@fl/core';
import { zipSync } from 'fflate';
import { nameOf } from '../paths';
import type { Download } from '../protocol';
import type { Session } from './session';

const MOST_NAMED = 4;

export function download(path: string, bytes: Uint8Array, notes: readonly string[] = []): Download {
  // With any other type a browser may add an extension to the name.
  const contents = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' });
  return { name: nameOf(path), contents, note: notes.join(' ') };
}

function listed(paths: readonly string[]): string {
  const more = paths.length - MOST_NAMED;
  return paths.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function zipped(name: string, files: ReadonlyMap<string, Uint8Array>, notes: readonly string[]): Download {
  try {
    return download(`${name}.zip`, createArchive('zip', files), notes);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    // The library makes no archive that a game would misread. This one only carries the user's files back to them.
    const warning = `The zip keeps every file name unchanged, but it may not unpack on every system: ${error.message}`;
    return download(`${name}.zip`, zipSync(Object.fromEntries(files)), [...notes, warning]);
  }
}

export async function file({ workspace }: Session, path: string): Promise<Download> {
  return download(path, await workspace.read(path));
}

export async function changes({ work }: Session): Promise<Download> {
  const files = new Map<string, Uint8Array>();
  const deleted: string[] = [];
  for (const [path, bytes] of await work.changedOnDisk()) {
    if (bytes) files.set(path, bytes);
    else deleted.push(path);
  }
  const notes = deleted.length > 0 ? [`A zip cannot delete files. Delete these yourself: ${listed(deleted)}.`] : [];
  return zipped(`${work.source.name}-changes`, files, notes);
}

/** What was opened, with its changes: the file or archive itself, or a folder as a zip. */
export async function everything({ work, onProgress }: Session): Promise<Download> {
  const { name, isFolder, leftOut = [] } = work.source;
  const tree = await work.tree();
  const paths = await tree.list();
  const [only] = paths;
  if (!isFolder && only && paths.length === 1) return download(only, await tree.read(only));
  const files = new Map<string, Uint8Array>();
  const unreadable: string[] = [];
  for (const [done, path] of paths.entries()) {
    onProgress({ doing: 'Packing', done, total: paths.length });
    await tree.read(path).then(
      (bytes) => files.set(path, bytes),
      () => unreadable.push(path),
    );
  }
  const notes: string[] = [];
  if (leftOut.length > 0) notes.push(`The zip leaves out what the page does not open: ${listed(leftOut)}.`);
  if (unreadable.length > 0)
    notes.push(
      `The zip has all your changes. It leaves out the files that the browser could not read: ${listed(unreadable)}.`,
    );
  return zipped(name, files, notes);
}
