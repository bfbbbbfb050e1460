import {
  type Diagnostic,
  type Document,
  FileError,
  type FileTree,
  type Game,
  loadProject,
  type Project,
  type ProjectOptions,
} from '@fl/core';
import { fileDiagnostic } from '@fl/core/format';
import { asArchive, hasArchiveName } from './archives';
import { findFormat, formatsFor } from './registry';
import { everythingAs, findRoots, LOOSE_FILES, looseFiles } from './roots';

/** Options of `loadWorkspace`. */
export interface WorkspaceOptions extends ProjectOptions {
  /** The id of a format to read every file with its extension as, each on its own. */
  as?: string | undefined;
  /** The path of the tree itself, since a folder's name can tell what its files are. */
  place?: string | undefined;
}

/** A project, and where it is in its workspace. */
export interface MountedProject {
  /** What goes before the project's paths: empty, `mod/` or `levels.zip/base.gob/`. */
  prefix: string;
  project: Project;
}

/** Everything in a tree: its projects, its loose files, and the same again inside its archives. */
export interface Workspace {
  readonly projects: readonly MountedProject[];
  /** Every recognised file, by its path in the tree. */
  readonly documents: ReadonlyMap<string, Document>;
  readonly unrecognised: readonly string[];
  /** With paths from the top of the tree. */
  readonly diagnostics: readonly Diagnostic[];
  /** The project that a path is in, or would be in. */
  projectOf(path: string): MountedProject | undefined;
  /** The workspace with one file replaced, added or removed. Only what that affects is checked again. */
  with(path: string, contents: Uint8Array | string | undefined): Workspace;
}

interface Contents {
  projects: MountedProject[];
  /** The archives that were opened, which are not unrecognised though no project has a document for them. */
  archives: string[];
  /** The problems of the archives themselves. */
  problems: Diagnostic[];
}

/** An archive that holds itself would otherwise never end. */
const DEEPEST_ARCHIVE = 4;

/** A diagnostic with something put before each of its paths. */
export function prefixed(diagnostic: Diagnostic, prefix: string): Diagnostic {
  if (prefix === '') return diagnostic;
  const move = <T extends { file: string }>(located: T): T => ({
    ...located,
    file: (prefix + located.file).replace(/\/\.?$/, ''),
  });
  const { related, fix } = diagnostic;
  return {
    ...move(diagnostic),
    ...(related && { related: related.map(move) }),
    ...(fix && {
      fix: {
        title: fix.title,
        safe: fix.safe,
        get edits() {
          return fix.edits;
        },
        get elsewhere() {
          return fix.elsewhere.map(move);
        },
      },
    }),
  };
}

function part(tree: FileTree, prefix: string, paths: readonly string[]): FileTree {
  return { list: async () => paths, read: (path) => tree.read(prefix + path) };
}

/** A base is often zipped with a folder around it, so its root is looked for too. */
async function rootOfBase(base: FileTree, game: Game): Promise<FileTree> {
  const root = (await findRoots(await base.list())).roots.find((found) => found.game.id === game.id);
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

async function gather(
  tree: FileTree,
  options: WorkspaceOptions,
  depth: number,
  contents: Contents,
  outer: string,
): Promise<void> {
  const { as, place = '', base = [], only } = options;
  const listed = await tree.list();
  const { roots, loose } = as === undefined ? await findRoots(listed) : { roots: [], loose: [...listed] };
  const wanted = only && new Set(only);

  for (const { game, prefix, paths } of roots) {
    const own = wanted && paths.filter((path) => wanted.has(prefix + path));
    if (own?.length === 0) continue;
    const bases = await Promise.all([base].flat().map((layer) => rootOfBase(layer, game)));
    const project = await loadProject(part(tree, prefix, paths), { ...options, game, base: bases, only: own });
    contents.projects.push({ prefix: outer + prefix, project });
  }

  const before = contents.archives.length;
  const strays = loose.filter((path) => wanted?.has(path) ?? true);
  if (as === undefined) await openArchives(tree, strays.filter(hasArchiveName), options, depth, contents, outer);
  const opened = new Set(contents.archives.slice(before));
  const files = strays.filter((path) => !opened.has(outer + path));
  if (files.length === 0 && roots.length > 0) return;
  const game =
    as === undefined ? looseFiles(await formatsFor(files), place && `${place}/`) : everythingAs(await findFormat(as));
  contents.projects.push({
    prefix: outer,
    project: await loadProject(part(tree, '', files), { ...options, game, base: [], only: undefined }),
  });
}

function workspaceFrom(contents: Contents): Workspace {
  const { projects, problems } = contents;
  let documents: Workspace['documents'] | undefined;
  let diagnostics: Workspace['diagnostics'] | undefined;
  const projectOf = (path: string): MountedProject | undefined => {
    const around = projects
      .filter(({ prefix }) => path.startsWith(prefix))
      .sort((a, b) => b.prefix.length - a.prefix.length);
    const holds = ({ prefix, project }: MountedProject): boolean =>
      project.view.layerOf(path.slice(prefix.length)) === 0;
    const wouldHold = ({ prefix, project: { game } }: MountedProject): boolean =>
      !game.sharesFolder || game.claims(path.slice(prefix.length)) !== false;
    return around.find(holds) ?? around.find(wouldHold);
  };
  return {
    projects,
    projectOf,
    get documents() {
      documents ??= new Map(
        projects.flatMap(({ prefix, project }) =>
          [...project.documents].map(([path, document]) => [prefix + path, document] as const),
        ),
      );
      return documents;
    },
    get unrecognised() {
      return projects.flatMap(({ prefix, project }) => project.unrecognised.map((path) => prefix + path));
    },
    get diagnostics() {
      diagnostics ??= [
        ...problems,
        ...projects.flatMap(({ prefix, project }) => project.diagnostics.map((found) => prefixed(found, prefix))),
      ];
      return diagnostics;
    },
    with(path, changed) {
      const owner = projectOf(path);
      const update = ({ prefix, project }: MountedProject) => ({
        prefix,
        project: project.with(path.slice(prefix.length), changed),
      });
      return workspaceFrom({
        ...contents,
        projects: projects.map((mounted) => (mounted === owner ? update(mounted) : mounted)),
      });
    },
  };
}

/** Reads a tree, finding each pack, mod and level in it. A project is checked as a whole, and any other file alone. */
export async function loadWorkspace(tree: FileTree, options: WorkspaceOptions = {}): Promise<Workspace> {
  const contents: Contents = { projects: [], archives: [], problems: [] };
  await gather(tree, options, 0, contents, '');
  return workspaceFrom(contents);
}

/** The one project that a workspace is about, if it has exactly one. */
export function soleProject({ projects }: Workspace): MountedProject | undefined {
  const real = projects.filter(({ project }) => project.game.id !== LOOSE_FILES);
  return real.length === 1 ? real[0] : undefined;
}

/** Reads a tree as a project of whichever game it belongs to; as loose files when it is not the top of one. */
export async function loadDetectedProject(tree: FileTree, options: ProjectOptions = {}): Promise<Project> {
  const paths = await tree.list();
  const game = (await findRoots(paths)).roots.find(({ prefix }) => prefix === '')?.game;
  if (!game) return loadProject(tree, { ...options, game: looseFiles(await formatsFor(paths), '') });
  return loadProject(tree, {
    ...options,
    game,
    base: await Promise.all([options.base ?? []].flat().map((layer) => rootOfBase(layer, game))),
  });
}
