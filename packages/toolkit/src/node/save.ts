import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { equal, FileError, type ParseOptions } from '@fl/core';
import { type FileWrite, writeFiles } from '@fl/core/node';
import type { PluginOptions } from '../plugins/plugins';
import { descend, type Source } from '../workspace/node/source';

function isOnDisk(path: string): boolean {
  let folder = dirname(path);
  while (!existsSync(folder) && dirname(folder) !== folder) folder = dirname(folder);
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? true;
}

/** Turns writes to entries into writes to the archives that hold them, from the inside out. */
async function onDisk(writes: readonly FileWrite[], options: ParseOptions & PluginOptions): Promise<FileWrite[]> {
  const direct: FileWrite[] = [];
  const archives = new Map<string, { source: Source; changes: Map<string, Uint8Array | undefined> }>();
  for (const write of writes) {
    if (isOnDisk(write.path)) {
      direct.push(write);
      continue;
    }
    const { source, rest } = await descend(write.path, options);
    const inside = rest.length > 0 ? source.archive && { source, entry: rest.join('/') } : source.inside;
    if (!inside) throw new FileError(write.path, 'part of the path is a file, not a folder.');
    const current = rest.length > 0 ? 'absent' : source.bytes;
    if (write.expected !== undefined && !equal(write.expected, current)) {
      throw new FileError(write.path, 'it changed after it was read. Run the command again.');
    }
    const pending = archives.get(inside.source.path) ?? { source: inside.source, changes: new Map() };
    archives.set(inside.source.path, pending);
    pending.changes.set(inside.entry, write.bytes);
  }
  if (archives.size === 0) return direct;

  // An archive waits for those inside it, whose new bytes are one more change to it.
  const paths = [...archives.keys()];
  const next = [...archives.values()].flatMap(({ source, changes }): FileWrite[] =>
    paths.some((other) => other.startsWith(`${source.path}/`))
      ? [...changes].map(([entry, bytes]) => ({ path: `${source.path}/${entry}`, bytes }))
      : [{ path: source.path, bytes: source.archive?.with(changes), expected: source.bytes }],
  );
  return [...direct, ...(await onDisk(next, options))];
}

/** Writes all of the files or none. A path may lie inside an archive, whose other entries stay as they were. */
export async function saveFiles(
  writes: readonly FileWrite[],
  options: ParseOptions & PluginOptions = {},
): Promise<void> {
  await writeFiles(await onDisk(writes, options));
}
