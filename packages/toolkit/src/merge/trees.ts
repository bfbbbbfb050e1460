import { type Diagnostic, equal, type FileTree, memoryTree } from '@fl/core';
import { asArchive } from '../archive/archives';
import { open } from '../workspace/open';
import type { WorkspaceOptions } from '../workspace/options';
import type { Workspace } from '../workspace/workspace';
import { asItIs, type Conflict, type Decide, type MergedFile } from './conflicts';
import { formatOfVersions, mergeFile, trivialSide } from './file';
import { staleCompanions } from './project/companions';
import { deriveWorkspace } from './project/derive';
import { type Files, readAll, repack } from './project/files';
import { inOurFolders, mergeName } from './project/names';
import { type FilePaths, pairFiles } from './project/pair-files';
import { newProblems } from './project/problems';
import { findRenames, Renamer } from './project/renames';
import { awaitEach, eachVersion, otherSide, SIDES, type Version, type Versions } from './versions';

/** Options of `mergeTrees`. `base` is what all three trees are layered over, and is only used to check. */
export interface MergeOptions extends Pick<WorkspaceOptions, 'as' | 'base' | 'limits' | 'place' | 'plugins'> {
  /** The sides hold only the files that they change, and so does the result. A missing file is then no deletion. */
  overlays?: boolean | undefined;
  /** Without it, every conflict stays open. */
  decide?: Decide | undefined;
}

/** The result of a merge. Nothing has been written. */
export interface Merge {
  /**
   * Every file of the result. A text has git's markers around its open conflicts; any other file has our side of
   * them.
   */
  files: ReadonlyMap<string, Uint8Array>;
  /** Our files that were moved by their renames, from old path to new path. */
  moves: ReadonlyMap<string, string>;
  /** The open and the resolved conflicts, sorted by file. */
  conflicts: readonly Conflict[];
  /** Other changes that the merge made, such as renumbering. */
  notes: readonly { file: string; message: string }[];
  /** The errors and warnings that neither side had. The check uses our side of each open conflict. */
  problems: readonly Diagnostic[];
}

/** An archive that contains itself would otherwise never end. */
const DEEPEST_ARCHIVE = 4;

/** Where some files are, for reports. */
interface Nesting {
  prefix: string;
  depth: number;
}

/** Merges the entries of a file that is a valid archive in all three versions. */
async function mergeArchive(
  file: string,
  contents: Versions<Uint8Array | undefined>,
  options: MergeOptions,
  depth: number,
): Promise<MergedFile | undefined> {
  const { base, ours, theirs } = await awaitEach(async (version) => {
    const archive = contents[version] && (await asArchive(file, contents[version], options));
    return archive?.diagnostics.some(({ severity }) => severity === 'error') ? undefined : archive;
  });
  if (!base || !ours || !theirs || depth === DEEPEST_ARCHIVE) return undefined;
  const files = await awaitEach((version) => readAll({ base, ours, theirs }[version]));
  // The game replaces an archive whole, so an entry that it does not have is deleted.
  const inside = { ...options, place: '', overlays: false };
  const merged = await mergeFiles(files, inside, { prefix: `${file}/`, depth: depth + 1 });
  const archives = { base, ours, theirs };
  const request = { file, limits: options.limits, decide: options.decide };
  const marked = await repack(archives, merged.files, request);
  const hasMarkers = merged.conflicts.some(({ choice }) => !choice);
  return {
    bytes: marked.bytes,
    unmarked: (hasMarkers ? await repack(archives, merged.unmarked, request) : marked).bytes,
    conflicts: [...marked.conflicts, ...merged.conflicts],
    notes: merged.notes.map((note) => `${note.file.slice(file.length + 1)}: ${note.message}`),
  };
}

async function mergeFiles(files: Versions<Files>, options: MergeOptions, { prefix, depth }: Nesting) {
  const { overlays, limits, place, decide } = options;
  const below = [options.base ?? []].flat();
  const openOver = (own: Files): Promise<Workspace> => {
    const base = overlays && own !== files.base ? [memoryTree(files.base), ...below] : below;
    return open(memoryTree(own), { ...options, base });
  };
  const workspaces = new Map<Version, Promise<Workspace>>();
  const workspace = (version: Version): Promise<Workspace> => {
    const opened = workspaces.get(version) ?? openOver(files[version]);
    workspaces.set(version, opened);
    return opened;
  };
  const pairs = pairFiles(files, !overlays).filter(({ ours, theirs }) => (ours ?? theirs) !== undefined);
  const sources = { files, pairs, workspace };
  const renames = await findRenames(sources);
  const renamer = new Renamer(sources, renames);
  const inOurCase = inOurFolders(files.ours.keys());

  async function mergeContents(paths: FilePaths, path: string): Promise<MergedFile> {
    const given = eachVersion((version) => {
      const own = files[version].get(paths[version] ?? '');
      return own ?? (overlays ? files.base.get(paths.base ?? '') : undefined);
    });
    const { contents, notes } = await renamer.apply(paths, given);
    const hasNewNames = contents.base !== given.base && !equal(given.ours, given.base);
    const side = trivialSide({ hasNewNames }, contents);
    if (side) return { ...asItIs(contents[side]), notes };
    const file = prefix + path;
    const parsed = await awaitEach(async (version) => (await workspace(version)).documents.get(paths[version] ?? ''));
    const format = await formatOfVersions(place ? `${place}/${path}` : path, contents, options);
    const merged =
      (await mergeArchive(file, contents, options, depth)) ??
      mergeFile({ file, format, limits, decide, hasNewNames, parsed }, contents);
    return { ...merged, notes: [...notes, ...merged.notes] };
  }

  const marked = new Map<string, Uint8Array>();
  const unmarked = new Map<string, Uint8Array>();
  const destinations = { ours: new Map<string, string>(), theirs: new Map<string, string>() };
  const conflicts: Conflict[] = [];
  const notes: Merge['notes'][number][] = [];
  for (const paths of pairs) {
    const name = mergeName(paths, { overlays, decide }, prefix);
    const path = name.path === paths.ours ? name.path : inOurCase(name.path);
    conflicts.push(...name.conflicts);
    if (name.isDeleted) continue;
    // If one side deleted a file and it is kept, the other side's version is used unchanged.
    const keeper = name.conflicts.length > 0 ? SIDES.find((side) => !paths[otherSide(side)]) : undefined;
    const merged = keeper ? asItIs(files[keeper].get(name.path)) : await mergeContents(paths, paths.ours ?? path);
    conflicts.push(
      ...merged.conflicts.map((conflict) => movedTo(conflict, prefix + (paths.ours ?? path), prefix + path)),
    );
    notes.push(...merged.notes.map((message) => ({ file: prefix + path, message })));
    if (!merged.bytes || !merged.unmarked) continue;
    marked.set(path, merged.bytes);
    unmarked.set(path, merged.unmarked);
    for (const side of SIDES) destinations[side].set(paths[side] ?? '', path);
  }

  const larger = files.theirs.size > files.ours.size ? 'theirs' : 'ours';
  const derived = await deriveWorkspace(
    { workspace: await workspace(larger), files: files[larger] },
    unmarked,
    options,
  );
  const result = derived ?? (await openOver(unmarked));
  if ([...result.documents.values()].some(({ format }) => format.positions?.companions)) {
    const documents = await awaitEach(async (version) => (await workspace(version)).documents);
    conflicts.push(...staleCompanions(result.documents, documents, { prefix, decide }));
  }
  return { files: marked, unmarked, conflicts, notes, destinations, renames, result, workspace };
}

/** A conflict keeps the id that our path gives it, so that no decision about the file's name can change that. */
function movedTo(conflict: Conflict, from: string, to: string): Conflict {
  return { ...conflict, file: to + conflict.file.slice(from.length) };
}

export async function mergeAndCheck(trees: Versions<FileTree>, options: MergeOptions): Promise<Merge> {
  const given = await awaitEach((version) => readAll(trees[version]));
  const merged = await mergeFiles(given, options, { prefix: '', depth: 0 });
  const { files, unmarked, destinations, renames } = merged;
  const problems = await newProblems(merged.result, merged.workspace, {
    destination: (side, path) => destinations[side].get(path) ?? path,
    renames,
  });
  const byFile = (a: { file: string }, b: { file: string }): number =>
    Number(a.file > b.file) - Number(a.file < b.file);
  return {
    files,
    moves: new Map([...destinations.ours].filter(([from, to]) => from !== '' && from !== to)),
    conflicts: merged.conflicts.sort(byFile),
    notes: merged.notes.sort(byFile),
    problems: problems.map((problem) => {
      // The markers have moved the lines.
      const { line, column, endLine, endColumn, related, fix, ...unplaced } = problem;
      return files.get(problem.file) === unmarked.get(problem.file) ? problem : { ...unplaced, start: 0, end: 0 };
    }),
  };
}
