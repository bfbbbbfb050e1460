import { dirname, resolve } from 'node:path';
import { FileError, type Format } from '@fl/core';
import { UsageError } from '../../errors';
import type { PluginOptions } from '../../plugins/plugins';
import { formatsFor } from '../../registry';
import { contextOf } from '../../workspace/node/context';
import { Alarm } from '../../workspace/node/disk-watch';
import { slashed } from '../../workspace/node/source';
import { configPlaces, surroundingsOf } from '../../workspace/node/surroundings';
import { loadAlone } from '../../workspace/workspace';
import { gameFormatOf } from './claim';
import { readIfThere } from './disk';
import { ProjectRoom } from './project-room';
import { type OpenFile, type Problems, Room } from './room';
import { bytesToSave } from './shown-file';

/** Options of an `EditorSession`. */
export interface EditorSessionOptions extends PluginOptions {
  /** Something may have changed on disk, so `problems` is worth asking again. */
  onDiskChange?(): void;
  /** A project could not be loaded, for this reason. Its open files are checked each on its own. */
  onNotice?(message: string): void;
}

interface Buffer {
  text: string;
  /** Whether its project has been looked for since the disk last changed. */
  isPlaced: boolean;
  /** The format that it was last known by, since a half-typed file may no longer look like one. */
  format?: Format | undefined;
  /** Its room, when it is in no project. */
  alone?: Room | undefined;
}

/**
 * The files that an editor has open, each checked in the project around it, with unsaved buffers in place of what is on
 * disk. Paths are absolute. It watches the disk until it is closed, and writes nothing.
 */
export class EditorSession {
  readonly #options: EditorSessionOptions;
  readonly #buffers = new Map<string, Buffer>();
  readonly #projects = new Set<ProjectRoom>();
  readonly #notices = new Set<string>();
  readonly #alarm = new Alarm();
  #isDiskStale = false;
  #isClosed = false;
  #work: Promise<unknown> = Promise.resolve();

  constructor(options: EditorSessionOptions = {}) {
    this.#options = options;
    void this.#watch();
  }

  /** Says what a buffer holds now, or with `undefined` that it was closed. Nothing is checked until someone asks. */
  setBuffer(path: string, text: string | undefined): void {
    const known = this.#buffers.get(path);
    if (text === undefined) this.#buffers.delete(path);
    else if (known) known.text = text;
    else this.#buffers.set(path, { text, isPlaced: false });
  }

  /** Has the disk looked at before the next answer, without waiting for the system to report a change. */
  recheckDisk(): void {
    this.#isDiskStale = true;
  }

  /** An open file with its project; `undefined` for one that is not open, or is no game's. */
  open(path: string): Promise<OpenFile | undefined> {
    return this.#whenSettled(() => {
      const buffer = this.#buffers.get(path);
      return buffer && (this.#projectOf(path) ?? buffer.alone)?.open(path);
    });
  }

  /** The problems of the open files and of their projects, by path. */
  problems(): Promise<Map<string, Problems>> {
    return this.#whenSettled(() => {
      const all = new Map([...this.#projects].flatMap((room) => [...room.problems()]));
      for (const [path, { alone }] of this.#buffers) {
        if (!alone) continue;
        const own = alone.problems().get(path);
        if (own) all.set(path, own);
        else all.delete(path);
      }
      return all;
    });
  }

  /** Stops watching the disk. */
  close(): void {
    this.#isClosed = true;
    this.#alarm.close();
    this.#alarm.ring();
  }

  async #watch(): Promise<void> {
    for (await this.#alarm.next(); !this.#isClosed; await this.#alarm.next()) {
      this.recheckDisk();
      this.#options.onDiskChange?.();
    }
  }

  /** Answers come one at a time, so that none sees a project half brought up to date. */
  #whenSettled<T>(answer: () => T): Promise<T> {
    const result = this.#work.then(() => this.#settle()).then(answer);
    this.#work = result.catch(() => undefined);
    return result;
  }

  #projectOf(path: string): ProjectRoom | undefined {
    return [...this.#projects].find((room) => room.holds(path));
  }

  /** Runs a step that reads the disk. Where it cannot, the user is told, once. */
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
    const mustListen = this.#isDiskStale || [...this.#buffers.values()].some(({ isPlaced }) => !isPlaced);
    if (this.#isDiskStale) await this.#catchUp();
    for (const [path, buffer] of this.#buffers) if (!buffer.isPlaced) await this.#place(path, buffer);
    for (const room of this.#projects)
      for (const path of room.buffers.keys()) if (!this.#buffers.has(path)) room.setBuffer(path, undefined);
    for (const [path, buffer] of this.#buffers) {
      const room = this.#projectOf(path);
      if (room) buffer.alone = undefined;
      if ((room ?? buffer.alone)?.buffers.get(path) === buffer.text) continue;
      if (room) room.setBuffer(path, buffer.text);
      else buffer.alone = await this.#orNotice(() => this.#loadAlone(path, buffer));
    }
    if (mustListen) await this.#listen();
  }

  async #catchUp(): Promise<void> {
    this.#isDiskStale = false;
    for (const room of this.#projects) if (!(await room.catchUp().catch(unreadable))) this.#projects.delete(room);
    for (const buffer of this.#buffers.values()) Object.assign(buffer, { isPlaced: false, alone: undefined });
  }

  /** Loads the project around a file, if it has one. Projects in which nothing is open any more make way for it. */
  async #place(path: string, buffer: Buffer): Promise<void> {
    buffer.isPlaced = true;
    if (this.#projectOf(path) || !(await formatsFor([path], this.#options)).some(({ isText }) => isText)) return;
    const context = await contextOf({ path: slashed(path), bytes: new Uint8Array(0) }, this.#options);
    const room = context.isAlone ? undefined : await this.#orNotice(() => ProjectRoom.load(context, this.#options));
    if (!room) return;
    const inUse = new Set([...this.#buffers.keys()].map((open) => this.#projectOf(open)));
    for (const other of this.#projects) if (!inUse.has(other)) this.#projects.delete(other);
    this.#projects.add(room);
  }

  async #loadAlone(path: string, buffer: Buffer): Promise<Room | undefined> {
    if (!(await formatsFor([path], this.#options)).some(({ isText }) => isText)) return undefined;
    const { text } = buffer;
    const onDisk = readIfThere(path);
    const bytes = bytesToSave(text, onDisk);
    buffer.format =
      (await gameFormatOf(path, bytes, this.#options)) ??
      buffer.format ??
      (await gameFormatOf(path, onDisk, this.#options));
    if (!buffer.format) return undefined;
    const room = new Room(
      '',
      await loadAlone(slashed(path), bytes, buffer.format, {
        ...this.#options,
        ...surroundingsOf('', dirname(path), this.#options),
      }),
    );
    room.buffers.set(resolve(path), text);
    return room;
  }

  async #listen(): Promise<void> {
    const inputs = await Promise.all([...this.#projects].map((room) => room.inputs().catch(unreadable)));
    const configs = [...this.#buffers].flatMap(([path, { alone }]) => (alone ? configPlaces(dirname(path)) : []));
    if (!this.#isClosed) this.#alarm.listen([...inputs.flatMap((paths) => paths ?? []), ...configs]);
  }
}

/** A project that can no longer be read is loaded anew, which reports why. */
function unreadable(error: unknown): undefined {
  if (error instanceof FileError) return undefined;
  throw error;
}
