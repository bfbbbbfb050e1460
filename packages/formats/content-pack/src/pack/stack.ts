import { type Document, FileError, type FileTree, type ProjectView } from '@fl/core';
import { manifest } from '@fl/pack-config';
import { ASSET_KINDS, MANIFEST } from './layout';

/** What a pack's manifest says, as far as it could be read. */
export interface PackFacts {
  layer: number;
  id?: string | undefined;
  namespace?: string | undefined;
  priority?: number | undefined;
  depends?: readonly string[] | undefined;
}

/** The pack under check, and those that it is layered over. */
interface Stack {
  own: PackFacts | undefined;
  bases: readonly PackFacts[];
  /** The ids in `depends` that no base has. */
  unloaded: readonly string[];
}

function factsOf(document: Document): Omit<PackFacts, 'layer'> {
  if (document.format !== manifest) return {};
  const { id, namespace, priority, depends } = manifest.resolve(document as never).mod ?? {};
  // The id is only the default for a missing namespace. With an invalid namespace, def ids cannot be checked.
  const isBad =
    namespace?.includes(':') ||
    document.diagnostics.some(({ severity, path }) => severity === 'error' && path[1] === 'namespace');
  return { id, namespace: isBad ? undefined : namespace, priority, depends };
}

/** For `view.memo`. */
export function stackOf(view: ProjectView): Stack {
  const layers = view.layersOf(MANIFEST);
  const documents = view.versions(MANIFEST);
  // An unreadable manifest has no document, so the documents can no longer be matched to their layers.
  const packs = layers.map((layer, index): PackFacts => {
    const document = documents.length === layers.length ? documents[index] : undefined;
    return { layer, ...(document && factsOf(document)) };
  });
  const own = packs.find(({ layer }) => layer === 0);
  const bases = packs.filter(({ layer }) => layer > 0);
  return { own, bases, unloaded: own?.depends?.filter((id) => !packs.some((pack) => pack.id === id)) ?? [] };
}

/** Definitions with no manifest and no assets are an excerpt of a pack, whose assets are elsewhere. For `view.memo`. */
export function isExcerpt(view: ProjectView): boolean {
  return view.find(MANIFEST) === undefined && ASSET_KINDS.every((kind) => view.definitions(kind).length === 0);
}

/** A pack without a readable priority goes last. */
export async function priorityOf(tree: FileTree): Promise<number> {
  try {
    return factsOf(manifest.parse(await tree.read(MANIFEST))).priority ?? Number.MIN_SAFE_INTEGER;
  } catch (error) {
    if (error instanceof FileError) return Number.MIN_SAFE_INTEGER;
    throw error;
  }
}
