import { isolateHistory } from '@codemirror/commands';
import { type Diagnostic, lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { Encoding, Span } from '@fl/core';
import { whyUnencodable } from '@fl/core/internal';
import { byId } from '../dom';
import type { FileView, FixOffer, Problem } from '../protocol';
import { basics } from './basics';
import { changeTo, describeEndings, fileText, offsetMapper, stateFor } from './line-endings';

export interface EditorEvents {
  typed(): void;
  refused(reason: string): void;
  fix(offer: FixOffer): void;
  /** The user asks for whichever fix there is at the cursor. */
  fixHere(): void;
}

function typeTab(view: EditorView): boolean {
  view.dispatch(view.state.replaceSelection('\t'), { userEvent: 'input', scrollIntoView: true });
  return true;
}

/** The editor of whichever file is shown. Each file keeps its own history, cursor and scroll position. */
export class SourceEditor {
  readonly #view = new EditorView({ parent: byId('editor') });
  readonly #events: EditorEvents;
  readonly #shelved = new Map<string, { state: EditorState; scroll: ReturnType<EditorView['scrollSnapshot']> }>();
  #path: string | undefined;
  #fixes: { from: number; to: number; offer: FixOffer }[] = [];
  #isUntaken = false;

  constructor(events: EditorEvents) {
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
      keymap.of([
        // Some formats are separated by tabs. Escape and then Tab moves the focus.
        { key: 'Tab', run: typeTab },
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
      EditorView.updateListener.of(({ docChanged, selectionSet, transactions }) => {
        if (docChanged || selectionSet) this.#showStatus();
        if (!docChanged || transactions.every((transaction) => transaction.isUserEvent('rewrite'))) return;
        this.#isUntaken = true;
        this.#events.typed();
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

  /** Whether there is typing that `take` has not yet given. */
  get isUntaken(): boolean {
    return this.#isUntaken;
  }

  /** The file's text, if it was typed in since the last call. */
  take(): [path: string, text: string] | undefined {
    if (!this.#isUntaken || this.#path === undefined) return undefined;
    this.#isUntaken = false;
    return [this.#path, fileText(this.#view.state)];
  }

  /** Shows a file. Where its text is not what the editor last had, the difference is one step to undo. */
  show(file: FileView): void {
    const view = this.#view;
    const isSameFile = file.path === this.#path;
    if (!isSameFile) {
      if (this.#path !== undefined) this.#shelved.set(this.#path, { state: view.state, scroll: view.scrollSnapshot() });
      const shelved = this.#shelved.get(file.path);
      this.#path = file.path;
      view.setState(shelved?.state ?? this.#stateOf(file));
      view.dispatch({ effects: shelved?.scroll ?? EditorView.scrollIntoView(0) });
    }
    if (fileText(view.state) !== (file.text ?? '')) {
      const rewrite = { annotations: isolateHistory.of('full'), userEvent: 'rewrite', filter: false };
      const change = changeTo(view.state, file.text ?? '');
      view.dispatch(change, rewrite);
      view.dispatch({ effects: EditorView.scrollIntoView(change.changes.from, { yMargin: 60 }) });
    }
    this.#fixes = [];
    this.#showStatus();
  }

  /** Underlines the problems of the text as it was last taken. */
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
      const [head, anchor] = [toEditor(span.start), toEditor(span.end)];
      this.#view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(head, { y: 'center' }) });
    }
    this.#view.focus();
  }

  /** Forgets every file. */
  clear(): void {
    this.#shelved.clear();
    this.#path = undefined;
    this.#isUntaken = false;
    this.#view.setState(stateFor('', EditorState.readOnly.of(true)));
  }
}
