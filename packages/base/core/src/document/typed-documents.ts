import { show } from '../value/value';
import type { Document, Format } from './document';

/** Whether a document is of a format. It narrows the document, so that its value and its drafts have their type. */
export function hasFormat<V>(document: Document | undefined, format: Format<V>): document is Document<V> {
  return document?.format.id === format.id;
}

/**
 * The document at a path of a project or workspace, with its format's type. Throws a `RangeError` if there is none, or
 * if it is of another format.
 *
 * @example
 * ```js
 * import { loadProject } from '@fl/content-pack';
 * import { documentAt } from '@fl/core';
 * import { folderTree } from '@fl/core/node';
 * import { weaponDef } from '@fl/weapon-def';
 *
 * const project = await loadProject(folderTree('test-corpus/fighters-legacy'));
 * const dart = documentAt(project, 'weapons/dart.toml', weaponDef);
 * if (dart.ok) console.log(dart.value.load.weight_lb);
 * // → 190
 * ```
 */
export function documentAt<V>(
  { documents }: { readonly documents: ReadonlyMap<string, Document> },
  path: string,
  format: Format<V>,
): Document<V> {
  const document = documents.get(path);
  if (!document)
    throw new RangeError(`There is no document at ${show(path)}. See the keys of "documents" for the valid paths.`);
  const { id } = document.format;
  if (hasFormat(document, format)) return document;
  throw new RangeError(`The format of ${show(path)} is ${id}, not ${format.id}.`);
}
