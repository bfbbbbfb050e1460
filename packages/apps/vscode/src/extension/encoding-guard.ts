// VS Code lets no extension refuse a save. So a misread file is opened again in its own encoding before it is edited,
// and one that was edited already is made read-only until its accents are back.
import { setTimeout } from 'node:timers/promises';
import {
  commands,
  type Disposable,
  Range,
  type TextDocument,
  TextEdit,
  WorkspaceEdit,
  window,
  workspace,
} from 'vscode';
import { PLACEHOLDER, restoreAccents, safeEncodingOf } from '../accents';
import type { GameFiles } from './game-files';
import { inform, showError, warn } from './messages';
import { nameOf } from './uris';

const MOST_ATTEMPTS = 10;
const RETRY_MS = 200;
const RESTORE = 'Restore the Accents';
const NAMES = { utf8: 'UTF-8', windows1252: 'Windows-1252', iso88591: 'ISO 8859-1' };
type Encoding = keyof typeof NAMES;

function replacement(document: TextDocument, text: string): TextEdit {
  return TextEdit.replace(new Range(0, 0, document.lineCount, 0), text);
}

/** A file that was deleted, or never saved, has nothing to lose. */
async function savedBytes({ uri }: TextDocument): Promise<Uint8Array> {
  return workspace.fs.readFile(uri).then(undefined, () => new Uint8Array(0));
}

/** These commands take no argument, and act on whichever editor is active. */
async function runOn(document: TextDocument, command: string): Promise<void> {
  const shown = window.visibleTextEditors.find((editor) => editor.document === document);
  await window.showTextDocument(document, { viewColumn: shown?.viewColumn, preview: false });
  if (window.activeTextEditor?.document !== document)
    throw new Error(`${nameOf(document.uri)} is not the active file.`);
  await commands.executeCommand(`workbench.action.files.${command}`);
}

/** VS Code refuses an edit if the document changes meanwhile. The text is the user's only copy, so it is never dropped. */
async function putBack(document: TextDocument, text: string): Promise<void> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const edit = new WorkspaceEdit();
    edit.set(document.uri, [replacement(document, text)]);
    if ((await workspace.applyEdit(edit)) && document.getText() === text) return;
    await setTimeout(RETRY_MS);
  }
  await window.showTextDocument(await workspace.openTextDocument({ content: text, language: document.languageId }));
  warn(`${nameOf(document.uri)} could not be edited. Your text, with its accents, is in this new tab.`);
}

class Guard {
  readonly #seen = new WeakSet<TextDocument>();
  readonly #locked = new WeakSet<TextDocument>();
  /** The documents that are being looked at, each with whether it has changed meanwhile. */
  readonly #busy = new Map<TextDocument, boolean>();

  async watch(document: TextDocument): Promise<void> {
    const isBusy = this.#busy.has(document);
    this.#busy.set(document, true);
    if (isBusy) return;
    try {
      while (this.#busy.get(document) && !document.isClosed) {
        this.#busy.set(document, false);
        await this.#inspect(document);
      }
    } finally {
      this.#busy.delete(document);
    }
  }

  async #inspect(document: TextDocument): Promise<void> {
    const isFirst = !this.#seen.has(document);
    this.#seen.add(document);
    const isMisread = (): boolean => document.getText().includes(PLACEHOLDER);
    if (!isFirst && !isMisread()) return this.#unlock(document);
    const saved = await savedBytes(document);
    const encoding = safeEncodingOf(saved);
    if (!encoding) return;
    if (document.isDirty) {
      const isReadAsUtf8 = encoding !== 'utf8' && document.encoding.startsWith('utf8') && isMisread();
      if (isReadAsUtf8 || restoreAccents(document.getText(), saved) !== document.getText())
        await this.#stop(document, encoding);
      return;
    }
    const isFine = document.encoding.startsWith(encoding);
    // The language's default loses nothing in most UTF-8 files, but it would garble what is typed.
    const isDefault = isFirst && encoding === 'utf8' && document.encoding === 'windows1252';
    if (!isFine && (isMisread() || isDefault)) await this.#reopen(document, encoding, !isFirst);
  }

  async #reopen(document: TextDocument, encoding: Encoding, isAnnounced: boolean): Promise<void> {
    try {
      await workspace.openTextDocument(document.uri, { encoding });
    } catch (error) {
      // It was edited just now, and the next look deals with that.
      if (document.isDirty) return;
      throw error;
    }
    if (isAnnounced)
      inform(`${nameOf(document.uri)} is open as ${NAMES[encoding]} again. Saving would have lost its accents.`);
  }

  async #unlock(document: TextDocument): Promise<void> {
    if (this.#locked.delete(document)) await runOn(document, 'resetActiveEditorReadonlyInSession');
  }

  async #stop(document: TextDocument, encoding: Encoding): Promise<void> {
    this.#locked.add(document);
    await runOn(document, 'setActiveEditorReadonlyInSession');
    const message = `Saving ${nameOf(document.uri)} now would destroy its accents.`;
    const detail = `The file is ${NAMES[encoding]}, but it was read as UTF-8. fl can restore the accents and keep your edits. Until then, the file is read-only.`;
    const answer = await window.showWarningMessage(message, { modal: true, detail }, RESTORE);
    // The focus comes back from the dialog, which is no reason to ask again.
    this.#busy.set(document, false);
    if (answer !== RESTORE) return;

    const text = restoreAccents(document.getText(), await savedBytes(document));
    await this.#unlock(document);
    // Only a file without edits can be read again.
    await runOn(document, 'revert');
    try {
      await workspace.openTextDocument(document.uri, { encoding });
    } finally {
      await putBack(document, text);
    }
  }
}

/** If a misread file is saved after all, its characters are at least kept, in the encoding that it is open in. */
async function rescue(document: TextDocument): Promise<TextEdit[]> {
  if (!document.getText().includes(PLACEHOLDER)) return [];
  const saved = await savedBytes(document);
  const text = restoreAccents(document.getText(), saved);
  if (text === document.getText()) return [];
  warn(`${nameOf(document.uri)} was read as UTF-8, so fl restored its accents. Check which encoding the file has now.`);
  return [replacement(document, text)];
}

export function guardEncodings(files: GameFiles): Disposable[] {
  const guard = new Guard();
  const watch = (document: TextDocument | undefined): void => {
    if (document && files.has(document)) guard.watch(document).catch(showError);
  };
  workspace.textDocuments.forEach(watch);
  return [
    files.onDidFind(watch),
    workspace.onDidOpenTextDocument(watch),
    workspace.onDidChangeTextDocument(({ document }) => watch(document)),
    window.onDidChangeActiveTextEditor((editor) => watch(editor?.document)),
    workspace.onWillSaveTextDocument((event) => {
      if (files.has(event.document)) event.waitUntil(rescue(event.document));
    }),
  ];
}
