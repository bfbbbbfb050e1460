import { type Document, type FileTree, fromJson, memoryTree } from '@fl/core';
import {
  applyFixes,
  type Explained,
  explain,
  openWorkingCopy,
  render,
  toJsonDocument,
  type WorkingCopy,
} from '@fl/toolkit';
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

function withAll(copy: WorkingCopy, files: ReadonlyMap<string, Uint8Array>): WorkingCopy {
  return [...files].reduce((changed, [path, bytes]) => changed.with(path, bytes), copy);
}

/** What is open in the worker. The page calls each public method by name. */
export class Session {
  readonly #tell: (progress: Progress) => void;
  #source: Source = { name: '', isFolder: true, files: new Map() };
  #tree: FileTree = memoryTree({});
  #current: WorkingCopy | undefined;
  #baseName: string | undefined;
  #revision = 0;

  constructor(tell: (progress: Progress) => void) {
    this.#tell = tell;
  }

  get #copy(): WorkingCopy {
    if (!this.#current) throw new Error('Nothing is open.');
    return this.#current;
  }

  /** Moves on to another copy, and gives the paths whose contents differ in it. */
  #advance(next: WorkingCopy): string[] {
    const [before, after] = [this.#copy.changes, next.changes];
    this.#current = next;
    this.#revision++;
    return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
  }

  #document(path: string): Document {
    const document = this.#copy.workspace.documents.get(path);
    if (!document) throw new Error('This file is in no format that fl knows.');
    return document;
  }

  async #load(base?: FileTree): Promise<WorkingCopy> {
    const copy = await openWorkingCopy(this.#tree, {
      base,
      place: this.#source.isFolder ? this.#source.name : '',
      onProgress: (done, total) => this.#tell({ doing: 'Reading', done, total }),
    });
    // Documents are parsed when first asked about, so asking one by one is what gives progress to tell.
    const { documents } = copy.workspace;
    for (const [index, document] of [...documents.values()].entries()) {
      void document.diagnostics;
      this.#tell({ doing: 'Checking', done: index + 1, total: documents.size });
    }
    return copy;
  }

  /** Reads and checks everything, and gives the file to show first. */
  async open(source: Source): Promise<string | undefined> {
    this.#source = source;
    this.#tree = blobTree(source.files);
    this.#current = await this.#load();
    const { workspace } = this.#current;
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
    this.#advance(withAll(await this.#load(await baseTree(base)), this.#copy.changes));
    this.#baseName = base.name;
  }

  async overview(): Promise<Overview> {
    return overviewOf(this.#copy, await this.#tree.list(), this.#baseName);
  }

  file(path: string): Promise<FileView> {
    return fileViewOf(this.#copy, path);
  }

  /** The first problems of one file, or of all; the worst come first. */
  problems(only: string | undefined, most: number): Problem[] {
    const all = [...this.#copy.workspace.diagnostics.entries()].filter(([, { file }]) => (only ?? file) === file);
    return SEVERITIES.flatMap((wanted) => all.filter(([, { severity }]) => severity === wanted))
      .slice(0, most)
      .map(([index, { fix, ...rest }]) => ({
        ...rest,
        fix: fix && { title: fix.title, revision: this.#revision, index },
      }));
  }

  setText(path: string, text: string): void {
    this.#advance(this.#copy.with(path, text));
  }

  setJson(path: string, json: string): string[] {
    const updated = this.#document(path).update(fromJson(parseJson(json)) as never);
    return this.#advance(this.#copy.with(path, updated.format.isText ? updated.text : updated.bytes()));
  }

  fix({ revision, index }: FixOffer): string[] {
    const diagnostic = revision === this.#revision && this.#copy.workspace.diagnostics[index];
    if (!diagnostic) throw new Error('The text changed after that fix was offered. Choose it again.');
    return this.#advance(this.#copy.withFix(diagnostic));
  }

  fixAll(): string[] {
    return this.#advance(withAll(this.#copy, applyFixes(this.#copy.workspace).changes));
  }

  revert(path: string): string[] {
    return this.#advance(this.#copy.without(path));
  }

  json(path: string, wantsResolved: boolean): { text: string; canResolve: boolean; isPartial: boolean } {
    const document = this.#document(path);
    const canResolve = document.format.resolve !== undefined;
    const { value, partial = false } = toJsonDocument(document, { resolved: wantsResolved && canResolve });
    return { text: JSON.stringify(value, null, 2), canResolve, isPartial: partial };
  }

  picture(path: string, options: PictureOptions): Picture {
    const { workspace } = this.#copy;
    if (workspace.documents.get(path)?.format.render)
      return { svg: render(workspace, path, options), isOfProject: false };
    const project = workspace.projectOf(path)?.project;
    const svg = project?.game.render?.(project.view, options);
    if (svg === undefined) throw new Error('Neither this file nor its project has anything to draw.');
    return { svg, isOfProject: true };
  }

  changes(): Promise<FileChange[]> {
    return Promise.all([...this.#copy.changes.keys()].map((path) => fileChangeOf(this.#copy, path)));
  }

  explain(code: string): Promise<Explained> {
    return explain(code);
  }

  async downloadFile(path: string): Promise<Download> {
    return download(path, await this.#copy.read(path));
  }

  async downloadChanges(): Promise<Download> {
    return zipped(`${this.#source.name}-changes`, await this.#copy.toWrite());
  }

  /** What was opened, with its changes: the file or archive itself, or a folder as a zip. */
  async downloadAll(): Promise<Download> {
    const { name, isFolder } = this.#source;
    const files = await this.#copy.toWrite();
    if (!isFolder) return download(name, files.get(name) ?? (await this.#tree.read(name)));
    const paths = await this.#tree.list();
    for (const [index, path] of paths.entries()) {
      if (!files.has(path)) files.set(path, await this.#tree.read(path));
      this.#tell({ doing: 'Packing', done: index + 1, total: paths.length });
    }
    return zipped(name, files);
  }
}
