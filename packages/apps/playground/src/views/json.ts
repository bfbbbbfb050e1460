import { EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { byId, fill, placeholder, togglePressed } from '../dom';
import { basics } from '../editor/basics';
import { changeTo } from '../editor/line-endings';

export interface JsonActions {
  refresh(): void;
  write(json: string): void;
}

/** A file's value, which can be edited and written back; or what the game makes of it, which cannot. */
export class JsonView {
  readonly #view = new EditorView({ parent: byId('json-editor') });
  readonly #resolved = byId('json-resolved');
  readonly #actions: JsonActions;
  /** What the text is of, and the text before any edits. */
  #shown = { subject: '', text: '' };

  constructor(actions: JsonActions) {
    this.#actions = actions;
    this.#resolved.onclick = () => {
      togglePressed(this.#resolved);
      actions.refresh();
    };
    byId('json-write').onclick = () => this.#write();
    byId('json-discard').onclick = () => {
      this.#view.dispatch(changeTo(this.#view.state, this.#shown.text));
      this.#view.focus();
    };
  }

  get wantsResolved(): boolean {
    return this.#resolved.ariaPressed === 'true';
  }

  #write(): boolean {
    if (!byId('json-edited').hidden) this.#actions.write(this.#view.state.doc.toString());
    this.#view.focus();
    return true;
  }

  #noteEdits(): void {
    const { doc } = this.#view.state;
    byId('json-edited').hidden = doc.length === this.#shown.text.length && doc.toString() === this.#shown.text;
  }

  /** Edits that were not yet written stay for as long as the value does. */
  show(path: string, { text, canResolve, isPartial }: { text: string; canResolve: boolean; isPartial: boolean }): void {
    const isResolved = this.wantsResolved && canResolve;
    const before = this.#shown;
    this.#shown = { subject: `${isResolved} ${path}`, text };
    if (before.subject !== this.#shown.subject) {
      const extensions = [
        keymap.of([{ key: 'Mod-Enter', run: () => this.#write() }]),
        basics(`Value of ${path} as JSON`),
        EditorState.readOnly.of(isResolved),
        EditorView.updateListener.of(({ docChanged }) => docChanged && this.#noteEdits()),
      ];
      this.#view.setState(EditorState.create({ doc: text, extensions }));
      this.#view.dispatch({ effects: EditorView.scrollIntoView(0) });
    } else if (before.text !== text) this.#view.dispatch(changeTo(this.#view.state, text));
    this.#noteEdits();
    this.#resolved.hidden = !canResolve;
    byId('json-note').textContent = isPartial
      ? 'What could not be read is left out.'
      : isResolved
        ? 'With defaults, and units converted.'
        : 'Edit it, and only what differs is written.';
    byId('json-body').hidden = false;
    fill(byId('json-none'));
  }

  showNone(reason: string): void {
    this.clear();
    byId('json-body').hidden = true;
    fill(byId('json-none'), placeholder('file', 'No value', reason));
  }

  clear(): void {
    this.#shown = { subject: '', text: '' };
  }
}
