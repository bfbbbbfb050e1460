import type { Diagnostic } from '../diagnostics/diagnostic';
import type { Explanation } from '../diagnostics/explanation';
import type { Conversion } from '../document/conversion';
import type { Format, ParseOptions } from '../document/document';
import type { FileTree } from '../project/file-tree';
import type { Game } from '../project/game';
import type { Column } from './column';
import type { Release } from './release';
import type { Sample } from './sample';

/** A value, or a function that loads it when it is needed. */
export type Deferred<T> = T | (() => Promise<T>);

/** A format whose code is loaded only when a file or a command needs it. */
export interface LazyFormat {
  /** The same as the loaded format's. */
  readonly id: string;
  /** The same as the loaded format's. */
  readonly extensions: readonly string[];
  load(): Promise<Format>;
}

/** A game whose code is loaded only for a folder that may contain one of its projects. */
export interface LazyGame {
  /** The same as the loaded game's. */
  readonly id: string;
  /** Every project has a file whose path matches this, wherever the project is. Paths have forward slashes. */
  readonly marker: RegExp;
  load(): Promise<Game>;
}

/** An opened archive. */
export interface ArchiveTree extends FileTree {
  /** Its type, such as `zip`. */
  readonly kind: string;
  /** What is wrong with its index. */
  readonly diagnostics: readonly Diagnostic[];
  /** Its bytes with files replaced or added, or for `undefined` removed. Throws an `EditError`. */
  with(changes: ReadonlyMap<string, Uint8Array | undefined>): Uint8Array;
}

/** Opens files that contain other files, so that they can be checked and edited like folders. */
export interface ArchiveReader {
  /** With the dot and in lower case. */
  readonly extensions: readonly string[];
  /** `undefined` when the bytes are not such an archive. */
  open(bytes: Uint8Array, options: ParseOptions): Promise<ArchiveTree | undefined>;
}

/** The parts of a plug-in. */
export interface PluginDefinition {
  /** Tells it from other plug-ins, and names it in messages. */
  readonly name: string;
  /** Among formats that are equally sure of a file, the earlier wins. */
  readonly formats?: readonly (Format | LazyFormat)[] | undefined;
  /** Makes a folder of its files one project, with names that resolve between them. */
  readonly game?: Game | LazyGame | undefined;
  readonly archives?: ArchiveReader | undefined;
  readonly conversions?: Deferred<readonly Conversion[]> | undefined;
  /** Its diagnostic codes, for `fl explain`, `fl-ignore` and `fl.toml`. */
  readonly codes?: Deferred<Readonly<Record<string, Explanation>>> | undefined;
  /**
   * For `fl generate`: a module or record with the `Generators` of `@fl/testing` for each format. They need fast-check,
   * so load them on use: `() => import('./arbitraries.js')`.
   */
  readonly generators?: Deferred<Readonly<Record<string, unknown>>> | undefined;
  /** The figures that it computes for `fl table`. */
  readonly columns?: Deferred<readonly Column[]> | undefined;
  /** The projects that `fl new` can make. */
  readonly samples?: Deferred<readonly Sample[]> | undefined;
  /** What `fl build` ships. Without it, that is the files that the game claims. */
  readonly release?: Deferred<Release> | undefined;
}

/** What a plug-in module exports by default. */
export interface Plugin extends PluginDefinition {
  /** The version of this interface that it was written for. */
  readonly apiVersion: number;
}

/**
 * Declares a plug-in: a game's formats, and anything else that fl should know about the game. Make the result the
 * default export of your module.
 *
 * @example
 * ```js
 * import { defineFormat } from '@fl/core/format';
 * import { definePlugin } from '@fl/core/plugin';
 * import { tomlSyntax } from '@fl/toml';
 *
 * const kite = defineFormat({ id: 'kite', title: 'kite', extensions: ['.kite'], syntax: tomlSyntax() });
 * const plugin = definePlugin({ name: 'kites', formats: [kite] });
 * console.log(plugin.name);
 * // → kites
 * ```
 */
export function definePlugin(definition: PluginDefinition): Plugin {
  return { ...definition, apiVersion: 1 };
}
