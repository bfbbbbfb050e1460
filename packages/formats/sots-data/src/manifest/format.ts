import {
  Confidence,
  defineFormat,
  type FormatWith,
  foldCase,
  type Reporter,
  type Subject,
  show,
} from '@fl/core/format';
import type { Code } from '../codes';
import { folderOf, MANIFESTS, splitFileName } from '../layout';
import { lineOf, type Problem, problemsOf, withMethods } from '../loaded';
import { fileReference } from '../symbols';
import { isNamed, nextId } from './ids';
import { type Manifest, schema } from './schema';
import { manifestSyntax } from './syntax';

/** One line of a manifest. */
export interface IdEntry {
  id: number;
  name: string;
  stem: string;
  line: number;
}

/** A manifest as the game sees it. */
export interface IdRegistry {
  entries: IdEntry[];
  deleted: number[];
  /** The id that the next new file would get. */
  next_id: number;
  problems: Problem[];
  /** The last entry with this id. */
  find(id: number): IdEntry | undefined;
  /** By file name or stem, in any case. */
  idOf(nameOrStem: string): number | undefined;
  isDeleted(id: number): boolean;
}

function check({ value }: Subject<Manifest>, report: Reporter<Code, Manifest>): void {
  const byId = new Map<number, number>();
  const byName = new Map<string, number>();
  const tombstones = new Map(value.deleted?.map((id, index) => [id, index]));
  for (const [index, { id, name } = {}] of value.entries?.entries() ?? []) {
    if (id === undefined || name === undefined) continue;
    const sameId = byId.get(id);
    const sameName = byName.get(foldCase(name));
    const tombstone = tombstones.get(id);
    if (sameId !== undefined) {
      const message = `Id ${id} is also used for ${show(value.entries?.[sameId]?.name)}, and only the last file keeps it.`;
      report.error('sots/duplicate-id', ['entries', index, 'id'], message, {
        hint: 'Give the newer file an id that is higher than any id used before.',
        related: [{ where: ['entries', sameId, 'id'], message: 'Also used here.' }],
      });
    } else if (tombstone !== undefined) {
      report.warning(
        'sots/reused-id',
        ['entries', index, 'id'],
        `Id ${id} was retired, so old saves will confuse ${show(name)} with the deleted file.`,
        {
          hint: 'Give it an id that is higher than any id used before.',
          related: [{ where: ['deleted', tombstone], message: 'Retired here.' }],
        },
      );
    }
    if (sameName !== undefined) {
      report.warning(
        'sots/duplicate-name',
        ['entries', index, 'name'],
        `${show(name)} is listed twice, so it is unclear which id it has.`,
        {
          hint: 'Keep the id that existing saves use. Replace the other line with a "// DELETED - N" comment.',
          related: [{ where: ['entries', sameName, 'name'], message: 'Also listed here.' }],
        },
      );
    }
    byId.set(id, index);
    byName.set(foldCase(name), index);
  }
}

function resolve({ document, value }: Subject<Manifest>): IdRegistry {
  const entries = (value.entries ?? []).flatMap(({ id, name } = {}, index) =>
    id === undefined || name === undefined
      ? []
      : { id, name, stem: splitFileName(name).stem, line: lineOf(document, ['entries', index]) },
  );
  const deleted = [...(value.deleted ?? [])];
  return withMethods(
    { entries, deleted, next_id: nextId(document), problems: problemsOf(document) },
    {
      find: (id: number) => entries.findLast((entry) => entry.id === id),
      idOf: (nameOrStem: string) => entries.findLast(({ name }) => isNamed(name, nameOrStem))?.id,
      isDeleted: (id: number) => deleted.includes(id),
    },
  );
}

/**
 * The format of `_weapons.txt` and `_shipsections.txt`, which give each file in a folder a permanent id.
 *
 * @example
 * ```js
 * import { manifest } from '@fl/sots-data';
 *
 * const ids = manifest.resolve(manifest.parse('1 laser.weapon\n// DELETED - 2\n'));
 * console.log(ids.idOf('laser'), ids.next_id); // → 1 3
 * ```
 */
export const manifest: FormatWith<'stringify' | 'resolve' | 'symbols' | 'counts', Manifest, IdRegistry> = defineFormat({
  id: 'sots-manifest',
  title: 'Sword of the Stars id manifest',
  extensions: ['.txt'],
  syntax: manifestSyntax,
  schema,
  idKeys: ['id', 'name'],
  positions: { tombstones: { list: 'entries', key: 'id', into: 'deleted' } },
  detect({ name, text }) {
    if (Object.values<string>(MANIFESTS).includes(name)) return Confidence.certain;
    return /^\d+[ \t]+\S+\.(weapon|shipsection)\b/im.test(text) ? Confidence.content : Confidence.none;
  },
  check,
  symbols: ({ document, value }) =>
    (value.entries ?? []).flatMap((entry, index) => {
      const fallback = foldCase(document.path).endsWith(MANIFESTS.section) ? 'section' : 'weapon';
      return fileReference(fallback, entry?.name, ['entries', index, 'name'], folderOf(document.path));
    }),
  resolve,
  counts: ({ value }) => ({ ids: value.entries?.length ?? 0, deleted: value.deleted?.length ?? 0 }),
});
