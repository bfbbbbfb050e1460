import { FileError, type FileTree, type ParseOptions } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { asArchive, hasArchiveName } from '../archive/archives';
import type { PluginOptions } from '../plugins/plugins';

/** Somewhere to look for a file. */
export interface SearchPlace {
  tree: FileTree;
  /** The prefix that turns the tree's paths into paths as the user would type them. */
  prefix: string;
  /** Which of its archives to look into, after its loose files. None by default. */
  opens?: (path: string) => boolean;
}

type Found = { path: string; bytes: Uint8Array } | undefined;
type FindFile = (name: string) => Promise<Found>;
type Options = ParseOptions & PluginOptions;

/** Enough for a GOB in a zip. The limit also stops an archive that contains itself. */
const DEEPEST_ARCHIVE = 2;

function once<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** A file that cannot be read is treated as missing. */
function readIfPossible(tree: FileTree, path: string): Promise<Uint8Array | undefined> {
  return tree.read(path).catch((error) => (error instanceof FileError ? undefined : Promise.reject(error)));
}

async function firstOf(finders: readonly FindFile[], name: string): Promise<Found> {
  for (const find of finders) {
    const found = await find(name);
    if (found) return found;
  }
  return undefined;
}

function finderIn({ tree, prefix, opens }: SearchPlace, options: Options, depth = 0): FindFile {
  const inArchive = (path: string): FindFile => {
    const opened = once(async () => {
      const bytes = await readIfPossible(tree, path);
      const archive = bytes && (await asArchive(path, bytes, options));
      return archive && finderIn({ tree: archive, prefix: `${prefix}${path}/`, opens: () => true }, options, depth + 1);
    });
    return async (name) => (await opened())?.(name);
  };
  const contents = once(async () => {
    const paths = (await tree.list()).toSorted((a, b) => a.split('/').length - b.split('/').length);
    const archives = paths.filter((path) => depth < DEEPEST_ARCHIVE && hasArchiveName(path, options) && opens?.(path));
    return {
      byName: new Map(paths.toReversed().map((path) => [foldCase(path.slice(path.lastIndexOf('/') + 1)), path])),
      archives: archives.map(inArchive),
    };
  });
  return async (name) => {
    const { byName, archives } = await contents();
    const path = byName.get(foldCase(name));
    const bytes = path === undefined ? undefined : await readIfPossible(tree, path);
    return bytes ? { path: prefix + path, bytes } : firstOf(archives, name);
  };
}

/** Finds files by name in any case, in the first place that has one. Nothing is opened before it is needed. */
export function fileFinder(places: () => Promise<readonly SearchPlace[]>, options: Options = {}): FindFile {
  const finders = once(async () => (await places()).map((place) => finderIn(place, options)));
  return async (name) => firstOf(await finders(), name);
}
