import { type Document, equal, FileError, type FileTree, type Format } from '@fl/core';
import { type ChangeSet, open, type Workspace } from '@fl/toolkit';
import { filesToWrite } from '@fl/toolkit/internal';
import { pathPrefixes } from '../paths';
import type { Progress, Source } from '../protocol';
import { BlobTree } from './blob-tree';
import { type Base, differingKeys, type Edits, NO_EDITS } from './edits';

export type OnProgress = (progress: Progress) => void;

/** The files of a workspace, including those inside archives. `listed` are those outside any. */
function pathsOf({ documents, unrecognised, archives }: Workspace, listed: readonly string[]): Set<string> {
  const all = [...listed, ...documents.keys(), ...unrecognised, ...archives.keys()];
  // An archive that was opened is a folder here.
  const folders = new Set(all.flatMap((path) => pathPrefixes(path).slice(0, -1)));
  return new Set(all.filter((path) => !folders.has(path)));
}

/** What was opened, the edits that were made to it, and the workspace that follows from the two. */
export class Work {
  readonly source: Source;
  readonly originalFiles: BlobTree;
  /** The files that were saved in the user's folder, as they were saved. `undefined` is a deleted one. */
  onDisk: ReadonlyMap<string, Uint8Array | undefined> = new Map();
  readonly #onProgress: OnProgress;
  // `open` sets these, and is the only way to an instance.
  #original!: Workspace;
  #originalPaths!: ReadonlySet<string>;
  #workspace!: Workspace;
  #paths!: ReadonlySet<string>;
  #edits = NO_EDITS;
  #wanted = NO_EDITS;

  private constructor(source: Source, onProgress: OnProgress) {
    this.source = source;
    this.#onProgress = onProgress;
    this.originalFiles = new BlobTree(source.files);
  }

  static async open(source: Source, onProgress: OnProgress): Promise<Work> {
    const work = new Work(source, onProgress);
    await work.originalFiles.preload(onProgress);
    await work.#load(work.originalFiles, undefined);
    work.#original = work.#workspace;
    work.#originalPaths = work.#paths;
    return work;
  }

  get workspace(): Workspace {
    return this.#workspace;
  }

  get edits(): Edits {
    return this.#edits;
  }

  /** Every file that there is now. */
  get paths(): ReadonlySet<string> {
    return this.#paths;
  }

  /** A file as it was opened; `undefined` if there was none at that path. */
  async originalBytes(path: string): Promise<Uint8Array | undefined> {
    return this.#originalPaths.has(path) || this.source.files.has(path) ? this.#original.read(path) : undefined;
  }

  /** The document that a file was when it was opened, wherever it has moved to. */
  originalDocument(path: string): Document | undefined {
    return this.#original.documents.get(this.#edits.origins.get(path) ?? path);
  }

  /** A file as a document. An edit can leave too little to recognise it by, and it must stay editable all the same. */
  async document(path: string): Promise<Document | undefined> {
    const known = this.#workspace.documents.get(path);
    if (known || !this.#paths.has(path)) return known;
    return this.originalDocument(path)?.format.parse(await this.#workspace.read(path));
  }

  /** A text as a file's bytes. The file as opened decides, since one without its last accent shows no encoding. */
  encode(path: string, text: string): Uint8Array {
    const model = this.originalDocument(path) ?? this.#workspace.documents.get(path);
    return model?.apply([{ start: 0, end: model.text.length, text }]).bytes() ?? new TextEncoder().encode(text);
  }

  /** A typo must not turn a weapon into plain TOML, which would have no problems. */
  #chooseFormat(path: string, detected: Format | undefined): Format | undefined {
    if (!this.#original || detected?.schema) return detected;
    const original = this.#original.documents.get(this.#wanted.origins.get(path) ?? path)?.format;
    const suitsName = original?.extensions.some((extension) => path.toLowerCase().endsWith(extension));
    return suitsName ? original : detected;
  }

  async #load(tree: FileTree, base: Base | undefined): Promise<void> {
    const workspace = await open(tree, {
      base: base?.layers,
      place: this.source.isFolder ? this.source.name : '',
      chooseFormat: (path, detected) => this.#chooseFormat(path, detected),
      onProgress: (done, total) => this.#onProgress({ doing: 'Reading', done, total }),
    });
    // Documents are parsed when first asked about, so asking one by one is what makes progress measurable.
    const { documents } = workspace;
    for (const [index, document] of [...documents.values()].entries()) {
      void document.diagnostics;
      this.#onProgress({ doing: 'Checking', done: index + 1, total: documents.size });
    }
    this.#paths = pathsOf(workspace, await tree.list());
    this.#workspace = workspace;
  }

  /** The changed files as the disk would have them: a changed entry gives its whole archive. `undefined` is deleted. */
  async changedOnDisk({ files }: Edits = this.#edits): Promise<Map<string, Uint8Array | undefined>> {
    const buffers = new Map([...files].map(([path, bytes]) => [path, { bytes }]));
    const changed: Map<string, Uint8Array | undefined> = await filesToWrite(this.#original.trees, buffers, {});
    for (const [path, bytes] of files) if (!bytes && this.source.files.has(path)) changed.set(path, undefined);
    return changed;
  }

  /** All the files as the disk would have them. */
  async tree(edits: Edits = this.#edits): Promise<FileTree> {
    const changed = await this.changedOnDisk(edits);
    const all = new Set([...this.source.files.keys(), ...changed.keys()]);
    const paths = [...all].filter((path) => !changed.has(path) || changed.get(path)).sort();
    return { list: async () => paths, read: async (path) => changed.get(path) ?? this.originalFiles.read(path) };
  }

  /** The edits that a change set would lead to. */
  async plan({ writes, moves = [] }: ChangeSet): Promise<Edits> {
    const files = new Map(this.#edits.files);
    const origins = new Map(this.#edits.origins);
    const drafts = new Map(this.#edits.drafts);
    const read = async (path: string) => (files.has(path) ? files.get(path) : this.originalBytes(path));
    const write = async (path: string, bytes: Uint8Array | undefined): Promise<void> => {
      if (equal(bytes, await this.originalBytes(path))) files.delete(path);
      else if (!files.has(path) || !equal(bytes, files.get(path))) files.set(path, bytes);
      if (!bytes) for (const map of [origins, drafts]) map.delete(path);
    };
    for (const { path, bytes, expected } of writes) {
      if (expected === 'absent' && (await read(path))) throw new FileError(path, 'that file already exists.');
      await write(path, bytes);
    }
    for (const { from, to } of moves) {
      const bytes = await read(from);
      if (!bytes) throw new FileError(from, 'there is no such file.');
      if (await read(to)) throw new FileError(to, 'that file already exists.');
      const origin = origins.get(from) ?? from;
      const draft = drafts.get(from);
      await write(from, undefined);
      await write(to, bytes);
      if (origin !== to && this.#originalPaths.has(origin)) origins.set(to, origin);
      if (draft) drafts.set(to, draft);
    }
    return { ...this.#edits, files, origins, drafts };
  }

  /** Brings the workspace to a state, or throws and leaves it as it was. */
  async moveTo(edits: Edits): Promise<void> {
    const contents = new Map<string, Uint8Array | undefined>();
    for (const path of differingKeys(this.#edits.files, edits.files))
      contents.set(path, edits.files.has(path) ? edits.files.get(path) : await this.originalBytes(path));
    this.#wanted = edits;
    // A file that comes or goes can make or end a project, or need a format that is not loaded, so all is read again.
    const keepsShape = [...contents].every(([path, bytes]) => bytes && this.#paths.has(path));
    if (keepsShape && edits.base === this.#edits.base)
      this.#workspace = [...contents].reduce((next, [path, bytes]) => next.with(path, bytes), this.#workspace);
    else await this.#load(await this.tree(edits), edits.base);
    this.#edits = edits;
  }
}
