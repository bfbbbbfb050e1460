import { type Stats, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';

/** A path that is an archive, or leads into one. */
export interface ArchivePath {
  archive: string;
  stats: Stats;
  /** With forward slashes. Empty for the archive itself. */
  entry: string;
}

function statIfThere(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Splits a path at the file on disk that it is, or leads into. `undefined` if there is no such file. */
export function splitAtFile(path: string): ArchivePath | undefined {
  const steps: string[] = [];
  for (let archive = path; dirname(archive) !== archive; archive = dirname(archive)) {
    const stats = statIfThere(archive);
    if (stats) return stats.isFile() ? { archive, stats, entry: steps.join('/') } : undefined;
    steps.unshift(basename(archive));
  }
  return undefined;
}
