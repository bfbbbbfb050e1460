import { foldCase, staysInside } from '@fl/core/format';
import type { ArchiveKind, Entry } from './container';

/** A name as a path in a tree: with forward slashes, and no empty or `.` steps. */
export function pathOf(name: string): string {
  return name
    .split(/[\\/]/)
    .filter((step) => step !== '' && step !== '.')
    .join('/');
}

/** Whether a name is that of a file inside the folder that the archive is extracted to. */
export function isSafeName(name: string): boolean {
  const path = pathOf(name);
  return path !== '' && staysInside(name) && staysInside(path);
}

export function isFolder({ name, size }: Entry): boolean {
  return size === 0 && /[\\/]$/.test(name);
}

export const isNameless = ({ name }: Entry): boolean => name.trim() === '';

/** The files that an archive's entries stand for. */
export class Catalog {
  /** Entries that no folder can hold. */
  readonly unsafe: Entry[] = [];
  /** The entries for each path. The first is the file, and hides the rest. */
  readonly files = new Map<string, [Entry, ...Entry[]]>();
  readonly #spellings = new Map<string, string>();

  /** In a zip, names that differ only in case are different files, as they were where it was made. */
  constructor(kind: ArchiveKind, entries: readonly Entry[]) {
    for (const entry of entries) {
      if (isFolder(entry)) continue;
      if (!isSafeName(entry.name)) {
        this.unsafe.push(entry);
        continue;
      }
      const path = pathOf(entry.name);
      const spelling = this.#spellings.get(foldCase(path));
      if (spelling === undefined) this.#spellings.set(foldCase(path), path);
      const sameName = this.files.get(kind === 'zip' ? path : (spelling ?? path));
      if (sameName) sameName.push(entry);
      else this.files.set(path, [entry]);
    }
  }

  /** The entries for a path in any case. An exact match wins. */
  find(name: string): readonly [Entry, ...Entry[]] | undefined {
    if (!isSafeName(name)) return undefined;
    const path = pathOf(name);
    return this.files.get(path) ?? this.files.get(this.#spellings.get(foldCase(path)) ?? path);
  }
}
