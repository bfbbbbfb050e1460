import type { ProjectView } from '../document/document';
import type { FileTree } from '../project/file-tree';
import type { FileMove } from '../project/naming';

/** The files of a release, by relative path. */
export type ReleaseFiles = ReadonlyMap<string, Uint8Array>;

/** A texture that was made from a PNG master. */
export interface ReleaseTexture {
  readonly master: string;
  /** `textures/NAME.ktx2`, or `textures/NAME.png` if it could not be encoded. */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** Why it could not be encoded. */
  readonly reason?: string | undefined;
}

/** What fl does for a release that would need Node. */
export interface ReleaseTools {
  /** Encodes each PNG in a `textures-src` folder as KTX2, on all cores and through the user's cache. */
  buildTextures(tree: FileTree): Promise<readonly ReleaseTexture[]>;
}

/** The files that the game will get. */
export interface PreparedRelease {
  readonly files: ReleaseFiles;
  /** The files that were made from others. */
  readonly made?: readonly FileMove[] | undefined;
  /** What the author should know. */
  readonly notes?: readonly string[] | undefined;
}

/** The game's own kind of archive. */
export interface ReleaseArchive {
  /** With the dot and in lower case. */
  readonly extension: string;
  readonly kind: 'zip' | 'gob' | 'lab';
  /** Whether a file may go in it. By default all may. */
  holds?(path: string): boolean;
  /** For a game that needs this archive: its name inside a folder, zip or tar file, which has the other files beside it. */
  nameFor?(files: ReleaseFiles): string;
}

/** What players get of a project, for `fl build`. */
export interface Release {
  /** Whether the game loads a file, or `prepare` needs it. fl itself adds licences and credits. */
  ships(path: string, view: ProjectView): boolean;
  /** For a plug-in with no game: whether a folder with these files is the top of a project. */
  isRoot?(paths: readonly string[]): boolean;
  /** Builds the files that are generated from others. fl checks the result, so this need not report problems in a file. */
  prepare?(files: ReleaseFiles, tools: ReleaseTools): Promise<PreparedRelease>;
  /** The one folder that all files go under. */
  topFolder?(files: ReleaseFiles): string | undefined;
  readonly archive?: ReleaseArchive | undefined;
}
