import { FileError, type FileTree, loadProject, type Project, type ProjectOptions, subtree } from '@fl/core';
import { asArchive } from '../archive/archives';
import { allCodes } from '../explain';
import type { PluginOptions } from '../plugins/plugins';
import { formatsFor } from '../registry';
import { type GatherOptions, gather, topOfBase } from './gather';
import type { WorkspaceOptions } from './options';
import { absolute, below, isAbsolute, relative } from './paths';
import { findRoots, looseFiles } from './roots';
import { Settings, type Surroundings, settingsIn } from './settings';
import type { MountedTree } from './trees';
import { type Workspace, workspaceFrom } from './workspace';

/** Reads the trees that some new settings govern. Every workspace starts here. */
export async function load(settings: Settings, options: GatherOptions): Promise<Workspace> {
  await settings.readConfigsAbove();
  const { projects, archives } = await gather(settings, options);
  await settings.readBaselines();
  const isWhole = settings.trees.some(({ only, isAlone }) => !only && !isAlone);
  const namesCodes = [...settings.configs].some(
    ([location, config]) => settingsIn(config).severity && (isWhole || settings.covers(location)),
  );
  if (namesCodes) settings.codes = (await allCodes(options)).map(({ code }) => code);
  return workspaceFrom({ trees: settings.trees, projects, archives, settings, buffers: new Map() }, options);
}

/** With nothing around it, a tree can still hold its own bases and baselines. */
function onlyWithin(tree: FileTree, options: WorkspaceOptions): Surroundings {
  const read = async (path: string): Promise<Uint8Array> => {
    if (isAbsolute(path) || below('..', path) !== undefined)
      throw new FileError(path, 'it is outside the files that are open.');
    return tree.read(path);
  };
  return {
    configs: [],
    read,
    async open(path) {
      const folder = subtree(tree, path);
      const opened = (await folder.list()).length > 0 ? folder : await asArchive(path, await read(path), options);
      if (!opened) throw new FileError(path, 'it is not a folder or an archive.');
      return opened;
    },
  };
}

/**
 * Reads a tree and finds each pack, mod and level in it. The files of a project are checked together, and any other
 * file is checked on its own.
 *
 * @example
 * ```js
 * import { memoryTree } from '@fl/core';
 * import { open } from '@fl/toolkit';
 *
 * const workspace = await open(memoryTree({ 'a.toml': 'a = 1' }));
 * console.log(workspace.diagnostics.length); // → 0
 * console.log(workspace.withText('a.toml', 'a =').diagnostics[0].severity); // → error
 * ```
 */
export function open(tree: FileTree, options: WorkspaceOptions = {}): Promise<Workspace> {
  const { place = '', only, base = [], baseline, outside = onlyWithin(tree, options) } = options;
  const folder = absolute('/', place);
  const mounted: MountedTree = { tree, prefix: '', place, folder, named: only?.filter(Boolean) ?? [''], only };
  const settings = new Settings({
    trees: [mounted],
    place: folder,
    plugins: options.plugins,
    bases: [base].flat().map((layer) => ({ tree: layer })),
    baseline: baseline === undefined ? undefined : absolute(folder, baseline),
    outside: {
      configs: outside.configs.map((path) => absolute(folder, path)),
      read: (location) => outside.read(relative(folder, location)),
      open: (location) => outside.open(relative(folder, location)),
    },
  });
  return load(settings, options);
}

/**
 * Reads a tree, finding each pack, mod and level in it.
 * @deprecated Use `open`, which does the same.
 */
export function loadWorkspace(tree: FileTree, options: WorkspaceOptions = {}): Promise<Workspace> {
  return open(tree, options);
}

/**
 * Loads a tree as a project, and detects its game. If the tree is not the top folder of a project, each file is read
 * on its own.
 *
 * @example
 * ```js
 * import { folderTree } from '@fl/core/node';
 * import { loadProject } from '@fl/toolkit';
 *
 * const project = await loadProject(folderTree('test-corpus/sots'));
 * console.log(project.definitions().filter(({ kind }) => kind === 'tech').length); // → 4
 * ```
 */
export async function loadDetectedProject(
  tree: FileTree,
  options: ProjectOptions & PluginOptions = {},
): Promise<Project> {
  const paths = await tree.list();
  const game = (await findRoots(paths, options)).roots.find(({ prefix }) => prefix === '')?.game;
  if (!game) return loadProject(tree, { ...options, game: looseFiles(await formatsFor(paths, options), '') });
  const bases = await Promise.all(
    [options.base ?? []].flat().map((layer) => topOfBase({ tree: layer }, game, options)),
  );
  return loadProject(tree, { ...options, game, base: bases.map((found) => found.tree) });
}
