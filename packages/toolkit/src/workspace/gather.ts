import { type Diagnostic, FileError, type FileTree, type Game, loadProject } from '@fl/core';
import { fileDiagnostic } from '@fl/core/format';
import { asArchive, hasArchiveName } from '../archive/archives';
import type { PluginOptions } from '../plugins/plugins';
import { findFormat, formatsFor } from '../registry';
import { everythingAs, findRoots, looseFiles } from './roots';
import { fileErrorOnly, isConfigPath, type Settings } from './silencing/settings';
import type { MountedProject, WorkspaceOptions } from './workspace';

/** What was found in a tree. */
export interface Contents {
  projects: MountedProject[];
  /** The archives that were opened, which are not unrecognised though no project has a document for them. */
  archives: string[];
  /** The problems of the archives themselves. */
  problems: Diagnostic[];
  settings: Settings;
}

/** An archive that holds itself would otherwise never end. */
const DEEPEST_ARCHIVE = 4;

function part(tree: FileTree, prefix: string, paths: readonly string[]): FileTree {
  return { list: async () => paths, read: (path) => tree.read(prefix + path) };
}

/** A base is often zipped with a folder around it, so its root is looked for too. */
export async function rootOfBase(base: FileTree, game: Game, options: PluginOptions): Promise<FileTree> {
  const root = (await findRoots(await base.list(), options)).roots.find((found) => found.game.id === game.id);
  return root ? part(base, root.prefix, root.paths) : base;
}

async function openArchives(
  tree: FileTree,
  paths: readonly string[],
  options: WorkspaceOptions,
  depth: number,
  contents: Contents,
  outer: string,
): Promise<void> {
  for (const path of paths) {
    const file = outer + path;
    try {
      if (depth === DEEPEST_ARCHIVE)
        throw new FileError(file, `it lies inside ${depth} other archives. Extract it first.`);
      const archive = await asArchive(file, await tree.read(path), options);
      if (!archive) continue;
      contents.archives.push(file);
      await gather(archive, { ...options, only: undefined, place: '' }, depth + 1, contents, `${file}/`);
      for (const problem of archive.diagnostics) contents.problems.push(problem);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      contents.problems.push(
        fileDiagnostic(file, {
          code: 'file/unreadable',
          severity: 'error',
          message: `The file was not checked: ${error.reason}`,
        }),
      );
    }
  }
}

/** Finds and reads the projects, loose files and configs of a tree, adding them to `contents`. */
export async function gather(
  tree: FileTree,
  options: WorkspaceOptions,
  depth: number,
  contents: Contents,
  outer: string,
): Promise<void> {
  const { as, place = '', base = [], only } = options;
  const listed = await tree.list();
  const { settings } = contents;
  for (const path of listed.filter(isConfigPath)) {
    const bytes = await tree.read(path).catch(fileErrorOnly);
    if (!(bytes instanceof FileError)) await settings.addConfig(outer + path, bytes, depth > 0);
  }
  const { roots, loose } = as === undefined ? await findRoots(listed, options) : { roots: [], loose: [...listed] };
  const wanted = only && new Set(only);

  for (const { game, prefix, paths } of roots) {
    const own = wanted && paths.filter((path) => wanted.has(prefix + path));
    if (own?.length === 0) continue;
    const given = [base].flat();
    const layers = given.length > 0 ? given : await settings.basesFor(outer + prefix);
    const bases = await Promise.all(layers.map((layer) => rootOfBase(layer, game, options)));
    const project = await loadProject(part(tree, prefix, paths), { ...options, game, base: bases, only: own });
    contents.projects.push({ prefix: outer + prefix, project });
  }

  const before = contents.archives.length;
  const strays = loose.filter((path) => wanted?.has(path) ?? true);
  if (as === undefined)
    await openArchives(
      tree,
      strays.filter((path) => hasArchiveName(path, options)),
      options,
      depth,
      contents,
      outer,
    );
  const opened = new Set(contents.archives.slice(before));
  const files = strays.filter((path) => !opened.has(outer + path));
  if (files.length === 0 && roots.length > 0) return;
  const game =
    as === undefined
      ? looseFiles(await formatsFor(files, options), place && `${place}/`)
      : everythingAs(await findFormat(as, options));
  contents.projects.push({
    prefix: outer,
    project: await loadProject(part(tree, '', files), { ...options, game, base: [], only: undefined }),
  });
}
