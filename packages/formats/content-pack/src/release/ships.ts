import type { ProjectView } from '@fl/core';
import { foldCase } from '@fl/core/format';
import { assetAt, isContent, KNOWN_FOLDERS, MANIFEST, TOML_FOLDERS, topFolder } from '../pack/layout';
import { fileLinks } from '../pack/links/files';
import { textureBuiltFrom } from '../texture/masters';

/** In the folders whose files are neither assets nor definitions, such as `terrain` and `templates`. */
const DATA_FILE = /\.(toml|ya?ml|png|ktx2|json|bin)$/i;
const BY_NAME_ONLY = ['aircraft', 'ai', 'manual', 'textures', 'audio', 'missions'];

const fold = (path: string): string => fileLinks.fold?.(path) ?? path;

/** A campaign or a rank table may name a file anywhere. A line in the manifest's `[files]` is no use of one. */
function namedFiles(view: ProjectView): Set<string> {
  const uses = view.references('file').filter(({ file }) => file !== MANIFEST && view.layerOf(file) === 0);
  return new Set(uses.filter(({ file }) => isInGameFolder(file)).map(({ name }) => fold(name)));
}

function isInGameFolder(path: string): boolean {
  const top = topFolder(path);
  if (!isContent(path) || !KNOWN_FOLDERS.includes(top)) return false;
  if (assetAt(path)) return true;
  // The geometry of a .gltf mesh.
  if (top === 'aircraft') return /\.bin$/i.test(path);
  if (TOML_FOLDERS.includes(top)) return /\.toml$/i.test(path);
  return !BY_NAME_ONLY.includes(top) && DATA_FILE.test(path);
}

/** Whether the game loads a file of a pack, or a texture is built from it. */
export function ships(path: string, view: ProjectView): boolean {
  if (foldCase(path) === MANIFEST) return true;
  if (/(^|\/)textures-src\//i.test(path)) return isContent(path) && textureBuiltFrom(path) !== undefined;
  return isInGameFolder(path) || view.memo(namedFiles).has(fold(path));
}
