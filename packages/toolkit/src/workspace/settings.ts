import { type Document, FileError, type FileTree, type Format, type Severity } from '@fl/core';
import { subjectOf } from '@fl/core/format';
import type { PluginOptions } from '../plugins/plugins';
import { fitsName, fitsPath } from './globs';
import { absolute, ancestry, below, CONFIG_NAME, isAbsolute, relative } from './paths';
import { type Baseline, readBaseline } from './silencing/baseline';
import type { Config } from './silencing/config';
import { type Base, type MountedTree, namedLocations } from './trees';

/** What is outside a workspace's tree. Paths are from the top of the tree, and so may start with `../`. */
export interface Surroundings {
  /** The `fl.toml` files that govern the tree, though it does not list them. */
  configs: readonly string[];
  /** Rejects with a `FileError`. */
  read(path: string): Promise<Uint8Array>;
  /** Opens a folder or archive. Rejects with a `FileError`. */
  open(path: string): Promise<FileTree>;
}

/** What settings start from. Every path in it is absolute, as are those that `outside` lists and takes. */
export interface SettingsOptions extends PluginOptions {
  trees: readonly MountedTree[];
  /** The folder that the workspace's paths start from. */
  place: string;
  /** `bases` and `baseline` come from options, and override those in configs. */
  bases: readonly Base[];
  baseline: string | undefined;
  outside: Surroundings & {
    /** Where a path leads that a config in some folder gives. Without links, there is no need for it. */
    follow?(folder: string, path: string): string;
    realPath?(location: string): string;
  };
}

/** An `fl.toml`. */
export interface ConfigFile {
  /** Its `path` is the workspace's. */
  document: Document<Config>;
  /** Absolute. */
  folder: string;
  /** It is inside an archive, so its `base` and `baseline` paths are not followed. */
  isPacked: boolean;
}

export function isConfigPath(path: string): boolean {
  return path === CONFIG_NAME || path.endsWith(`/${CONFIG_NAME}`);
}

/** A config's settings, without the invalid ones. */
export function settingsIn({ document }: ConfigFile) {
  return subjectOf(document).value;
}

const loadFormat = async (): Promise<Format<Config>> => (await import('./silencing/config')).config;

/**
 * The configs and baselines that govern a workspace. They are filled in while it loads, and never change after
 * that.
 */
export class Settings {
  /** By absolute path, as are the next two. */
  readonly configs = new Map<string, ConfigFile>();
  readonly baselines = new Map<string, Baseline>();
  /** The bases that configs name and projects were layered over, or why they could not be opened. */
  readonly bases = new Map<string, Base | FileError>();
  /** Every code that there is. Left out when the check is too small to be worth loading them for. */
  codes: readonly string[] | undefined;
  readonly #options: SettingsOptions;
  readonly #treesByPrefix: ReadonlyMap<string, MountedTree>;
  readonly #covered: ReadonlySet<string>;
  #format: Format<Config> | undefined;

  constructor(options: SettingsOptions) {
    const { trees } = options;
    this.#options = options;
    this.#treesByPrefix = new Map(trees.map((mounted) => [mounted.prefix, mounted]));
    this.#covered = new Set([...namedLocations(trees), ...namedLocations(trees, 'place')]);
  }

  /** The trees that they govern. */
  get trees(): readonly MountedTree[] {
    return this.#options.trees;
  }

  /** The plug-ins that the trees were loaded with. */
  get plugins(): PluginOptions['plugins'] {
    return this.#options.plugins;
  }

  /** The real paths of the bases that are in use. */
  get basePaths(): string[] {
    const opened = [...this.bases.values()].filter((base): base is Base => !(base instanceof FileError));
    return [...new Set([...this.#options.bases, ...opened].flatMap(({ path }) => path ?? []))];
  }

  /** The absolute form of a workspace's path: the canonical one, or with `place`, the one that it was reached by. */
  locate(path: string, from: 'folder' | 'place' = 'folder'): string {
    for (let end = path.length; end >= 0; end = end === 0 ? -1 : path.lastIndexOf('/', end - 1)) {
      const mounted = this.#treesByPrefix.get(`${path.slice(0, end)}/`);
      if (mounted) return absolute(mounted[from], path.slice(end + 1));
    }
    return absolute(this.#treesByPrefix.get('')?.[from] ?? this.#options.place, path);
  }

  /** The workspace's path to an absolute one. */
  pathTo(location: string): string {
    for (const folder of ancestry(location)) {
      const mounted = this.trees.find((one) => one.folder === folder);
      if (mounted) return mounted.prefix + below(folder, location);
    }
    return isAbsolute(this.trees[0]?.prefix ?? '') ? location : relative(this.#options.place, location);
  }

  /** Whether an absolute path was asked for, or is in a folder that was. */
  covers(location: string): boolean {
    return ancestry(location).some((folder) => this.#covered.has(folder));
  }

  /** The config at a workspace's path, if it is one. */
  configAt(path: string): Document | undefined {
    return isConfigPath(path) ? (this.configs.get(this.locate(path))?.document as Document | undefined) : undefined;
  }

  /** Loads the config format, so that `with` can add a config synchronously. */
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

  /** Reads the configs that govern the trees from outside them. */
  async readConfigsAbove(): Promise<void> {
    const { outside } = this.#options;
    for (const location of outside.configs) await this.addConfig(this.pathTo(location), await outside.read(location));
  }

  /** The configs at or above a workspace's path, nearest first, each with the path from its own folder. */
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

  /** The nearest config that matches a code decides. In it, the exact code wins, and then the longest pattern. */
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
    return (this.#options.outside.follow ?? absolute)(folder, path.replaceAll('\\', '/'));
  }

  #nearest<Key extends 'base' | 'baseline'>(path: string, key: Key): ConfigFile | undefined {
    return this.over(path).find(({ config }) => !config.isPacked && settingsIn(config)[key] !== undefined)?.config;
  }

  /** The absolute path of the baseline for a workspace's path. */
  baselineFor(path: string): string | undefined {
    const { baseline } = this.#options;
    const config = baseline === undefined ? this.#nearest(path, 'baseline') : undefined;
    return config ? this.namedBy(config, settingsIn(config).baseline ?? '') : baseline;
  }

  #realPath(location: string): string {
    return this.#options.outside.realPath?.(location) ?? location;
  }

  /** The absolute paths of the bases that the configs give a project. */
  configuredBasesFor(prefix: string): string[] {
    const config = this.#nearest(prefix, 'base');
    if (!config) return [];
    const named = (settingsIn(config).base ?? []).flatMap((path) => (path ? this.namedBy(config, path) : []));
    // A project that is itself one of the bases is layered only over those that follow it.
    const top = this.locate(prefix);
    const holdsTop = (location: string): boolean => below(location, top) !== undefined;
    const own = named.findLastIndex((location) => holdsTop(location) || holdsTop(this.#realPath(location)));
    return named.slice(own + 1);
  }

  async #openBase(location: string): Promise<Base> {
    return { tree: await this.#options.outside.open(location), path: this.#realPath(location) };
  }

  /** Opens the bases of a project: those that were asked for, or else those that the configs give it. */
  async basesFor(prefix: string): Promise<readonly Base[]> {
    if (this.#options.bases.length > 0) return this.#options.bases;
    const bases: Base[] = [];
    for (const location of this.configuredBasesFor(prefix)) {
      const opened = this.bases.get(location) ?? (await this.#openBase(location).catch(fileErrorOnly));
      this.bases.set(location, opened);
      if (!(opened instanceof FileError)) bases.push(opened);
    }
    return bases;
  }

  /** Reads every baseline that is in force, once all configs are known. */
  async readBaselines(): Promise<void> {
    const { baseline, outside } = this.#options;
    const paths = [...this.configs.values()].map(({ document }) => document.path);
    for (const location of new Set([baseline ?? [], ...paths.map((path) => this.baselineFor(path) ?? [])].flat())) {
      const read = await outside.read(location).catch(fileErrorOnly);
      this.baselines.set(location, read instanceof FileError ? absent(read.reason) : readBaseline(read));
    }
  }

  /** The settings after a change to a file: the same ones, unless it is a config or a baseline. */
  with(path: string, contents: Uint8Array | string | undefined): Settings {
    const location = this.locate(path);
    const isBaseline = this.baselines.has(location) || this.baselineFor(path) === location;
    if (!isBaseline && !isConfigPath(path)) return this;
    const next = new Settings(this.#options);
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
