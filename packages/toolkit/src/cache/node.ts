import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { home } from '../changes/node/state-folder';

/** A cache of results that are slow to compute. Any entry may be missing, and no method throws. */
export interface Store {
  /** What was put under a key from `cacheKey`, unless it was dropped or damaged since. */
  get(key: string): Uint8Array | undefined;
  put(key: string, bytes: Uint8Array): void;
}

const CHECKSUM_BYTES = 32;
/** An entry, or the temporary file of one. Nothing else in the folder is ever deleted. */
const OWN_FILE = /^[0-9a-f]{64}(\.[0-9a-f-]+\.tmp)?$/;
/** The smallest space that a file takes on most disks. */
const BLOCK_BYTES = 4096;
/** A full store shrinks to this share of its bound, so that it is not listed again for each new entry. */
const KEPT_SHARE = 0.75;

/** The user's cache folder. It is safe to delete at any time. */
export function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification says to ignore a relative path. It would also put the cache inside a mod.
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, 'fl');
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(home(), 'AppData', 'Local'), 'fl', 'cache');
  if (process.platform === 'darwin') return join(home(), 'Library', 'Caches', 'fl');
  return join(home(), '.cache', 'fl');
}

/** The key of a result, from all that it depends on: the input, the settings and the version of the code. */
export function cacheKey(...parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex');
}

/** The checksum includes the key, so that a renamed entry is rejected. */
function checksum(key: string, bytes: Uint8Array): Buffer {
  return createHash('sha256').update(key).update(bytes).digest();
}

/** The folder may be read-only or full, and another process may delete any file at any time. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const onDisk = (size: number): number => Math.max(size, BLOCK_BYTES);

/** Deletes the least recently used entries if the store is too large. Returns the remaining size. */
function shrink(folder: string, maxBytes: number): number {
  const files = readdirSync(folder)
    .filter((name) => OWN_FILE.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = attempt(() => statSync(path));
      return stats?.isFile() ? [{ path, size: onDisk(stats.size), usedAt: stats.mtimeMs }] : [];
    });
  let total = files.reduce((sum, { size }) => sum + size, 0);
  if (total <= maxBytes) return total;
  for (const { path, size } of files.sort((a, b) => a.usedAt - b.usedAt)) {
    if (total <= maxBytes * KEPT_SHARE) break;
    attempt(() => rmSync(path));
    total -= size;
  }
  return total;
}

/**
 * A store in a folder of the cache, limited to about `maxBytes`. Entries are written by rename and have a checksum, so
 * processes can share a store without a lock. A damaged entry is only a cache miss.
 */
export function openStore(name: string, maxBytes: number): Store {
  const folder = join(cacheFolder(), name);
  /** As last counted, plus what this process has added since. */
  let total: number | undefined;

  function read(key: string): Uint8Array | undefined {
    const path = join(folder, key);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > maxBytes) return undefined;
    const entry = readFileSync(path);
    const bytes = new Uint8Array(entry.buffer, entry.byteOffset, entry.length).subarray(CHECKSUM_BYTES);
    if (!checksum(key, bytes).equals(entry.subarray(0, CHECKSUM_BYTES))) return undefined;
    attempt(() => utimesSync(path, new Date(), new Date()));
    return bytes;
  }

  function write(key: string, bytes: Uint8Array): void {
    const size = onDisk(CHECKSUM_BYTES + bytes.length);
    if (size > maxBytes * KEPT_SHARE) return;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const temporary = join(folder, `${key}.${randomUUID()}.tmp`);
    try {
      writeFileSync(temporary, Buffer.concat([checksum(key, bytes), bytes]));
      renameSync(temporary, join(folder, key));
    } finally {
      rmSync(temporary, { force: true });
    }
    total = total !== undefined && total + size <= maxBytes ? total + size : shrink(folder, maxBytes);
  }

  return {
    get: (key) => attempt(() => read(key)),
    put: (key, bytes) => attempt(() => write(key, bytes)),
  };
}
