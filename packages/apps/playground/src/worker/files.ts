import type { FileMove } from '@fl/core';
import { asArchive } from '@fl/toolkit/internal';
import type { Outcome } from '../protocol';
import { counted } from '../tally';
import { TakenPaths } from './file-names';
import type { Session } from './session';
import type { Work } from './work';

const byName = new Intl.Collator('en', { numeric: true }).compare;

const isWithin = (path: string, top: string): boolean => path === top || path.startsWith(`${top}/`);

/** A path as it was typed, perhaps in the manner of Windows. */
const tidied = (path: string): string => path.trim().replaceAll('\\', '/');

/** The file at a path, or all those in the folder there. */
function filesAt({ paths, workspace }: Work, top: string): string[] {
  const archive = [...workspace.archives.keys()].find((path) => isWithin(path, top));
  if (archive)
    throw new Error(`${archive} is an archive. The page can rename, copy and delete only the files inside it.`);
  const files = [...paths].filter((path) => isWithin(path, top)).sort(byName);
  if (files.length === 0) throw new Error('Choose a file or a folder first.');
  return files;
}

/** Throws if one of the `wanted` paths cannot be used after the files in `leaving` are gone. */
export function requireFree(
  { paths, source, workspace }: Work,
  wanted: readonly string[],
  leaving: readonly string[] = [],
): void {
  const gone = new Set(leaving);
  const taken = new TakenPaths([...paths].filter((path) => !gone.has(path)));
  const isOneArchive = !source.isFolder && workspace.archives.has(source.name);
  for (const path of wanted) {
    const reason = taken.whyNot(path);
    if (reason) throw new Error(reason);
    if (isOneArchive && !path.startsWith(`${source.name}/`))
      throw new Error(`The file must be inside the archive. Start its path with ${source.name}/.`);
    taken.add(path);
  }
}

function relocated(files: readonly string[], from: string, to: string): FileMove[] {
  return files.map((path) => ({ from: path, to: to + path.slice(from.length) }));
}

async function addAll(session: Session, label: string, files: ReadonlyMap<string, Uint8Array>): Promise<Outcome> {
  requireFree(session.work, [...files.keys()]);
  const writes = [...files].map(([path, bytes]) => ({ path, bytes }));
  return { ...(await session.change(label, { writes })), shows: writes[0]?.path };
}

/** Makes an empty file. */
export function create(session: Session, typed: string): Promise<Outcome> {
  const path = tidied(typed);
  return addAll(session, `Created ${path}`, new Map([[path, new Uint8Array()]]));
}

/** Puts files from the user's disk in a folder, whose path is empty or ends in a slash. */
export async function add(session: Session, folder: string, picked: readonly File[]): Promise<Outcome> {
  const files = new Map<string, Uint8Array>();
  for (const file of picked) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (await asArchive(file.name, bytes))
      throw new Error(`${file.name} is an archive. Unpack it, and add the files that are in it.`);
    files.set(folder + file.name, bytes);
  }
  return addAll(session, `Added ${files.size === 1 ? [...files.keys()].join() : counted(files.size, 'file')}`, files);
}

/** Copies a file or a folder. */
export async function copy(session: Session, from: string, typed: string): Promise<Outcome> {
  const { work, workspace } = session;
  const to = tidied(typed);
  const copies = relocated(filesAt(work, from), from, to);
  requireFree(work, [to]);
  const files = new Map<string, Uint8Array>();
  for (const each of copies) files.set(each.to, await workspace.read(each.from));
  return addAll(session, `Copied ${from} to ${to}`, files);
}

/** Renames or moves a file or a folder. */
export async function move(session: Session, from: string, typed: string): Promise<Outcome> {
  const { work } = session;
  const to = tidied(typed);
  if (to === from) return { message: 'Nothing changed.', paths: [] };
  if (isWithin(to, from)) throw new Error(`${from} cannot be put inside itself.`);
  const files = filesAt(work, from);
  requireFree(work, [to], files);
  const moves = relocated(files, from, to);
  return { ...(await session.change(`Renamed ${from} to ${to}`, { writes: [], moves })), shows: moves[0]?.to };
}

/** Deletes a file or a folder, and goes on to the next file. */
export async function remove(session: Session, top: string): Promise<Outcome> {
  const files = filesAt(session.work, top);
  const rest = [...session.work.paths].filter((path) => !isWithin(path, top)).sort(byName);
  if (rest.length === 0) throw new Error(`${top} cannot be deleted, because no files would be left.`);
  const writes = files.map((path) => ({ path, bytes: undefined }));
  const outcome = await session.change(`Deleted ${top}`, { writes });
  const shows = rest.find((path) => byName(path, top) > 0) ?? rest.at(-1);
  return { ...outcome, message: `${outcome.message} Undo brings it back.`, shows };
}
