import type { ChangeSet, EditorState, Extension, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Caret, Pane, TypedEdit } from '../protocol';
import { changeTo, fileText } from './line-endings';

/** A longer pause in the typing starts a new step to undo. */
const STEP_PAUSE_MS = 700;
const KEYSTROKES = ['input.type', 'delete.backward', 'delete.forward'];
/** Marks a change that came from the worker, and so is not typing. */
const REWRITE = { userEvent: 'rewrite', filter: false };

interface Typing {
  pane: Pane;
  path: string;
  basis: string | undefined;
  before: EditorState;
  changes: ChangeSet;
  after: EditorState;
  continues: boolean;
}

const isKeystroke = (transaction: Transaction): boolean => KEYSTROKES.some((kind) => transaction.isUserEvent(kind));

function continues(previous: Transaction | undefined, next: Transaction): boolean {
  if (!previous || !isKeystroke(previous) || !isKeystroke(next)) return false;
  const { doc, selection } = next.startState;
  return previous.newDoc === doc && previous.newSelection.eq(selection);
}

/** Gives an editor another text, by the smallest change, and brings that into sight. */
export function rewrite(view: EditorView, text: string): void {
  if (fileText(view.state) === text) return;
  const change = changeTo(view.state, text);
  view.dispatch(change, REWRITE);
  view.dispatch({ effects: EditorView.scrollIntoView(change.changes.from, { yMargin: 60 }) });
}

export function placeCaret(view: EditorView, { anchor, head }: Caret): void {
  const { length } = view.state.doc;
  view.dispatch({
    selection: { anchor: Math.min(anchor, length), head: Math.min(head, length) },
    scrollIntoView: true,
  });
  view.focus();
}

/** What was typed in either editor and has not yet gone to the worker. Each edit knows its own file. */
export class PendingEdits {
  readonly #onTyping: () => void;
  #unsent: Typing[] = [];
  #last: { transaction: Transaction; time: number } | undefined;

  constructor(onTyping: () => void) {
    this.#onTyping = onTyping;
  }

  get isEmpty(): boolean {
    return this.#unsent.length === 0;
  }

  /** The extension that records what is typed in one editor of one file. */
  recorder(pane: Pane, path: string, basis?: () => string): Extension {
    return EditorView.updateListener.of(({ transactions }) => {
      for (const transaction of transactions) {
        if (transaction.docChanged && !transaction.isUserEvent(REWRITE.userEvent))
          this.#record({ pane, path, basis: basis?.() }, transaction);
      }
    });
  }

  #record(subject: Pick<Typing, 'pane' | 'path' | 'basis'>, transaction: Transaction): void {
    const { startState: before, changes, state: after } = transaction;
    const time = performance.now();
    const isRecent = time - (this.#last?.time ?? 0) < STEP_PAUSE_MS;
    const goesOn = isRecent && continues(this.#last?.transaction, transaction);
    this.#last = { transaction, time };
    const open = goesOn ? this.#unsent.pop() : undefined;
    if (open) this.#unsent.push({ ...open, changes: open.changes.compose(changes), after });
    else this.#unsent.push({ ...subject, before, changes, after, continues: goesOn });
    this.#onTyping();
  }

  /** Gives the oldest edit, which is then no longer pending. */
  take(): TypedEdit | undefined {
    const typing = this.#unsent.shift();
    if (!typing) return undefined;
    const { pane, path, basis, before, after, continues } = typing;
    const { anchor, head } = before.selection.main;
    return { caret: { pane, path, anchor, head }, text: fileText(after), basis, continues };
  }

  /** Gives a file's editor the text that the worker has. What was typed while that was on its way is kept on top. */
  rebase(view: EditorView, path: string, text: string): void {
    const own = this.#unsent.filter((typing) => typing.pane === 'text' && typing.path === path);
    const [first] = own;
    if (!first) {
      rewrite(view, text);
      return;
    }
    if (fileText(first.before) === text) return;
    const typed = own.map(({ changes }) => changes).reduce((all, next) => all.compose(next));
    const theirs = first.before.update(changeTo(first.before, text), REWRITE);
    view.dispatch({ changes: theirs.changes.map(typed, true) }, REWRITE);
    const changes = typed.map(theirs.changes);
    this.#unsent = this.#unsent.filter((typing) => !own.includes(typing));
    this.#unsent.push({ ...first, before: theirs.state, changes, after: view.state, continues: false });
  }

  clear(): void {
    this.#unsent = [];
  }
}
