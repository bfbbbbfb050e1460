// The last release of each project, with the hash of every file that was read to make it. An entry is a tar file.
import { FileError, type FileTree } from '@fl/core';
import { sha256 } from '@fl/core/hash';
import { readFile } from '@fl/core/node/internal';
import { cacheKey, openStore } from '../../cache/node';
import { mountFolder } from '../../workspace/node/mount';
import { configPlacesOf } from '../../workspace/node/surroundings';
import { fileErrorOnly, type Settings } from '../../workspace/settings';
import type { Package, Packaging } from '../package';
import type { ProjectFolder } from './folder';
import type { BuildReport, MadeRelease, MakeOptions } from './make';

const CACHE_BYTES = 2 ** 29;
const INDEX = 'index.json';
const ARCHIVE = 'archive';
const FILES = 'files/';

/** A hash, or `null` for a file that could not be read. */
type Hashes = [path: string, hash: string | null][];

interface Index {
  report: BuildReport;
  /** Set for a folder. */
  top?: string | undefined;
  /** By path in the project, and by absolute path. */
  inputs: Hashes;
  baselines: Hashes;
}

/** Where one project's release is kept. */
export interface ReleaseCache {
  /** The project's files. A release must read through this tree, which records its inputs. */
  tree: FileTree;
  get(): Promise<MadeRelease | undefined>;
  put(release: MadeRelease, settings: Settings): Promise<void>;
}

async function hashOf(read: () => Promise<Uint8Array> | Uint8Array): Promise<string | null> {
  const bytes = await Promise.resolve().then(read).catch(fileErrorOnly);
  return bytes instanceof FileError ? null : sha256(bytes);
}

function hashesOnDisk(locations: Iterable<string>): Promise<Hashes> {
  return Promise.all(
    Array.from(locations, async (path): Promise<Hashes[number]> => [path, await hashOf(() => readFile(path))]),
  );
}

async function areCurrent(hashes: Hashes, read: (path: string) => Promise<Uint8Array> | Uint8Array): Promise<boolean> {
  for (const [path, hash] of hashes) if ((await hashOf(() => read(path))) !== hash) return false;
  return true;
}

async function packageIn(entry: FileTree, top: string | undefined): Promise<Package> {
  if (top === undefined) return { bytes: await entry.read(ARCHIVE) };
  const files = new Map<string, Uint8Array>();
  for (const path of await entry.list()) {
    if (path.startsWith(FILES)) files.set(path.slice(FILES.length), await entry.read(path));
  }
  return { top, files };
}

function entriesOf(packaged: Package): [string, Uint8Array][] {
  if ('bytes' in packaged) return [[ARCHIVE, packaged.bytes]];
  return [...packaged.files].map(([path, bytes]) => [FILES + path, bytes]);
}

/** Nothing is cached that depends on an input that cannot be hashed: a plug-in, a base, or a missing encoder. */
export function releaseCache(
  folder: ProjectFolder,
  packaging: Packaging,
  options: MakeOptions & { codeVersion?: string | undefined },
): ReleaseCache {
  const { codeVersion, plugins, base, baseline, limits, strict } = options;
  if (codeVersion === undefined || plugins?.length || base?.length)
    return { tree: folder.tree, get: async () => undefined, put: async () => {} };

  const store = openStore('releases', CACHE_BYTES);
  const { path, root, paths, badLinks } = folder;
  const request = [
    process.version,
    process.cwd(),
    path,
    root,
    paths,
    [...badLinks],
    packaging,
    baseline,
    limits,
    strict,
  ];
  const key = hashesOnDisk(configPlacesOf([mountFolder(path, folder.tree, options)])).then((configs) =>
    cacheKey(codeVersion, JSON.stringify([request, configs])),
  );
  const inputs = new Map<string, string | null>();
  return {
    tree: {
      list: () => folder.tree.list(),
      async read(file) {
        const reading = folder.tree.read(file);
        // Keep the first hash: if the file changes between two reads, the entry is then out of date.
        if (!inputs.has(file)) inputs.set(file, await hashOf(() => reading));
        return reading;
      },
    },
    async get() {
      const stored = store.get(await key);
      if (!stored) return undefined;
      const entry = (await import('@fl/archive')).openTar(stored);
      const index: Index = JSON.parse(new TextDecoder().decode(await entry.read(INDEX)));
      if (!(await areCurrent(index.inputs, (file) => folder.tree.read(file)))) return undefined;
      if (!(await areCurrent(index.baselines, readFile))) return undefined;
      return {
        packaged: await packageIn(entry, index.top),
        report: index.report,
        documents: new Map(),
        hasFallback: false,
      };
    },
    async put({ packaged, report, hasFallback }, settings) {
      if (hasFallback || settings.bases.size > 0) return;
      const top = 'top' in packaged ? packaged.top : undefined;
      const index: Index = {
        report,
        top,
        inputs: [...inputs],
        baselines: await hashesOnDisk(settings.baselines.keys()),
      };
      const entries = new Map(entriesOf(packaged)).set(INDEX, new TextEncoder().encode(JSON.stringify(index)));
      store.put(await key, (await import('@fl/archive')).createTar(entries));
    },
  };
}
