import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { FileError, type FileMove, type ParseOptions } from '@fl/core';
import type { PluginOptions } from '../../plugins/plugins';
import { descend, type Source } from '../../workspace/node/source';
import type { ChangeSet, FileChange } from '../change-set';
import { requireExpected } from './outdated';

function isOnDisk(path: string): boolean {
  let folder = dirname(path);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? true;
}

/** An archive has no moves: an entry is added under its new name, and removed under its old. */
async function withMovedEntries(
  writes: readonly FileChange[],
  moves: readonly FileMove[],
  options: ParseOptions & PluginOptions,
): Promise<readonly FileChange[]> {
  if (moves.length === 0) return writes;
  const byPath = new Map(writes.map((write) => [write.path, write]));
  for (const { from, to } of moves) {
    const { source, rest } = await descend(from, options);
    if (rest.length > 0 || !source.bytes) throw new FileError(from, 'the archive has no such entry.');
    const edit = byPath.get(from);
    byPath.set(from, { path: from, bytes: undefined, expected: edit?.expected });
    // If only the letter case changes, the new name matches the old entry.
    const expected = from.toLowerCase() === to.toLowerCase() ? undefined : 'absent';
    byPath.set(to, { path: to, bytes: edit?.bytes ?? source.bytes, expected });
  }
  return [...byPath.values()];
}

/** Turns writes to entries into writes to the archives that contain them, from the inside out. */
async function withArchives(
  writes: readonly FileChange[],
  options: ParseOptions & PluginOptions,
): Promise<FileChange[]> {
  const direct: FileChange[] = [];
  const archives = new Map<string, { source: Source; changes: Map<string, Uint8Array | undefined> }>();
  for (const write of writes) {
    if (isOnDisk(write.path)) {
      direct.push(write);
      continue;
    }
    const { source, rest } = await descend(write.path, options);
    const inside = rest.length > 0 ? source.archive && { source, entry: rest.join('/') } : source.inside;
    if (!inside) throw new FileError(write.path, 'part of the path is a file, not a folder.');
    requireExpected(write, rest.length > 0 ? undefined : source.bytes);
    const pending = archives.get(inside.source.path) ?? { source: inside.source, changes: new Map() };
    archives.set(inside.source.path, pending);
    pending.changes.set(inside.entry, write.bytes);
  }
  if (archives.size === 0) return direct;

  // Inner archives are written first, because their new bytes are another change to the outer one.
  const paths = [...archives.keys()];
  const next = [...archives.values()].flatMap(({ source, changes }): FileChange[] =>
    paths.some((other) => other.startsWith(`${source.path}/`))
      ? [...changes].map(([entry, bytes]) => ({ path: `${source.path}/${entry}`, bytes }))
      : [{ path: source.path, bytes: source.archive?.with(changes), expected: source.bytes }],
  );
  return [...direct, ...(await withArchives(next, options))];
}

/** The same changes with no path inside an archive. The other entries of each archive stay as they were. */
export async function outsideArchives(
  { writes, moves = [] }: ChangeSet,
  options: ParseOptions & PluginOptions,
): Promise<{ writes: FileChange[]; moves: FileMove[] }> {
  const movedEntries = moves.filter(({ from }) => !isOnDisk(from));
  return {
    writes: await withArchives(await withMovedEntries(writes, movedEntries, options), options),
    moves: moves.filter(({ from }) => isOnDisk(from)),
  };
}
