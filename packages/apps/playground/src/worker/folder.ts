import { equal } from '@fl/core';
import { nameOf } from '../paths';
import { counted } from '../tally';
import type { Session } from './session';
import type { Work } from './work';

type Contents = Uint8Array | undefined;

async function folderOf(top: FileSystemDirectoryHandle, path: string, create = false) {
  let folder = top;
  for (const name of path.split('/').slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
  return folder;
}

async function fileAt(top: FileSystemDirectoryHandle, path: string, create = false): Promise<FileSystemFileHandle> {
  return (await folderOf(top, path, create)).getFileHandle(nameOf(path), { create });
}

async function readFile(top: FileSystemDirectoryHandle, path: string): Promise<Contents> {
  try {
    return new Uint8Array(await (await (await fileAt(top, path)).getFile()).arrayBuffer());
  } catch (error) {
    if ((error as Error).name === 'NotFoundError') return undefined;
    throw new Error(`Nothing was saved, because the browser cannot read ${path}. Download the folder instead.`);
  }
}

async function removeFile(top: FileSystemDirectoryHandle, path: string): Promise<void> {
  await (await folderOf(top, path)).removeEntry(nameOf(path));
}

interface Write {
  path: string;
  bytes: Contents;
  isNew: boolean;
}

/** The writes that bring a folder up to date. Refuses a folder whose files are not as they were opened or last saved. */
async function plan(work: Work, top: FileSystemDirectoryHandle, changed: ReadonlyMap<string, Contents>) {
  const paths = [...new Set([...changed.keys(), ...work.onDisk.keys()])];
  const untouched = [...work.source.files.keys()].find((path) => !paths.includes(path));
  if (untouched !== undefined && !(await readFile(top, untouched)))
    throw new Error(`Nothing was saved, because ${top.name} has no ${untouched}. Choose the folder that you opened.`);
  const writes: Write[] = [];
  const lowerCasePaths = new Set<string>();
  for (const path of paths) {
    const original = await work.originalBytes(path);
    const bytes = changed.has(path) ? changed.get(path) : original;
    const expected = work.onDisk.has(path) ? work.onDisk.get(path) : original;
    if (equal(bytes, expected)) continue;
    // On Windows the two are one file, which would be written and then deleted.
    if (lowerCasePaths.has(path.toLowerCase()))
      throw new Error(
        `Nothing was saved, because a browser cannot change the letter case of ${path}. Download the folder instead.`,
      );
    lowerCasePaths.add(path.toLowerCase());
    const found = await readFile(top, path);
    if (equal(found, bytes)) continue;
    if (!equal(found, expected))
      throw new Error(
        `Nothing was saved, because ${path} in ${top.name} is not the file that you opened. If another program changed it, download your changes instead.`,
      );
    writes.push({ path, bytes, isNew: !found });
  }
  return writes;
}

/** A browser writes to a copy, which replaces the file when it is closed. So all are written before any is closed. */
async function prepare(top: FileSystemDirectoryHandle, writes: readonly Write[]) {
  const streams = new Map<Write, FileSystemWritableFileStream>();
  for (const write of writes) {
    if (!write.bytes) continue;
    try {
      const stream = await (await fileAt(top, write.path, true)).createWritable();
      streams.set(write, stream);
      await stream.write(write.bytes as Uint8Array<ArrayBuffer>);
    } catch (error) {
      await Promise.allSettled([...streams.values()].map((stream) => stream.abort()));
      await Promise.allSettled(writes.filter(({ isNew }) => isNew).map(({ path }) => removeFile(top, path)));
      throw new Error(`Nothing was saved, because ${write.path} cannot be written. ${(error as Error).message}`);
    }
  }
  return streams;
}

/** Saves the changes in the folder that was opened, and says what it did. */
export async function save({ work }: Session, top: FileSystemDirectoryHandle): Promise<string> {
  const changed = await work.changedOnDisk();
  const writes = await plan(work, top, changed);
  const streams = await prepare(top, writes);
  // Deletions come last, so that a move that is cut short leaves two copies and never none.
  const ordered = [...streams.keys(), ...writes.filter(({ bytes }) => !bytes)];
  for (const [done, write] of ordered.entries()) {
    await (streams.get(write)?.close() ?? removeFile(top, write.path)).catch(async (error: Error) => {
      await Promise.allSettled([...streams.values()].map((stream) => stream.abort()));
      throw new Error(`Saving stopped at ${write.path}, after ${counted(done, 'file')}. ${error.message}`);
    });
    work.onDisk = new Map(work.onDisk).set(write.path, write.bytes);
  }
  work.onDisk = changed;
  return writes.length > 0 ? `Saved ${counted(writes.length, 'file')} in ${top.name}.` : `${top.name} is up to date.`;
}
