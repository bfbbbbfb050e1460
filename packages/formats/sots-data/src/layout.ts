// Where the game looks for things in a data root. All of it matches in any letter case.
import { foldCase } from '@fl/core/format';

/** The kinds of name that a file defines by being there. */
export type FileKind = 'weapon' | 'section';

export const EXTENSIONS = { weapon: '.weapon', section: '.shipsection' } as const;
export const MANIFESTS = { weapon: '_weapons.txt', section: '_shipsections.txt' } as const;

export const PLAYER_WEAPONS = 'weapons';
export const WEAPON_MANIFEST = 'Weapons/_weapons.txt';
export const TURRETS = 'Weapons/_turrets.txt';
export const DEFAULT_WEAPONS = 'Weapons/_defaultweapons.txt';
export const TECH_TREE = 'TechTree/MasterTechList.tech';
export const STRINGS = 'Locale/EN/Strings.csv';

/** The species in the engine's own order, which is that of the table in a save. */
export const SPECIES = ['Human', 'Hiver', 'Tarkas', 'Liir', '_NPC', 'Zuul', 'Morrigi'] as const;

/** One of the seven species. */
export type Species = (typeof SPECIES)[number];

export function foldPath(path: string): string {
  return foldCase(path).replaceAll('\\', '/');
}

/** A path's folder, folded: the scope of the names that the files in it define. */
export function folderOf(path: string): string {
  return foldPath(path)
    .split('/')
    .slice(0, -1)
    .filter((step) => step !== '' && step !== '.')
    .join('/');
}

/** A path's stem and where that starts. Without a weapon's or section's extension, the stem is the whole file name. */
export function splitFileName(path: string): { start: number; stem: string; kind: FileKind | undefined } {
  const start = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  const folded = foldCase(path);
  const kind = (['weapon', 'section'] as const).find((known) => folded.endsWith(EXTENSIONS[known]));
  return { start, kind, stem: path.slice(start, kind && -EXTENSIONS[kind].length) };
}

/** A path's last step, with its extension. */
export function fileNameOf(path: string): string {
  return path.slice(splitFileName(path).start);
}

/** What the game loads a file as, if it is in a folder that the game looks in. */
export function loadedAs(path: string): FileKind | undefined {
  const folded = foldPath(path);
  if (/^(species\/[^/]+\/)?weapons\/[^/]+\.weapon$/.test(folded)) return 'weapon';
  return /^species\/[^/]+\/sections\/[^/]+\.shipsection$/.test(folded) ? 'section' : undefined;
}

/** The folder under `Species` that a file is in, as it is written. */
export function raceOf(path: string): string | undefined {
  return /(?:^|[\\/])species[\\/]([^\\/]+)[\\/][^\\/]+[\\/][^\\/]+$/i.exec(path)?.[1];
}

/** The manifest that must list a file. Weapons under `Species` have none. */
export function manifestFor(path: string): string | undefined {
  const kind = loadedAs(path);
  if (!kind || (kind === 'weapon' && folderOf(path) !== PLAYER_WEAPONS)) return undefined;
  return path.slice(0, splitFileName(path).start) + MANIFESTS[kind];
}
