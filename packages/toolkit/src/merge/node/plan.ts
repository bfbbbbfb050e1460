import { basename, dirname, resolve } from 'node:path';
import { equal, type FileTree, memoryTree, subtree } from '@fl/core';
import { readFile } from '@fl/core/node/internal';
import { hasArchiveName } from '../../archive/archives';
import type { ChangeSet, FileChange } from '../../changes/change-set';
import { RefusalError, UsageError } from '../../errors';
import { openBases } from '../../workspace/node/bases';
import { settledPath } from '../../workspace/node/identity';
import { findSource, openSource, prefixOf, type Source, slashed } from '../../workspace/node/source';
import { changesBetween, readAll, repack } from '../project/files';
import { wrappers } from '../project/wrappers';
import { type Merge, type MergeOptions, mergeAndCheck } from '../trees';
import { awaitEach, eachVersion, VERSIONS, type Versions } from '../versions';

/** Options of `planMerge`. */
export interface MergePathOptions extends Omit<MergeOptions, 'base' | 'place'> {
  /** The paths of what all three are layered over, instead of those in our `fl.toml`. */
  base?: readonly string[] | undefined;
  /** Write over an output that exists and is not ours. */
  force?: boolean | undefined;
}

/** A merge, and the change set that writes it. Paths in the report are from the top of the output. */
export type MergePlan = ChangeSet & Pick<Merge, 'conflicts' | 'notes' | 'problems'>;

type Output = Pick<ChangeSet, 'writes' | 'moves'> & Partial<Pick<Merge, 'conflicts'>>;

const isSameFile = (a: string, b: string): boolean => settledPath(resolve(a)) === settledPath(resolve(b));

function refuseExisting(output: string): RefusalError {
  return new RefusalError(
    `${output} exists. Name a new output, name OURS to merge in place, or replace it with --force.`,
  );
}

function mergeOneFile(
  path: string,
  contents: Versions<Uint8Array | undefined>,
  options: MergePathOptions,
): Promise<Merge> {
  const trees = eachVersion((version) =>
    memoryTree(new Map(contents[version] && [[basename(path), contents[version]]])),
  );
  return mergeAndCheck(trees, { ...options, base: [], overlays: false, place: slashed(dirname(resolve(path))) });
}

async function intoFile(output: string, bytes: Uint8Array | undefined, ours: Source, options: MergePathOptions) {
  const existing = output === '-' ? undefined : await findSource(output, options);
  if (existing && !existing.bytes) throw new UsageError(`${output} is a folder. Name a file to write.`);
  if (existing && !options.force && !isSameFile(output, ours.path)) throw refuseExisting(output);
  const write: FileChange = { path: output, bytes, expected: existing?.bytes ?? 'absent' };
  // The file must still contain the bytes that were merged.
  if (existing && isSameFile(output, ours.path)) write.expected = ours.bytes;
  return { writes: equal(bytes, write.expected) ? [] : [write] };
}

async function intoArchive(
  output: string,
  files: Merge['files'],
  sources: Versions<Source>,
  options: MergePathOptions,
) {
  const { base, ours, theirs } = sources;
  if (ours.archive) {
    const archives = { base: base.archive, ours: ours.archive, theirs: theirs.archive };
    const { bytes, conflicts } = await repack(archives, files, { ...options, file: basename(ours.path) });
    return { ...(await intoFile(output, bytes, ours, options)), conflicts };
  }
  const kind = (theirs.archive ?? base.archive)?.kind ?? (/\.zip$/i.test(output) ? 'zip' : undefined);
  if (!kind || /\.gz$/i.test(output))
    throw new UsageError(
      `fl cannot tell what kind of archive ${output} should be. Write to a folder, then use fl pack.`,
    );
  return intoFile(output, (await import('@fl/archive')).createArchive(kind, files), ours, options);
}

/** `known` are the files that went into the merge. Any other that is in the way stays. */
async function intoFolder(
  output: string,
  { files, moves }: Pick<Merge, 'files' | 'moves'>,
  { ours, known }: { ours: Merge['files'] | undefined; known: ReadonlySet<string> },
  options: MergePathOptions,
): Promise<Output> {
  const existing = await findSource(output, options);
  if (existing && !existing.tree) throw new UsageError(`${output} is a file. Name a folder or an archive to write.`);
  const present = new Map(ours ?? (existing?.tree && (await readAll(existing.tree))));
  if (!ours && present.size > 0 && !options.force) throw refuseExisting(output);
  const moved = [...(ours ? moves : [])];
  const origins = new Map(moved.map(([from, to]) => [to, from]));
  const wanted = new Map([...files].map(([path, bytes]) => [origins.get(path) ?? path, bytes]));
  const prefix = prefixOf(output);
  return {
    writes: [...changesBetween(present, wanted)]
      .filter(([path, bytes]) => bytes || known.has(path))
      .map(([path, bytes]) => ({ path: prefix + path, bytes, expected: present.get(path) ?? 'absent' })),
    moves: moved.map(([from, to]) => ({ from: prefix + from, to: prefix + to })),
  };
}

async function planTrees(sources: Versions<Source>, output: string, options: MergePathOptions): Promise<MergePlan> {
  if (output === '-')
    throw new UsageError(
      'A merge of folders or archives cannot be written to standard output. Name an output folder or archive.',
    );
  for (const { path, archive } of Object.values<Source>({ ...sources })) {
    const errors = archive?.diagnostics.filter(({ severity }) => severity === 'error') ?? [];
    if (errors.length > 0)
      throw new RefusalError(
        `${path} is damaged. Extract the readable files with fl extract, then merge those.`,
        errors,
      );
  }
  // Read once, so that what is merged is what the change set expects to find.
  const contents = await awaitEach((version) => readAll(sources[version].tree as FileTree));
  const whole = eachVersion((version) => memoryTree(contents[version]));
  const tops = await wrappers(whole, options);
  const { bases, notes: missing } = await openBases(sources.ours.path, options);
  const merge = await mergeAndCheck(
    eachVersion((version) => subtree(whole[version], tops[version])),
    { ...options, base: bases.map(({ tree }) => tree), place: slashed(resolve(sources.ours.path, tops.ours)) },
  );

  const wrapped = (path: string): string => tops.ours + path;
  const files = new Map([...merge.files].map(([path, bytes]) => [wrapped(path), bytes]));
  const moves = new Map([...merge.moves].map(([from, to]) => [wrapped(from), wrapped(to)]));
  const ours = isSameFile(output, sources.ours.path) ? contents.ours : undefined;
  const known = new Set(VERSIONS.flatMap((version) => [...contents[version].keys()]));
  const changes: Output = hasArchiveName(output, options)
    ? await intoArchive(output, files, sources, options)
    : await intoFolder(output, { files, moves }, { ours, known }, options);
  const notes = [...missing.map((message) => ({ file: 'fl.toml', message })), ...merge.notes];
  return { ...changes, conflicts: [...(changes.conflicts ?? []), ...merge.conflicts], notes, problems: merge.problems };
}

export async function planPaths(
  paths: Versions<string>,
  output: string,
  options: MergePathOptions,
): Promise<MergePlan> {
  const sources = await awaitEach((version) => openSource(paths[version], options));
  const { base, ours } = sources;
  const all = VERSIONS.map((version) => sources[version]);
  const target = slashed(output);
  const bases = isSameFile(base.path, ours.path) ? [] : [base.path];
  if (all.every(({ tree }) => tree)) return { ...(await planTrees(sources, target, options)), bases };

  const folder = all.find(({ bytes }) => !bytes);
  const file = all.find(({ tree }) => !tree);
  if (folder)
    throw new UsageError(
      `${folder.path} is a folder and ${file?.path} is a file. Give three files, or three folders or archives.`,
    );
  const { files, conflicts, notes, problems } = await mergeOneFile(
    ours.path,
    eachVersion((version) => sources[version].bytes),
    options,
  );
  return {
    ...(await intoFile(target, files.get(basename(ours.path)), ours, options)),
    bases,
    conflicts,
    notes,
    problems,
  };
}

export async function planDriverCall(args: readonly string[], options: MergePathOptions): Promise<MergePlan> {
  const [base = '', ours = '', theirs = '', path = ''] = args;
  if (args.length !== 4) throw new UsageError('--git is meant to be called by git, as: fl merge --git %O %A %B %P');
  const contents = { base: readFile(base), ours: readFile(ours), theirs: readFile(theirs) };
  // Git gives an empty base for a file that both sides added.
  const merge = await mergeOneFile(
    path,
    { ...contents, base: contents.base.length > 0 ? contents.base : undefined },
    options,
  );
  const inRepository = <T extends { file: string }>(found: T): T => ({
    ...found,
    file: path + found.file.slice(basename(path).length),
  });
  return {
    writes: [{ path: ours, bytes: merge.files.get(basename(path)) ?? contents.ours, expected: contents.ours }],
    conflicts: merge.conflicts.map(inRepository),
    notes: merge.notes.map(inRepository),
    problems: merge.problems.map(inRepository),
  };
}
