import { statSync } from 'node:fs';
import { equal, type FileMove, type ParseOptions } from '@fl/core';
import type { FileWrite } from '@fl/core/node';
import { RefusalError } from '../../errors';
import type { PluginOptions } from '../../plugins/plugins';
import type { ChangeSet } from '../change-set';
import { outsideArchives } from './archives';
import { protectBases } from './bases';
import { landingOf, relinks } from './links';

/** A change set as the disk needs it: no path is in an archive, and no file is written twice. */
export interface DiskChanges {
  writes: FileWrite[];
  moves: FileMove[];
}

/** Options of `toDiskChanges`. */
export interface DiskOptions extends Pick<ParseOptions, 'limits'>, PluginOptions {
  /** The paths of the bases, instead of those that `fl.toml` names. They are never written. */
  base?: readonly string[] | undefined;
}

/** Links can lead two paths to one file, and the later write would silently win. */
function oncePerFile(writes: readonly FileWrite[]): FileWrite[] {
  const byLanding = new Map<string, FileWrite>();
  for (const write of writes) {
    const landing = landingOf(write);
    const earlier = byLanding.get(landing);
    if (!earlier) byLanding.set(landing, write);
    else if (!equal(earlier.bytes, write.bytes)) {
      throw new RefusalError(
        `${earlier.path} and ${write.path} are the same file, and would be changed in different ways. Replace the link with a copy.`,
      );
    }
  }
  return [...byLanding.values()];
}

/** Resolves a change set to writes on disk. Rejects with a `RefusalError` if it would change a base. */
export async function toDiskChanges(changes: ChangeSet, options: DiskOptions): Promise<DiskChanges> {
  const links = relinks(changes.moves ?? [], changes.neighbours ?? []);
  await protectBases({ ...changes, writes: [...changes.writes, ...links] }, options.base);
  const { writes, moves } = await outsideArchives(changes, options);
  return { writes: oncePerFile([...writes, ...links]), moves };
}

/** Notes on changes to links, which the list of files does not show. */
export function linkNotes({ writes }: DiskChanges): string[] {
  return writes.flatMap(({ path, bytes, link }) => {
    if (link !== undefined) return `${path} is a symbolic link, and now points to ${link}.`;
    const stats = bytes && statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.nlink < 2) return [];
    // Writing in place would keep the link, and so change a backup or a base that was copied with hard links.
    return `${path} is a hard link. Writing makes it a separate file, and its other names keep the old content.`;
  });
}
