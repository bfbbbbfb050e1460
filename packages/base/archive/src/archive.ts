import { type Diagnostic, FileError, type FileTree, type ParseOptions } from '@fl/core';
import { defineFormat, limitHint, subjectOf } from '@fl/core/format';
import { changeFiles } from './change-files';
import type { ArchiveKind, Dialect, Entry } from './container';
import { DIALECTS, dialectOf } from './dialects';
import { indexDefinition } from './formats';
import type { ArchiveReading } from './syntax';

/** An archive as a tree of files, each inflated when it is read. `read` matches names in any case. */
export interface Archive extends FileTree {
  readonly kind: ArchiveKind;
  /** What is wrong with the index. Damage inside a compressed entry shows when that entry is read. */
  readonly diagnostics: readonly Diagnostic[];
  /**
   * The bytes of an archive with files replaced or added, or for `undefined` removed. Every other entry is copied as it
   * is stored. The result is read back first; what cannot be written throws an `EditError`.
   */
  with(changes: ReadonlyMap<string, Uint8Array | undefined>): Uint8Array;
}

/** For bytes that no magic number accounts for. Zip comes first, since one may follow a self-extractor. */
function dialectByName(path = ''): Dialect {
  if (/\.lab(\.gz)?$/i.test(path)) return DIALECTS.lab;
  return /\.gob(\.gz)?$/i.test(path) ? DIALECTS.gob : DIALECTS.zip;
}

/**
 * Opens a zip, GOB or LAB archive, gzipped or not. The content decides the kind, not the name. It never throws for bad
 * content: the problems are in `diagnostics`.
 *
 * @example
 * ```js
 * import { createArchive, openArchive } from '@fl/archive';
 *
 * const bytes = createArchive('gob', new Map([['SECBASE.O', new TextEncoder().encode('O 1.1')]]));
 * const archive = openArchive(bytes);
 * console.log(archive.kind, new TextDecoder().decode(await archive.read('secbase.o')));
 * // → gob O 1.1
 * ```
 */
export function openArchive(bytes: Uint8Array, options: ParseOptions = {}): Archive {
  const dialect = dialectOf(bytes) ?? dialectByName(options.path);
  const document = defineFormat(indexDefinition(dialect.kind)).parse(bytes, options);
  const { reading, limits } = subjectOf<unknown, ArchiveReading>(document);
  // A project keeps all that it reads, so many small bombs must count as one large one.
  const counted = new Set<Entry>();
  let room = limits.inflatedBytes + bytes.length;
  return {
    kind: dialect.kind,
    diagnostics: document.diagnostics,
    list: async () => [...(reading?.catalog.files.keys() ?? [])].sort(),
    async read(path) {
      const entry = reading?.catalog.find(path)?.[0];
      if (!reading || !entry) throw new FileError(path, 'there is no such file in the archive.');
      if (room < 0 && !counted.has(entry)) {
        const hint = limitHint('inflatedBytes', limits);
        throw new FileError(
          path,
          `the entries read before it already exceed the size limit when decompressed. ${hint}`,
        );
      }
      const contents = reading.container.contents(entry, limits);
      if ('reason' in contents) throw new FileError(path, `${contents.reason}. ${contents.hint}`);
      if (!counted.has(entry)) room -= contents.length;
      counted.add(entry);
      // A view would keep the whole archive alive, and let a caller change it.
      return contents.buffer === (document.content as Uint8Array).buffer ? contents.slice() : contents;
    },
    with: (changes) => changeFiles(dialect, document, changes),
  };
}

/**
 * Makes a new archive. Its entries are sorted by name and have no times, so the same files always give the same bytes.
 *
 * @example
 * ```js
 * import { createArchive, isArchive } from '@fl/archive';
 *
 * const bytes = createArchive('zip', new Map([['readme.txt', new TextEncoder().encode('Hello')]]));
 * console.log(isArchive(bytes));
 * // → true
 * ```
 */
export function createArchive(kind: ArchiveKind, files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  return openArchive(DIALECTS[kind].empty()).with(new Map([...files].sort(([a], [b]) => (a < b ? -1 : 1))));
}
