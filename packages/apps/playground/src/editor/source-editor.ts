import { type Diagnostic, lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Encoding, Span } from '@fl/core';
import { whyUnencodable } from '@fl/core/internal';
import { byId } from '../dom';
import type { Caret, FileView, FixOffer, Problem } from '../protocol';
import { basics } from './basics';
import { describeEndings, offsetMapper, stateFor } from './line-endings';
import { type PendingEdits, placeCaret } from './pending-edits';
import { tabKey } from './tab-key';

export interface EditorEvents {
  refused(reason: string): void;
  fix(offer: FixOffer): void;
  /** The user asks for whichever fix there is at the cursor. */
  fixHere(): void;
}

/** The editor of whichever file is shown. Each file keeps its own cursor and scroll position. */
export class SourceEditor {
  readonly #view = new EditorView({ parent: byId('editor') });
  readonly #pending: PendingEdits;
  readonly #events: EditorEvents;
  readonly #background = new Map<string, { state: EditorState; scroll: ReturnType<EditorView['scrollSnapshot']> }>();
  /** The path of the file that is shown, and its encoding, which decides what may be typed. */
  #key: string | undefined;
  #fixes: { from: number; to: number; offer: FixOffer }[] = [];
  readonly #added = new Compartment();
  #addedExtension: Extension = [];

  constructor(pending: PendingEdits, events: EditorEvents) {
    this.#pending = pending;
    this.#events = events;
  }

  #editable(encoding: Encoding): Extension {
    return [
      EditorState.transactionFilter.of((transaction) => {
        let reason: string | undefined;
        transaction.changes.iterChanges((_from, _to, _newFrom, _newTo, inserted) => {
          reason ??= whyUnencodable(inserted.toString(), encoding);
        });
        if (reason === undefined) return transaction;
        this.#events.refused(reason);
        return [];
      }),
      tabKey,
      keymap.of([
        { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic },
        {
          key: 'Mod-.',
          run: () => {
            this.#events.fixHere();
            return true;
          },
        },
      ]),
    ];
  }

  #stateOf({ path, text = '', encoding }: FileView): EditorState {
    return stateFor(text, [
      encoding ? this.#editable(encoding) : EditorState.readOnly.of(true),
      lintGutter(),
      basics(`Text of ${path}`),
      this.#pending.recorder('text', path),
      this.#added.of([]),
      EditorView.updateListener.of(({ docChanged, selectionSet }) => {
        if (docChanged || selectionSet) this.#showStatus();
      }),
    ]);
  }

  #showStatus(): void {
    const { state } = this.#view;
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    byId('cursor').textContent = `Line ${line.number}, column ${head - line.from + 1}`;
    byId('endings').textContent = describeEndings(state);
  }

  /** Adds an extension of CodeMirror's to the editor of every file, from now on. */
  extend(extension: Extension): void {
    this.#addedExtension = [this.#addedExtension, extension];
    this.#view.dispatch({ effects: this.#added.reconfigure(this.#addedExtension) });
  }

  /** Shows a file as the worker has it, with whatever was typed in it since. */
  show(file: FileView): void {
    const view = this.#view;
    const key = `${file.encoding} ${file.path}`;
    if (key !== this.#key) {
      if (this.#key !== undefined)
        this.#background.set(this.#key, { state: view.state, scroll: view.scrollSnapshot() });
      const saved = this.#background.get(key);
      this.#key = key;
      view.setState(saved?.state ?? this.#stateOf(file));
      const scroll = saved?.scroll ?? EditorView.scrollIntoView(0);
      view.dispatch({ effects: [scroll, this.#added.reconfigure(this.#addedExtension)] });
    }
    this.#pending.rebase(view, file.path, file.text ?? '');
    this.#fixes = [];
    this.#showStatus();
  }

  placeCaret(caret: Caret): void {
    placeCaret(this.#view, caret);
  }

  /** Underlines the problems of the text as the worker has it. */
  mark(problems: readonly Problem[]): void {
    const toEditor = offsetMapper(this.#view.state);
    const placed = problems.map((problem) => ({ problem, from: toEditor(problem.start), to: toEditor(problem.end) }));
    this.#fixes = placed.flatMap(({ problem: { fix }, from, to }) => (fix ? [{ from, to, offer: fix }] : []));
    const diagnostics = placed.map(
      ({ problem: { severity, message, hint, code, fix }, from, to }): Diagnostic => ({
        from,
        to,
        severity,
        message: hint ? `${message} ${hint}` : message,
        source: code,
        actions: fix ? [{ name: fix.title, apply: () => this.#events.fix(fix) }] : [],
      }),
    );
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  /** The fix of the problem under the cursor, or else of one on its line. */
  fixAtCursor(): FixOffer | undefined {
    const { doc, selection } = this.#view.state;
    const within = (range: { from: number; to: number }) =>
      this.#fixes.find(({ from, to }) => from <= range.to && to >= range.from);
    return (within(selection.main) ?? within(doc.lineAt(selection.main.head)))?.offer;
  }

  /** Selects a stretch of the file, or with none only takes the focus. */
  focus(span?: Span): void {
    if (span) {
      const toEditor = offsetMapper(this.#view.state);
      const head = toEditor(span.start);
      const anchor = toEditor(span.end);
      this.#view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(head, { y: 'center' }) });
    }
    this.#view.focus();
  }

  /** Forgets every file. */
  clear(): void {
    this.#background.clear();
    this.#key = undefined;
    this.#view.setState(stateFor('', EditorState.readOnly.of(true)));
  }
}
