import type { FileTree } from '@fl/core';
import { unknownFormat } from '../../registry';
import { load, open as openTree } from '../open';
import { ancestry } from '../paths';
import type { MountedTree } from '../trees';
import type { Workspace } from '../workspace';
import { mount, mountAll } from './mount';
import type { OpenOptions } from './options';
import { openSource, type Source } from './source';
import { openGivenBases, settingsOnDisk } from './surroundings';

async function narrowed(mounted: MountedTree): Promise<MountedTree> {
  if (mounted.named.includes('')) return mounted;
  const named = new Set(mounted.named);
  const only = (await mounted.tree.list()).filter((path) => ancestry(path).some((part) => named.has(part)));
  return { ...mounted, only };
}

/** Loads trees that are on disk, with the configs, bases and baselines around them. */
export async function openTrees(trees: readonly MountedTree[], options: OpenOptions): Promise<Workspace> {
  const wanted = options.whole ? trees : await Promise.all(trees.map(narrowed));
  return load(settingsOnDisk(wanted, await openGivenBases(options), options), options);
}

/**
 * Opens files, folders and archives, each with the project around it. It also accepts a `FileTree`. The workspace uses
 * paths as they are given here. Rejects with a `FileError` for a path that does not exist.
 *
 * @example
 * ```js
 * import { open } from '@fl/toolkit/node';
 *
 * const workspace = await open('test-corpus/sots');
 * console.log(workspace.documents.has('test-corpus/sots/Weapons/bal_slug.weapon')); // → true
 * ```
 */
export async function open(
  input: string | readonly (string | Source)[] | FileTree,
  options: OpenOptions = {},
): Promise<Workspace> {
  if (typeof input === 'string') return open([input], options);
  if (!('list' in input)) return openTrees(await mountAll(input, options), options);
  const bases = await openGivenBases(options);
  return openTree(input, { ...options, base: bases.map(({ tree }) => tree) });
}

/**
 * Rejects if a named file has no known format. Ignored files are exempt, because a git hook names every changed file.
 */
export async function refuseUnknown(workspace: Workspace): Promise<Workspace> {
  const named = new Set(workspace.named);
  const unknown = workspace.unrecognised.find(
    (path) => named.has(path) && !workspace.documents.has(path) && !workspace.isIgnored(path),
  );
  if (unknown !== undefined) throw await unknownFormat(unknown, await workspace.read(unknown), workspace.settings);
  return workspace;
}

/**
 * Opens a path together with the project around it. The workspace's paths start from the top of `tree`, whose own path
 * is `prefix`, and `inner` is where the path is in it.
 * @deprecated Use `open`.
 */
export async function openWorkspace(
  path: string,
  options: OpenOptions = {},
): Promise<{ prefix: string; tree: FileTree; inner: string; isAlone: boolean; source: Source; workspace: Workspace }> {
  const source = await openSource(path, options);
  const mounted = await mount(source, options);
  const { prefix, tree, named, isAlone = false } = mounted;
  const workspace = await openTrees([{ ...mounted, prefix: '' }], options);
  return { prefix, tree, inner: named[0] ?? '', isAlone, source, workspace };
}
