// See "The cache of checks" in docs/architecture.md.
import type { Diagnostic } from '../../diagnostics/diagnostic';
import { fromPlainDiagnostics, type PlainDiagnostic, toPlainDiagnostics } from '../../diagnostics/plain-diagnostics';
import { adoptAnalysis, analysisOf } from '../../document/analyse';
import { ParsedDocument } from '../../document/parsed-document';
import type { Game } from '../game';
import type { ProjectFile } from '../project-file';
import type { Outcome, Recall, RunCheck } from '../recall';
import type { Snapshot } from '../snapshot';
import { inputsChangedSince, type StoredFile } from './file-changes';
import { type InputGraph, InputGraphWriter, type Inputs, unchangedInputs } from './input-graph';
import { fromPlainOutcome, type PlainOutcome, toPlainOutcome } from './plain-outcome';

/** A place for one JSON value, which may be lost at any time. */
export interface Slot<T> {
  get(): T | undefined;
  put(value: T): void;
}

/** All that is needed while no file has changed. It is small. */
export interface Summary {
  /** A hash of the files that are read at first, and the further ones that the game then asked for. */
  firstHash: string;
  alsoRead: readonly string[];
  /** A hash of all the files. */
  hash: string;
  outcome: PlainOutcome;
  /** The files that have problems and are not misread. Silencing would parse each to find that out. */
  wellRead: string[];
}

interface StoredCheck {
  /** The stamp of its file, or `WHOLE_PROJECT`. */
  owner: string;
  diagnostics: PlainDiagnostic[];
  /** Its node in the graph. */
  inputs: number;
}

/** What can be used again after some files have changed. */
export interface Details {
  files: StoredFile[];
  checks: StoredCheck[];
  graph: InputGraph;
}

/** Where one project's results are kept. Both slots are for one game, build of fl and set of limits. */
export interface ProjectStorage {
  hash(content: Uint8Array | string): string;
  /** It must also be for one choice of the files to report on. */
  summary: Slot<Summary>;
  details: Slot<Details>;
}

interface Check {
  diagnostics: PlainDiagnostic[];
  inputs: Inputs;
}

const WHOLE_PROJECT = '';

/** Answers for one load of one project from what earlier runs stored, and stores what it has to compute. */
export class ProjectCache implements Recall {
  readonly #game: Game;
  readonly #storage: ProjectStorage;
  readonly #summary: Summary | undefined;
  readonly #stamps = new Map<ProjectFile, string>();
  #firstRead: Pick<Summary, 'firstHash' | 'alsoRead'> = { firstHash: '', alsoRead: [] };
  #details: Details | undefined;
  #isSaveDue = false;

  constructor(game: Game, storage: ProjectStorage) {
    this.#game = game;
    this.#storage = storage;
    this.#summary = storage.summary.get();
  }

  readonly #stampOf = (file: ProjectFile): string => {
    const { layer, path, formatId, failure, bytes } = file;
    const stamp =
      this.#stamps.get(file) ?? JSON.stringify([layer, path, formatId, failure, bytes && this.#storage.hash(bytes)]);
    this.#stamps.set(file, stamp);
    return stamp;
  };

  #hashOf(files: readonly ProjectFile[]): string {
    return this.#storage.hash(files.map(this.#stampOf).join());
  }

  /** Gives each unchanged file its analysis. */
  #recallDetails(files: readonly ProjectFile[]): Details {
    this.#details ??= this.#storage.details.get() ?? { files: [], checks: [], graph: { keys: [], nodes: [] } };
    const analyses = new Map(this.#details.files.map(({ stamp, analysis }) => [stamp, analysis]));
    for (const file of files) {
      const analysis = analyses.get(this.#stampOf(file));
      if (analysis && file.document) adoptAnalysis(file.document, analysis);
    }
    return this.#details;
  }

  /** The stored checks that no change has touched, by their owners. */
  #currentChecks(files: readonly ProjectFile[]): Map<string, Check> {
    const { files: stored, checks, graph } = this.#recallDetails(files);
    const changed = checks.length > 0 ? inputsChangedSince(this.#game, stored, files, this.#stampOf) : undefined;
    const nodes = changed ? unchangedInputs(graph, changed) : [];
    const owners = new Set([WHOLE_PROJECT, ...files.map(this.#stampOf)]);
    const current = new Map<string, Check>();
    for (const { owner, diagnostics, inputs: node } of checks) {
      const inputs = nodes[node];
      if (inputs && owners.has(owner)) current.set(owner, { diagnostics, inputs });
    }
    return current;
  }

  #storeDetails(files: readonly ProjectFile[], checks: ReadonlyMap<string, Check>): void {
    const writer = new InputGraphWriter();
    this.#storage.details.put({
      files: files.map((file) => {
        const { path, layer, formatId, document } = file;
        const analysis = document && analysisOf(document);
        if (analysis && !document.format.symbols) analysis.symbols = [];
        return { stamp: this.#stampOf(file), path, layer, formatId, analysis };
      }),
      checks: Array.from(checks, ([owner, { diagnostics, inputs }]) => ({
        owner,
        diagnostics,
        inputs: writer.add(inputs),
      })),
      graph: writer.graph,
    });
  }

  /** Runs only the checks that a change has touched. */
  #update(files: readonly ProjectFile[], snapshot: Snapshot, work: (runCheck: RunCheck) => Outcome): Outcome {
    const checks = this.#currentChecks(files);
    const outcome = work((owner, check): readonly Diagnostic[] => {
      const stamp = 'layer' in owner ? this.#stampOf(owner) : WHOLE_PROJECT;
      const stored = checks.get(stamp);
      if (stored) return fromPlainDiagnostics(stored.diagnostics, check);
      const found = check();
      const inputs = snapshot.inputsOf(owner);
      if (inputs) checks.set(stamp, { diagnostics: toPlainDiagnostics(found), inputs });
      return found;
    });
    this.#storeDetails(files, checks);
    return outcome;
  }

  /** A report reads the edits of all its fixes in one go, so the summary is stored again once, after that. */
  #restore(summary: Summary, findAgain: () => Outcome): Outcome {
    return fromPlainOutcome(summary.outcome, findAgain, () => {
      if (this.#isSaveDue) return;
      this.#isSaveDue = true;
      void Promise.resolve().then(() => this.#storage.summary.put(summary));
    });
  }

  get isUnchanged(): boolean {
    return this.#summary?.firstHash === this.#firstRead.firstHash;
  }

  alsoRead(files: readonly ProjectFile[], work: () => readonly string[]): readonly string[] {
    const firstHash = this.#hashOf(files);
    const known = this.#summary?.firstHash === firstHash ? this.#summary.alsoRead : undefined;
    if (!known) this.#recallDetails(files);
    this.#firstRead = { firstHash, alsoRead: known ?? work() };
    return this.#firstRead.alsoRead;
  }

  outcome(files: readonly ProjectFile[], snapshot: Snapshot, work: (runCheck: RunCheck) => Outcome): Outcome {
    const hash = this.#hashOf(files);
    const parsedAt = (path: string): ParsedDocument | undefined => {
      const document = snapshot.view.document(path);
      return document && ParsedDocument.of(document);
    };
    const known = this.#summary;
    if (known?.hash === hash) {
      for (const path of known.wellRead) parsedAt(path)?.adopt({ isMisread: false });
      return this.#restore(known, () => this.#update(files, snapshot, work));
    }
    const found = this.#update(files, snapshot, work);
    const outcome = toPlainOutcome(found);
    const withProblems = new Set(outcome.diagnostics.map(({ file }) => file));
    const wellRead = [...withProblems].filter((path) => parsedAt(path)?.isMisread === false);
    const summary = { ...this.#firstRead, hash, outcome, wellRead };
    this.#storage.summary.put(summary);
    return this.#restore(summary, () => found);
  }
}
