import { basename, dirname } from 'node:path';
import {
  Disposable,
  EventEmitter,
  type FileChangeEvent,
  FileChangeType,
  type FileStat,
  FileSystemError,
  type FileSystemProvider,
  FileType,
  RelativePattern,
  Uri,
  workspace,
} from 'vscode';
import { splitAtFile } from '../archive-path';
import type { Params } from '../protocol';
import { messageOf } from './messages';
import type { Server } from './server';
import { nameOf, toServer } from './uris';

/** What is at a path in an archive. */
interface Place {
  /** `undefined` when nothing is. */
  type: FileType | undefined;
  /** For a folder, the entries below it, by their paths from there. */
  below: string[];
  mtime: number;
}

const rethrow = (error: unknown): never => {
  throw new FileSystemError(messageOf(error));
};

/** Archives as folders. The server reads and writes them. */
export class ArchiveFiles implements FileSystemProvider {
  readonly #changes = new EventEmitter<FileChangeEvent[]>();
  readonly onDidChangeFile = this.#changes.event;
  readonly #server: Server;
  /** An archive keeps no empty folder, so a new one waits here for its first file. */
  readonly #newFolders = new Set<string>();

  constructor(server: Server) {
    this.#server = server;
  }

  watch(uri: Uri): Disposable {
    if (splitAtFile(uri.fsPath)?.entry !== '') return Disposable.from();
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.file(dirname(uri.fsPath)), '*'));
    const list = (): Promise<readonly string[]> => this.#list(uri).catch(() => []);
    let known = list();
    const compare = async ({ fsPath }: Uri): Promise<void> => {
      if (basename(fsPath) !== basename(uri.fsPath)) return;
      const earlier = known;
      known = list();
      const now = new Set(await known);
      const before = new Set(await earlier);
      const typeOf = (entry: string): FileChangeType => {
        if (!now.has(entry)) return FileChangeType.Deleted;
        return before.has(entry) ? FileChangeType.Changed : FileChangeType.Created;
      };
      const entries = [...new Set([...before, ...now])];
      this.#changes.fire(entries.map((entry) => ({ type: typeOf(entry), uri: Uri.joinPath(uri, entry) })));
    };
    return Disposable.from(
      watcher,
      watcher.onDidChange(compare),
      watcher.onDidCreate(compare),
      watcher.onDidDelete(compare),
    );
  }

  async stat(uri: Uri): Promise<FileStat> {
    const { type, mtime } = await this.#existing(uri);
    // A damaged entry is still listed, and tells of its damage when it is opened.
    const size = type === FileType.File ? (await this.#read(uri).catch(() => [])).length : 0;
    return { type, ctime: mtime, mtime, size };
  }

  async readDirectory(uri: Uri): Promise<[string, FileType][]> {
    const { below } = await this.#existing(uri);
    const prefix = `${uri.path}/`;
    const empty = [...this.#newFolders].flatMap((path) =>
      path.startsWith(prefix) ? `${path.slice(prefix.length)}/` : [],
    );
    const children = new Map<string, FileType>();
    for (const path of [...below, ...empty]) {
      const [name = '', more] = path.split('/');
      children.set(name, more === undefined ? FileType.File : FileType.Directory);
    }
    return [...children];
  }

  createDirectory({ path }: Uri): void {
    this.#newFolders.add(path);
  }

  async readFile(uri: Uri): Promise<Uint8Array> {
    if ((await this.#existing(uri)).type !== FileType.File) throw FileSystemError.FileIsADirectory(uri);
    return this.#read(uri);
  }

  async writeFile(uri: Uri, content: Uint8Array, options: { create: boolean; overwrite: boolean }): Promise<void> {
    const { type } = await this.#find(uri);
    if (type === FileType.Directory) throw FileSystemError.FileIsADirectory(uri);
    if (type === undefined && !options.create) throw FileSystemError.FileNotFound(uri);
    if (type !== undefined && !options.overwrite) throw FileSystemError.FileExists(uri);
    const base64 = Buffer.from(content).toString('base64');
    await this.#change({ command: `save ${nameOf(uri)}`, writes: [{ uri: toServer(uri), base64 }] });
  }

  async delete(uri: Uri): Promise<void> {
    const writes = (await this.#entriesAt(uri)).map((path) => ({ uri: toServer(uri) + path }));
    await this.#change({ command: `delete ${nameOf(uri)}`, writes });
    this.#forgetFolders(uri);
  }

  /** VS Code has deleted what was at `to`, if the user chose to replace it. */
  async rename(from: Uri, to: Uri): Promise<void> {
    const moves = (await this.#entriesAt(from)).map((path) => ({
      from: toServer(from) + path,
      to: toServer(to) + path,
    }));
    await this.#change({ command: `rename ${nameOf(from)} to ${nameOf(to)}`, moves });
    if (moves.length === 0) this.#newFolders.add(to.path);
    this.#forgetFolders(from);
  }

  #forgetFolders({ path }: Uri): void {
    for (const folder of this.#newFolders) if (`${folder}/`.startsWith(`${path}/`)) this.#newFolders.delete(folder);
  }

  /** What to add to a URI's text, for each entry at or below it. */
  async #entriesAt(uri: Uri): Promise<string[]> {
    if (splitAtFile(uri.fsPath)?.entry === '') throw FileSystemError.NoPermissions('Close the archive first.');
    const { type, below } = await this.#existing(uri);
    return type === FileType.File ? [''] : below.map((path) => `/${path.split('/').map(encodeURIComponent).join('/')}`);
  }

  #list(uri: Uri): Promise<readonly string[]> {
    return this.#server.ask('listEntries', { uri: toServer(uri) }).catch(rethrow);
  }

  async #read(uri: Uri): Promise<Uint8Array> {
    return Buffer.from(await this.#server.ask('readEntry', { uri: toServer(uri) }).catch(rethrow), 'base64');
  }

  async #change(params: Params<'changeEntries'>): Promise<void> {
    await this.#server.ask('changeEntries', params).catch(rethrow);
  }

  /** Names match in any letter case, as they do for the games. */
  async #find(uri: Uri): Promise<Place> {
    const found = splitAtFile(uri.fsPath);
    if (!found) throw FileSystemError.FileNotFound(uri);
    const entries = await this.#list(uri);
    const mtime = Math.floor(found.stats.mtimeMs);
    const wanted = found.entry.toLowerCase();
    if (entries.some((entry) => entry.toLowerCase() === wanted)) return { type: FileType.File, below: [], mtime };
    const prefix = wanted && `${wanted}/`;
    const below = entries.flatMap((entry) =>
      entry.toLowerCase().startsWith(prefix) ? entry.slice(prefix.length) : [],
    );
    const isFolder = wanted === '' || below.length > 0 || this.#newFolders.has(uri.path);
    return { type: isFolder ? FileType.Directory : undefined, below, mtime };
  }

  async #existing(uri: Uri): Promise<Place & { type: FileType }> {
    const { type, ...place } = await this.#find(uri);
    if (type === undefined) throw FileSystemError.FileNotFound(uri);
    return { ...place, type };
  }
}
