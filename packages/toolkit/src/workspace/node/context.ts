import { type Dirent, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { type FileTree, memoryTree } from '@fl/core';
import { folderTree } from '@fl/core/node';
import { UsageError } from '../../errors';
import { gamesFor } from '../../registry';
import { loadWorkspace, type Workspace, type WorkspaceOptions } from '../workspace';
import { openSource, prefixOf, type Source, slashed } from './source';
import { surroundingsOf } from './surroundings';

/** Options of the functions that open paths. */
export interface OpenOptions extends Omit<WorkspaceOptions, 'base' | 'only' | 'place' | 'baseline' | 'outside'> {
  /** The paths of folders or archives to layer projects over, highest first. */
  base?: readonly string[] | undefined;
  /** The path of a baseline, in place of any that an `fl.toml` names. */
  baseline?: string | undefined;
}

/** The tree that a path is best understood in: the project around it, or else the path itself. */
export interface Context {
  /** The tree's path, to put before its files' paths. */
  prefix: string;
  tree: FileTree;
  /** Where in the tree the path is; empty when it is the whole tree. */
  inner: string;
  /** It is a file with no project around it, and the tree holds nothing else. */
  isAlone: boolean;
}

/** No game keeps a file further than this below the top of its project. */
const FARTHEST_ROOT = 6;
/** Looking around must stay cheap in a folder such as the user's home. */
const MOST_FOLDERS_SEEN = 40;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  } catch {
    return [];
  }
}

/** A folder's files and those one level down: enough for a game to know its own. */
function glance(folder: string): string[] {
  const entries = entriesOf(folder);
  const folders = entries.filter((entry) => entry.isDirectory());
  const below =
    folders.length > MOST_FOLDERS_SEEN
      ? []
      : folders.flatMap(({ name }) =>
          entriesOf(join(folder, name)).map((entry) => `${name}/${entry.name}${entry.isDirectory() ? '/' : ''}`),
        );
  return [...entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name), ...below];
}

/** The top of the project that a path on disk lies in, given some files at or below that path. */
async function findProjectAround(
  path: string,
  files: readonly string[],
  options: OpenOptions,
): Promise<{ folder: string; isShared: boolean } | undefined> {
  let folder = resolve(path);
  for (let level = 0; level < FARTHEST_ROOT && dirname(folder) !== folder; level++) {
    folder = dirname(folder);
    const own = files.map((file) => slashed(relative(folder, resolve(path, file))));
    const paths = [...new Set([...own, ...glance(folder)])];
    for (const game of await gamesFor(paths, options)) {
      const isClaimed = own.some((file) => game.claims(file) && !(game.sharesFolder && file.includes('/')));
      if (isClaimed && game.isRoot(paths)) return { folder, isShared: game.sharesFolder ?? false };
    }
  }
  return undefined;
}

/** Finds the context of a path. */
export async function contextOf(source: Source, options: OpenOptions = {}): Promise<Context> {
  const { path, bytes, tree, inside } = source;
  const name = path.slice(path.lastIndexOf('/') + 1);
  const alone: Context = bytes
    ? { prefix: path.slice(0, -name.length), tree: memoryTree(new Map([[name, bytes]])), inner: name, isAlone: true }
    : { prefix: prefixOf(path), tree: tree ?? memoryTree({}), inner: '', isAlone: false };
  if (options.as !== undefined || source.archive || path === '') return alone;
  if (inside)
    return { prefix: prefixOf(inside.source.path), tree: inside.source.archive, inner: inside.entry, isAlone: false };

  const files = tree ? await tree.list() : [''];
  const isRoot = tree && (await gamesFor(files, options)).some((game) => game.isRoot(files));
  const found = isRoot ? undefined : await findProjectAround(path, files.slice(0, 200), options);
  if (!found) return alone;
  const inner = slashed(relative(found.folder, resolve(path)));
  const whole = folderTree(found.folder);
  const shallow = async (): Promise<string[]> =>
    glance(found.folder)
      .filter((file) => !file.includes('/'))
      .sort();
  return {
    prefix: prefixOf(slashed(join(path, ...inner.split('/').map(() => '..')))),
    tree: found.isShared ? { ...whole, list: shallow } : whole,
    inner,
    isAlone: false,
  };
}

async function openBase(path: string, options: OpenOptions): Promise<FileTree> {
  const { tree } = await openSource(path, options);
  if (!tree) throw new UsageError(`${path} is not a folder or an archive, so it cannot be a base.`);
  return tree;
}

/** Loads a context's tree, reporting only on the given places in it. */
export async function loadContext(
  { prefix, tree }: Context,
  inners: readonly string[],
  options: OpenOptions,
): Promise<Workspace> {
  const isWanted = (path: string): boolean => inners.some((inner) => path === inner || path.startsWith(`${inner}/`));
  // The folders count too, so that a baseline's entry for a file that is gone from one is noticed.
  const only = inners.includes('') ? undefined : [...new Set([...(await tree.list()).filter(isWanted), ...inners])];
  const base = await Promise.all((options.base ?? []).map((path) => openBase(path, options)));
  return loadWorkspace(tree, { ...options, ...surroundingsOf(prefix, prefix, options), base, only });
}

/** Opens a path together with the project around it. `inner` is where the path is in the workspace. */
export async function openWorkspace(
  path: string,
  options: OpenOptions = {},
): Promise<Context & { source: Source; workspace: Workspace }> {
  const source = await openSource(path, options);
  const context = await contextOf(source, options);
  return { ...context, source, workspace: await loadContext(context, [context.inner], options) };
}
