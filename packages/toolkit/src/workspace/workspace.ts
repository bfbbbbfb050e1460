import {
  type Diagnostic,
  type Document,
  EditError,
  equal,
  FileError,
  type FileTree,
  type ParseOptions,
  type Project,
} from '@fl/core';
import { editsOf, withFixes } from '../fix/batch';
import type { PluginOptions } from '../plugins/plugins';
import { filesToWrite, readSaved, type UnsavedFile, withBuffer } from './buffers';
import { joined } from './paths';
import { isInOwnFolder, LOOSE_FILES } from './roots';
import { isConfigPath, type Settings } from './settings';
import { problemsOf, withoutSymptoms } from './silencing/causes';
import { type Silenced, type SilencingResult, silence } from './silencing/silence';
import type { Base, MountedTree } from './trees';

/** A project, and where it is in its workspace. */
export interface MountedProject {
  /** The prefix of the project's paths: empty, `mod/` or `levels.zip/base.gob/`. */
  prefix: string;
  project: Project;
  /** Its own files, as they are saved. */
  tree: FileTree;
  /** What it is layered over, each from its own top. */
  bases: readonly Base[];
}

/** Everything in some trees: their projects, their loose files, and the same inside archives. It is immutable. */
export interface Workspace {
  /** What was opened. */
  readonly trees: readonly MountedTree[];
  /** The paths that were asked for, as this workspace writes them. */
  readonly named: readonly string[];
  readonly projects: readonly MountedProject[];
  /** The real paths of the bases of its projects. */
  readonly bases: readonly string[];
  /** The `fl.toml` files and baselines that govern it. */
  readonly settings: Settings;
  /** The files that differ from what is saved. */
  readonly buffers: ReadonlyMap<string, UnsavedFile>;
  /** The archives that were looked into, each with its own problems. */
  readonly archives: ReadonlyMap<string, readonly Diagnostic[]>;
  /** Every recognised file, by its path. */
  readonly documents: ReadonlyMap<string, Document>;
  readonly unrecognised: readonly string[];
  /** The problems that no `fl-ignore` comment, `fl.toml` or baseline silences, with the workspace's paths. */
  readonly diagnostics: readonly Diagnostic[];
  /** The problems that were silenced. */
  readonly silenced: readonly Silenced[];
  /** Whether an `fl.toml` lists a path under `ignore`. */
  isIgnored(path: string): boolean;
  /** The project that a path is in, or would be in. */
  projectOf(path: string): MountedProject | undefined;
  /** The bytes of any file, recognised or not. Rejects with a `FileError`. */
  read(path: string): Promise<Uint8Array>;
  /**
   * The workspace with one file replaced, added or removed. Only what that affects is checked again. A change to an
   * `fl.toml` applies immediately, except that a new `base` or `baseline` is read only by the next `open`.
   */
  with(path: string, contents: Uint8Array | string | undefined): Workspace;
  /** Like `with`, but keeps the encoding and byte order mark that the file was saved with, or throws an `EditError`. */
  withText(path: string, text: string): Workspace;
  /** Applies the fix of one of the diagnostics, in every file that it touches. Throws an `EditError`. */
  withFix(diagnostic: Diagnostic): Workspace;
  /** Records a file's new saved bytes, or that it was deleted. Its buffer is dropped. */
  withSaved(path: string, bytes: Uint8Array | undefined): Workspace;
  /** Drops the buffer of one file. */
  without(path: string): Workspace;
  /** The files to replace or make, to save the buffers. A changed entry gives its whole archive. */
  toWrite(): Promise<Map<string, Uint8Array>>;
}

/** What a workspace is made from. The rest follows from these. */
type Fields = Pick<Workspace, 'trees' | 'projects' | 'settings' | 'buffers' | 'archives'>;

const isLoose = ({ project }: MountedProject): boolean => project.game.id === LOOSE_FILES;

function findOwner(projects: readonly MountedProject[], path: string): MountedProject | undefined {
  const around = projects
    .filter(({ prefix }) => path.startsWith(prefix))
    .sort((a, b) => b.prefix.length - a.prefix.length || Number(isLoose(a)) - Number(isLoose(b)));
  const claims = ({ prefix, project }: MountedProject): boolean =>
    project.game.claims(path.slice(prefix.length)) !== false;
  const holders = around.filter(({ prefix, project }) => project.view.layerOf(path.slice(prefix.length)) === 0);
  return holders.find(claims) ?? holders[0] ?? around.find((one) => !one.project.game.sharesFolder || claims(one));
}

/** A file's bytes and document, if the workspace itself has it and not just a base. */
function contentsOf({ projects, settings }: Fields, path: string) {
  const config = settings.configAt(path);
  if (config) return { bytes: config.bytes(), document: config };
  const owner = findOwner(projects, path);
  const inner = path.slice(owner?.prefix.length);
  const view = owner?.project.view.layerOf(inner) === 0 ? owner.project.view : undefined;
  return {
    bytes: view?.bytes(inner),
    get document() {
      return view?.document(inner);
    },
  };
}

function savedStateOf(fields: Fields, path: string): Omit<UnsavedFile, 'bytes'> {
  const known = fields.buffers.get(path);
  if (known) return known;
  const { bytes, document } = contentsOf(fields, path);
  return { saved: bytes, savedDocument: document };
}

function replaced(fields: Fields, path: string, contents: Uint8Array | string | undefined): Fields {
  const owner = findOwner(fields.projects, path);
  const projects = fields.projects.map((one) =>
    one === owner ? { ...one, project: one.project.with(path.slice(one.prefix.length), contents) } : one,
  );
  return { ...fields, projects, settings: fields.settings.with(path, contents) };
}

function documentsOf({ projects, settings }: Fields): Map<string, Document> {
  const documents = new Map<string, Document>();
  for (const { prefix, project } of projects) {
    // A game treats an fl.toml as plain TOML, or does not recognise it.
    for (const path of [...project.documents.keys(), ...project.unrecognised.filter(isConfigPath)]) {
      const document = settings.configAt(prefix + path) ?? project.documents.get(path);
      if (document) documents.set(prefix + path, document);
    }
  }
  return documents;
}

function unrecognisedIn({ projects }: Fields): string[] {
  return projects.flatMap(({ prefix, project }) => project.unrecognised.map((path) => prefix + path));
}

/** The files of a game's `ownFolder` that its checks read, though they are no documents. */
function checkedByOwner({ prefix, project: { game, view, unrecognised } }: MountedProject): string[] {
  return unrecognised.filter((path) => isInOwnFolder(game, path) && view.bytes(path)).map((path) => prefix + path);
}

function applySilencing(workspace: Workspace): SilencingResult {
  const { projects, archives, documents, settings } = workspace;
  const problems = projects.map(({ prefix, project }) => problemsOf(prefix, project));
  const found = problems.flatMap((one) => one.found);
  const causes = problems.flatMap((one) => one.causes);
  const paths = (): string[] => [...documents.keys(), ...unrecognisedIn(workspace), ...archives.keys()];
  const silencing = silence({ diagnostics: [...[...archives.values()].flat(), ...found], documents, paths }, settings);
  return withoutSymptoms(silencing, causes, workspace.isIgnored);
}

function withFix(workspace: Workspace, diagnostic: Diagnostic): Workspace {
  const touched = editsOf(diagnostic);
  if (touched.length === 0) throw new EditError(diagnostic.path, 'no fix can be applied here.');
  const fixed = withFixes(workspace, [diagnostic]);
  return touched.reduce((next, { file }) => {
    const { bytes, document } = contentsOf(fixed, file);
    const wasText = document?.format.isText && savedStateOf(workspace, file).savedDocument;
    return wasText ? next.withText(file, document.text) : next.with(file, bytes ?? '');
  }, workspace);
}

export function workspaceFrom(fields: Fields, options: ParseOptions & PluginOptions): Workspace {
  const { trees, projects, settings, buffers } = fields;
  let documents: Workspace['documents'] | undefined;
  let silencing: SilencingResult | undefined;
  const workspace: Workspace = {
    ...fields,
    bases: settings.basePaths,
    get named() {
      return trees.flatMap(({ prefix, named }) => named.map((path) => joined(prefix, path)));
    },
    get documents() {
      documents ??= documentsOf(fields);
      return documents;
    },
    get unrecognised() {
      const baselines = [...settings.baselines.keys()].map((location) => settings.pathTo(location));
      const checked = new Set(projects.flatMap(checkedByOwner));
      return unrecognisedIn(fields).filter(
        (path) => !settings.configAt(path) && !baselines.includes(path) && !checked.has(path),
      );
    },
    get diagnostics() {
      silencing ??= applySilencing(workspace);
      return silencing.diagnostics;
    },
    get silenced() {
      silencing ??= applySilencing(workspace);
      return silencing.silenced;
    },
    isIgnored: (path) => settings.isIgnored(path),
    projectOf: (path) => findOwner(projects, path),
    async read(path) {
      const buffer = buffers.get(path);
      if (buffer && !buffer.bytes) throw new FileError(path, 'there is no such file.');
      return buffer?.bytes ?? contentsOf(fields, path).bytes ?? readSaved(trees, path, options);
    },
    with(path, contents) {
      const next = replaced(fields, path, contents);
      const bytes =
        typeof contents === 'string' ? (contentsOf(next, path).bytes ?? new TextEncoder().encode(contents)) : contents;
      const file = { ...savedStateOf(fields, path), bytes };
      return workspaceFrom({ ...next, buffers: withBuffer(buffers, path, file) }, options);
    },
    withText(path, text) {
      // The saved file decides, since one whose last accent was deleted no longer shows what its encoding is.
      const model = savedStateOf(fields, path).savedDocument ?? contentsOf(fields, path).document;
      const edited = model?.apply([{ start: 0, end: model.text.length, text }]);
      return workspace.with(path, edited?.bytes() ?? new TextEncoder().encode(text));
    },
    withFix: (diagnostic) => withFix(workspace, diagnostic),
    withSaved(path, bytes) {
      const isKnown = bytes !== undefined && equal(bytes, contentsOf(fields, path).bytes);
      const next = isKnown ? fields : replaced(fields, path, bytes);
      return workspaceFrom({ ...next, buffers: new Map([...buffers].filter(([other]) => other !== path)) }, options);
    },
    without: (path) => (buffers.has(path) ? workspace.withSaved(path, buffers.get(path)?.saved) : workspace),
    toWrite: () => filesToWrite(trees, buffers, options),
  };
  return workspace;
}

/** The one project that a workspace is about, if it has exactly one. */
export function soleProject({ projects }: Workspace): MountedProject | undefined {
  const real = projects.filter((one) => !isLoose(one));
  return real.length === 1 ? real[0] : undefined;
}
