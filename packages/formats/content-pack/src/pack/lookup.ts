import type { Document, Format, ProjectSymbol, ProjectView, Related } from '@fl/core';
import { foldCase, locate } from '@fl/core/format';
import type { AssetKind } from '@fl/fighters-common/internal';
import { ASSETS, type DefKind, isInPlace } from './layout';

const MOST_RELATED = 5;

export function isOf<V>(format: Format<V>, document: Document | undefined): document is Document<V> & Document {
  return document?.format.id === format.id;
}

/** The file that the engine loads for an asset name: the highest pack's, and there the first extension that exists. */
export function assetPath(view: ProjectView, kind: AssetKind, name: string): string | undefined {
  const files = view.definitions(kind, name).map(({ file }) => file);
  const top = files.filter((file) => view.layerOf(file) === view.layerOf(files[0] ?? ''));
  return top.find((file) => foldCase(file).endsWith(ASSETS[kind].extensions[0] ?? '')) ?? top[0];
}

export function assetDocument(view: ProjectView, kind: AssetKind, name: string | undefined): Document | undefined {
  const path = name && assetPath(view, kind, name);
  return path ? view.document(path) : undefined;
}

/** The document that defines an id, unless it has errors. A broken file must not cause errors in other files. */
export function validDefinition<V>(
  view: ProjectView,
  format: Format<V>,
  kind: DefKind,
  id: string | undefined,
): Document<V> | undefined {
  const candidates = id ? view.definitions(kind, id) : [];
  const definition = candidates.find((other) => other.name === id && isInPlace(other)) ?? candidates[0];
  const document = definition && view.document(definition.file);
  return isOf(format, document) && document.ok ? document : undefined;
}

/** The first few of some references, as the `related` of a diagnostic. */
export function namedAt(view: ProjectView, references: readonly ProjectSymbol[]): Related[] {
  return references.slice(0, MOST_RELATED).flatMap(({ file, range }) => {
    const document = view.document(file);
    return document ? { ...locate(document, range), message: 'Used here.' } : [];
  });
}

/** The ids of the terrains that have tiles, and the one that always exists. For `view.memo`. */
export function terrainsOf(view: ProjectView): Set<string> {
  return new Set(['world', ...view.paths().flatMap((path) => /^terrain\/([^/]+)\//.exec(path)?.[1] ?? [])]);
}
