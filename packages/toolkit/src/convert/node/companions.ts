import { basename, dirname, resolve } from 'node:path';
import type { Document } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { extensionOf, findFormat } from '../../registry';
import { slashed } from '../../workspace/node/identity';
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

/** The absolute path, which includes every folder that a game may identify a file by. */
export function fullPathOf({ path }: Document): string {
  return slashed(resolve(path));
}

/**
 * Finds a file relative to another file's folder. The folder is written as given, because paths are compared by prefix.
 */
async function findRelative(from: string, relative: string, options: OpenOptions) {
  let folder = prefixOf(slashed(dirname(from)));
  let rest = relative;
  while (rest.startsWith('../') && /[^./]\/$/.test(folder)) {
    folder = folder.replace(/[^/]+\/$/, '');
    rest = rest.slice('../'.length);
  }
  for (const spelling of new Set([rest, foldCase(rest), rest.replace(/[^/]+$/, foldCase)])) {
    const found = await findSource(folder + spelling, options);
    if (found?.bytes) return { path: found.path, bytes: found.bytes };
  }
  return undefined;
}

/** Reads the files that refer to a document's items by position, for the `companions` option of `setValues`. */
export async function readCompanions(document: Document, options: OpenOptions = {}): Promise<Document[]> {
  return new Companions(options).of(document);
}

/** The companion files of the documents that one command edits. A shared companion receives each edit in turn. */
export class Companions {
  readonly #options: OpenOptions;
  readonly #isWanted: (companion: Document) => boolean;
  /** By full path. `undefined` marks one that is missing or not wanted. */
  readonly #versions = new Map<string, { before: Document; document: Document } | undefined>();

  constructor(options: OpenOptions, isWanted: (companion: Document) => boolean = () => true) {
    this.#options = options;
    this.#isWanted = isWanted;
  }

  /** A document's companions, with the edits made so far. */
  async of(document: Document): Promise<Document[]> {
    const options = this.#options;
    const companions: Document[] = [];
    for (const { format: id, pathFor } of document.format.positions?.companions ?? []) {
      const relative = pathFor?.(fullPathOf(document));
      if (pathFor && relative === undefined) continue;
      const format = await findFormat(id, options);
      const extension = format.extensions[0] ?? '';
      const key = resolve(dirname(document.path), relative ?? stemOf(basename(document.path)) + extension);
      if (!this.#versions.has(key)) {
        const found = await (relative === undefined
          ? findCompanion(document.path, extension, options)
          : findRelative(document.path, relative, options));
        const before = found && format.parse(found.bytes, { path: found.path, limits: options.limits });
        this.#versions.set(key, before && this.#isWanted(before) ? { before, document: before } : undefined);
      }
      const current = this.#versions.get(key)?.document;
      if (current) companions.push(current);
    }
    return companions;
  }

  /** Notes what an edit did to the companions that it was given. */
  update(edited: readonly { before: Document; document: Document }[] = []): void {
    for (const { before, document } of edited) {
      for (const versions of this.#versions.values()) if (versions?.document === before) versions.document = document;
    }
  }

  /** Each one that changed, as it was read and as it is now. */
  changed(): { before: Document; document: Document }[] {
    return [...this.#versions.values()].flatMap((one) => (one && one.before !== one.document ? one : []));
  }
}
