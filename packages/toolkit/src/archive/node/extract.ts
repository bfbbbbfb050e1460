import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Archive } from '@fl/archive';
import { DEFAULT_LIMITS, type Diagnostic, FileError, type ParseOptions } from '@fl/core';
import { fileDiagnostic, foldCase, limitHint, nearest, staysInside } from '@fl/core/format';
import { isWindowsName } from '@fl/core/internal';
import type { FileWrite } from '@fl/core/node';
import { refuseMisnamedFolders } from '../../changes/node/output-path';
import { writeOnto } from '../../convert/node/folder';
import { didYouMean, RefusalError, UsageError } from '../../errors';
import type { PluginOptions } from '../../plugins/plugins';
import { openSource, prefixOf, type Source, slashed } from '../../workspace/node/source';

/** Options of `planExtraction`. */
export interface ExtractOptions extends Pick<ParseOptions, 'limits'>, PluginOptions {
  /** The files and folders to extract, in any letter case. All of them by default. */
  only?: readonly string[] | undefined;
  /** A folder to use as the starting point: the output is a copy of it with the files added. It may be the output. */
  onto?: string | undefined;
  /** Replace existing files. */
  force?: boolean | undefined;
}

/** The files to extract or the archive to write. The plan is verified, and nothing is written yet. */
export interface ArchivePlan {
  /** For `saveFiles`. */
  writes: FileWrite[];
  /** The problems of the archive that was read. */
  diagnostics: Diagnostic[];
  /** The paths of the archive's files that were extracted or packed. */
  files: string[];
  /** The entries that `prune` removes. */
  pruned?: string[];
  /** The hidden files among those that were packed, such as `.env`. */
  hidden?: string[];
}

function isWindowsPath(path: string): boolean {
  return !/\p{Cc}/u.test(path) && path.split('/').every(isWindowsName);
}

/** Opens a file as an archive regardless of its name, because the user said that it is one. */
export async function requireArchive({ path, bytes, archive }: Source, { limits }: ParseOptions): Promise<Archive> {
  if (!bytes) throw new UsageError(`${path} is a folder, not an archive. Name an archive file.`);
  const opened = archive ?? (await import('@fl/archive')).openArchive(bytes, { path, limits });
  const notArchive = opened.diagnostics.find(({ code }) => code === 'archive/not-archive');
  if (notArchive) throw new UsageError(`${path || 'Standard input'}: ${notArchive.message} ${notArchive.hint}`);
  return opened;
}

function select(paths: readonly string[], only: readonly string[]): readonly string[] {
  const matches = only.map((name) => {
    const wanted = prefixOf(foldCase(name.replaceAll('\\', '/')));
    const found = paths.filter((path) => foldCase(`${path}/`).startsWith(wanted));
    if (found.length === 0) throw new UsageError(`The archive has no ${name}.${didYouMean(nearest(name, paths))}`);
    return found;
  });
  return only.length > 0 ? [...new Set(matches.flat())] : paths;
}

/** Refuses file names that this system does not allow, or cannot tell apart. */
function requireDistinct(paths: readonly string[]): void {
  const fold = (path: string): string => (process.platform === 'linux' ? path : path.normalize().toLowerCase());
  const refuse = (problem: string) =>
    new RefusalError(`${problem} To extract the other files, list them after the output folder.`);
  const taken = new Map<string, string>();
  for (const path of paths) {
    if (process.platform === 'win32' && !isWindowsPath(path))
      throw refuse(`Windows does not allow the file name ${path}.`);
    if (taken.has(fold(path)))
      throw refuse(`${path} and ${taken.get(fold(path))} would be the same file on this system.`);
    taken.set(fold(path), path);
  }
  for (const path of paths) {
    for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
      if (taken.has(fold(folder))) throw refuse(`The archive has ${folder} both as a file and as a folder.`);
    }
  }
}

/** A link or a file in the output folder must not redirect an entry, for example into another archive. */
function requireWritablePath(folder: string, path: string): void {
  const target = join(folder, path);
  let existing = target;
  while (!existsSync(existing)) existing = dirname(existing);
  if (!staysInside(relative(realpathSync(folder), realpathSync(existing)))) {
    throw new RefusalError(
      `${existing} is a link that leads outside ${folder}, so ${path} was not written. Remove the link, or choose another folder.`,
    );
  }
  if (statSync(existing).isDirectory() === (existing === target)) {
    throw new RefusalError(
      `${existing} is in the way of ${path}: one is a file and the other a folder. Move it, or choose another folder.`,
    );
  }
}

async function readAll(source: Source, archive: Archive, paths: readonly string[], options: ExtractOptions) {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const files = new Map<string, Uint8Array>();
  const diagnostics = [...archive.diagnostics];
  // All files stay in memory until they are written, and several entries may point to the same bytes.
  let bytesLeft = limits.inflatedBytes + (source.bytes?.length ?? 0);
  for (const path of paths) {
    try {
      files.set(path, await archive.read(path));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      const message = `The file was not extracted: ${error.reason}`;
      diagnostics.push(
        fileDiagnostic(prefixOf(source.path) + path, { code: 'file/unreadable', severity: 'error', message }),
      );
    }
    bytesLeft -= files.get(path)?.length ?? 0;
    if (bytesLeft < 0)
      throw new RefusalError(`The files are too large to extract at once. ${limitHint('inflatedBytes', limits)}`);
  }
  return { files, diagnostics };
}

function freshWrites(files: ReadonlyMap<string, Uint8Array>, folder: string, { force }: ExtractOptions): FileWrite[] {
  const writes = [...files].map(
    ([path, bytes]): FileWrite => ({ path: prefixOf(folder) + path, bytes, expected: force ? undefined : 'absent' }),
  );
  const [first, ...others] = force ? [] : writes.filter(({ path }) => existsSync(path));
  if (!first) return writes;
  const which = others.length > 0 ? `${first.path} and ${others.length} more exist` : `${first.path} exists`;
  throw new RefusalError(
    `${which}. Update the folder with --onto ${folder}, or replace files with --force. Nothing was written.`,
  );
}

/**
 * Plans what `fl extract` would write. Entries that cannot be read, or that lead outside the folder, are skipped and
 * reported in `diagnostics`. Rejects with a `RefusalError` if a file exists and `force` is not set.
 */
export async function planExtraction(
  input: string | Source,
  output: string,
  options: ExtractOptions = {},
): Promise<ArchivePlan> {
  const source = typeof input === 'string' ? await openSource(input, options) : input;
  const archive = await requireArchive(source, options);
  const folder = slashed(output);
  if (folder === '-' || (existsSync(folder) && !statSync(folder).isDirectory())) {
    throw new UsageError(`${folder} is not a folder. Name a folder to extract into.`);
  }
  const paths = select(await archive.list(), options.only ?? []);
  requireDistinct(paths);
  if (existsSync(folder)) for (const path of paths) requireWritablePath(folder, path);

  const { files, diagnostics } = await readAll(source, archive, paths, options);
  const original = options.onto === undefined ? undefined : await openSource(options.onto, options);
  if (original?.bytes)
    throw new UsageError(`${original.path} is not a folder. To write into an archive, use fl pack --onto.`);
  const writes = original ? await writeOnto(original, files, folder, options) : freshWrites(files, folder, options);
  await refuseMisnamedFolders({ input: source.path, output, writes }, options);
  return { writes, diagnostics, files: [...files.keys()] };
}
