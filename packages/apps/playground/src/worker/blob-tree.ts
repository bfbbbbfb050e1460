import { FileError, type FileTree } from '@fl/core';
import type { Progress } from '../protocol';

/** Beyond this, files are read only when they are needed. */
const MOST_PRELOADED_BYTES = 2 ** 30;
const READ_AT_ONCE = 32;

/** Many files as one blob, which a browser stores far more quickly. */
export interface Packed {
  sizes: [path: string, size: number][];
  contents: Blob;
}

export function unpack({ sizes, contents }: Packed): Map<string, Blob> {
  const files = new Map<string, Blob>();
  let start = 0;
  for (const [path, size] of sizes) {
    files.set(path, contents.slice(start, start + size));
    start += size;
  }
  return files;
}

/** Files that the browser was given. Each is kept once it is read, since one that changes on the disk is gone. */
export class BlobTree implements FileTree {
  readonly #files: ReadonlyMap<string, Blob>;
  readonly #paths: readonly string[];
  readonly #loaded = new Map<string, Uint8Array<ArrayBuffer>>();

  constructor(files: ReadonlyMap<string, Blob>) {
    this.#files = files;
    this.#paths = [...files.keys()].sort();
  }

  async list(): Promise<readonly string[]> {
    return this.#paths;
  }

  async read(path: string): Promise<Uint8Array> {
    const blob = this.#files.get(path);
    if (!blob) throw new FileError(path, 'there is no such file.');
    try {
      const bytes = this.#loaded.get(path) ?? new Uint8Array(await blob.arrayBuffer());
      this.#loaded.set(path, bytes);
      return bytes;
    } catch {
      throw new FileError(path, 'it is too large for the browser, or it changed on the disk after you opened it.');
    }
  }

  /** Reads the files now, the smallest first, so that nothing that later happens on the disk matters. */
  async preload(onProgress: (progress: Progress) => void): Promise<void> {
    const wanted: string[] = [];
    let room = MOST_PRELOADED_BYTES;
    for (const [path, { size }] of [...this.#files].sort(([, a], [, b]) => a.size - b.size)) {
      room -= size;
      if (room >= 0) wanted.push(path);
    }
    for (let done = 0; done < wanted.length; done += READ_AT_ONCE) {
      onProgress({ doing: 'Loading', done, total: wanted.length });
      // A file that cannot be read is reported by whatever needs it.
      await Promise.allSettled(wanted.slice(done, done + READ_AT_ONCE).map((path) => this.read(path)));
    }
  }

  pack(): Packed {
    const files = [...this.#files];
    return {
      sizes: files.map(([path, { size }]) => [path, size]),
      contents: new Blob(files.map(([path, blob]) => this.#loaded.get(path) ?? blob)),
    };
  }
}
