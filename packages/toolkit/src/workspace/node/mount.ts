import { join, relative } from 'node:path';
import { type FileTree, memoryTree } from '@fl/core';
import { gamesFor } from '../../registry';
import { absolute, ancestry, below, isAbsolute } from '../paths';
import type { MountedTree } from '../trees';
import { identityOf, settledPath, slashed, storedPath } from './identity';
import type { OpenOptions } from './options';
import { findProjectAround } from './project-around';
import { formatAt, openSource, prefixOf, type Source } from './source';

/** This many of a folder's files are enough to tell whether a game claims any. */
const FILES_SAMPLED = 200;

function mounted(fields: Omit<MountedTree, 'place' | 'folder'>, { baseline }: OpenOptions): MountedTree {
  const place = storedPath(fields.prefix);
  return { ...fields, place, folder: settledPath(place, baseline) };
}

/** A tree in the place of a folder, so that the settings of that folder govern it. */
export function mountFolder(path: string, tree: FileTree, options: OpenOptions): MountedTree {
  return mounted({ prefix: prefixOf(path), tree, named: [''] }, options);
}

/** A file as a tree of its own. */
export function mountAlone(path: string, bytes: Uint8Array, options: OpenOptions): MountedTree {
  const prefix = path.slice(0, path.lastIndexOf('/') + 1);
  const name = path.slice(prefix.length);
  return mounted({ prefix, tree: memoryTree(new Map([[name, bytes]])), named: [name], isAlone: true }, options);
}

async function mountProjectAround({ path, tree }: Source, options: OpenOptions, seen: Map<string, string[]>) {
  const files = tree ? await tree.list() : [''];
  if (tree && (await gamesFor(files, options)).some((game) => game.isRoot(files))) return undefined;
  const stored = storedPath(path);
  // A link in a project is that project's file. Any other is the file of the project that it leads into.
  for (const full of new Set([stored, identityOf(path)])) {
    const found = await findProjectAround(full, files.slice(0, FILES_SAMPLED), seen, options);
    if (!found) continue;
    const inner = below(found.place, full) ?? '';
    const asGiven = join(path, ...inner.split('/').map(() => '..'));
    const behindLink = isAbsolute(path) ? found.place : relative('', found.place);
    const prefix = prefixOf(slashed(full === stored ? asGiven : behindLink));
    return mounted({ prefix, tree: found.tree, named: [inner] }, options);
  }
  return undefined;
}

/** The tree to open for a path: the project around it, or else the path itself. */
export async function mount(
  source: Source,
  options: OpenOptions,
  seen = new Map<string, string[]>(),
): Promise<MountedTree> {
  const { path, bytes, tree = memoryTree({}), inside } = source;
  if (options.as === undefined && !source.archive && path !== '') {
    const around = inside
      ? mounted({ prefix: prefixOf(inside.source.path), tree: inside.source.archive, named: [inside.entry] }, options)
      : await mountProjectAround(source, options, seen);
    if (around) return around;
  }
  return bytes ? mountAlone(path, bytes, options) : mountFolder(path, tree, options);
}

/** Removes the items that are inside another named folder or archive. */
function outermost<T>(items: readonly T[], locate: (item: T) => string, holdsFiles: (item: T) => boolean): T[] {
  const folders = new Set(items.filter(holdsFiles).map(locate));
  const isInner = (location: string): boolean =>
    ancestry(location).some((folder) => folder !== location && folders.has(folder));
  return items.filter((item) => folders.size === 0 || !isInner(locate(item)));
}

/** Opens paths, and gives one tree for all that are in one project. A path inside another named one is skipped. */
export async function mountAll(paths: readonly (string | Source)[], options: OpenOptions): Promise<MountedTree[]> {
  const sources: Source[] = [];
  for (const path of paths) sources.push(typeof path === 'string' ? await openSource(path, options) : path);
  const seen = new Map<string, string[]>();
  const all: { source: Source; one: MountedTree; location: string }[] = [];
  for (const source of outermost(
    sources,
    ({ path }) => path && storedPath(path),
    ({ tree }) => !!tree,
  )) {
    const one = await mount(source, options, seen);
    all.push({ source, one, location: source.path && absolute(one.folder, one.named[0] ?? '') });
  }

  // Only now is it known which of them a link leads into another.
  const trees = new Map<string, MountedTree>();
  for (const { source, one, location } of outermost(
    all,
    (item) => item.location,
    (item) => !!item.source.tree,
  )) {
    const key = one.isAlone ? location && identityOf(location) : `${one.folder}/`;
    const known = trees.get(key);
    if (known) known.named = known.isAlone ? known.named : [...known.named, ...one.named];
    else if (!one.isAlone || !source.bytes || source.archive) trees.set(key, one);
    else trees.set(key, { ...one, format: await formatAt(source.path, source.bytes, options) });
  }
  return [...trees.values()];
}
