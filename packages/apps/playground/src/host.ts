import type { Extension } from '@codemirror/state';
import type { Span } from '@fl/core';
import type { Connection } from './connection';
import type { FileView, Outcome, Overview } from './protocol';

/** What the workbench offers to a view or a feature that is loaded later. */
export interface Host {
  /** The file that is shown. */
  readonly path: string;
  readonly overview: Overview | undefined;
  /** Does something in its turn, once the worker has all that was typed. A failure is shown as a notice. */
  run(action: (worker: Connection) => Promise<unknown>): void;
  /** Asks the worker something in the same way, but leaves the views as they are, and a failure to the caller. */
  ask<Answer>(question: (worker: Connection) => Promise<Answer>): Promise<Answer>;
  /** Like `run`, for an action that ends in `session.change`. Tells the user what it did, and shows the result. */
  change(action: (worker: Connection) => Promise<Outcome | undefined>): void;
  /** Shows a file, with a stretch of its text selected. */
  goTo(path: string, span?: Span): void;
  /** Adds an extension of CodeMirror's to the editor of every file. */
  extendEditor(extension: Extension): void;
}

/** What fills one tab of the inspector. */
export interface View {
  /** Called while its tab is in sight, after each action. Call the worker directly here: the host's turn is taken. */
  show(worker: Connection, file: FileView): Promise<void>;
  /** Something else was opened. */
  clear?(): void;
}

/** A tab of the inspector whose code is loaded when it is first chosen. */
export interface LazyView {
  id: string;
  label: string;
  /** Whether the tab is offered for a file. */
  appliesTo(file: FileView): boolean;
  /** A file that it applies to opens in it, and not in its picture. */
  isFirstChoice?: boolean;
  load(): Promise<{ createView(panel: HTMLElement, host: Host): View }>;
}
