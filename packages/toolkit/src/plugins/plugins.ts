import type { Format, Game } from '@fl/core';
import type { Conversion, Explanation } from '@fl/core/format';
import type { Column, Deferred, LazyFormat, Plugin, Release, Sample } from '@fl/core/plugin';
import { UsageError } from '../errors';
import { builtInPlugins } from './built-in';
import {
  assertDistinct,
  assertPlugin,
  codesProblem,
  columnsProblem,
  conversionsProblem,
  formatProblem,
  gameProblem,
  generatorsProblem,
  malformed,
  releaseProblem,
  samplesProblem,
} from './validate';

/** The option of every function that looks for a format, a game or a code. */
export interface PluginOptions {
  /** Plug-ins for more games. They come before the built-in ones, in this order, so they win ties in detection. */
  plugins?: readonly Plugin[] | undefined;
}

/**
 * The given plug-ins, then the built-in ones. Throws a `UsageError` for one that is malformed or clashes with
 * another.
 */
export function allPlugins({ plugins = [] }: PluginOptions = {}): readonly Plugin[] {
  if (!Array.isArray(plugins)) throw new UsageError('The plugins option must be a list.');
  if (plugins.length === 0) return builtInPlugins;
  for (const plugin of plugins) assertPlugin(plugin);
  const all = [...new Set([...plugins, ...builtInPlugins])];
  assertDistinct(all);
  return all;
}

/** The error for a plug-in whose code threw while it was loaded. `label` is its name or its path. */
export function failedToLoad(label: string, cause: unknown): UsageError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new UsageError(`The plug-in ${label} could not be loaded: ${reason}`, { cause });
}

async function load<T>({ name }: Plugin, part: Deferred<T>, problemOf: (loaded: T) => string | undefined): Promise<T> {
  if (typeof part !== 'function') return part;
  let loaded: T;
  try {
    loaded = await (part as () => Promise<T>)();
  } catch (error) {
    throw failedToLoad(name, error);
  }
  const fault = problemOf(loaded);
  if (fault) throw malformed(name, fault);
  return loaded;
}

/** One of a plug-in's formats, with its code loaded. */
export async function loadFormat(plugin: Plugin, format: Format | LazyFormat): Promise<Format> {
  if (!('load' in format)) return format;
  const disagreement = ({ id, extensions }: Format): string | undefined =>
    id === format.id && extensions.join() === format.extensions.join()
      ? undefined
      : `it lists the format "${format.id}" (${format.extensions.join(' ')}), but loads "${id}" (${extensions.join(' ')})`;
  return load(
    plugin,
    () => format.load(),
    (loaded) => formatProblem(loaded, `what "${format.id}" loads`) ?? disagreement(loaded),
  );
}

/** A plug-in's game, if it has one that may have a project among these files. */
export async function loadGame(plugin: Plugin, paths: readonly string[]): Promise<Game | undefined> {
  const { game } = plugin;
  if (!game || !('load' in game)) return game;
  // Unlike `test`, `search` keeps no position between calls, whatever flags the expression has.
  if (!paths.some((path) => path.search(game.marker) >= 0)) return undefined;
  const disagreement = ({ id }: Game): string | undefined =>
    id === game.id ? undefined : `it lists the game "${game.id}", but loads "${id}"`;
  return load(
    plugin,
    () => game.load(),
    (loaded) => gameProblem(loaded) ?? disagreement(loaded),
  );
}

export function loadConversions(plugin: Plugin): Promise<readonly Conversion[]> {
  return load(plugin, plugin.conversions ?? [], conversionsProblem);
}

export function loadSamples(plugin: Plugin): Promise<readonly Sample[]> {
  return load(plugin, plugin.samples ?? [], samplesProblem);
}

export async function loadRelease(plugin: Plugin): Promise<Release | undefined> {
  return plugin.release && load(plugin, plugin.release, releaseProblem);
}

export function loadCodes(plugin: Plugin): Promise<Readonly<Record<string, Explanation>>> {
  return load(plugin, plugin.codes ?? {}, codesProblem);
}

/**
 * The figures that the plug-ins offer for the rows of one format. A built-in one offers them for its own formats
 * alone.
 */
export async function loadColumns(formatId: string, options: PluginOptions = {}): Promise<Column[]> {
  const mayOffer = (plugin: Plugin): boolean =>
    !builtInPlugins.includes(plugin) || (plugin.formats ?? []).some(({ id }) => id === formatId);
  const offering = allPlugins(options).filter(mayOffer);
  const lists = await Promise.all(offering.map((plugin) => load(plugin, plugin.columns ?? [], columnsProblem)));
  return lists.flat().filter(({ formats }) => formats.includes(formatId));
}

export function loadGenerators(plugin: Plugin): Promise<Readonly<Record<string, unknown>>> {
  return load(plugin, plugin.generators ?? {}, generatorsProblem);
}
