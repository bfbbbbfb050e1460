import { existsSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { equal } from '@fl/core';
import { folderTree } from '@fl/core/node';
import { isWithin, readFile, realPath } from '@fl/core/node/internal';
import type { FileChange } from '../../changes/change-set';
import { RefusalError, UsageError } from '../../errors';
import { prefixOf, slashed } from '../../workspace/node/source';
import type { Package } from '../package';
import { type BuildHistory, wasBuilt, withBuild } from './history';

/** What a build does on disk. */
export interface Output {
  /** The archive, or the folder that contains the release. */
  path: string;
  writes: FileChange[];
  /** The files in that folder that no build made, relative to it. */
  foreignFiles: string[];
  history: BuildHistory;
}

interface Target {
  path: string;
  real: string;
  bytes: Uint8Array;
}

interface Request {
  /** The real path of the project. */
  root: string;
  ships(path: string): Promise<boolean>;
  history: BuildHistory;
  force?: boolean | undefined;
}

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** The output may be inside the project, such as in `dist/`, but not where the game would load it. */
async function refuseInSource({ path, real }: Target, { root, ships, history }: Request): Promise<void> {
  if (!isWithin(root, real) || history.files.has(real) || !(await ships(slashed(relative(root, real))))) return;
  throw new RefusalError(
    `${path} would become part of the project, and a build never changes the project. Choose another output.`,
  );
}

function writesFor(targets: readonly Target[], { history, force }: Request): FileChange[] {
  const inTheWay: string[] = [];
  const writes = targets.flatMap(({ path, real, bytes }): FileChange[] => {
    const existing = existsSync(path) ? readFile(path) : undefined;
    if (!existing) return [{ path, bytes, expected: 'absent' }];
    if (equal(existing, bytes)) return [];
    if (!wasBuilt(history, real, existing)) inTheWay.push(path);
    return [{ path, bytes, expected: existing }];
  });
  if (inTheWay.length === 0 || force) return writes;
  const more = inTheWay.length > 1 ? ` The same is true of ${inTheWay.length - 1} more.` : '';
  throw new RefusalError(
    `${inTheWay[0]} exists, and was changed or was not made by a build of this project.${more} Replace it with --force, or choose another output.`,
  );
}

function targetsIn(folder: string, files: ReadonlyMap<string, Uint8Array>, { root }: Request): Target[] {
  const top = realPath(folder);
  if (isWithin(top, root))
    throw new RefusalError(
      `${folder} is the project or contains it, and a build never changes the project. Choose another output.`,
    );
  return [...files].map(([name, bytes]) => {
    const path = prefixOf(folder) + name;
    const real = realPath(path);
    if (!isWithin(top, real))
      throw new RefusalError(`${path} was not written, because a link leads it outside ${folder}. Remove the link.`);
    return { path, real, bytes };
  });
}

/** Sorts the other files in the output folder. Unchanged files from an earlier build are deleted, and the rest stay. */
async function leftovers(folder: string, built: ReadonlyMap<string, unknown>, history: BuildHistory) {
  const deletions: FileChange[] = [];
  const foreignFiles: string[] = [];
  for (const name of isFolder(folder) ? await folderTree(folder).list() : []) {
    const path = prefixOf(folder) + name;
    const real = realPath(join(folder, name));
    if (built.has(real)) continue;
    const bytes = history.files.has(real) ? readFile(path) : undefined;
    if (bytes && wasBuilt(history, real, bytes)) deletions.push({ path, bytes: undefined, expected: bytes });
    else foreignFiles.push(name);
  }
  return { deletions, foreignFiles };
}

/** Fails early if the output is a folder where a file is needed, or the reverse. */
export function requireKindOfOutput(output: string, isArchive: boolean): void {
  if (!existsSync(output) || isFolder(output) !== isArchive) return;
  throw new UsageError(
    isArchive
      ? `${output} is a folder. To build into it, end its name with /.`
      : `${output} is a file. Name a folder or an archive.`,
  );
}

/** Plans the writes that update an output. Rejects with a `RefusalError` if anything would be lost. */
export async function planOutput(packaged: Package, output: string, request: Request): Promise<Output> {
  const isArchive = 'bytes' in packaged;
  const path = isArchive || packaged.top === '' ? output : slashed(prefixOf(output) + packaged.top);
  const targets = isArchive
    ? [{ path, real: realPath(path), bytes: packaged.bytes }]
    : targetsIn(path, packaged.files, request);
  for (const target of targets) await refuseInSource(target, request);
  const writes = writesFor(targets, request);
  const built = new Map(targets.map(({ real, bytes }) => [real, bytes]));
  const { deletions, foreignFiles } = await leftovers(path, built, request.history);
  return { path, writes: [...writes, ...deletions], foreignFiles, history: withBuild(request.history, built) };
}
