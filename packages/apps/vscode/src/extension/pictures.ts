import { randomUUID } from 'node:crypto';
import {
  Disposable,
  Range,
  TextEditorRevealType,
  Uri,
  ViewColumn,
  type Webview,
  type WebviewPanel,
  window,
  workspace,
} from 'vscode';
import type { FromPage, Source, ToPage, View } from '../protocol';
import { command, showError } from './messages';
import type { Server } from './server';
import type { TextViews } from './text-views';
import { activeFile, fromServer, nameOf, SCHEMES, toServer } from './uris';

/** Drawing holds up the server's other answers, so it waits for a pause in the typing. */
const PAUSE_MS = 250;

/** The page contains no user data. The picture reaches it as a message. */
function pageFor(webview: Webview, media: Uri): string {
  const address = (name: string): Uri => webview.asWebviewUri(Uri.joinPath(media, name));
  const nonce = randomUUID();
  return `<!doctype html>
<html lang="en">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'">
<link rel="stylesheet" nonce="${nonce}" href="${address('picture.css')}">
<header>
  <select id="views" aria-label="Layer or variant" hidden></select>
  <span id="problem" role="status"></span>
  <button id="out" title="Zoom out">−</button>
  <button id="fit" title="Fit to the panel">100%</button>
  <button id="in" title="Zoom in">+</button>
</header>
<main id="stage" tabindex="0"></main>
<script nonce="${nonce}" src="${address('picture.js')}"></script>
</html>`;
}

/** One file's picture, kept up to date with the editor and the disk. */
class PicturePanel {
  readonly panel: WebviewPanel;
  readonly #server: Server;
  readonly #views: TextViews;
  readonly #uri: Uri;
  /** Where sources open. */
  readonly #column = window.tabGroups.activeTabGroup.viewColumn;
  #view: View = {};
  #timer: NodeJS.Timeout | undefined;
  #isDiskStale = false;
  #isClosed = false;
  #drawing = Promise.resolve();
  #isWaiting = false;

  constructor(server: Server, views: TextViews, uri: Uri, media: Uri) {
    this.#server = server;
    this.#views = views;
    this.#uri = uri;
    const beside = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, enableForms: false, localResourceRoots: [media] };
    this.panel = window.createWebviewPanel('fl.picture', `Picture of ${nameOf(uri)}`, beside, options);
    const { webview } = this.panel;
    webview.html = pageFor(webview, media);

    const watcher = workspace.createFileSystemWatcher('**/*');
    const onDiskChange = (changed: Uri): void => {
      if (changed.path.includes('/.git/')) return;
      this.#isDiskStale = true;
      this.#schedule(PAUSE_MS);
    };
    const listeners = Disposable.from(
      watcher,
      watcher.onDidChange(onDiskChange),
      watcher.onDidCreate(onDiskChange),
      watcher.onDidDelete(onDiskChange),
      workspace.onDidChangeTextDocument(
        ({ document }) => SCHEMES.includes(document.uri.scheme) && this.#schedule(PAUSE_MS),
      ),
      webview.onDidReceiveMessage((message: FromPage) => this.#receive(message).catch(showError)),
    );
    this.panel.onDidDispose(() => {
      this.#isClosed = true;
      listeners.dispose();
    });
  }

  async #receive(message: FromPage): Promise<void> {
    if ('source' in message) return this.#goTo(message.source);
    this.#view = message.view;
    this.#schedule(0);
  }

  /** One drawing runs at a time, and at most one waits for it. */
  #schedule(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#isWaiting) return;
      this.#isWaiting = true;
      this.#drawing = this.#drawing.then(() => this.#draw());
    }, delay);
  }

  async #draw(): Promise<void> {
    this.#isWaiting = false;
    // A hidden page is loaded again when it shows, and asks then.
    if (this.#isClosed || !this.panel.visible) return;
    const params = { uri: toServer(this.#uri), view: this.#view, isDiskStale: this.#isDiskStale };
    this.#isDiskStale = false;
    const message: ToPage = await this.#server.ask('draw', params).then(
      (svg) => ({ svg }),
      (error: Error) => ({ problem: error.message }),
    );
    if (!this.#isClosed) void this.panel.webview.postMessage(message);
  }

  async #goTo(source: Source): Promise<void> {
    const found = await this.#server.ask('findSource', { uri: toServer(this.#uri), source });
    if (!found) return;
    if ('json' in found) return this.#views.show(`${nameOf(this.#uri)}.json`, found.json, this.#column);
    const range = this.#server.converter.asRange(found.range);
    // The first keystroke would replace a selection, so the cursor only goes to its start.
    const selection = new Range(range.start, range.start);
    const editor = await window.showTextDocument(fromServer(found.uri), { viewColumn: this.#column, selection });
    editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
  }
}

export function registerPictures(server: Server, views: TextViews, home: Uri): Disposable[] {
  const panels = new Map<string, WebviewPanel>();
  async function show(uri = activeFile()): Promise<void> {
    if (!uri) throw new Error('First open the file that you want to draw.');
    const key = uri.toString();
    const known = panels.get(key);
    if (known) return known.reveal(undefined, true);
    const { panel } = new PicturePanel(server, views, uri, Uri.joinPath(home, 'media'));
    panels.set(key, panel);
    panel.onDidDispose(() => panels.delete(key));
  }
  return [command('fl.showPicture', show)];
}
