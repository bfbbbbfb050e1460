import { type Document, type FileTree, fromJson, memoryTree } from '@fl/core';
import { applyFixes, type Explained, explain, open, render, toJsonDocument, type Workspace } from '@fl/toolkit';
import { nameOf } from '../paths';
import type {
  Download,
  FileChange,
  FileView,
  FixOffer,
  Overview,
  Picture,
  PictureOptions,
  Problem,
  Progress,
  Source,
} from '../protocol';
import { SEVERITIES } from '../tally';
import { baseTree, blobTree } from './blob-tree';
import { fileChangeOf } from './file-change';
import { fileViewOf } from './file-view';
import { overviewOf } from './overview';

function download(path: string, bytes: Uint8Array): Download {
  // With any other type a browser may add an extension to the name.
  const contents = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' });
  return { name: nameOf(path), contents };
}

async function zipped(name: string, files: ReadonlyMap<string, Uint8Array>): Promise<Download> {
  const { createArchive } = await import('@fl/archive');
  return download(`${name}.zip`, createArchive('zip', files));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`Nothing was written, since that is not valid JSON. ${(error as Error).message}`);
  }
}

function withAll(workspace: Workspace, files: Iterable<readonly [string, Uint8Array | undefined]>): Workspace {
  return [...files].reduce((changed, [path, bytes]) => changed.with(path, bytes), workspace);
}

/** What is open in the worker. The page calls each public method by name. */
export class Session {
  readonly #tell: (progress: Progress) => void;
  #source: Source = { name: '', isFolder: true, files: new Map() };
  #tree: FileTree = memoryTree({});
  #current: Workspace | undefined;
  #baseName: string | undefined;
  #revision = 0;

  constructor(tell: (progress: Progress) => void) {
    this.#tell = tell;
  }

  get #workspace(): Workspace {
    if (!this.#current) throw new Error('Nothing is open.');
    return this.#current;
  }

  /** Moves on to another workspace, and gives the paths whose contents differ in it. */
  #advance(next: Workspace): string[] {
    const before = this.#workspace.buffers;
    const after = next.buffers;
    this.#current = next;
    this.#revision++;
    return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
  }

  #document(path: string): Document {
    const document = this.#workspace.documents.get(path);
    if (!document) throw new Error('This file is in no format that fl knows.');
    return document;
  }

  async #load(base?: FileTree): Promise<Workspace> {
    const workspace = await open(this.#tree, {
      base,
      place: this.#source.isFolder ? this.#source.name : '',
      onProgress: (done, total) => this.#tell({ doing: 'Reading', done, total }),
    });
    // Documents are parsed when first asked about, so asking one by one is what gives progress to tell.
    const { documents } = workspace;
    for (const [index, document] of [...documents.values()].entries()) {
      void document.diagnostics;
      this.#tell({ doing: 'Checking', done: index + 1, total: documents.size });
    }
    return workspace;
  }

  /** Reads and checks everything, and gives the file to show first. */
  async open(source: Source): Promise<string | undefined> {
    this.#source = source;
    this.#tree = blobTree(source.files);
    this.#current = await this.#load();
    const workspace = this.#current;
    const documents = [...workspace.documents];
    const candidates = [
      source.opens,
      workspace.diagnostics.find(({ severity }) => severity === 'error')?.file,
      documents.find(([, { format }]) => format.render && format.isText)?.[0],
      documents.find(([, { format }]) => format.isText)?.[0],
      documents[0]?.[0],
    ];
    return candidates.find((path) => path && workspace.documents.has(path)) ?? (await this.overview()).paths[0];
  }

  /** Checks the files over a base from now on, and keeps their changes. */
  async setBase(base: Source): Promise<void> {
    const layered = await this.#load(await baseTree(base));
    const edits = [...this.#workspace.buffers].map(([path, { bytes }]) => [path, bytes] as const);
    this.#advance(withAll(layered, edits));
    this.#baseName = base.name;
  }

  async overview(): Promise<Overview> {
    return overviewOf(this.#workspace, await this.#tree.list(), this.#baseName);
  }

  file(path: string): Promise<FileView> {
    return fileViewOf(this.#workspace, path);
  }

  /** The first problems of one file, or of all; the worst come first. */
  problems(only: string | undefined, most: number): Problem[] {
    const all = [...this.#workspace.diagnostics.entries()].filter(([, { file }]) => (only ?? file) === file);
    return SEVERITIES.flatMap((wanted) => all.filter(([, { severity }]) => severity === wanted))
      .slice(0, most)
      .map(([index, { fix, ...rest }]) => ({
        ...rest,
        fix: fix && { title: fix.title, revision: this.#revision, index },
      }));
  }

  setText(path: string, text: string): void {
    this.#advance(this.#workspace.withText(path, text));
  }

  setJson(path: string, json: string): string[] {
    const updated = this.#document(path).update(fromJson(parseJson(json)) as never);
    if (updated.format.isText) return this.#advance(this.#workspace.withText(path, updated.text));
    return this.#advance(this.#workspace.with(path, updated.bytes()));
  }

  fix({ revision, index }: FixOffer): string[] {
    const diagnostic = revision === this.#revision && this.#workspace.diagnostics[index];
    if (!diagnostic) throw new Error('The text changed after that fix was offered. Choose it again.');
    return this.#advance(this.#workspace.withFix(diagnostic));
  }

  fixAll(): string[] {
    return this.#advance(withAll(this.#workspace, applyFixes(this.#workspace).changes));
  }

  revert(path: string): string[] {
    return this.#advance(this.#workspace.without(path));
  }

  json(path: string, wantsResolved: boolean): { text: string; canResolve: boolean; isPartial: boolean } {
    const document = this.#document(path);
    const canResolve = document.format.resolve !== undefined;
    const { value, partial = false } = toJsonDocument(document, { resolved: wantsResolved && canResolve });
    return { text: JSON.stringify(value, null, 2), canResolve, isPartial: partial };
  }

  picture(path: string, options: PictureOptions): Picture {
    const workspace = this.#workspace;
    if (workspace.documents.get(path)?.format.render)
      return { svg: render(workspace, path, options), isOfProject: false };
    const project = workspace.projectOf(path)?.project;
    const svg = project?.game.render?.(project.view, options);
    if (svg === undefined) throw new Error('Neither this file nor its project has anything to draw.');
    return { svg, isOfProject: true };
  }

  changes(): Promise<FileChange[]> {
    return Promise.all([...this.#workspace.buffers.keys()].map((path) => fileChangeOf(this.#workspace, path)));
  }

  explain(code: string): Promise<Explained> {
    return explain(code);
  }

  async downloadFile(path: string): Promise<Download> {
    return download(path, await this.#workspace.read(path));
  }

  async downloadChanges(): Promise<Download> {
    return zipped(`${this.#source.name}-changes`, await this.#workspace.toWrite());
  }

  /** What was opened, with its changes: the file or archive itself, or a folder as a zip. */
  async downloadAll(): Promise<Download> {
    const { name, isFolder } = this.#source;
    const files = await this.#workspace.toWrite();
    if (!isFolder) return download(name, files.get(name) ?? (await this.#tree.read(name)));
    const paths = await this.#tree.list();
    for (const [index, path] of paths.entries()) {
      if (!files.has(path)) files.set(path, await this.#tree.read(path));
      this.#tell({ doing: 'Packing', done: index + 1, total: paths.length });
    }
    return zipped(name, files);
  }
}
