import type { Document, Format, Game, ParseOptions } from '@fl/core';
import { bestFormat, type Conversion, candidate, nearest } from '@fl/core/format';
import type { Plugin } from '@fl/core/plugin';
import { startsAsJsonDocument } from './convert/looks-like';
import { didYouMean, UsageError } from './errors';
import { allPlugins, loadConversions, loadFormat, loadGame, type PluginOptions } from './plugins/plugins';

function formatsOf(plugins: readonly Plugin[]): Promise<Format[]> {
  return Promise.all(plugins.flatMap((plugin) => plugin.formats?.map((format) => loadFormat(plugin, format)) ?? []));
}

/** A file's extension in lower case, with the dot; empty when it has none. */
export function extensionOf(path: string): string {
  return /\.[^./\\]*$/.exec(path)?.[0].toLowerCase() ?? '';
}

/** Every format, in the order that settles ties in detection. This loads them all. */
export async function allFormats(options: PluginOptions = {}): Promise<Format[]> {
  return formatsOf(allPlugins(options));
}

/** The formats that might claim any of these files. Only their plug-ins are loaded. */
export async function formatsFor(paths: Iterable<string>, options: PluginOptions = {}): Promise<Format[]> {
  const all = [...paths];
  const wanted = new Set(all.map(extensionOf));
  // Most JSON is no game's, so an extension such as `.prefab.json` must be there in full.
  const isWanted = (extension: string): boolean =>
    extensionOf(extension) === '.json'
      ? all.some((path) => path.toLowerCase().endsWith(extension))
      : wanted.has(extensionOf(extension));
  return formatsOf(
    allPlugins(options).filter(({ formats }) => formats?.some(({ extensions }) => extensions.some(isWanted))),
  );
}

/** The games that might have a project among these files. */
export async function gamesFor(paths: readonly string[], options: PluginOptions = {}): Promise<Game[]> {
  const games = await Promise.all(allPlugins(options).map((plugin) => loadGame(plugin, paths)));
  return games.filter((game) => game !== undefined);
}

/** The conversion from one format to another, if there is one. */
export async function findConversion(
  from: Format,
  to: Format,
  options: PluginOptions = {},
): Promise<Conversion | undefined> {
  const conversions = (await Promise.all(allPlugins(options).map(loadConversions))).flat();
  return conversions.find((conversion) => conversion.from === from.id && conversion.to === to.id);
}

/** The format with this id. Rejects with a `UsageError` that lists the ids. */
export function findFormat(id: string, options?: PluginOptions): Promise<Format>;
// The second signature keeps `ids.map(findFormat)` compiling.
export function findFormat(id: string): Promise<Format>;
export async function findFormat(id: string, options: PluginOptions = {}): Promise<Format> {
  const listed = allPlugins(options).flatMap((plugin) => plugin.formats?.map((format) => ({ plugin, format })) ?? []);
  const found = listed.find(({ format }) => format.id === id);
  if (found) return loadFormat(found.plugin, found.format);
  const ids = listed.map(({ format }) => format.id).sort();
  throw new UsageError(
    `There is no format "${id}".${didYouMean(nearest(id, ids))} The formats are: ${ids.join(', ')}.`,
  );
}

/** Detects a file's format among some formats. A YAML document that fl exported is never a game's file. */
export function formatAmong(formats: readonly Format[], path: string, bytes: Uint8Array): Format | undefined {
  const file = candidate(path, bytes);
  // A plug-in's format may claim every TOML file, and would win the tie.
  const config = file.name === 'fl.toml' && formats.find(({ id }) => id === 'fl-config');
  if (config && config.detect(file) > 0) return config;
  const isOwn = /\.ya?ml$/.test(file.name) && startsAsJsonDocument(file.text);
  return bestFormat(isOwn ? formats.filter(({ id }) => id === 'yaml') : formats, file);
}

/** Detects the format of a file from its name, folder and content. If `path` is empty, only the content is used. */
export async function detect(
  path: string,
  bytes: Uint8Array,
  options: PluginOptions = {},
): Promise<Format | undefined> {
  return formatAmong(await (path ? formatsFor([path], options) : allFormats(options)), path, bytes);
}

/** Options of the toolkit's `parse`. */
export interface DetectOptions extends ParseOptions, PluginOptions {
  /** The id of the format to read it as, whatever it looks like. */
  as?: string | undefined;
}

/** The error for a file of unknown format. If the content looks like a format, the message suggests it. */
export async function unknownFormat(
  path: string,
  bytes: Uint8Array | undefined,
  options: PluginOptions = {},
): Promise<UsageError> {
  const likely = path && bytes ? await detect('', bytes, options) : undefined;
  const remedy = likely
    ? `Its content looks like the format ${likely.id}. If that is right, add --as ${likely.id}.`
    : 'Name one with --as FORMAT. Run fl schema to list the formats.';
  return new UsageError(`${path || 'The input'} is not in a format that fl recognises. ${remedy}`);
}

/**
 * Detects a file's format and parses it. Rejects with a `UsageError` if the format is unknown.
 *
 * @example
 * ```js
 * import { readFileSync } from 'node:fs';
 * import { parse } from '@fl/toolkit';
 *
 * const path = 'test-corpus/sots/Weapons/bal_slug.weapon';
 * const document = await parse(readFileSync(path), { path });
 * console.log(document.format.id, document.ok); // → sots-weapon true
 * ```
 */
export async function parse(input: Uint8Array | string, { as, ...options }: DetectOptions = {}): Promise<Document> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const format = as === undefined ? await detect(options.path ?? '', bytes, options) : await findFormat(as, options);
  if (!format) throw await unknownFormat(options.path ?? '', bytes, options);
  return format.parse(input, options);
}
