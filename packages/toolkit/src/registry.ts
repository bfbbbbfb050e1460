import type { Document, Format, Game, ParseOptions } from '@fl/core';
import { bestFormat, type Conversion, candidate, nearest } from '@fl/core/format';
import { startsAsJsonDocument } from './convert/looks-like';
import { didYouMean, UsageError } from './errors';
import { type FormatPackage, packages } from './packages';

/** What a package exports that the toolkit has a use for. */
interface Exports {
  formats: Format[];
  game: Game | undefined;
  conversions: readonly Conversion[];
}

function isFormat(value: unknown): value is Format {
  return typeof value === 'object' && value !== null && 'detect' in value && 'parse' in value;
}

export async function exportsOf(entry: FormatPackage): Promise<Exports> {
  const module: Partial<Exports> = await entry.load();
  // The order settles ties in detection, and not every bundler lists a module's exports by name as Node does.
  const byName = Object.entries<unknown>(module).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    formats: [...new Set(byName.map(([, value]) => value).filter(isFormat))],
    game: module.game,
    conversions: module.conversions ?? [],
  };
}

async function formatsOf(entries: readonly FormatPackage[]): Promise<Format[]> {
  return [...new Set((await Promise.all(entries.map(exportsOf))).flatMap(({ formats }) => formats))];
}

/** A file's extension in lower case, with the dot; empty when it has none. */
export function extensionOf(path: string): string {
  return /\.[^./\\]*$/.exec(path)?.[0].toLowerCase() ?? '';
}

/** Every format. This loads every package. */
export function allFormats(): Promise<Format[]> {
  return formatsOf(packages);
}

/** The formats that might claim any of these files. Only their packages are loaded. */
export function formatsFor(paths: Iterable<string>): Promise<Format[]> {
  const extensions = new Set(Array.from(paths, extensionOf));
  return formatsOf(packages.filter((entry) => entry.extensions.some((extension) => extensions.has(extension))));
}

/** The games that might have a project among these files. */
export async function gamesFor(paths: readonly string[]): Promise<Game[]> {
  const entries = packages.filter(({ projects }) => projects && paths.some((path) => projects.test(path)));
  return (await Promise.all(entries.map(exportsOf))).flatMap(({ game }) => game ?? []);
}

/** The conversion from one format to another, if there is one. */
export async function findConversion(from: Format, to: Format): Promise<Conversion | undefined> {
  const extensions = [...from.extensions, ...to.extensions];
  const entries = packages.filter((entry) => entry.extensions.some((extension) => extensions.includes(extension)));
  const conversions = (await Promise.all(entries.map(exportsOf))).flatMap((found) => found.conversions);
  return conversions.find((conversion) => conversion.from === from.id && conversion.to === to.id);
}

/** The format with this id. Rejects with a `UsageError` that lists the ids. */
export async function findFormat(id: string): Promise<Format> {
  const named = (await formatsOf(packages.filter(({ name }) => name === id))).find((format) => format.id === id);
  const formats = named ? [named] : await allFormats();
  const format = formats.find((other) => other.id === id);
  if (format) return format;
  const ids = formats.map((other) => other.id).sort();
  throw new UsageError(
    `There is no format "${id}".${didYouMean(nearest(id, ids))} The formats are: ${ids.join(', ')}.`,
  );
}

/** The one of some formats that a file has. A YAML document of fl's own is no game's file, whatever folder it is in. */
export function formatAmong(formats: readonly Format[], path: string, bytes: Uint8Array): Format | undefined {
  const file = candidate(path, bytes);
  const isOwn = /\.ya?ml$/.test(file.name) && startsAsJsonDocument(file.text);
  return bestFormat(isOwn ? formats.filter(({ id }) => id === 'yaml') : formats, file);
}

/** The format of a file, by its name, folder and content; by content alone when `path` is empty. */
export async function detect(path: string, bytes: Uint8Array): Promise<Format | undefined> {
  return formatAmong(await (path ? formatsFor([path]) : allFormats()), path, bytes);
}

/** Options of the toolkit's `parse`. */
export interface DetectOptions extends ParseOptions {
  /** The id of the format to read it as, whatever it looks like. */
  as?: string | undefined;
}

/** The error for a file of no known format. Its content may hint at one, which is offered and never assumed. */
export async function unknownFormat(path: string, bytes: Uint8Array | undefined): Promise<UsageError> {
  const likely = path && bytes ? await detect('', bytes) : undefined;
  const remedy = likely
    ? `If it is in the format ${likely.id}, as its content suggests, add --as ${likely.id}.`
    : 'Name one with --as FORMAT; fl schema lists them.';
  return new UsageError(`${path || 'The input'} is not in a format that fl recognises. ${remedy}`);
}

/** Parses a file in whichever format it has. Rejects with a `UsageError` when it has none that is known. */
export async function parse(input: Uint8Array | string, { as, ...options }: DetectOptions = {}): Promise<Document> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const format = as === undefined ? await detect(options.path ?? '', bytes) : await findFormat(as);
  if (!format) throw await unknownFormat(options.path ?? '', bytes);
  return format.parse(input, options);
}
