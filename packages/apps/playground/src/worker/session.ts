import { applyFixes, type ChangeSet, type Explained, explain, render, type Workspace } from '@fl/toolkit';
import type {
  FileView,
  FixOffer,
  Opening,
  Outcome,
  Overview,
  Picture,
  PictureOptions,
  Problem,
  Source,
  TypedEdit,
} from '../protocol';
import { counted, SEVERITIES } from '../tally';
import { differingKeys, type Edits, movesBetween, pathsBetween, withDraft } from './edits';
import { fileViewOf, firstToShow } from './file-view';
import { History, type Step } from './history';
import { overviewOf } from './overview';
import { whyUnusable } from './unusable';
import { forPage, messageForPage } from './wording';
import { type OnProgress, Work } from './work';

function named(paths: readonly string[]): string {
  return paths.length === 1 ? paths.join() : counted(paths.length, 'file');
}

/** What is open in the worker. The page calls each public method by name, and so do the parts in `parts.ts`. */
export class Session {
  readonly onProgress: OnProgress;
  readonly #history = new History();
  #work: Work | undefined;
  #revision = 0;

  constructor(onProgress: OnProgress) {
    this.onProgress = onProgress;
  }

  get work(): Work {
    if (!this.#work) throw new Error('Nothing is open.');
    return this.#work;
  }

  /** With every edit in it. Its `buffers` are not the list of changes: `work.edits` is. */
  get workspace(): Workspace {
    return this.work.workspace;
  }

  /** Reads and checks everything. Rejects with the cause if there is nothing to check. */
  async open(source: Source): Promise<Opening> {
    const work = await Work.open(source, this.onProgress);
    const cause = await whyUnusable(work);
    if (cause) throw new Error(cause);
    this.#work = work;
    return { path: firstToShow(work) };
  }

  async #moveTo(edits: Edits, message: string): Promise<Outcome> {
    const { edits: before, workspace } = this.work;
    await this.work.moveTo(edits);
    if (this.workspace !== workspace) this.#revision++;
    return { message, paths: pathsBetween(before, edits), moved: movesBetween(before, edits) };
  }

  async #record(step: Step, continues = false): Promise<Outcome> {
    const { label, before, after } = step;
    const isSame = pathsBetween(before, after).length === 0 && before.base === after.base;
    if (isSame) return { message: 'Nothing changed.', paths: [] };
    const outcome = await this.#moveTo(after, `${label}.`);
    this.#history.record(step, continues);
    return outcome;
  }

  /** Goes to another state, as one step to undo. `label` says what was done, as in `Reverted a.toml`. */
  commit(label: string, after: Edits): Promise<Outcome> {
    return this.#record({ label, before: this.work.edits, after });
  }

  /** Creates, edits, moves and deletes files, as one step to undo. It is done whole or not at all. */
  async change(label: string, changes: ChangeSet): Promise<Outcome> {
    return this.commit(label, await this.work.plan(changes));
  }

  /** Takes in what was typed. Text goes into its file, and JSON into that file's draft. */
  async type({ caret, text, basis = '', continues }: TypedEdit): Promise<void> {
    const { work } = this;
    const { path, pane } = caret;
    const after =
      pane === 'json'
        ? withDraft(work.edits, path, { text, basis })
        : await work.plan({ writes: [{ path, bytes: work.encode(path, text) }] });
    await this.#record({ label: `Typed in ${path}`, before: work.edits, after, caret }, continues);
  }

  async undo(): Promise<Outcome> {
    const step = this.#history.toUndo;
    if (!step) return { message: 'There is nothing to undo.', paths: [] };
    const outcome = await this.#moveTo(step.before, `Undone: ${step.label}.`);
    this.#history.markUndone();
    return { ...outcome, shows: step.caret?.path, caret: step.caret };
  }

  async redo(): Promise<Outcome> {
    const step = this.#history.toRedo;
    if (!step) return { message: 'There is nothing to redo.', paths: [] };
    const outcome = await this.#moveTo(step.after, `Redone: ${step.label}.`);
    this.#history.markRedone();
    return { ...outcome, shows: step.caret?.path, caret: step.caret };
  }

  overview(): Overview {
    return overviewOf(this.work, this.#history);
  }

  has(path: string): boolean {
    return this.work.paths.has(path);
  }

  /** A file, or another if that one is gone. */
  file(path: string): Promise<FileView> {
    return fileViewOf(this.work, this.has(path) ? path : firstToShow(this.work));
  }

  /** The first problems of one file, or of all; the worst come first. */
  problems(only: string | undefined, most: number): Problem[] {
    const all = [...this.workspace.diagnostics.entries()].filter(([, { file }]) => (only ?? file) === file);
    return SEVERITIES.flatMap((wanted) => all.filter(([, { severity }]) => severity === wanted))
      .slice(0, most)
      .map(([index, { fix, message, hint, ...rest }]) => ({
        ...rest,
        message: messageForPage(message),
        hint: hint && forPage(hint),
        fix: fix && { title: fix.title, revision: this.#revision, index },
      }));
  }

  async fix({ revision, index }: FixOffer): Promise<Outcome> {
    const { workspace } = this;
    const diagnostic = revision === this.#revision && workspace.diagnostics[index];
    if (!diagnostic) throw new Error('The text changed after that fix was offered. Choose it again.');
    const fixed = workspace.withFix(diagnostic);
    const paths = differingKeys(workspace.buffers, fixed.buffers);
    const writes = await Promise.all(paths.map(async (path) => ({ path, bytes: await fixed.read(path) })));
    return this.change(`Fixed ${named(paths)}`, { writes });
  }

  fixAll(): Promise<Outcome> {
    const writes = [...applyFixes(this.workspace).changes].map(([path, bytes]) => ({ path, bytes }));
    return this.change(`Fixed ${named(writes.map(({ path }) => path))}`, { writes });
  }

  picture(path: string, options: PictureOptions): Picture {
    const { workspace } = this;
    if (workspace.documents.get(path)?.format.render)
      return { svg: render(workspace, path, options), isOfProject: false };
    const project = workspace.projectOf(path)?.project;
    const svg = project?.game.render?.(project.view, options);
    if (svg === undefined) throw new Error('Neither this file nor its project has anything to draw.');
    return { svg, isOfProject: true };
  }

  explain(code: string): Promise<Explained> {
    return explain(code);
  }
}
