import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Archive } from '@fl/archive';
import { type Document, FileError, type FileTree, type Format, type ParseOptions, subtree } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { folderTree } from '@fl/core/node';
import { readFile, toFileError } from '@fl/core/node/internal';
import { asArchive } from '../../archive/archives';
import { UsageError } from '../../errors';
import type { PluginOptions } from '../../plugins/plugins';
import { type DetectOptions, detect, findFormat, unknownFormat } from '../../registry';
import { inStoredCase, slashed } from './identity';

/**
 * What a path leads to, on disk or inside archives. A file has `bytes`, a folder has `tree`, and an archive has
 * both.
 */
export interface Source {
  /** As it was given, with forward slashes and in the letter case that the disk has. Empty for standard input. */
  path: string;
  bytes?: Uint8Array;
  tree?: FileTree;
  archive?: Archive;
  /** The archive that it is in, and its path there. */
  inside?: { source: Source & { archive: Archive }; entry: string };
}

export { slashed };

/** The prefix that turns the paths of a folder's files into paths as the user would type them. */
export function prefixOf(folder: string): string {
  return folder === '.' || folder === '' ? '' : `${folder.replace(/\/$/, '')}/`;
}

async function fileSource(path: string, bytes: Uint8Array, options: ParseOptions & PluginOptions): Promise<Source> {
  const archive = await asArchive(path, bytes, options);
  return { path, bytes, ...(archive && { archive, tree: archive }) };
}

/** The deepest part of a path that exists, and the steps that remain: entries, if that part is an archive. */
export async function descend(
  given: string,
  options: ParseOptions & PluginOptions,
): Promise<{ source: Source; rest: string[] }> {
  const rest: string[] = [];
  let path = slashed(given);
  let isFolder: boolean | undefined;
  while (isFolder === undefined) {
    try {
      isFolder = statSync(path).isDirectory();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if ((code !== 'ENOENT' && code !== 'ENOTDIR') || dirname(path) === path) throw toFileError(given, error);
      rest.unshift(path.slice(path.lastIndexOf('/') + 1));
      path = dirname(path);
    }
  }
  path = inStoredCase(path);
  let source: Source = isFolder ? { path, tree: folderTree(path) } : await fileSource(path, readFile(path), options);
  while (source.archive && rest.length > 0) {
    const outer = source as Source & { archive: Archive };
    const entries = await outer.archive.list();
    const wanted = rest.join('/');
    const leadsThere = (entry: string, fold: (text: string) => string): boolean =>
      fold(`${wanted}/`).startsWith(fold(`${entry}/`));
    const entry =
      entries.find((name) => leadsThere(name, String)) ?? entries.find((name) => leadsThere(name, foldCase));
    if (entry === undefined) {
      const folder = entries.find((name) => foldCase(name).startsWith(foldCase(`${wanted}/`)))?.slice(0, wanted.length);
      if (folder === undefined) break;
      return {
        source: {
          path: `${outer.path}/${folder}`,
          tree: subtree(outer.archive, folder),
          inside: { source: outer, entry: folder },
        },
        rest: [],
      };
    }
    rest.splice(0, entry.split('/').length);
    source = {
      ...(await fileSource(`${outer.path}/${entry}`, await outer.archive.read(entry), options)),
      inside: { source: outer, entry },
    };
  }
  return { source, rest };
}

/** Opens a path if there is anything at it. */
export async function findSource(
  path: string,
  options: ParseOptions & PluginOptions = {},
): Promise<Source | undefined> {
  const { source, rest } = await descend(path, options);
  return rest.length === 0 ? source : undefined;
}

/**
 * Opens a file, folder or archive, or something inside an archive: `level.gob/SECBASE.LEV`. Rejects with a
 * `FileError`.
 */
export async function openSource(path: string, options: ParseOptions & PluginOptions = {}): Promise<Source> {
  const { source, rest } = await descend(path, options);
  if (rest.length > 0)
    throw new FileError(path, source.archive ? 'the archive has no such entry.' : 'there is no such file or folder.');
  return source;
}

/** A file's format, detected with the help of the folder that it is in. */
export function formatAt(path: string, bytes: Uint8Array, options: DetectOptions): Promise<Format | undefined> {
  const { as } = options;
  return as === undefined ? detect(path && resolve(path), bytes, options) : findFormat(as, options);
}

/** Parses a file, detecting its format with the help of the folder that it really is in. */
export async function parseSource({ path, bytes }: Source, options: DetectOptions = {}): Promise<Document> {
  if (!bytes) throw new UsageError(`${path} is a folder. Name a file in it.`);
  const format = await formatAt(path, bytes, options);
  if (!format) throw await unknownFormat(path, bytes, options);
  return format.parse(bytes, { path, limits: options.limits });
}

/** Reads and parses the file at a path, which may be inside an archive. */
export async function readDocument(path: string, options: DetectOptions = {}): Promise<Document> {
  return parseSource(await openSource(path, options), options);
}
