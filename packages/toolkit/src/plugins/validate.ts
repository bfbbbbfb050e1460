import type { Plugin } from '@fl/core/plugin';
import { UsageError } from '../errors';

const API_VERSION = 1;
/** The game that files outside every project are given. */
const RESERVED_GAME = 'folder';

type Parts = Readonly<Record<string, unknown>>;

function isObject(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null;
}

function isName(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}

function hasFunctions(parts: Parts, ...names: string[]): boolean {
  return names.every((name) => typeof parts[name] === 'function');
}

function extensionsProblem(extensions: unknown, owner: string): string | undefined {
  const isExtension = (text: unknown): boolean =>
    typeof text === 'string' && /^(\.[^./\\]+)+$/.test(text) && text === text.toLowerCase();
  if (Array.isArray(extensions) && extensions.length > 0 && extensions.every(isExtension)) return undefined;
  return `${owner} needs a list of extensions, each with its dot and in lower case, such as [".ini"]`;
}

/** What is wrong with a format whose code is loaded, if anything. */
export function formatProblem(format: unknown, owner: string): string | undefined {
  const isFormat = isObject(format) && isName(format.id) && hasFunctions(format, 'detect', 'parse');
  if (!isFormat) return `${owner} is not a format. Make it with defineFormat`;
  return extensionsProblem(format.extensions, `the format "${format.id}"`);
}

/** What is wrong with a game whose code is loaded, if anything. */
export function gameProblem(game: unknown): string | undefined {
  const isGame =
    isObject(game) && isName(game.id) && isObject(game.links) && hasFunctions(game, 'isRoot', 'claims', 'formatOf');
  return isGame ? undefined : 'its game needs an id, links, and the functions isRoot, claims and formatOf';
}

function isLazy(part: unknown): part is Parts {
  return isObject(part) && isName(part.id) && hasFunctions(part, 'load');
}

function* problemsOf(plugin: Parts): Generator<string | undefined> {
  const { formats = [], game, archives, conversions, codes, generators, columns, samples, release } = plugin;
  if (!Array.isArray(formats)) yield 'formats must be a list';
  else {
    for (const [index, format] of formats.entries()) {
      if (isLazy(format)) yield extensionsProblem(format.extensions, `the format "${format.id}"`);
      else yield formatProblem(format, `formats[${index}]`);
    }
  }
  if (isLazy(game)) {
    if (!(game.marker instanceof RegExp)) yield 'its game needs a marker: a regular expression for paths';
  } else if (game !== undefined) yield gameProblem(game);
  if (archives !== undefined) {
    const opens = isObject(archives) && hasFunctions(archives, 'open');
    yield opens ? extensionsProblem(archives.extensions, 'archives') : 'archives needs the function open';
  }
  if (conversions !== undefined && typeof conversions !== 'function') yield conversionsProblem(conversions);
  if (codes !== undefined && typeof codes !== 'function') yield codesProblem(codes);
  if (generators !== undefined && typeof generators !== 'function') yield generatorsProblem(generators);
  if (columns !== undefined && typeof columns !== 'function') yield columnsProblem(columns);
  if (samples !== undefined && typeof samples !== 'function') yield samplesProblem(samples);
  if (release !== undefined && typeof release !== 'function') yield releaseProblem(release);
}

/** What is wrong with a plug-in's list of samples, if anything. */
export function samplesProblem(samples: unknown): string | undefined {
  const isSample = (item: unknown): boolean =>
    isObject(item) && isName(item.id) && isName(item.title) && hasFunctions(item, 'create');
  if (Array.isArray(samples) && samples.every(isSample)) return undefined;
  return 'samples must be a list, each with an id, a title and the function create';
}

/** What is wrong with a plug-in's release, if anything. */
export function releaseProblem(release: unknown): string | undefined {
  if (!isObject(release) || !hasFunctions(release, 'ships')) return 'release needs the function ships';
  const { archive } = release;
  if (archive === undefined) return undefined;
  if (!isObject(archive) || !['zip', 'gob', 'lab'].includes(String(archive.kind)))
    return 'the archive of its release needs a kind: zip, gob or lab';
  return extensionsProblem([archive.extension], 'the archive of its release');
}

/** What is wrong with a plug-in's list of columns, if anything. */
export function columnsProblem(columns: unknown): string | undefined {
  const isParameter = (item: unknown): boolean =>
    isObject(item) && isName(item.name) && Array.isArray(item.choices ?? []);
  const isColumn = (item: unknown): boolean => {
    if (!isObject(item) || !isName(item.name) || !/^[a-z_]\w*$/i.test(item.name)) return false;
    const { description, formats, parameters = [] } = item;
    const hasParameters = Array.isArray(parameters) && parameters.every(isParameter);
    return isName(description) && Array.isArray(formats) && hasParameters && hasFunctions(item, 'compute');
  };
  if (Array.isArray(columns) && columns.every(isColumn)) return undefined;
  return 'columns must be a list, each with a name of letters, digits and _, a description, formats and the function compute';
}

/** What is wrong with a plug-in's list of conversions, if anything. */
export function conversionsProblem(conversions: unknown): string | undefined {
  const isConversion = (item: unknown): boolean =>
    isObject(item) && isName(item.from) && isName(item.to) && hasFunctions(item, 'convert');
  if (Array.isArray(conversions) && conversions.every(isConversion)) return undefined;
  return 'conversions must be a list, each with from, to and the function convert';
}

/** What is wrong with a plug-in's table of codes, if anything. */
export function codesProblem(codes: unknown): string | undefined {
  if (!isObject(codes) || Array.isArray(codes)) return 'codes must be an object with an explanation for each code';
  const isExplained = (entry: unknown): boolean =>
    isObject(entry) &&
    isName(entry.severity) &&
    isName(entry.meaning) &&
    isObject(entry.example) &&
    isObject(entry.example.bad) &&
    isObject(entry.example.good);
  const code = Object.keys(codes).find((name) => !isExplained(codes[name]));
  return code && `the code "${code}" needs a severity, a meaning, and an example with bad and good files`;
}

/** What is wrong with a plug-in's generators, if anything. */
export function generatorsProblem(generators: unknown): string | undefined {
  return isObject(generators) ? undefined : 'generators must be a module or an object, with a member for each format';
}

/** The error for a plug-in that cannot be used. `label` is its name or its path. */
export function malformed(label: string, fault: string): UsageError {
  return new UsageError(`The plug-in ${label} cannot be used: ${fault}.`);
}

/** Throws a `UsageError` unless a value is a plug-in that this release can use. `label` says where it came from. */
export function assertPlugin(value: unknown, label?: string): asserts value is Plugin {
  const name = label ?? (isObject(value) && isName(value.name) ? value.name : 'that was given');
  if (!isObject(value) || typeof value.apiVersion !== 'number')
    throw malformed(name, 'it was not made with definePlugin of @fl/core/plugin');
  if (value.apiVersion > API_VERSION) throw malformed(name, 'it was written for a later release. Update fl');
  if (!isName(value.name)) throw malformed(name, 'it has no name');
  for (const fault of problemsOf(value)) if (fault) throw malformed(name, fault);
}

/** The error for an id that two plug-ins both give, or one gives twice. */
export function clash(what: string, first: string, second: string): UsageError {
  if (first === second) return malformed(first, `it lists ${what} twice`);
  return new UsageError(`The plug-ins ${first} and ${second} both define ${what}. Change the id in one of them.`);
}

/** Throws a `UsageError` if two plug-ins have the same name, or the same id for a format or a game. */
export function assertDistinct(plugins: readonly Plugin[]): void {
  const names = new Set<string>();
  const owners = new Map([[`the game "${RESERVED_GAME}"`, 'toolkit']]);
  for (const { name, formats = [], game } of plugins) {
    if (names.has(name)) throw new UsageError(`Two plug-ins are named ${name}. Leave one out, or rename it.`);
    names.add(name);
    const defined = formats.map(({ id }) => `the format "${id}"`);
    if (game) defined.push(`the game "${game.id}"`);
    for (const what of defined) {
      const owner = owners.get(what);
      if (owner !== undefined) throw clash(what, owner, name);
      owners.set(what, name);
    }
  }
}
