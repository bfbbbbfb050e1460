import { type Document, EditError } from '@fl/core';
import { foldCase, show, subjectOf } from '@fl/core/format';
import { splitFileName } from '../layout';
import type { Manifest } from './schema';
import type { ManifestReading } from './syntax';

/** Whether an entry's file is the one meant by a file name or a stem, in any case. */
export function isNamed(entryName: unknown, nameOrStem: string): boolean {
  const written = foldCase(String(entryName));
  const wanted = foldCase(nameOrStem);
  return written === wanted || splitFileName(written).stem === wanted;
}

/** One more than the highest id that the file mentions anywhere. */
export function nextId(document: Document<Manifest>): number {
  const { value, reading } = subjectOf<Manifest, ManifestReading>(document);
  const ids = [
    ...(value.entries ?? []).map((entry) => entry?.id ?? 0),
    ...(value.deleted ?? []),
    ...(reading?.otherIds ?? []),
  ];
  return ids.reduce((highest, id) => Math.max(highest, id), 0) + 1;
}

/**
 * Adds a file to a manifest, with an id that was never used. Throws an `EditError` if the file is already listed.
 *
 * @example
 * ```js
 * import { addToManifest, manifest } from '@fl/sots-data';
 *
 * const doc = addToManifest(manifest.parse('1 laser.weapon\n// DELETED - 2\n'), 'beam.weapon');
 * console.log(doc.value.entries.at(-1).id); // → 3
 * ```
 */
export function addToManifest(document: Document<Manifest>, fileName: string): Document<Manifest> {
  if (/[\\/]/.test(fileName) || !splitFileName(fileName).kind) {
    throw new EditError(['entries'], `${show(fileName)} must end in .weapon or .shipsection, and have no folder.`);
  }
  const index = document.value.entries?.findIndex((entry) => isNamed(entry?.name, fileName)) ?? -1;
  if (index >= 0) throw new EditError(['entries', index], `${show(fileName)} already has an id.`);
  return document.edit((manifest) => {
    manifest.entries?.push({ id: nextId(document), name: fileName });
  });
}

/**
 * Replaces a file's line with a `// DELETED` comment, so that its id is never used again. Throws an `EditError` if the
 * file is not listed.
 *
 * @example
 * ```js
 * import { manifest, removeFromManifest } from '@fl/sots-data';
 *
 * const doc = removeFromManifest(manifest.parse('1 laser.weapon\n'), 'laser');
 * console.log(doc.text.trim()); // → // DELETED - 1
 * ```
 */
export function removeFromManifest(document: Document<Manifest>, nameOrStem: string): Document<Manifest> {
  if (!document.value.entries?.some((entry) => isNamed(entry?.name, nameOrStem))) {
    throw new EditError(['entries'], `${show(nameOrStem)} is not listed.`);
  }
  return document.edit(({ entries, deleted }) => {
    for (const [index, { id, name }] of [...entries.entries()].reverse()) {
      if (!isNamed(name, nameOrStem)) continue;
      entries.splice(index, 1);
      if (!deleted.includes(id)) deleted.push(id);
    }
  });
}
