import { type Document, FileError, type FileTree, type Format, type Severity, subtree } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import { asArchive } from '../../archive/archives';
import type { PluginOptions } from '../../plugins/plugins';
import { type Baseline, readBaseline } from './baseline';
import type { Config } from './config';
import { absolute, below, relative } from './paths';
import { fitsName, fitsPath } from './wildcards';

export const CONFIG_NAME = 'fl.toml';

/** What lies outside a workspace's tree. Paths are from the top of the tree, and so may start with `../`. */
export interface Surroundings {
  /** The `fl.toml` files that govern the tree, though it does not list them. */
  configs: readonly string[];
  /** Rejects with a `FileError`. */
  read(path: string): Promise<Uint8Array>;
  /** Opens a folder or archive. Rejects with a `FileError`. */
  open(path: string): Promise<FileTree>;
}

/** An `fl.toml`. */
export interface ConfigFile {
  /** Its `path` is from the top of the tree. */
  document: Document<Config>;
  /** Absolute. */
  folder: string;
  /** It came in an archive, so the paths in it lead nowhere. */
  isPacked: boolean;
}

export function isConfigPath(path: string): boolean {
  return path === CONFIG_NAME || path.endsWith(`/${CONFIG_NAME}`);
}

/** What a config says, without its faulty parts. */
export function settingsIn({ document }: ConfigFile) {
  return subjectOf(document).value;
}

const loadFormat = async (): Promise<Format<Config>> => (await import('./config')).config;

/** The configs and baselines that govern a tree. They are filled in while it loads, and never change after that. */
export class Settings {
  /** The absolute path of the tree. */
  readonly place: string;
  /** By absolute path, as are the next two. */
  readonly configs = new Map<string, ConfigFile>();
  readonly baselines = new Map<string, Baseline>();
  /** The bases that projects were layered over, or why they could not be opened. */
  readonly bases = new Map<string, FileTree | FileError>();
  /** Every code that there is. Left out when the check is too small to be worth loading them for. */
  codes: readonly string[] | undefined;
  /** The plug-ins that the tree was loaded with. */
  readonly plugins: PluginOptions['plugins'];
  readonly #tree: FileTree;
  readonly #outside: Surroundings | undefined;
  /** The baseline that was asked for, which wins over those that configs name. */
  readonly #baseline: string | undefined;
  #format: Format<Config> | undefined;

  constructor(
    tree: FileTree,
    place: string,
    outside: Surroundings | undefined,
    baseline: string | undefined,
    { plugins }: PluginOptions = {},
  ) {
    this.plugins = plugins;
    this.place = absolute('/', place);
    this.#tree = tree;
    this.#outside = outside;
    this.#baseline = baseline === undefined ? undefined : this.locate(baseline);
  }

  /** The absolute form of a path in the tree. */
  locate(path: string): string {
    return absolute(this.place, path);
  }

  /** The path from the top of the tree to an absolute one. */
  pathTo(location: string): string {
    return relative(this.place, location);
  }

  /** Makes ready for a config that `with` may add. */
  async prepare(): Promise<void> {
    this.#format ??= await loadFormat();
  }

  #setConfig(path: string, contents: Uint8Array | string | undefined, isPacked: boolean): void {
    const location = this.locate(path);
    const document = contents === undefined ? undefined : this.#format?.parse(contents, { path });
    if (document) this.configs.set(location, { document, folder: absolute(location, '..'), isPacked });
    else this.configs.delete(location);
  }

  async addConfig(path: string, bytes: Uint8Array, isPacked = false): Promise<void> {
    await this.prepare();
    this.#setConfig(path, bytes, isPacked);
  }

  /** The configs at or above a path in the tree, nearest first, each with the path from its own folder. */
  over(path: string): { config: ConfigFile; inner: string }[] {
    if (this.configs.size === 0) return [];
    const location = this.locate(path);
    return [...this.configs.values()]
      .flatMap((config) => {
        const inner = below(config.folder, location);
        return inner === undefined ? [] : [{ config, inner }];
      })
      .sort((a, b) => a.inner.length - b.inner.length);
  }

  isIgnored(path: string): boolean {
    return this.over(path).some(
      ({ config, inner }) =>
        inner !== '' && settingsIn(config).ignore?.some((pattern) => pattern && fitsPath(pattern, inner)),
    );
  }

  /** The nearest config that speaks of a code decides, and in it the code itself or else the longest pattern. */
  severityOf(path: string, code: string): Severity | 'off' | undefined {
    for (const { config } of this.over(path)) {
      const { severity = {} } = settingsIn(config);
      const fitting = Object.keys(severity).filter((pattern) => severity[pattern] && fitsName(pattern, code));
      const best = fitting.includes(code) ? code : fitting.sort((a, b) => b.length - a.length)[0];
      if (best !== undefined) return severity[best];
    }
    return undefined;
  }

  /** The absolute form of a path that a config gives. */
  namedBy({ folder }: ConfigFile, path: string): string {
    return absolute(folder, path.replaceAll('\\', '/'));
  }

  #nearest<Key extends 'base' | 'baseline'>(path: string, key: Key): ConfigFile | undefined {
    return this.over(path).find(({ config }) => !config.isPacked && settingsIn(config)[key] !== undefined)?.config;
  }

  /** The absolute path of the baseline for a path in the tree. */
  baselineFor(path: string): string | undefined {
    const config = this.#baseline === undefined ? this.#nearest(path, 'baseline') : undefined;
    return config ? this.namedBy(config, settingsIn(config).baseline ?? '') : this.#baseline;
  }

  async #read(location: string): Promise<Uint8Array> {
    const path = this.pathTo(location);
    if (this.#outside) return this.#outside.read(path);
    if (below(this.place, location) === undefined) throw new FileError(path, 'it is outside the files that are open.');
    return this.#tree.read(path);
  }

  async #open(location: string): Promise<FileTree> {
    const path = this.pathTo(location);
    if (this.#outside) return this.#outside.open(path);
    const folder = subtree(this.#tree, path);
    const tree = (await folder.list()).length > 0 ? folder : await asArchive(path, await this.#read(location), this);
    if (!tree) throw new FileError(path, 'it is not a folder or an archive.');
    return tree;
  }

  /** The absolute paths of the bases that the configs give a project. */
  basePathsFor(prefix: string): string[] {
    const config = this.#nearest(prefix, 'base');
    const named = config
      ? (settingsIn(config).base ?? []).flatMap((path) => (path ? this.namedBy(config, path) : []))
      : [];
    // A project that is itself one of the bases lies over those that follow it.
    const own = named.findLastIndex((location) => below(location, this.locate(prefix)) !== undefined);
    return named.slice(own + 1);
  }

  /** Opens the bases that the configs give a project. */
  async basesFor(prefix: string): Promise<FileTree[]> {
    const trees: FileTree[] = [];
    for (const location of this.basePathsFor(prefix)) {
      const opened = this.bases.get(location) ?? (await this.#open(location).catch(fileErrorOnly));
      this.bases.set(location, opened);
      if (!(opened instanceof FileError)) trees.push(opened);
    }
    return trees;
  }

  /** Reads every baseline that is in force, once all configs are known. */
  async readBaselines(): Promise<void> {
    const paths = ['', ...[...this.configs.values()].map(({ document }) => document.path)];
    for (const location of new Set(paths.flatMap((path) => this.baselineFor(path) ?? []))) {
      const read = await this.#read(location).catch(fileErrorOnly);
      this.baselines.set(location, read instanceof FileError ? absent(read.reason) : readBaseline(read));
    }
  }

  /** The settings after a change to a file: the same ones, unless it is a config or a baseline. */
  with(path: string, contents: Uint8Array | string | undefined): Settings {
    const location = this.locate(path);
    const isBaseline = this.baselines.has(location) || this.baselineFor(path) === location;
    if (!isBaseline && !isConfigPath(path)) return this;
    const next = new Settings(this.#tree, this.place, this.#outside, this.#baseline);
    next.#format = this.#format;
    next.codes = this.codes;
    for (const [key, config] of this.configs) next.configs.set(key, config);
    for (const [key, baseline] of this.baselines) next.baselines.set(key, baseline);
    for (const [key, base] of this.bases) next.bases.set(key, base);
    if (isBaseline)
      next.baselines.set(location, contents === undefined ? absent('it was deleted.') : readBaseline(contents));
    else next.#setConfig(path, contents, this.configs.get(location)?.isPacked ?? false);
    return next;
  }
}

function absent(fault: string): Baseline {
  return { text: '', allowances: [], fault };
}

export function fileErrorOnly(error: unknown): FileError {
  if (error instanceof FileError) return error;
  throw error;
}
