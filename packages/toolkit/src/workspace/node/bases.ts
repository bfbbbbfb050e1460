import { FileError, type Game, memoryTree } from '@fl/core';
import { realPath } from '@fl/core/node/internal';
import { topOfBase } from '../gather';
import { findRoots } from '../roots';
import type { Settings } from '../settings';
import type { Base } from '../trees';
import { settledPath, storedPath } from './identity';
import type { OpenOptions } from './options';
import { openGivenBases, settingsOnDisk } from './surroundings';

/** The settings that govern a path, with no project loaded. The path need not exist. */
async function settingsAt(folder: string, options: OpenOptions, place = folder): Promise<Settings> {
  const mounted = { tree: memoryTree({}), prefix: '', place, folder, named: [] };
  const settings = settingsOnDisk([mounted], [], options);
  await settings.readConfigsAbove();
  return settings;
}

/** The real paths of the bases in force for a path: those in `base`, or else those that its `fl.toml` names. */
export async function basesOf(path: string, { base = [] }: Pick<OpenOptions, 'base'> = {}): Promise<string[]> {
  if (base.length > 0) return base.map(realPath);
  const place = storedPath(path);
  const found: string[] = [];
  // A link from a mod into its base is still the mod's path, and so has that base.
  for (const folder of new Set([place, settledPath(place)]))
    found.push(...(await settingsAt(folder, {}, place)).configuredBasesFor(''));
  return [...new Set(found.map(realPath))];
}

/** A sentence for each base that an `fl.toml` names and that could not be opened. */
export function missingBases({ bases }: Settings): string[] {
  return [...bases].flatMap(([location, base]) =>
    base instanceof FileError ? `The base ${location} in fl.toml was skipped: ${base.reason}` : [],
  );
}

/**
 * Opens the bases that `open` would layer a project at a path over, highest first, and reads no project. With `game`,
 * each starts at the top of its project of that game. `notes` tells of those in an `fl.toml` that cannot be opened.
 */
export async function openBases(
  path: string,
  options: OpenOptions & { game?: Game | undefined } = {},
): Promise<{ bases: Base[]; notes: string[] }> {
  const { game } = options;
  const place = storedPath(path);
  const settings = options.base?.length ? undefined : await settingsAt(settledPath(place), options, place);
  const opened = await (settings ? settings.basesFor('') : openGivenBases(options));
  const bases = await Promise.all(opened.map((base) => (game ? topOfBase(base, game, options) : base)));
  return { bases, notes: settings ? missingBases(settings) : [] };
}

/** A new mod has too few files to detect its game, so the game of its bases is used. */
export async function gameOfBases(path: string, options: OpenOptions): Promise<Game | undefined> {
  for (const { tree } of (await openBases(path, options)).bases) {
    const [root] = (await findRoots(await tree.list(), options)).roots;
    if (root) return root.game;
  }
  return undefined;
}
