import { EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { byId, fill, placeholder, togglePressed } from '../dom';
import { basics } from '../editor/basics';
import { stateFor } from '../editor/line-endings';
import { type PendingEdits, placeCaret, rewrite } from '../editor/pending-edits';
import type { Caret, JsonText } from '../protocol';

export interface JsonActions {
  refresh(): void;
  write(path: string): void;
  discard(path: string): void;
}

function noteOn({ isPartial, isResolved, isWritable, hasDraft }: JsonText): string {
  if (isResolved && hasDraft) return 'Your edit is kept, but is not in the file yet.';
  if (isPartial) return 'The parts that could not be read are left out.';
  if (isResolved) return 'Defaults are filled in, and units are converted.';
  return isWritable
    ? 'You can edit this. Only your changes are written to the file.'
    : 'Facts about the file. They cannot be changed here.';
}

/** A file's value, which can be edited and written back; or what the game makes of it, which cannot. */
export class JsonView {
  readonly #view = new EditorView({ parent: byId('json-editor') });
  readonly #resolved = byId('json-resolved');
  readonly #pending: PendingEdits;
  readonly #actions: JsonActions;
  /** The buttons act on this file, which may no longer be the one that is chosen. */
  #shown: (JsonText & { path: string }) | undefined;

  constructor(pending: PendingEdits, actions: JsonActions) {
    this.#pending = pending;
    this.#actions = actions;
    this.#resolved.onclick = () => {
      togglePressed(this.#resolved);
      actions.refresh();
    };
    byId('json-write').onclick = () => this.#finishDraft('write');
    byId('json-discard').onclick = () => this.#finishDraft('discard');
  }

  get wantsResolved(): boolean {
    return this.#resolved.ariaPressed === 'true';
  }

  /** Goes back to the value that can be edited. */
  showAsAuthored(): void {
    this.#resolved.ariaPressed = 'false';
  }

  #finishDraft(action: 'write' | 'discard'): boolean {
    if (this.#shown && !byId('json-edited').hidden) this.#actions[action](this.#shown.path);
    this.#view.focus();
    return true;
  }

  #stateOf(path: string, { text, isResolved, isWritable }: JsonText): EditorState {
    return stateFor(text, [
      keymap.of([{ key: 'Mod-Enter', run: () => this.#finishDraft('write') }]),
      basics(`Value of ${path} as JSON`),
      EditorState.readOnly.of(isResolved || !isWritable),
      this.#pending.recorder('json', path, () => this.#shown?.basis ?? text),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) byId('json-edited').hidden = false;
      }),
    ]);
  }

  show(path: string, json: JsonText): void {
    // The worker has yet to hear of that typing, and this is called again when it has.
    if (!this.#pending.isEmpty) return;
    const isSame =
      path === this.#shown?.path &&
      json.isResolved === this.#shown.isResolved &&
      json.isWritable === this.#shown.isWritable;
    this.#shown = { ...json, path };
    if (isSame) rewrite(this.#view, json.text);
    else {
      this.#view.setState(this.#stateOf(path, json));
      this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
    }
    this.#resolved.hidden = !json.canResolve;
    byId('json-edited').hidden = !json.hasDraft;
    byId('json-note').textContent = noteOn(json);
    byId('json-body').hidden = false;
    fill(byId('json-none'));
  }

  placeCaret(caret: Caret): void {
    placeCaret(this.#view, caret);
  }

  /** Selects what is on a line, counted from 1. */
  selectLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.min(number, doc.lines));
    const head = from + text.length - text.trimStart().length;
    const anchor = text.endsWith(',') ? to - 1 : to;
    this.#view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(head, { y: 'center' }) });
    this.#view.focus();
  }

  showNone(reason: string): void {
    this.clear();
    byId('json-body').hidden = true;
    fill(byId('json-none'), placeholder('file', 'No value', reason));
  }

  clear(): void {
    this.#shown = undefined;
  }
}
