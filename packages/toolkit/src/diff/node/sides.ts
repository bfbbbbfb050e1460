import { existsSync } from 'node:fs';
import { basename, dirname, posix, resolve } from 'node:path';
import { FileError, type FileTree, subtree } from '@fl/core';
import { asArchive } from '../../archive/archives';
import { prefixInRepository, revisionTree, withoutIgnored } from '../../git/node/revision';
import { openBases } from '../../workspace/node/bases';
import { open as openPaths } from '../../workspace/node/open';
import type { OpenOptions } from '../../workspace/node/options';
import { findSource, openSource, prefixOf, type Source, slashed } from '../../workspace/node/source';
import { open as openTree } from '../../workspace/open';
import type { Version } from '../release-notes';

/** Options for the two things to compare. */
export interface SideOptions extends OpenOptions {
  /** Treat an argument that is not a path as a git revision: `v1.0`, or `v1.0:Weapons`. */
  revisions?: boolean | undefined;
}

/** One of the two things to compare. A file has `bytes`, a folder has `tree`, and an archive has both. */
export interface Side extends Pick<Source, 'path' | 'bytes' | 'tree'> {
  /** Where it is or was on disk, since a folder's name can tell what its files are. */
  place: string;
  /** Loads it with the project around it. */
  open(): Promise<Version>;
}

function onDisk(source: Source, options: OpenOptions): Side {
  const { path, tree } = source;
  return {
    ...source,
    place: slashed(resolve(path)),
    async open() {
      const workspace = await openPaths([source], { ...options, whole: true });
      return { workspace, pathOf: (file) => (tree ? prefixOf(path) + file : path) };
    },
  };
}

/** `inner` is a path from the top of the repository. */
async function inRevision(whole: FileTree, inner: string, top: string, options: OpenOptions): Promise<Side> {
  const place = slashed(resolve(top, inner));
  const bytes = (await whole.list()).includes(inner) ? await whole.read(inner) : undefined;
  const folder = inner === '' ? whole : subtree(whole, inner);
  const tree = bytes ? await asArchive(inner, bytes, options) : folder;
  return {
    path: inner,
    place,
    ...(bytes && { bytes }),
    ...(tree && { tree }),
    async open() {
      const base = (await openBases(place, options)).bases.map((layer) => layer.tree);
      const workspace = await openTree(whole, { ...options, base, place: slashed(top) });
      return { workspace, pathOf: (file) => (tree ? prefixOf(inner) + file : inner) };
    },
  };
}

/** A revision without a path means `beside` at that revision. */
async function fromGit(argument: string, beside: string, options: OpenOptions): Promise<Side> {
  const [, revision = argument, given] = /^([^:]+):(.*)$/s.exec(argument) ?? [];
  const isFolder = existsSync(`${beside}/.`) && !(await findSource(beside, options))?.bytes;
  const folder = isFolder ? beside : dirname(beside);
  const prefix = prefixInRepository(folder);
  const whole = prefix === undefined ? undefined : revisionTree(folder, revision);
  if (prefix === undefined || !whole) {
    const orRevision = prefix === undefined ? '' : ', and git has no such revision';
    throw new FileError(argument, `there is no such file or folder${orRevision}.`);
  }
  const top = resolve(folder, prefix.replace(/[^/]+/g, '..'));
  const own = prefix + (isFolder ? '' : basename(beside));
  const named = given !== undefined && /^\.\.?(\/|$)/.test(given) ? prefix + given : given;
  const inner = posix.join('/', slashed(named ?? own)).replace(/^\/|\/$/g, '');
  const side = await inRevision(whole, inner, top, options);
  const isAbsent = !side.bytes && (await side.tree?.list())?.length === 0;
  if (isAbsent && (given !== undefined || !isFolder))
    throw new FileError(`${revision}:${inner}`, 'that revision has no such file or folder.');
  return side;
}

/** Opens two paths, either of which may be a git revision. A path always wins over a revision of the same name. */
export async function openSides(a: string, b: string, options: SideOptions): Promise<[Side, Side]> {
  const find = options.revisions ? findSource : openSource;
  const before = await find(a, options);
  const after = await find(b, options);
  const beside = (before ?? after)?.path ?? '.';
  const sideOf = (argument: string, source: Source | undefined): Promise<Side> | Side => {
    if (!source) return fromGit(argument, beside, options);
    // No revision has the files that git ignores, so they would all show as added.
    const isWorkingFolder = !(before && after) && source.tree && !source.bytes;
    return onDisk(
      isWorkingFolder ? { ...source, tree: withoutIgnored(beside, source.tree as FileTree) } : source,
      options,
    );
  };
  return [await sideOf(a, before), await sideOf(b, after)];
}
