import { FileError, type FileTree } from '@fl/core';
import { runGit } from './run';

/**
 * Starting git costs far more than reading a file, so the files that follow one are fetched with it, up to this
 * size.
 */
const BATCH_BYTES = 32 << 20;

/** A plain file in the output of `git ls-tree --long`. Links and submodules do not fit. */
const FILE_ENTRY = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s;

interface Blob {
  id: string;
  size: number;
}

const fieldsOf = (output: Buffer | undefined): string[] => output?.toString().split('\0').slice(0, -1) ?? [];

/** The blobs from one on, by id. `git cat-file --batch` gives each between a header line and a line break. */
function fetchFrom(folder: string, blobs: readonly Blob[], first: number): Map<string, Uint8Array> {
  const batch: Blob[] = [];
  for (let index = first, total = 0; index < blobs.length && total < BATCH_BYTES; index++) {
    batch.push(blobs[index] as Blob);
    total += blobs[index]?.size ?? 0;
  }
  const output = runGit(folder, ['cat-file', '--batch'], batch.map(({ id }) => `${id}\n`).join('')) ?? Buffer.of();
  const fetched = new Map<string, Uint8Array>();
  let at = 0;
  for (const { id, size } of batch) {
    const header = `${id} blob ${size}\n`;
    const start = at + header.length;
    if (output.toString('latin1', at, start) !== header) break;
    fetched.set(id, new Uint8Array(output.subarray(start, start + size)));
    at = start + size + 1;
  }
  return fetched;
}

/**
 * Every file of the repository around a folder, as it was at a revision; `undefined` when there is no such
 * revision.
 */
export function revisionTree(folder: string, revision: string): FileTree | undefined {
  if (revision.startsWith('-')) return undefined;
  const listing = runGit(folder, ['ls-tree', '-r', '-z', '--long', '--full-tree', revision]);
  if (!listing) return undefined;
  const blobs: Blob[] = [];
  const ranks = new Map<string, number>();
  for (const entry of fieldsOf(listing)) {
    const [, id = '', size, path] = FILE_ENTRY.exec(entry) ?? [];
    if (path === undefined) continue;
    ranks.set(path, blobs.length);
    blobs.push({ id, size: Number(size) });
  }
  const fetched = new Map<string, Uint8Array>();
  return {
    list: async () => [...ranks.keys()].sort(),
    async read(path) {
      const rank = ranks.get(path) ?? -1;
      const id = blobs[rank]?.id;
      if (id === undefined) throw new FileError(`${revision}:${path}`, 'there is no such file.');
      if (!fetched.has(id)) for (const [other, bytes] of fetchFrom(folder, blobs, rank)) fetched.set(other, bytes);
      const bytes = fetched.get(id);
      if (!bytes)
        throw new FileError(
          `${revision}:${path}`,
          'this clone does not contain the file. Fetch that revision in full.',
        );
      return bytes;
    },
  };
}

/** A folder's path from the top of its repository, with a final slash; `undefined` when it is in none. */
export function prefixInRepository(folder: string): string | undefined {
  return runGit(folder, ['rev-parse', '--show-prefix'])?.toString().replace(/\n$/, '');
}

/** A folder's tree without the files that git ignores. */
export function withoutIgnored(folder: string, tree: FileTree): FileTree {
  const ignored = new Set(fieldsOf(runGit(folder, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard'])));
  return {
    list: async () => (await tree.list()).filter((path) => !ignored.has(path)),
    read: (path) => tree.read(path),
  };
}
