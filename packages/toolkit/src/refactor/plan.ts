import {
  type Diagnostic,
  type Document,
  type Edit,
  EditError,
  type FileEdits,
  type FileMove,
  type NameChange,
  type Project,
} from '@fl/core';
import { RefusalError } from '../errors';
import type { Cascade } from './cascade';
import type { Mention } from './mentions';

/** A file that a plan adds. */
export interface NewFile {
  file: string;
  bytes: Uint8Array;
  /** The file that it started as, in the project or in a base. */
  source: string;
}

/** What a rename or a copy does. Nothing has been written. Paths are relative to the project. */
export interface RefactorPlan {
  /** The name that was asked for, then those that derive from it. */
  names: readonly NameChange[];
  /** Offsets and paths refer to the documents as they are now. The edits are applied before the moves. */
  edits: readonly FileEdits[];
  moves: readonly FileMove[];
  newFiles: readonly NewFile[];
  /** Text that may mean the old name, and is left as it is. */
  mentions: readonly Mention[];
  /** The problems that the change adds. Without `force`, none is an error. */
  diagnostics: readonly Diagnostic[];
  /** What is left to do by hand. */
  notes: readonly string[];
}

/** Options of `planRename` and `planCopy`. */
export interface RefactorOptions {
  /** Accept a change that adds an error or leaves out an unreadable file, or a new name that files already use. */
  force?: boolean | undefined;
}

/** Runs an edit of one file, and turns its failure into a refusal that names the file. */
export function editing<T>(file: string, edit: () => T): T {
  try {
    return edit();
  } catch (error) {
    throw error instanceof EditError ? new RefusalError(`${file}: ${error.message}`) : error;
  }
}

/** One edit that spans all that differs between two versions of a document. */
function editBetween({ content: old }: Document, { content: now }: Document): Edit {
  const shorter = Math.min(old.length, now.length);
  let start = 0;
  let tail = 0;
  while (start < shorter && old[start] === now[start]) start++;
  // An editor cannot place an edit inside a surrogate pair or a CRLF.
  const splits = (at: number): boolean =>
    typeof old === 'string' && /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(old.slice(Math.max(0, at - 1), at + 1));
  if (splits(start)) start--;
  while (start + tail < shorter && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  if (tail > 0 && splits(old.length - tail)) tail--;
  const end = old.length - tail;
  const part = now.slice(start, now.length - tail);
  return typeof part === 'string' ? { start, end, text: part } : { start, end, bytes: part };
}

/** A rename or copy in progress: the changes so far, and the project with those changes. */
export class Draft {
  readonly #before: Project;
  readonly #edits = new Map<string, readonly Edit[]>();
  readonly #newFiles = new Map<string, NewFile>();
  /** Old paths by new. */
  readonly #origins = new Map<string, string>();
  /** The moved files that were never read, and so have no content in `project`. */
  readonly #unreadMoves = new Set<string>();
  project: Project;

  constructor(project: Project) {
    this.#before = project;
    // Checked first, so that the changed project is checked only where it differs.
    void project.diagnostics;
    this.project = project;
  }

  /** Replaces a document. One that only a base has becomes a new file. `edits` lead to it from the present version. */
  update(document: Document, edits?: readonly Edit[]): void {
    const { path } = document;
    const origin = this.#origins.get(path) ?? path;
    const original = this.#before.view.layerOf(origin) === 0 ? this.#before.view.document(origin) : undefined;
    if (!original) {
      this.create({ file: path, bytes: document.bytes(), source: this.#newFiles.get(path)?.source ?? path });
      return;
    }
    this.#edits.set(origin, edits && !this.#edits.has(origin) ? edits : [editBetween(original, document)]);
    this.project = this.project.with(path, document.bytes());
  }

  create(newFile: NewFile): void {
    this.#newFiles.set(newFile.file, newFile);
    this.project = this.project.with(newFile.file, newFile.bytes);
  }

  move({ from, to }: FileMove): void {
    const bytes = this.project.view.bytes(from);
    if (!bytes) this.#unreadMoves.add(to);
    this.#origins.set(to, from);
    this.project = this.project.with(from, undefined).with(to, bytes ?? new Uint8Array());
  }

  /** The existing problems. Problems in a base's file are not reported, so that file is added to the project first. */
  #knownProblems(): readonly Diagnostic[] {
    const { view } = this.#before;
    const fromBases = [...this.#newFiles.values()].filter(({ source }) => view.layerOf(source) !== 0);
    return fromBases
      .reduce((project, { source, bytes }) => project.with(source, view.bytes(source) ?? bytes), this.#before)
      .allDiagnostics();
  }

  /** The problems that the project did not have. A copy may repeat those of its original. */
  #addedProblems(): Diagnostic[] {
    const sourceOf = (file: string): string => this.#origins.get(file) ?? this.#newFiles.get(file)?.source ?? file;
    const kindOf = ({ severity, code, file }: Diagnostic): string => `${severity} ${code} ${sourceOf(file)}`;
    const wordsOf = (found: Diagnostic): string => `${kindOf(found)} ${found.message}`;
    const known = this.#knownProblems();
    const knownWords = new Set(known.map(wordsOf));
    const reworded = this.project
      .allDiagnostics()
      .filter((found) => !this.#unreadMoves.has(found.file) && !knownWords.has(wordsOf(found)));
    // A message may quote the name. So each old problem cancels one of its kind in each file derived from its file.
    const unmatchedCounts = new Map<string, number>();
    const stillSaid = new Set(this.project.allDiagnostics().map((found) => `${found.file} ${wordsOf(found)}`));
    return reworded.filter((found) => {
      const key = `${found.file} ${kindOf(found)}`;
      const isSameProblem = (old: Diagnostic): boolean =>
        kindOf(old) === kindOf(found) && !stillSaid.has(`${found.file} ${wordsOf(old)}`);
      const left = unmatchedCounts.get(key) ?? known.filter(isSameProblem).length;
      unmatchedCounts.set(key, left - 1);
      return left <= 0;
    });
  }

  /** An unreadable file may use the name and would not be updated. On Windows, a spreadsheet may lock a table. */
  #refuseUnreadFiles(): void {
    const unread = this.#before.allDiagnostics().filter(({ code }) => code === 'file/unreadable');
    if (unread.length === 0) return;
    throw new RefusalError(
      'A file could not be read and may need to change too, so nothing was written. Use --force to skip it.',
      unread,
    );
  }

  /** Has the game update its manifests, and gives the plan. Refuses one that adds an error or may be incomplete. */
  finish({ names, files, notes }: Cascade, { force }: RefactorOptions): Omit<RefactorPlan, 'mentions'> {
    if (!force) this.#refuseUnreadFiles();
    const { game, view } = this.#before;
    const manifests = editing('A manifest', () => game.naming?.updateManifests?.(this.project.view, view, files));
    for (const manifest of manifests ?? []) this.update(manifest);

    const diagnostics = this.#addedProblems();
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    if (errors[0] && !force) {
      throw new RefusalError(
        'The change would add an error, so nothing was written. Use --force to make it anyway.',
        errors,
        this.project.view.document(errors[0].file),
      );
    }
    return {
      names,
      edits: [...this.#edits].map(([file, edits]) => ({ file, edits })).sort((a, b) => (a.file < b.file ? -1 : 1)),
      moves: [...this.#origins].map(([to, from]) => ({ from, to })),
      newFiles: [...this.#newFiles.values()],
      diagnostics,
      notes,
    };
  }
}
