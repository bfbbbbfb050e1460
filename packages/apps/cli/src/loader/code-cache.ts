import { Script } from 'node:vm';
import { cacheKey, openStore } from '@fl/toolkit/internal/cache';

/** Compiles scripts with the bytecode that earlier runs left in the user's cache folder. */
export interface CodeCache {
  compile(name: string, source: string, filename: string): Script;
  /** Keeps the bytecode of every function that has run, if any script had none. */
  save(): void;
}

interface Entry {
  key: string;
  /** As stored, by the names of the scripts. */
  bytecode: Map<string, Uint8Array>;
  /** Those that this run has compiled. */
  scripts: Map<string, Script>;
}

const STORE_BYTES = 64 * 2 ** 20;
/** A script this long has an entry to itself, so that only the runs that need it read it. */
const LARGE_SCRIPT = 40_000;
/** V8 copies bytecode that does not start at a multiple of this. */
const ALIGNMENT = 8;

const aligned = (size: number): number => Math.ceil(size / ALIGNMENT) * ALIGNMENT;

/** A line of JSON with the names and sizes, and then the bytes of each. */
function pack(bytecode: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const sizes = JSON.stringify([...bytecode].map(([name, bytes]) => [name, bytes.length]));
  const parts = [Buffer.from(`${sizes}\n`), ...bytecode.values()];
  return Buffer.concat(parts.flatMap((part) => [part, Buffer.alloc(aligned(part.length) - part.length)]));
}

function unpack(entry: Uint8Array): Map<string, Uint8Array> {
  const end = entry.indexOf(0x0a);
  const sizes: [string, number][] = JSON.parse(Buffer.from(entry.subarray(0, end)).toString());
  const bytecode = new Map<string, Uint8Array>();
  let start = aligned(end + 1);
  for (const [name, size] of sizes) {
    bytecode.set(name, entry.subarray(start, start + size));
    start += aligned(size);
  }
  return bytecode;
}

/**
 * V8 notices neither damaged bytecode nor another source of the same length. So the store's checksum covers the one,
 * and the bundle's `version` the other. Each command has entries of its own, and so reads no code of the others.
 */
export function openCodeCache(version: string, command: string): CodeCache {
  const store = openStore('code', STORE_BYTES);
  const engine = JSON.stringify([process.version, process.versions.v8, process.arch]);
  const entries = new Map<string, Entry>();
  let isComplete = true;

  function entryNamed(name: string): Entry {
    const known = entries.get(name);
    if (known) return known;
    const key = cacheKey(version, engine, command, name);
    const stored = store.get(key);
    const entry = { key, bytecode: stored ? unpack(stored) : new Map(), scripts: new Map() };
    entries.set(name, entry);
    return entry;
  }

  return {
    compile(name, source, filename) {
      const { bytecode, scripts } = entryNamed(source.length < LARGE_SCRIPT ? 'small scripts' : name);
      const cachedData = bytecode.get(name);
      const script = new Script(source, { filename, ...(cachedData && { cachedData }) });
      if (!cachedData || script.cachedDataRejected) isComplete = false;
      scripts.set(name, script);
      return script;
    },
    save() {
      if (isComplete) return;
      for (const { key, bytecode, scripts } of entries.values()) {
        for (const [name, script] of scripts) bytecode.set(name, script.createCachedData());
        store.put(key, pack(bytecode));
      }
    },
  };
}
