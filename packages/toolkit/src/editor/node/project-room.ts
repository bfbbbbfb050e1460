import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { equal, FileError, type FileTree } from '@fl/core';
import { bytesIn } from '../../fix/batch';
import type { PluginOptions } from '../../plugins/plugins';
import { type Context, loadContext } from '../../workspace/node/context';
import { differences, type Stamps, stamp } from '../../workspace/node/disk-watch';
import { isWithin, settingsInputs, update } from '../../workspace/node/recheck';
import { slashed } from '../../workspace/node/source';
import type { Target } from '../../workspace/node/targets';
import { findRoots } from '../../workspace/roots';
import { isConfigPath } from '../../workspace/silencing/settings';
import { settingsOf, type Workspace } from '../../workspace/workspace';
import { hasGameFile } from './claim';
import { readIfThere } from './disk';
import { Room } from './room';
import { bytesToSave } from './shown-file';

/** The folders on disk that hold the tops of a workspace's bases. */
async function baseFoldersOf(workspace: Workspace): Promise<string[]> {
  const folders: string[] = [];
  for (const [location, tree] of settingsOf(workspace).bases) {
    if (tree instanceof FileError || !statSync(location, { throwIfNoEntry: false })?.isDirectory()) continue;
    const { roots } = await findRoots(await tree.list(), settingsOf(workspace));
    const root = roots.find(({ game }) => game.id === workspace.projects[0]?.project.game.id);
    folders.push(join(location, root?.prefix ?? ''));
  }
  return folders;
}

/** A pack, mod or level on disk, kept in step with the disk and with the editor's buffers. */
export class ProjectRoom extends Room {
  readonly #target: Target;
  /** The project's folder, or just its files where that folder is not its own. */
  readonly #ownInputs: () => Promise<string[]>;
  #stamps: Stamps;

  private constructor(
    target: Target,
    workspace: Workspace,
    bases: string[],
    own: () => Promise<string[]>,
    stamps: Stamps,
  ) {
    super(resolve(target.prefix), workspace, bases);
    this.#target = target;
    this.#ownInputs = own;
    this.#stamps = stamps;
  }

  /** Loads the project around a file. `undefined` when the folder only looks like one. */
  static async load(context: Context, options: PluginOptions): Promise<ProjectRoom | undefined> {
    const { prefix, tree: whole, inner } = context;
    const rootAmong = async (paths: readonly string[]) =>
      (await findRoots(paths, options)).roots.find((root) => root.prefix === '' && root.game.claims(inner));
    const game = (await rootAmong(await whole.list()))?.game;
    if (!game) return undefined;
    // A level may lie among a user's downloads, none of which is to be read or watched.
    const isOwn = (path: string): boolean => game.claims(path) !== false || isConfigPath(path);
    const tree: FileTree = game.sharesFolder
      ? { ...whole, list: async () => (await whole.list()).filter(isOwn) }
      : whole;
    const own = async (): Promise<string[]> =>
      (game.sharesFolder ? await tree.list() : ['']).map((path) => resolve(prefix, path));

    // Files are stamped before they are read, so that a change in between is seen next time.
    const ownStamps = await stamp(await own());
    const target: Target = { prefix, inners: [''], sources: [], context: { ...context, tree } };
    const workspace = await loadContext({ ...context, tree }, [''], options);
    if (!hasGameFile(workspace)) return undefined;
    const stamps = new Map([...(await stamp(settingsInputs({ target, workspace }))), ...ownStamps]);
    return new ProjectRoom(target, workspace, await baseFoldersOf(workspace), own, stamps);
  }

  /** The files and folders whose changes matter. */
  async inputs(): Promise<string[]> {
    return [...(await this.#ownInputs()), ...settingsInputs({ target: this.#target, workspace: this.workspace })];
  }

  /** Whether a file is the project's, or would be once saved. */
  holds(path: string): boolean {
    const inner = this.innerOf(path);
    const game = this.workspace.projects[0]?.project.game;
    if (!game || !isWithin(this.top, path) || (game.sharesFolder && inner.includes('/'))) return false;
    return game.claims(inner) !== false || isConfigPath(inner);
  }

  /** Puts a buffer in place of its file, or for `undefined` goes back to the disk. */
  setBuffer(path: string, text: string | undefined): void {
    const [inner, onDisk] = [this.innerOf(path), readIfThere(path)];
    const bytes = text === undefined ? onDisk : bytesToSave(text, onDisk);
    if (text === undefined) this.buffers.delete(path);
    else this.buffers.set(path, text);
    const held = isConfigPath(inner) ? this.workspace.documents.get(inner)?.bytes() : bytesIn(this.workspace, inner);
    if (!equal(bytes, held)) this.workspace = this.workspace.with(inner, bytes);
  }

  /** Takes in what changed on disk. Gives `false` when that is too much, and the project must be loaded anew. */
  async catchUp(): Promise<boolean> {
    const loaded = { target: this.#target, workspace: this.workspace };
    const [before, after] = [this.#stamps, await stamp(await this.inputs())];
    const changed = differences(before, after);
    const settings = settingsInputs(loaded);
    if (changed.some((file) => isConfigPath(slashed(file)) || settings.some((top) => isWithin(top, file))))
      return false;
    const updated = await update(loaded, changed, before, after);
    if (!updated) return false;
    this.#stamps = after;
    this.workspace = updated.workspace;
    for (const path of changed) if (this.buffers.has(path)) this.setBuffer(path, this.buffers.get(path));
    return true;
  }
}
