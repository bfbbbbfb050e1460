import {
  type Diagnostic,
  type Document,
  type FileTree,
  type Format,
  loadProject,
  memoryTree,
  type Project,
  type ProjectOptions,
} from '@fl/core';
import { allCodes } from '../explain';
import type { PluginOptions } from '../plugins/plugins';
import { formatsFor } from '../registry';
import { type Contents, gather, rootOfBase } from './gather';
import { everythingAs, findRoots, LOOSE_FILES, looseFiles } from './roots';
import { ancestry, joined } from './silencing/paths';
import { isConfigPath, Settings, type Surroundings, settingsIn } from './silencing/settings';
import { type Checked, type Silenced, silence, type Verdict } from './silencing/silence';

/** Options of `loadWorkspace`. */
export interface WorkspaceOptions extends ProjectOptions, PluginOptions {
  /** The id of a format to read every file with its extension as, each on its own. */
  as?: string | undefined;
  /** The path of the tree itself, since a folder's name can tell what its files are. */
  place?: string | undefined;
  /** The path of a baseline from the top of the tree, in place of any that an `fl.toml` names. */
  baseline?: string | undefined;
  /** The way to configs, bases and baselines that are not in the tree. */
  outside?: Surroundings | undefined;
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
  /** With paths from the top of the tree, and as `fl-ignore` comments, `fl.toml` files and baselines leave them. */
  readonly diagnostics: readonly Diagnostic[];
  /** The diagnostics that those leave out. */
  readonly silenced: readonly Silenced[];
  /** Whether an `fl.toml` lists a path under `ignore`. */
  isIgnored(path: string): boolean;
  /** The project that a path is in, or would be in. */
  projectOf(path: string): MountedProject | undefined;
  /**
   * The workspace with one file replaced, added or removed. Only what that affects is checked again. A change to an
   * `fl.toml` holds at once, except that a new `base` or `baseline` is read only by the next `loadWorkspace`.
   */
  with(path: string, contents: Uint8Array | string | undefined): Workspace;
}

/** A diagnostic with something put before each of its paths. */
export function prefixed(diagnostic: Diagnostic, prefix: string): Diagnostic {
  if (prefix === '') return diagnostic;
  const move = <T extends { file: string }>(located: T): T => ({ ...located, file: joined(prefix, located.file) });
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

const settingsByWorkspace = new WeakMap<Workspace, Settings>();

/** The configs, bases and baselines that a workspace was loaded with. */
export function settingsOf(workspace: Workspace): Settings {
  const settings = settingsByWorkspace.get(workspace);
  if (!settings) throw new TypeError('Expected a workspace, as loadWorkspace returns it.');
  return settings;
}

function workspaceFrom(contents: Contents, covers: Checked['covers']): Workspace {
  const { projects, problems, settings } = contents;
  let documents: Workspace['documents'] | undefined;
  let verdict: Verdict | undefined;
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
  const configAt = (path: string): Document | undefined =>
    isConfigPath(path) ? (settings.configs.get(settings.locate(path))?.document as Document | undefined) : undefined;
  const strays = (): string[] =>
    projects.flatMap(({ prefix, project }) => project.unrecognised.map((path) => prefix + path));
  const judge = (): Verdict => {
    const diagnostics = projects.flatMap(({ prefix, project }) =>
      project.diagnostics.map((found) => prefixed(found, prefix)),
    );
    const paths = (): string[] => [...workspace.documents.keys(), ...strays(), ...contents.archives];
    return silence(
      { diagnostics: [...problems, ...diagnostics], documents: workspace.documents, paths, covers },
      settings,
    );
  };
  const workspace: Workspace = {
    projects,
    projectOf,
    get documents() {
      // A game takes an fl.toml for plain TOML, or for nothing at all.
      documents ??= new Map(
        projects.flatMap(({ prefix, project }) =>
          [...project.documents.keys(), ...project.unrecognised.filter(isConfigPath)].flatMap((path) => {
            const document = configAt(prefix + path) ?? project.documents.get(path);
            return document ? [[prefix + path, document] as const] : [];
          }),
        ),
      );
      return documents;
    },
    get unrecognised() {
      const baselines = [...settings.baselines.keys()].map((location) => settings.pathTo(location));
      return strays().filter((path) => !configAt(path) && !baselines.includes(path));
    },
    get diagnostics() {
      verdict ??= judge();
      return verdict.diagnostics;
    },
    get silenced() {
      verdict ??= judge();
      return verdict.silenced;
    },
    isIgnored: (path) => settings.isIgnored(path),
    with(path, changed) {
      const owner = projectOf(path);
      const update = ({ prefix, project }: MountedProject) => ({
        prefix,
        project: project.with(path.slice(prefix.length), changed),
      });
      const updated = projects.map((mounted) => (mounted === owner ? update(mounted) : mounted));
      return workspaceFrom({ ...contents, projects: updated, settings: settings.with(path, changed) }, covers);
    },
  };
  settingsByWorkspace.set(workspace, settings);
  return workspace;
}

async function load(
  tree: FileTree,
  options: WorkspaceOptions,
  fill: (contents: Contents) => Promise<void>,
): Promise<Workspace> {
  const { place = '', outside, baseline, only } = options;
  const settings = new Settings(tree, place, outside, baseline, options);
  for (const path of outside?.configs ?? []) if (outside) await settings.addConfig(path, await outside.read(path));
  const contents: Contents = { projects: [], archives: [], problems: [], settings };
  await fill(contents);
  await settings.readBaselines();

  const tops = new Set(only ? only.filter(Boolean).map((path) => settings.locate(path)) : [settings.place]);
  const covers = (location: string): boolean => ancestry(location).some((folder) => tops.has(folder));
  const needsCodes = [...settings.configs].some(
    ([location, config]) => settingsIn(config).severity && (!only || covers(location)),
  );
  if (needsCodes) settings.codes = (await allCodes(options)).map(({ code }) => code);
  return workspaceFrom(contents, covers);
}

/** Reads a tree, finding each pack, mod and level in it. A project is checked as a whole, and any other file alone. */
export function loadWorkspace(tree: FileTree, options: WorkspaceOptions = {}): Promise<Workspace> {
  return load(tree, options, async (contents) => {
    await contents.settings.prepare();
    await gather(tree, options, 0, contents, '');
  });
}

/** A workspace of one file of a known format. It loads no other format, unless a config governs the file. */
export function loadAlone(
  path: string,
  bytes: Uint8Array,
  format: Format,
  options: WorkspaceOptions,
): Promise<Workspace> {
  const tree = memoryTree(new Map([[path, bytes]]));
  return load(tree, { ...options, only: [path] }, async ({ projects, settings }) => {
    if (isConfigPath(path)) await settings.addConfig(path, bytes);
    const game = { ...everythingAs(format), claims: () => true };
    projects.push({ prefix: '', project: await loadProject(tree, { limits: options.limits, game }) });
  });
}

/** The one project that a workspace is about, if it has exactly one. */
export function soleProject({ projects }: Workspace): MountedProject | undefined {
  const real = projects.filter(({ project }) => project.game.id !== LOOSE_FILES);
  return real.length === 1 ? real[0] : undefined;
}

/** Reads a tree as a project of whichever game it belongs to; as loose files when it is not the top of one. */
export async function loadDetectedProject(
  tree: FileTree,
  options: ProjectOptions & PluginOptions = {},
): Promise<Project> {
  const paths = await tree.list();
  const game = (await findRoots(paths, options)).roots.find(({ prefix }) => prefix === '')?.game;
  if (!game) return loadProject(tree, { ...options, game: looseFiles(await formatsFor(paths, options), '') });
  return loadProject(tree, {
    ...options,
    game,
    base: await Promise.all([options.base ?? []].flat().map((layer) => rootOfBase(layer, game, options))),
  });
}
