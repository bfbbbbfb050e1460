import { type Encoding, equal, FileError, type Format } from '@fl/core';
import { UsageError } from '../../errors';
import { bytesIn } from '../../fix/batch';
import type { PluginOptions } from '../../plugins/plugins';
import { formatsFor } from '../../registry';
import { ChangeWatcher, DiskSnapshot } from '../../workspace/node/disk-watch';
import { storedPath } from '../../workspace/node/identity';
import { mount, mountAlone } from '../../workspace/node/mount';
import { openTrees } from '../../workspace/node/open';
import { settingsInputs, update } from '../../workspace/node/recheck';
import type { Source } from '../../workspace/node/source';
import { absolute } from '../../workspace/paths';
import type { Workspace } from '../../workspace/workspace';
import { gameFormatOf } from './claim';
import { readIfThere } from './disk';
import { findEntry, mountEntry } from './entries';
import { type OpenFile, type OpenTexts, openFileIn, type Problems, problemsIn } from './open-file';
import { type Picture, pictureIn, pictureOnDisk } from './picture';
import { inputsOf, openProject, pathIn } from './projects';
import { bytesToSave } from './shown-file';

/** Options of an `EditorSession`. */
export interface EditorSessionOptions extends PluginOptions {
  /** Called when something may have changed on disk. Call `problems` again. */
  onDiskChange?(): void;
  /** A project could not be loaded, for this reason. Its open files are checked each on its own. */
  onNotice?(message: string): void;
  /** The encoding that the editor would save a new or plain ASCII file in. UTF-8 by default. */
  encodingOf?(path: string): Encoding | undefined;
}

interface Buffer {
  text: string;
  /** The text that a workspace holds for it, if any does. */
  checkedText?: string | undefined;
  /** Its full path as the disk stores it, and behind any link. Missing until it has been looked for on disk. */
  locations?: string[] | undefined;
  /** The format that it was last known by, since a half-typed file may no longer look like one. */
  format?: Format | undefined;
  /** Its workspace, when it is in no project. */
  alone?: Workspace | undefined;
  /** What it is saved as, when it is in an archive. */
  entry?: Source | undefined;
}

const savedBytes = (path: string, { entry }: Buffer): Uint8Array | undefined => entry?.bytes ?? readIfThere(path);

/**
 * The files that an editor has open, each checked in the project around it, with unsaved buffers in place of what is on
 * disk. Paths are absolute, and may lead into archives. It watches the disk until it is closed, and writes nothing.
 */
export class EditorSession {
  readonly #options: EditorSessionOptions;
  readonly #buffers = new Map<string, Buffer>();
  readonly #snapshot = new DiskSnapshot();
  readonly #notices = new Set<string>();
  readonly #changeWatcher = new ChangeWatcher();
  /** One for each project. */
  #workspaces: Workspace[] = [];
  /** The buffers that were closed since the last answer, by path. */
  readonly #closed = new Map<string, Buffer>();
  #isDiskStale = false;
  #isClosed = false;
  #work: Promise<unknown> = Promise.resolve();

  constructor(options: EditorSessionOptions = {}) {
    this.#options = options;
    void this.#watch();
  }

  /** Sets the text of a buffer, or closes it with `undefined`. Nothing is checked until a result is requested. */
  setBuffer(path: string, text: string | undefined): void {
    const known = this.#buffers.get(path);
    if (text === undefined && known?.checkedText !== undefined) this.#closed.set(path, known);
    if (text === undefined) this.#buffers.delete(path);
    else if (known) known.text = text;
    else this.#buffers.set(path, { text });
  }

  /** Rescans the disk before the next result, without waiting for the system to report a change. */
  recheckDisk(): void {
    this.#isDiskStale = true;
  }

  /** An open file with its project; `undefined` if it is not open or does not belong to a game. */
  open(path: string): Promise<OpenFile | undefined> {
    return this.#whenSettled(() => {
      const buffer = this.#buffers.get(path);
      return buffer && this.#openFile(path, buffer);
    });
  }

  /**
   * The picture of a file, which need not be open, with the unsaved buffers of its project. Rejects with a
   * `FileError`.
   */
  async picture(path: string): Promise<Picture> {
    const live = await this.#whenSettled(() => {
      const { alone, locations = [storedPath(path)], text = '' } = this.#buffers.get(path) ?? {};
      const [stored = ''] = locations;
      if (alone) return pictureIn(alone, stored, new Map([[stored, { path, text }]]));
      const home = this.#homeOf({ locations });
      return home && pictureIn(home.workspace, home.inner, this.#textsIn(home.workspace));
    });
    return live ?? pictureOnDisk(path, this.#options);
  }

  /** The problems of the open files and of their projects, by path. */
  problems(): Promise<Map<string, Problems>> {
    return this.#whenSettled(() => {
      const all = new Map(this.#workspaces.flatMap((one) => [...problemsIn(one, this.#textsIn(one))]));
      const inners = [...this.#buffers.values()].map((buffer) => this.#homeOf(buffer)?.inner);
      for (const [index, [path, buffer]] of [...this.#buffers].entries()) {
        // A project reports each file under one path, but it may also be open under another.
        const isOpenTwice = inners[index] !== undefined && inners.lastIndexOf(inners[index]) !== index;
        const open = buffer.alone || isOpenTwice ? this.#openFile(path, buffer) : undefined;
        if (open?.diagnostics.length) all.set(path, open);
        else if (buffer.alone) all.delete(path);
      }
      return all;
    });
  }

  /** Stops watching the disk. */
  close(): void {
    this.#isClosed = true;
    this.#changeWatcher.close();
    this.#changeWatcher.notify();
  }

  async #watch(): Promise<void> {
    for (await this.#changeWatcher.next(); !this.#isClosed; await this.#changeWatcher.next()) {
      this.recheckDisk();
      this.#options.onDiskChange?.();
    }
  }

  /** Requests run one at a time, so that none sees a partly updated project. */
  #whenSettled<T>(answer: () => T): Promise<T> {
    const result = this.#work.then(() => this.#settle()).then(answer);
    this.#work = result.catch(() => undefined);
    return result;
  }

  /** The project that a buffer is in, and its path there. */
  #homeOf({ locations = [] }: Pick<Buffer, 'locations'>): { workspace: Workspace; inner: string } | undefined {
    for (const location of locations) {
      for (const workspace of this.#workspaces) {
        const inner = pathIn(workspace, location);
        if (inner !== undefined) return { workspace, inner };
      }
    }
    return undefined;
  }

  #textsIn(workspace: Workspace): OpenTexts {
    const texts = new Map<string, { path: string; text: string }>();
    for (const [path, buffer] of this.#buffers) {
      const home = this.#homeOf(buffer);
      if (home?.workspace === workspace) texts.set(home.inner, { path, text: buffer.checkedText ?? buffer.text });
    }
    return texts;
  }

  #openFile(path: string, buffer: Buffer): OpenFile | undefined {
    const { alone, locations: [stored = ''] = [], checkedText = buffer.text } = buffer;
    const home = alone ? { workspace: alone, inner: stored } : this.#homeOf(buffer);
    if (!home) return undefined;
    const texts = new Map(this.#textsIn(home.workspace)).set(home.inner, { path, text: checkedText });
    return openFileIn(home.workspace, home.inner, texts);
  }

  #replace(old: Workspace, next: Workspace): void {
    this.#workspaces = this.#workspaces.map((one) => (one === old ? next : one));
  }

  /** Runs a step that reads the disk. If it fails, the user is told once. */
  async #orNotice<T>(step: () => Promise<T>): Promise<T | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof FileError || error instanceof UsageError)) throw error;
      if (!this.#notices.has(error.message)) this.#options.onNotice?.(`fl could not load a project: ${error.message}`);
      this.#notices.add(error.message);
      return undefined;
    }
  }

  async #settle(): Promise<void> {
    const mustListen = this.#isDiskStale || [...this.#buffers.values()].some(({ locations }) => !locations);
    this.#dropClosed();
    if (this.#isDiskStale) await this.#catchUp();
    for (const [path, buffer] of this.#buffers) if (!buffer.locations) await this.#place(path, buffer);
    for (const [path, buffer] of this.#buffers) await this.#check(path, buffer);
    if (mustListen) await this.#listen();
  }

  /** Goes back to the disk for the files that were closed. */
  #dropClosed(): void {
    for (const [path, buffer] of this.#closed) {
      const home = this.#homeOf(buffer);
      if (!home) continue;
      const { workspace, inner } = home;
      for (const other of this.#buffers.values())
        if (this.#homeOf(other)?.inner === inner) other.checkedText = undefined;
      this.#replace(workspace, workspace.withSaved(inner, savedBytes(path, buffer)));
    }
    this.#closed.clear();
  }

  async #catchUp(): Promise<void> {
    this.#isDiskStale = false;
    const changes = await this.#snapshot.changes(await this.#projectInputs());
    const updated: (Workspace | undefined)[] = [];
    for (const workspace of this.#workspaces) updated.push(await update(workspace, changes).catch(unreadable));
    this.#workspaces = updated.filter((workspace) => workspace !== undefined);
    for (const buffer of this.#buffers.values())
      Object.assign(buffer, { locations: undefined, checkedText: undefined, alone: undefined });
  }

  async #isText(path: string): Promise<boolean> {
    return (await formatsFor([path], this.#options)).some(({ isText }) => isText);
  }

  /** Loads the project around a file, if there is one. Projects with no open files are then unloaded. */
  async #place(path: string, buffer: Buffer): Promise<void> {
    const stored = storedPath(path);
    buffer.locations = [stored];
    buffer.entry = await findEntry(stored, this.#options).catch(unreadable);
    if (this.#homeOf(buffer) || !(await this.#isText(path))) return;
    const around = buffer.entry
      ? await mountEntry(buffer.entry, this.#options)
      : await mount({ path: stored, bytes: new Uint8Array(0) }, this.#options);
    if (!around) return;
    buffer.locations = [stored, absolute(around.folder, around.named[0] ?? '')];
    if (around.isAlone || this.#homeOf(buffer)) return;
    const workspace = await this.#orNotice(() => openProject(around, this.#snapshot, this.#options));
    if (!workspace) return;
    const inUse = new Set(
      [...this.#buffers].map(
        ([other, { locations }]) => this.#homeOf({ locations: locations ?? [storedPath(other)] })?.workspace,
      ),
    );
    this.#workspaces = [...this.#workspaces.filter((other) => inUse.has(other)), workspace];
    for (const other of this.#buffers.values())
      if (this.#homeOf(other)?.workspace === workspace) other.checkedText = undefined;
  }

  /** Puts a buffer in place of its file. */
  async #check(path: string, buffer: Buffer): Promise<void> {
    const { text } = buffer;
    if (buffer.checkedText === text) return;
    buffer.checkedText = text;
    const home = this.#homeOf(buffer);
    buffer.alone = home ? undefined : await this.#orNotice(() => this.#openAlone(path, text, buffer));
    if (!home) return;
    const { workspace, inner } = home;
    const bytes = bytesToSave(text, savedBytes(path, buffer), this.#options.encodingOf?.(path));
    const held = workspace.settings.configAt(inner)?.bytes() ?? bytesIn(workspace, inner);
    if (!equal(bytes, held)) this.#replace(workspace, workspace.with(inner, bytes));
  }

  async #openAlone(path: string, text: string, buffer: Buffer): Promise<Workspace | undefined> {
    if (!(await this.#isText(path))) return undefined;
    const options = this.#options;
    const onDisk = savedBytes(path, buffer);
    const bytes = bytesToSave(text, onDisk, options.encodingOf?.(path));
    const format =
      (await gameFormatOf(path, bytes, options)) ?? buffer.format ?? (await gameFormatOf(path, onDisk, options));
    buffer.format = format;
    return format && openTrees([{ ...mountAlone(storedPath(path), bytes, options), format }], options);
  }

  async #projectInputs(): Promise<string[]> {
    const inputs = await Promise.all(this.#workspaces.map((workspace) => inputsOf(workspace).catch(unreadable)));
    return inputs.flatMap((paths) => paths ?? []);
  }

  async #listen(): Promise<void> {
    const configs = [...this.#buffers.values()].flatMap(({ alone }) => (alone ? settingsInputs(alone) : []));
    const inputs = [...(await this.#projectInputs()), ...configs];
    if (!this.#isClosed) this.#changeWatcher.listen(inputs);
  }
}

/** A project that can no longer be read is loaded again, which reports why. */
function unreadable(error: unknown): undefined {
  if (error instanceof FileError) return undefined;
  throw error;
}
