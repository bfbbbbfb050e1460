import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Document, ProjectSymbol, ProjectView } from '../document/document';
import { fixFrom } from '../document/locate';
import { ParsedDocument } from '../document/parsed-document';
import { isAbridged } from '../document/unabridged';
import type { Limits } from '../limits';
import { checkLinks } from './check-links';
import { FileError, type FileTree } from './file-tree';
import { type Cause, fileDiagnostic, type Game } from './game';
import { ProjectFile } from './project-file';
import type { Outcome, Recall, RunCheck } from './recall';
import { Snapshot } from './snapshot';

/** Options of `loadProject`. */
export interface ProjectOptions {
  /** What the project is layered over, highest first. A base's own problems are not reported. */
  base?: FileTree | readonly FileTree[] | undefined;
  limits?: Partial<Limits> | undefined;
  /** Report on these files alone, and skip reading what they cannot depend on. */
  only?: readonly string[] | undefined;
  /** Told how many files have been read, of how many. */
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** A use of a name, and what it resolves to. */
export interface Reference extends ProjectSymbol {
  /** Empty if nothing defines the name, or if it is built into the game. */
  targets: readonly ProjectSymbol[];
}

/** A pack, mod or level, checked as a whole. It never changes. */
export interface Project {
  readonly game: Game;
  /** The project's own files that were recognised, by path. */
  readonly documents: ReadonlyMap<string, Document>;
  /** The project's own files that were not. */
  readonly unrecognised: readonly string[];
  /** The problems of its own files, by file and then by position. */
  readonly diagnostics: readonly Diagnostic[];
  /** The problems that `diagnostics` leaves out, because they have one cause. */
  readonly causes: readonly Cause[];
  /** The problems, with those that the `diagnostics` limit or an overriding cause keeps out. For comparing two versions. */
  allDiagnostics(): readonly Diagnostic[];
  /** Its files and symbols, together with those of its bases. */
  readonly view: ProjectView;
  /** Every name that it and its bases define. */
  definitions(): ProjectSymbol[];
  /** Every name that it and its bases use. */
  references(): Reference[];
  /** The project with one file replaced, added or (for `undefined`) removed. Only what that affects is checked again. */
  with(path: string, contents: Uint8Array | string | undefined): Project;
}

function withGameFix({ game, view }: Snapshot, document: Document, diagnostic: Diagnostic): Diagnostic {
  const plan = game.fixFor?.(diagnostic, document, view);
  return plan
    ? { ...diagnostic, fix: fixFrom(ParsedDocument.of(document), { path: diagnostic.path }, plan) }
    : diagnostic;
}

function findProblems(snapshot: Snapshot, file: ProjectFile): readonly Diagnostic[] {
  const { document, failure, path } = file;
  if (failure)
    return [
      fileDiagnostic(path, {
        code: 'file/unreadable',
        severity: 'error',
        message: `The file was not checked: ${failure}`,
        hint: 'Make the file readable, restore it from a copy, or delete it.',
      }),
    ];
  if (document && ParsedDocument.of(document).isMisread) return document.diagnostics;
  const inContext = document && snapshot.game.checkFile?.(document, snapshot.view);
  const own = document?.diagnostics.map((diagnostic) => withGameFix(snapshot, document, diagnostic));
  return [...(own ?? []), ...checkLinks(snapshot, file), ...(inContext ?? [])];
}

function checkFile(snapshot: Snapshot, file: ProjectFile): readonly Diagnostic[] {
  const found = findProblems(snapshot, file);
  file.release();
  return found;
}

/** The snapshot in which these files report every problem that they have. */
function unabridged(snapshot: Snapshot, files: readonly ProjectFile[]): Snapshot {
  let whole = snapshot;
  for (const file of files) {
    const { path, bytes, document } = file;
    const found = snapshot.remember(file, () => checkFile(snapshot, file));
    if (!document || !isAbridged(document, found)) continue;
    const read = { bytes, document: ParsedDocument.of(document).unabridged().typed() };
    whole = whole.with(path, new ProjectFile(snapshot.game, path, 0, read, {}));
  }
  return whole;
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  if (a.file === b.file) return a.start - b.start;
  return a.file < b.file ? -1 : 1;
}

function ownFiles(snapshot: Snapshot, only: ReadonlySet<string> | undefined): ProjectFile[] {
  return snapshot.files.filter(({ layer, path }) => layer === 0 && (only?.has(path) ?? true));
}

const alwaysRun: RunCheck = (_owner, work) => work();

function checkAll(snapshot: Snapshot, only: ReadonlySet<string> | undefined, runCheck = alwaysRun): Diagnostic[] {
  const { game, view } = snapshot;
  const run: RunCheck = (owner, work) => runCheck(owner, () => snapshot.remember(owner, work));
  return [
    ...ownFiles(snapshot, only).flatMap((file) => run(file, () => checkFile(snapshot, file))),
    ...run(game, () => game.checkProject?.(view) ?? []).filter(({ file }) => only?.has(file) ?? true),
  ].sort(byPlace);
}

function withCauses({ game, view }: Snapshot, found: readonly Diagnostic[]): Outcome {
  const causes = game.findCauses?.(found, view).filter(({ symptoms }) => symptoms.length > 0) ?? [];
  if (causes.length === 0) return { diagnostics: found, causes };
  const symptoms = new Set(causes.flatMap((cause) => cause.symptoms));
  const reports = causes.flatMap(({ report }) => report ?? []);
  return { diagnostics: [...reports, ...found.filter((one) => !symptoms.has(one))].sort(byPlace), causes };
}

function projectFrom(
  snapshot: Snapshot,
  options: ProjectOptions,
  outcomeOf = (work: (runCheck: RunCheck) => Outcome): Outcome => work(alwaysRun),
): Project {
  const { game, view } = snapshot;
  const only = options.only && new Set(options.only);
  const own = () => ownFiles(snapshot, only);
  const symbols = (role: ProjectSymbol['role']) =>
    snapshot.files.flatMap((file) => [...file.symbols.values()].flat().filter((symbol) => symbol.role === role));
  let documents: Project['documents'] | undefined;
  let checked: Outcome | undefined;
  let allDiagnostics: Project['diagnostics'] | undefined;
  const outcome = (): Outcome => {
    checked ??= outcomeOf((runCheck) => withCauses(snapshot, checkAll(snapshot, only, runCheck)));
    return checked;
  };
  return {
    game,
    view,
    get documents() {
      documents ??= new Map(own().flatMap(({ path, document }) => (document ? [[path, document]] : [])));
      return documents;
    },
    get unrecognised() {
      return own().flatMap(({ path, document, failure }) => (document || failure ? [] : [path]));
    },
    get diagnostics() {
      return outcome().diagnostics;
    },
    get causes() {
      return outcome().causes;
    },
    allDiagnostics() {
      allDiagnostics ??= checkAll(unabridged(snapshot, own()), only);
      return allDiagnostics;
    },
    definitions: () => symbols('definition'),
    references: () =>
      symbols('reference').map((use) => ({ ...use, targets: view.definitions(use.kind, use.name, use.scope) })),
    with(path, contents) {
      // Text goes back into the encoding that the file had.
      const old = typeof contents === 'string' ? view.document(path) : undefined;
      const bytes = typeof contents === 'string' ? encodeLike(old, contents) : contents;
      return projectFrom(snapshot.with(path, bytes && new ProjectFile(game, path, 0, { bytes }, options)), options);
    },
  };
}

function encodeLike(old: Document | undefined, text: string): Uint8Array {
  if (!old?.format.isText) return new TextEncoder().encode(text);
  try {
    return old.apply([{ start: 0, end: old.text.length, text: text.replace(/^\ufeff/, '') }]).bytes();
  } catch {
    return old.format.parse(text).bytes();
  }
}

async function readFrom(tree: FileTree, path: string): Promise<{ bytes?: Uint8Array; failure?: string }> {
  try {
    return { bytes: await tree.read(path) };
  } catch (error) {
    if (error instanceof FileError) return { failure: error.reason };
    throw error;
  }
}

async function byPriority(bases: readonly FileTree[], { priorityOf }: Game): Promise<readonly FileTree[]> {
  if (!priorityOf || bases.length < 2) return bases;
  const ranked = await Promise.all(bases.map(async (tree) => ({ tree, priority: await priorityOf(tree) })));
  return ranked.sort((a, b) => b.priority - a.priority).map(({ tree }) => tree);
}

/**
 * Reads a tree of files as a project of one game. Files are parsed and checked when a result is first needed.
 *
 * @example
 * ```js
 * import { game } from '@fl/content-pack';
 * import { loadProject } from '@fl/core';
 * import { folderTree } from '@fl/core/node';
 *
 * const project = await loadProject(folderTree('test-corpus/fighters-legacy'), { game });
 * console.log(project.documents.has('weapons/dart.toml'));
 * // → true
 * ```
 */
export function loadProject(tree: FileTree, options: ProjectOptions & { game: Game }): Promise<Project> {
  return loadProjectWith(tree, options, undefined);
}

/** Like `loadProject`, but a `recall` may answer from what earlier runs found. */
export async function loadProjectWith(
  tree: FileTree,
  options: ProjectOptions & { game: Game },
  recall: Recall | undefined,
): Promise<Project> {
  const { game, base = [], onProgress } = options;
  const only = options.only && new Set(options.only);
  const trees = [tree, ...(await byPriority([base].flat(), game))];
  const listings = await Promise.all(trees.map((layer) => layer.list()));
  const total = listings.reduce((sum, paths) => sum + paths.length, 0);
  const files: ProjectFile[] = [];
  for (const [layer, source] of trees.entries()) {
    for (const path of listings[layer] ?? []) {
      const claim = game.claims(path);
      const isNeeded = claim === 'leaf' ? layer === 0 && (only?.has(path) ?? true) : claim;
      files.push(new ProjectFile(game, path, layer, isNeeded ? await readFrom(source, path) : {}, options));
      onProgress?.(files.length, total);
    }
  }

  ProjectFile.limitMemory(files);

  const alsoRead = (): readonly string[] => game.alsoRead?.(Snapshot.of(game, files).view) ?? [];
  const extra = new Set(recall ? recall.alsoRead(files, alsoRead) : alsoRead());
  for (const [index, { path, layer, bytes }] of files.entries()) {
    if (!bytes && extra.has(path))
      files[index] = new ProjectFile(game, path, layer, await readFrom(trees[layer] ?? tree, path), options);
  }
  const snapshot = Snapshot.of(game, files);
  return projectFrom(snapshot, options, recall && ((work) => recall.outcome(files, snapshot, work)));
}
