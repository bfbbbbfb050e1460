import { equal, type FileTree } from '@fl/core';
import { decode, foldCase } from '@fl/core/format';
import { sha256 } from '@fl/core/hash';
import { asArchive } from '../archive/archives';
import { type DetectOptions, detect, extensionOf, findFormat } from '../registry';
import type { Difference, FileDifference } from './difference';
import { diffDocuments, diffTexts, WHOLE_FILE } from './documents';
import { type DiffFilter, filterFiles } from './filter';

/** Options of `diffTrees`. */
export interface DiffOptions extends Omit<DetectOptions, 'path'>, DiffFilter {
  /** The path of the newer tree, since a folder's name can tell what its files are. */
  place?: string | undefined;
}

/** One version of a file. Its path tells its format. */
export interface FileVersion {
  path: string;
  bytes: Uint8Array;
}

/** An archive that holds itself would otherwise never end. */
const DEEPEST_ARCHIVE = 4;

function textOf(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  const text = decode(bytes, 'utf-8');
  return text.includes('\ufffd') ? decode(bytes, 'windows-1252') : text;
}

/** What changed in meaning between two files. Those of no known format are compared by line, or else by byte. */
export async function diffFiles(
  before: FileVersion,
  after: FileVersion,
  options: DiffOptions = {},
): Promise<Difference[]> {
  if (equal(before.bytes, after.bytes)) return [];
  const { as, limits } = options;
  const formatOf = ({ path, bytes }: FileVersion) =>
    as === undefined ? detect(path, bytes, options) : findFormat(as, options);
  const [old, now] = [await formatOf(before), await formatOf(after)];
  // Versions of one file are read alike, even where one is too broken to tell or has a name such as x.orig.
  const isOneKind = extensionOf(before.path) === extensionOf(after.path);
  const newFormat = now ?? old;
  const oldFormat = isOneKind ? newFormat : (old ?? now);
  if (oldFormat && newFormat) {
    return diffDocuments(
      oldFormat.parse(before.bytes, { path: before.path, limits }),
      newFormat.parse(after.bytes, { path: after.path, limits }),
    );
  }
  const [oldText, newText] = [textOf(before.bytes), textOf(after.bytes)];
  return oldText === undefined || newText === undefined ? [WHOLE_FILE] : diffTexts(oldText, newText);
}

/** For each new path, the old one that it continues: the same, the same but for case, or one with the same bytes. */
async function pairPaths(
  before: FileTree,
  after: FileTree,
): Promise<{ sources: Map<string, string>; gone: Set<string> }> {
  const [gone, paths] = [new Set(await before.list()), await after.list()];
  const sources = new Map<string, string>();
  const contentKey = async (tree: FileTree, path: string) => sha256(await tree.read(path));
  for (const keyOf of [
    (_: FileTree, path: string) => path,
    (_: FileTree, path: string) => foldCase(path),
    contentKey,
  ]) {
    const open = paths.filter((path) => !sources.has(path));
    if (open.length === 0 || gone.size === 0) break;
    const byKey = new Map<string, string>();
    for (const path of gone) byKey.set(await keyOf(before, path), path);
    for (const path of open) {
      const source = byKey.get(await keyOf(after, path));
      if (source !== undefined && gone.delete(source)) sources.set(path, source);
    }
  }
  return { sources, gone };
}

async function diffBelow(
  before: FileTree,
  after: FileTree,
  options: DiffOptions,
  depth: number,
): Promise<FileDifference[]> {
  const { sources, gone } = await pairPaths(before, after);
  const found = [...gone].map((file): FileDifference => ({ file, kind: 'removed', differences: [] }));
  for (const file of await after.list()) {
    const from = sources.get(file);
    if (from === undefined) {
      found.push({ file, kind: 'added', differences: [] });
      continue;
    }
    const path = options.place ? `${options.place}/${file}` : file;
    const [old, now] = [await before.read(from), await after.read(file)];
    const mayOpen = depth < DEEPEST_ARCHIVE && !equal(old, now);
    const oldArchive = mayOpen && (await asArchive(path, old, options));
    const newArchive = oldArchive && (await asArchive(path, now, options));
    const inside =
      oldArchive && newArchive && (await diffBelow(oldArchive, newArchive, { ...options, place: '' }, depth + 1));
    const differences = inside ? [] : await diffFiles({ path, bytes: old }, { path, bytes: now }, options);
    if (from !== file) found.push({ file, kind: 'moved', from, differences });
    else if (differences.length > 0) found.push({ file, kind: 'changed', differences });
    for (const entry of inside || [])
      found.push({ ...entry, file: `${file}/${entry.file}`, ...(entry.from && { from: `${from}/${entry.from}` }) });
  }
  return found.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/** The files that differ in meaning between two folders or archives, and inside the archives that they hold. */
export async function diffTrees(
  before: FileTree,
  after: FileTree,
  options: DiffOptions = {},
): Promise<FileDifference[]> {
  return filterFiles(await diffBelow(before, after, options, 0), options);
}
