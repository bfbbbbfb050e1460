// What earlier builds wrote, kept in the user's state folder. It lets a build replace its own output, and nothing else.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sha256 } from '@fl/core/hash';
import { makeFolder, realPath } from '@fl/core/node/internal';
import { stateFolder } from '../../changes/node/state-folder';

const VERSION = 1;
/** More than one, since `fl undo` brings earlier ones back. */
const HASHES_KEPT = 8;

/** The builds of one project into one output. */
export interface BuildHistory {
  /** Where it is kept. */
  location: string;
  /** For each real path, the SHA-256 of the contents that builds wrote there, newest first. */
  files: ReadonlyMap<string, readonly string[]>;
}

/** A history that is missing, damaged or of a later version is empty, and so allows nothing. */
export function readHistory(project: string, output: string): BuildHistory {
  const key = sha256(new TextEncoder().encode(`${realPath(project)}\0${realPath(output)}`));
  const location = join(stateFolder(), 'builds', `${key}.json`);
  try {
    const { version, files } = JSON.parse(readFileSync(location, 'utf8'));
    const entries = version === VERSION ? Object.entries<string[]>(files) : [];
    return { location, files: new Map(entries.filter(([, hashes]) => Array.isArray(hashes))) };
  } catch {
    return { location, files: new Map() };
  }
}

/** Whether a file is exactly as a build wrote it. */
export function wasBuilt({ files }: BuildHistory, real: string, bytes: Uint8Array): boolean {
  return files.get(real)?.includes(sha256(bytes)) ?? false;
}

/** The history with one more build, whose files are given by real path. */
export function withBuild(history: BuildHistory, built: ReadonlyMap<string, Uint8Array>): BuildHistory {
  const files = new Map(history.files);
  for (const [real, bytes] of built) {
    const hashes = new Set([sha256(bytes), ...(files.get(real) ?? [])]);
    files.set(real, [...hashes].slice(0, HASHES_KEPT));
  }
  return { ...history, files };
}

/**
 * Records what a build wrote. Call it after the plan is saved, so that the next build can replace those files without
 * `force`.
 */
export function rememberBuild({ history: { location, files } }: { history: BuildHistory }): void {
  try {
    makeFolder(dirname(location), { mode: 0o700 });
    writeFileSync(location, JSON.stringify({ version: VERSION, files: Object.fromEntries(files) }));
  } catch {
    // The files are already written. Without the history, the next build only asks for --force.
  }
}
