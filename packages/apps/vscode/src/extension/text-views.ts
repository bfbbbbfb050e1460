import { Disposable, Uri, type ViewColumn, window, workspace } from 'vscode';

const SCHEME = 'fl-view';

/** Shows text that is no file, such as a diff, in a read-only editor. */
export class TextViews implements Disposable {
  readonly #texts = new Map<string, string>();
  #shown = 0;
  readonly #listeners = Disposable.from(
    workspace.registerTextDocumentContentProvider(SCHEME, {
      provideTextDocumentContent: ({ query }) => this.#texts.get(query),
    }),
    workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === SCHEME && this.#texts.delete(uri.query)),
  );

  /** The extension of `name` chooses the language. */
  async show(name: string, text: string, viewColumn?: ViewColumn): Promise<void> {
    const query = String(++this.#shown);
    this.#texts.set(query, text);
    await window.showTextDocument(Uri.from({ scheme: SCHEME, path: `/${name}`, query }), { viewColumn });
  }

  dispose(): void {
    this.#listeners.dispose();
  }
}
