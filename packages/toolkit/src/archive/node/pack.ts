import { resolve } from 'node:path';
import type { Archive, ArchiveKind } from '@fl/archive';
import { equal, type ParseOptions } from '@fl/core';
import { foldCase } from '@fl/core/format';
import type { FileWrite } from '@fl/core/node';
import { isHidden } from '../../build/private-files';
import { refuseMisnamedFolders } from '../../changes/node/output-path';
import { RefusalError, UsageError } from '../../errors';
import type { PluginOptions } from '../../plugins/plugins';
import { findSource, openSource, type Source, slashed } from '../../workspace/node/source';
import { type ArchivePlan, requireArchive } from './extract';

/** Options of `planPacking`. */
export interface PackOptions extends Pick<ParseOptions, 'limits'>, PluginOptions {
  /** The kind of archive. By default, the kind of `onto` or of the output's name. Two kinds use `.gob`. */
  to?: ArchiveKind | undefined;
  /** An archive to use as the starting point: the output is a copy of it with the files added. It may be the output. */
  onto?: string | undefined;
  /** Remove the files of `onto` that are not in the folder. */
  prune?: boolean | undefined;
  /** Replace an existing file, and prune an archive even if it does not seem to match the folder. */
  force?: boolean | undefined;
}

/** Files that Finder and Explorer create in the folders that they show. */
const SYSTEM_FILES = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/i;

function kindNamedBy(output: string): ArchiveKind {
  const extension = /\.(zip|gob|lab)(\.gz)?$/.exec(output.toLowerCase())?.[1];
  if (extension === 'zip' || extension === 'lab') return extension;
  throw new UsageError(
    extension === 'gob'
      ? 'Two games use .gob for different formats. Add --to zip for Sword of the Stars, or --to gob for Dark Forces.'
      : `fl cannot tell the kind of archive from the name ${output}. Add --to zip, --to gob or --to lab.`,
  );
}

async function filesOf(folder: Source, leftOut: readonly string[]): Promise<Map<string, Uint8Array>> {
  const { path: root, tree, archive } = folder;
  if (!tree) throw new UsageError(`${root} is a file. Name the folder that contains the files to pack.`);
  const errors = archive?.diagnostics.filter(({ severity }) => severity === 'error') ?? [];
  if (errors.length > 0)
    throw new RefusalError(`${root} is damaged. Extract the readable files with fl extract, then pack those.`, errors);
  const own = new Set(leftOut.map((path) => resolve(path)));
  const files = new Map<string, Uint8Array>();
  for (const path of await tree.list()) {
    if (!SYSTEM_FILES.test(path) && !own.has(resolve(root, path))) files.set(path, await tree.read(path));
  }
  if (files.size === 0) throw new UsageError(`${root} contains no files to pack.`);
  return files;
}

/**
 * If the folder is one level too high or too low, no entry matches, or the paths match only without their top folder.
 */
function refuseWrongFolder(entries: readonly string[], files: readonly string[], folder: string, onto: string): void {
  const withoutTop = (path: string): string => path.slice(path.indexOf('/') + 1);
  const shared = (a: readonly string[], b: readonly string[]): number => {
    const names = new Set(b.map(foldCase));
    return a.filter((path) => names.has(foldCase(path))).length;
  };
  const inPlace = shared(files, entries);
  const levelOff = Math.max(shared(files.map(withoutTop), entries), shared(files, entries.map(withoutTop)));
  if (inPlace > 0 && inPlace >= levelOff) return;
  throw new RefusalError(
    `${folder} does not seem to contain the files of ${onto}, so --prune would remove ${entries.length - inPlace} of its ${entries.length} entries. Check whether the folder is a level too high or too low. Use --force to prune anyway.`,
  );
}

async function entriesLacking(archive: Archive, files: ReadonlyMap<string, Uint8Array>): Promise<string[]> {
  const kept = new Set([...files.keys()].map(foldCase));
  return (await archive.list()).filter((path) => !kept.has(foldCase(path)));
}

function packOnto(
  archive: Archive,
  files: ReadonlyMap<string, Uint8Array>,
  gone: readonly string[],
  { to, onto }: PackOptions,
): Uint8Array {
  if (to !== undefined && to !== archive.kind)
    throw new UsageError(`${onto} is a ${archive.kind} archive, but --to asks for ${to}. Leave out --to or --onto.`);
  return archive.with(new Map([...files, ...gone.map((path) => [path, undefined] as const)]));
}

/** Adds or removes gzip compression to match the output's name. */
async function wrappedFor(output: string, bytes: Uint8Array): Promise<Uint8Array> {
  const { gunzip, gzip, isGzip } = await import('@fl/archive/compression');
  if (/\.gz$/i.test(output)) return isGzip(bytes) ? bytes : gzip(bytes);
  // These bytes have just been read back, within the limit.
  const plain = isGzip(bytes) ? gunzip(bytes, Number.POSITIVE_INFINITY) : undefined;
  return plain?.ok ? plain.bytes : bytes;
}

async function freshWrite(path: string, bytes: Uint8Array, options: PackOptions): Promise<FileWrite> {
  const existing = path === '-' ? undefined : await findSource(path, options);
  if (existing && !existing.bytes) throw new UsageError(`${path} is a folder. Name an archive to write.`);
  if (existing && !options.force)
    throw new RefusalError(`${path} exists. Write into it with --onto ${path}, or replace it with --force.`);
  return { path, bytes: await wrappedFor(path, bytes), expected: existing?.bytes ?? 'absent' };
}

/**
 * Plans and verifies the archive that `fl pack` would write. A write to `-` is for standard output. Rejects with a
 * `RefusalError` if the output exists and `force` is not set, and with an `EditError` for a name that this kind of
 * archive cannot store.
 */
export async function planPacking(folder: string, output: string, options: PackOptions = {}): Promise<ArchivePlan> {
  const { onto, prune } = options;
  if (prune && onto === undefined)
    throw new UsageError('--prune removes files from an existing archive, so it needs --onto.');
  const path = slashed(output);
  const original = onto === undefined ? undefined : await openSource(onto, options);
  const archive = original && (await requireArchive(original, options));
  const kind = archive?.kind ?? options.to ?? kindNamedBy(path);
  const files = await filesOf(await openSource(folder, options), [path, onto ?? path]);
  await refuseMisnamedFolders({ input: folder, output, writes: [] }, options);
  const isInPlace = original !== undefined && resolve(original.path) === resolve(path);
  const pruned = archive && prune ? await entriesLacking(archive, files) : [];
  if (archive && isInPlace && pruned.length > 0 && !options.force)
    refuseWrongFolder(await archive.list(), [...files.keys()], folder, path);
  const bytes = archive
    ? packOnto(archive, files, pruned, options)
    : (await import('@fl/archive')).createArchive(kind, files);

  const hidden = [...files.keys()].filter(isHidden);
  const plan = {
    diagnostics: [...(archive?.diagnostics ?? [])],
    files: [...files.keys()],
    ...(prune && { pruned }),
    ...(hidden.length > 0 && { hidden }),
  };
  if (!isInPlace) return { ...plan, writes: [await freshWrite(path, bytes, options)] };
  return { ...plan, writes: equal(original.bytes, bytes) ? [] : [{ path, bytes, expected: original.bytes }] };
}
