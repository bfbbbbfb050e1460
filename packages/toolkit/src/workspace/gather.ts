import { type Diagnostic, FileError, type FileTree, type Format, type Game, memoryTree, type Project } from '@fl/core';
import { fileDiagnostic } from '@fl/core/format';
import { loadProjectWith, type Recall } from '@fl/core/internal';
import { asArchive, hasArchiveName } from '../archive/archives';
import type { PluginOptions } from '../plugins/plugins';
import { findFormat, formatsFor } from '../registry';
import type { WorkspaceOptions } from './options';
import { absolute } from './paths';
import { everythingAs, findRoots, looseFiles } from './roots';
import { fileErrorOnly, isConfigPath, type Settings } from './settings';
import { type Base, type MountedTree, partOf } from './trees';
import type { MountedProject } from './workspace';

/** The options that hold for every tree of a workspace. */
export type GatherOptions = Omit<WorkspaceOptions, 'base' | 'only' | 'place' | 'baseline' | 'outside'>;

/** What identifies one project's check in the cache. */
export interface ProjectPlace {
  location: string;
  game: Game;
  only?: readonly string[] | undefined;
}

/** How `checkPaths` gives each project its cache. */
export interface RecallOptions {
  recallFor?: ((place: ProjectPlace) => Promise<Recall>) | undefined;
  /** Called for each project whose results are not all cached. */
  onUnchecked?: ((project: Project) => void) | undefined;
}

/** Checking a smaller single file is faster than looking it up. */
const LEAST_BYTES_CACHED = 2 ** 16;

/** An archive that contains itself would otherwise never end. */
const DEEPEST_ARCHIVE = 4;

/** A base is often zipped with a folder around it, so the top of its project is looked for. */
export async function topOfBase(base: Base, game: Game, options: PluginOptions): Promise<Base> {
  const root = (await findRoots(await base.tree.list(), options)).roots.find((found) => found.game.id === game.id);
  if (!root) return base;
  return { tree: partOf(base.tree, root.prefix, root.paths), path: base.path && absolute(base.path, root.prefix) };
}

/** The files in an archive's own folder, as a base for the project in it, if its game looks there. */
function besideArchive(tree: FileTree, archive: string, loose: readonly string[], game: Game): Base[] {
  if (!game.looksBesideArchive) return [];
  const folder = archive.slice(0, archive.lastIndexOf('/') + 1);
  const names = loose.flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : []));
  const claimed = names.filter((name) => !name.includes('/') && game.claims(name));
  return claimed.length > 0 ? [{ tree: partOf(tree, folder, claimed) }] : [];
}

/** Finds and reads the projects, loose files and archives of some trees. Their configs are added to `settings`. */
export async function gather(settings: Settings, options: GatherOptions & RecallOptions) {
  const { as, recallFor, chooseFormat = (_path, detected) => detected } = options;
  const projects: MountedProject[] = [];
  const archives = new Map<string, readonly Diagnostic[]>();

  async function addProject(mounted: Omit<MountedProject, 'project'>, game: Game, only?: string[]): Promise<void> {
    const base = mounted.bases.map(({ tree }) => tree);
    const recall = await recallFor?.({ location: settings.locate(mounted.prefix), game, only });
    const project = await loadProjectWith(mounted.tree, { ...options, game, base, only }, recall);
    if (!recall?.isUnchanged) options.onUnchecked?.(project);
    projects.push({ ...mounted, project });
  }

  /** The file's document gets its whole path, since there is no project for a path to start from. */
  async function addLoneFile({ tree, prefix, named: [name = ''] }: MountedTree, format: Format): Promise<void> {
    const path = prefix + name;
    const bytes = await tree.read(name);
    if (isConfigPath(path)) await settings.addConfig(path, bytes);
    const own = { prefix: '', tree: memoryTree(new Map([[path, bytes]])), bases: [] };
    const game = { ...everythingAs(format), claims: () => true };
    const isLarge = bytes.length >= LEAST_BYTES_CACHED;
    const recall = isLarge ? await recallFor?.({ location: settings.locate(path), game }) : undefined;
    projects.push({ ...own, project: await loadProjectWith(own.tree, { limits: options.limits, game }, recall) });
  }

  /**
   * Returns whether the file was handled as an archive, which includes reporting that it cannot be opened. `loose` are
   * the tree's files that belong to no project.
   */
  async function addArchive(
    { tree, prefix }: Pick<MountedTree, 'tree' | 'prefix'>,
    path: string,
    loose: readonly string[],
    depth: number,
  ) {
    const file = prefix + path;
    try {
      if (depth === DEEPEST_ARCHIVE)
        throw new FileError(file, `it is inside ${depth} other archives. Extract it first.`);
      const archive = await asArchive(file, await tree.read(path), options);
      if (!archive) return false;
      await addTree({ tree: archive, prefix: `${file}/`, place: '' }, depth + 1, (game) =>
        besideArchive(tree, path, loose, game),
      );
      archives.set(file, archive.diagnostics);
      return true;
    } catch (error) {
      const message = `The file was not checked: ${fileErrorOnly(error).reason}`;
      archives.set(file, [fileDiagnostic(file, { code: 'file/unreadable', severity: 'error', message })]);
      return true;
    }
  }

  async function sortOut(listed: readonly string[], game: Game | undefined) {
    if (game) return { roots: [{ game, prefix: '', paths: listed }], loose: [] };
    return as === undefined ? findRoots(listed, options) : { roots: [], loose: listed };
  }

  async function addTree(
    mounted: Omit<MountedTree, 'folder' | 'named'>,
    depth: number,
    beside?: (game: Game) => Base[],
  ): Promise<void> {
    const { tree, prefix: outer, place } = mounted;
    const listed = await tree.list();
    await settings.prepare();
    for (const path of listed.filter(isConfigPath)) {
      const bytes = await tree.read(path).catch(fileErrorOnly);
      if (!(bytes instanceof FileError)) await settings.addConfig(outer + path, bytes, depth > 0);
    }
    const { roots, loose } = await sortOut(listed, mounted.game);
    const wanted = mounted.only && new Set(mounted.only);

    for (const { game, prefix, paths } of roots) {
      const named = wanted && paths.filter((path) => wanted.has(prefix + path));
      const only = named?.flatMap((path) => [path, ...(game.testsOf?.(path) ?? [])]);
      if (only?.length === 0) continue;
      const bases = await Promise.all(
        (await settings.basesFor(outer + prefix)).map((base) => topOfBase(base, game, options)),
      );
      if (prefix === '' && beside) bases.unshift(...beside(game));
      await addProject({ prefix: outer + prefix, tree: partOf(tree, prefix, paths), bases }, game, only);
    }

    const files: string[] = [];
    for (const path of loose.filter((file) => wanted?.has(file) ?? true)) {
      const isOpened =
        as === undefined && hasArchiveName(path, options) && (await addArchive(mounted, path, loose, depth));
      if (!isOpened) files.push(path);
    }
    if (files.length === 0 && roots.length > 0) return;
    const game =
      as === undefined
        ? looseFiles(await formatsFor(files, options), place && `${place}/`)
        : everythingAs(await findFormat(as, options));
    const formatOf: Game['formatOf'] = (file) => chooseFormat(outer + file.path, game.formatOf(file));
    await addProject({ prefix: outer, tree: partOf(tree, '', files), bases: [] }, { ...game, formatOf });
  }

  for (const mounted of settings.trees)
    await (mounted.format ? addLoneFile(mounted, mounted.format) : addTree(mounted, 0));
  return { projects, archives };
}
