import { STOCK_LEVELS, STOCK_STEMS } from './stock-stems';

/** By kind of symbol: the extension of such a file, and what the player gets without it. */
export const ASSETS = {
  texture: { extension: 'bm', without: 'the game shows DEFAULT.BM' },
  palette: { extension: 'pal', without: "the level's colours are wrong" },
  colormap: { extension: 'cmp', without: "the level's lighting is wrong" },
  sprite: { extension: 'wax', without: 'the game shows DEFAULT.WAX' },
  frame: { extension: 'fme', without: 'the game shows DEFAULT.FME, or nothing' },
  model: { extension: '3do', without: 'the game shows DEFAULT.3DO' },
  sound: { extension: 'voc', without: 'nothing is played' },
  motion: { extension: 'vue', without: 'the object does not move' },
  music: { extension: 'gmd', without: 'nothing is played' },
} as const;

export type AssetKind = keyof typeof ASSETS;

export const ASSET_KINDS = Object.keys(ASSETS) as AssetKind[];

export const isAssetKind = (kind: string): kind is AssetKind => Object.hasOwn(ASSETS, kind);

export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The kind of asset that a file is, by its extension. What macOS leaves beside a file is none. */
export function kindOfFile(path: string): AssetKind | undefined {
  const name = fileNameOf(path).toLowerCase();
  return name.startsWith('._') ? undefined : ASSET_KINDS.find((kind) => name.endsWith(`.${ASSETS[kind].extension}`));
}

/** The file that a name refers to, in lower case. A sound name may leave out its extension. */
export function foldAsset(kind: AssetKind, name: string): string {
  const folded = name.toLowerCase();
  return kind === 'sound' && !folded.includes('.voc') ? `${folded}.voc` : folded;
}

const stock = new Map<AssetKind, ReadonlySet<string>>();

/** The game's own files of a kind, in lower case. */
export function stockNames(kind: AssetKind): ReadonlySet<string> {
  const { extension } = ASSETS[kind];
  const stems = (): string[] => STOCK_STEMS[extension]?.trim().split(/\s+/) ?? [];
  const names = stock.get(kind) ?? new Set(stems().map((stem) => `${stem}.${extension}`));
  stock.set(kind, names);
  return names;
}

export const isStock = (kind: AssetKind, name: string): boolean => stockNames(kind).has(foldAsset(kind, name));

export const stockLevels = (): string[] => STOCK_LEVELS.trim().split(/\s+/);

export const isStockLevel = (stem: string): boolean => stockLevels().includes(stem.toLowerCase());
