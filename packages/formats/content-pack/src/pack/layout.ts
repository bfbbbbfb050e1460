import type { DocumentSymbol } from '@fl/core';
import { foldCase } from '@fl/core/format';
import type { AssetKind } from '@fl/fighters-common/internal';

export const MANIFEST = 'manifest.toml';

const TERRAIN_FILE = /^terrain\/[^/]+\/(f\d+\/l\d+\/tile|lod\d+\/chunk)_/;

/** The engine lower-cases an asset name, then tries `<folder>/<name><extension>` for each extension in turn. */
export const ASSETS: Readonly<Record<AssetKind, { folder: string; extensions: readonly string[] }>> = {
  mesh: { folder: 'aircraft', extensions: ['.glb', '.gltf'] },
  'flight-model': { folder: 'aircraft', extensions: ['.toml'] },
  script: { folder: 'ai', extensions: ['.lua'] },
  manual: { folder: 'manual', extensions: ['.md'] },
  texture: { folder: 'textures', extensions: ['.ktx2', '.png'] },
  audio: { folder: 'audio', extensions: ['.ogg'] },
  mission: { folder: 'missions', extensions: ['.yaml'] },
};

export const ASSET_KINDS = Object.keys(ASSETS) as AssetKind[];

/** The one folder from which each kind of definition is read. */
export const DEF_FOLDERS = {
  entity: 'entities',
  weapon: 'weapons',
  sensor: 'sensors',
  airport: 'airports',
  mode: 'modes',
  theater: 'theaters',
  policy: 'zones',
  unit: 'units',
} as const;

export type DefKind = keyof typeof DEF_FOLDERS;

export const DEF_KINDS = Object.keys(DEF_FOLDERS) as DefKind[];

export const TOML_FOLDERS: readonly string[] = [...Object.values(DEF_FOLDERS), 'liveries'];

/** Folders for the pack's authors. Nothing in them is content. */
const AUTHOR_FOLDERS = ['tools', 'scripts', 'docs', 'licenses'];

export const KNOWN_FOLDERS: readonly string[] = [
  ...new Set(Object.values(ASSETS).map(({ folder }) => folder)),
  ...TOML_FOLDERS,
  ...['terrain', 'frontlines', 'templates', 'data', 'locale', 'config', 'ranks', 'icons'],
  ...AUTHOR_FOLDERS,
];

/** In lower case; empty for a file at the top. */
export function topFolder(path: string): string {
  return foldCase(path.slice(0, Math.max(0, path.indexOf('/'))));
}

/** The kinds whose ids the game compares exactly. It looks up the others in lower case. */
export const EXACT_KINDS: readonly string[] = ['entity', 'weapon', 'airport', 'policy'];

/** The folders that the game lists to find its definitions. It does not enter their subfolders. */
const LISTED_FOLDERS = ['entities', 'weapons', 'sensors', 'airports', 'zones', 'liveries'];

/** Whether a file is where the game reads the files of a folder from. */
export function isReadFrom(folder: string, path: string): boolean {
  return topFolder(path) === folder && !(LISTED_FOLDERS.includes(folder) && path.includes('/', folder.length + 1));
}

/** Whether a definition is where the game reads its kind from. */
export function isInPlace({ kind, file }: { kind: string; file: string }): boolean {
  return isReadFrom(DEF_FOLDERS[kind as DefKind], file);
}

/** A file's name without its folders and its last extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/\.[^.]*$/, '');
}

export function isHidden(path: string): boolean {
  return /(^|\/)(\.|__MACOSX\/)/.test(path);
}

/** Whether a file is for the game, and not hidden or kept for the pack's authors. */
export function isContent(path: string): boolean {
  return !isHidden(path) && !AUTHOR_FOLDERS.includes(topFolder(path));
}

/** The asset that a file is, if any. Capital letters are accepted here, because they have their own diagnostic. */
export function assetAt(path: string): { kind: AssetKind; name: string } | undefined {
  const folded = foldCase(path);
  const top = topFolder(path);
  if (isHidden(path) || folded.endsWith('.expect.toml')) return undefined;
  for (const kind of ASSET_KINDS) {
    const { folder, extensions } = ASSETS[kind];
    const extension = folder === top && extensions.find((candidate) => folded.endsWith(candidate));
    if (extension) return { kind, name: path.slice(folder.length + 1, -extension.length) };
  }
  return undefined;
}

export function namesOf(path: string): Pick<DocumentSymbol, 'kind' | 'name'>[] {
  const asset = assetAt(path);
  return [{ kind: 'file', name: path }, ...(asset ? [asset] : [])];
}

export function claims(path: string): boolean | 'leaf' {
  const top = topFolder(path);
  if (!isContent(path)) return false;
  if (/\.(toml|ya?ml|lua)$/i.test(path) || (top === 'frontlines' && /\.png$/i.test(path))) return true;
  return /\.(glb|gltf|ktx2|png|ogg)$/i.test(path) && 'leaf';
}

/**
 * Whether a folder is a pack: it has a manifest or terrain, or else two pack folders with matching files, one of them
 * for definitions.
 */
export function isRoot(paths: readonly string[]): boolean {
  if (paths.some((path) => foldCase(path) === MANIFEST || TERRAIN_FILE.test(path))) return true;
  const definitions = new Set(
    paths.filter((path) => TOML_FOLDERS.includes(topFolder(path)) && path.endsWith('.toml')).map(topFolder),
  );
  return definitions.size > 1 || (definitions.size === 1 && paths.some(assetAt));
}
