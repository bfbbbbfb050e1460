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
  /** The path of the newer tree. Format detection may use the folder's name. */
  place?: string | undefined;
}

/** One version of a file. Its path is used to detect its format. */
export interface FileVersion {
  path: string;
  bytes: Uint8Array;
}

/** An archive that contains itself would otherwise never end. */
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
  const old = await formatOf(before);
  const now = await formatOf(after);
  // Both versions are read as the same format, even if one is too broken to detect or is named x.orig.
  const isOneKind = extensionOf(before.path) === extensionOf(after.path);
  const newFormat = now ?? old;
  const oldFormat = isOneKind ? newFormat : (old ?? now);
  if (oldFormat && newFormat) {
    return diffDocuments(
      oldFormat.parse(before.bytes, { path: before.path, limits }),
      newFormat.parse(after.bytes, { path: after.path, limits }),
    );
  }
  const oldText = textOf(before.bytes);
  const newText = textOf(after.bytes);
  return oldText === undefined || newText === undefined ? [WHOLE_FILE] : diffTexts(oldText, newText);
}

/** Matches each new path to an old one: by path, then by path in any letter case, then by content. */
async function pairPaths(
  before: FileTree,
  after: FileTree,
): Promise<{ sources: Map<string, string>; gone: Set<string> }> {
  const gone = new Set(await before.list());
  const paths = await after.list();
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
    const old = await before.read(from);
    const now = await after.read(file);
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

/**
 * The files that differ in meaning between two folders or archives, and inside the archives that they hold.
 *
 * @example
 * ```js
 * import { memoryTree } from '@fl/core';
 * import { describeDifference, diffTrees } from '@fl/toolkit';
 *
 * const [file] = await diffTrees(memoryTree({ 'gun.toml': 'cost = 40' }), memoryTree({ 'gun.toml': 'cost = 44' }));
 * console.log(describeDifference(file.differences[0])); // → cost 40 → 44
 * ```
 */
export async function diffTrees(
  before: FileTree,
  after: FileTree,
  options: DiffOptions = {},
): Promise<FileDifference[]> {
  return filterFiles(await diffBelow(before, after, options, 0), options);
}
