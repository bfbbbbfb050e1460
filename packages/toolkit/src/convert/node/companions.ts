import { basename, dirname } from 'node:path';
import type { Document } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { extensionOf, findFormat } from '../../registry';
import type { OpenOptions } from '../../workspace/node/options';
import { findSource, prefixOf } from '../../workspace/node/source';

export function stemOf(path: string): string {
  return path.slice(0, path.length - extensionOf(path).length);
}

/** The file beside another with the same stem and this extension, in any of the usual letter cases. */
export async function findCompanion(
  path: string,
  extension: string,
  options: OpenOptions,
): Promise<{ path: string; bytes: Uint8Array } | undefined> {
  if (path === '') return undefined;
  const folder = prefixOf(dirname(path));
  const wanted = stemOf(basename(path)) + extension;
  for (const name of new Set([
    wanted,
    stemOf(wanted) + extension.toUpperCase(),
    foldCase(wanted),
    wanted.toUpperCase(),
  ])) {
    const found = await findSource(folder + name, options);
    if (found?.bytes) return { path: found.path, bytes: found.bytes };
  }
  return undefined;
}

/** The files beside a document that refer into it by position, for the `companions` of an edit. */
export async function readCompanions(document: Document, options: OpenOptions = {}): Promise<Document[]> {
  const companions: Document[] = [];
  for (const { format: id } of document.format.positions?.companions ?? []) {
    const format = await findFormat(id, options);
    const found = await findCompanion(document.path, format.extensions[0] ?? '', options);
    if (found) companions.push(format.parse(found.bytes, { path: found.path, limits: options.limits }));
  }
  return companions;
}
