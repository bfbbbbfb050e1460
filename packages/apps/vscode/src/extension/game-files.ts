import { commands, Disposable, EventEmitter, languages, type TextDocument, window } from 'vscode';
import { isGameLanguage, LANGUAGES } from '../languages';
import type { Server } from './server';
import { SCHEMES, toServer } from './uris';

/** Knows which open documents are a game's, and gives a language to those that an extension such as `.txt` hides. */
export class GameFiles implements Disposable {
  readonly #found = new EventEmitter<TextDocument>();
  /** The server has recognised a document. */
  readonly onDidFind = this.#found.event;
  readonly #known = new WeakMap<TextDocument, { hasPicture: boolean }>();
  readonly #listeners: Disposable;

  constructor(server: Server) {
    this.#listeners = Disposable.from(
      // A server that is stopping has no answer, and the next one is asked again.
      server.onDidOpen((document) => this.#describe(server, document).catch(() => undefined)),
      window.onDidChangeActiveTextEditor(() => this.#showButton()),
    );
  }

  has(document: TextDocument): boolean {
    return this.#known.has(document) || (isGameLanguage(document.languageId) && SCHEMES.includes(document.uri.scheme));
  }

  dispose(): void {
    this.#listeners.dispose();
  }

  #showButton(): void {
    const document = window.activeTextEditor?.document;
    void commands.executeCommand('setContext', 'fl.hasPicture', document && this.#known.get(document)?.hasPicture);
  }

  async #describe(server: Server, document: TextDocument): Promise<void> {
    const found = await server.ask('describe', { uri: toServer(document.uri) });
    if (!found) return;
    // Only the first time, so that the user can choose plain text again.
    const needsLanguage = !this.#known.has(document) && document.languageId === 'plaintext';
    this.#known.set(document, found);
    this.#showButton();
    const language = LANGUAGES.find(({ formats }) => formats?.test(found.format));
    if (needsLanguage && language) await languages.setTextDocumentLanguage(document, language.id);
    this.#found.fire(document);
  }
}
