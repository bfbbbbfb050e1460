import type { Game } from '@fl/core';
import type { Release } from '@fl/core/plugin';
import { allPlugins, loadGame, loadRelease, type PluginOptions } from '../plugins/plugins';
import { formatsFor } from '../registry';
import { looseFiles } from '../workspace/roots';

/** How one game's projects are checked and shipped. */
export interface Recipe {
  game: Game;
  release: Release;
}

/** The recipe for a game. By default, a build ships the files that the game claims. */
export async function recipeOf(game: Game, options: PluginOptions): Promise<Recipe> {
  const plugin = allPlugins(options).find((one) => one.game?.id === game.id);
  const release = plugin && (await loadRelease(plugin));
  return { game, release: release ?? { ships: (path) => game.claims(path) !== false } };
}

/** The recipe for a folder with these files, if it is the top of a project. `place` is the folder's own path. */
export async function findRecipe(
  paths: readonly string[],
  place: string,
  options: PluginOptions,
): Promise<Recipe | undefined> {
  for (const plugin of allPlugins(options)) {
    const game = await loadGame(plugin, paths);
    if (game?.isRoot(paths)) return recipeOf(game, options);
    const release = plugin.game ? undefined : await loadRelease(plugin);
    if (release?.isRoot?.(paths)) return { game: looseFiles(await formatsFor(paths, options), `${place}/`), release };
  }
  return undefined;
}
