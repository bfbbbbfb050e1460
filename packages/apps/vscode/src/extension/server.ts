import { dirname, isAbsolute } from 'node:path';
import { type Disposable, EventEmitter, languages, type TextDocument, type Uri, workspace } from 'vscode';
import { LanguageClient, type Middleware, ShowMessageNotification, TransportKind } from 'vscode-languageclient/node';
import { isGameLanguage, TEXT_EXTENSIONS } from '../languages';
import type { Params, Requests, Result } from '../protocol';
import { showError, warn } from './messages';
import { fromServer, SCHEMES, toServer } from './uris';

/** Plug-ins are code. So only the user's own settings count, and no path may depend on the folder that is open. */
function userPlugins(): string[] {
  const setting = workspace.getConfiguration('fl').inspect<unknown>('plugins')?.globalValue;
  return [setting ?? []].flat().filter((path): path is string => {
    if (typeof path === 'string' && isAbsolute(path)) return true;
    warn(`The plug-in ${JSON.stringify(path)} was not loaded. Give its full path in the setting fl.plugins.`);
    return false;
  });
}

/** A plug-in may claim any extension. */
function selectorFor(plugins: readonly string[]): { scheme: string; pattern: string }[] {
  const inAnyCase = (text: string): string => text.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  const pattern = plugins.length > 0 ? '**/*' : `**/*{${TEXT_EXTENSIONS.map(inAnyCase).join()}}`;
  return SCHEMES.map((scheme) => ({ scheme, pattern }));
}

/** The server's process. It starts when a file or a command first needs it. */
export class Server {
  readonly #opened = new EventEmitter<TextDocument>();
  readonly #published = new EventEmitter<Uri>();
  /** The server has been given a document, and can be asked about it. */
  readonly onDidOpen = this.#opened.event;
  /** It has told of a file's problems. */
  readonly onDidPublish = this.#published.event;

  readonly #module: string;
  readonly #listeners: Disposable[];
  #plugins = userPlugins();
  #client: LanguageClient | undefined;

  constructor(module: string) {
    this.#module = module;
    this.#listeners = [
      workspace.onDidOpenTextDocument((document) => this.#startFor([document])),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('fl.plugins')) this.#restart().catch(showError);
      }),
    ];
    this.#startFor(workspace.textDocuments);
  }

  /** Rejects with a message for the user. */
  async ask<Name extends keyof Requests>(name: Name, params: Params<Name>): Promise<Result<Name>> {
    return this.#started().sendRequest(`fl/${name}`, params);
  }

  /** Turns the protocol's ranges and diagnostics into the editor's. */
  get converter(): LanguageClient['protocol2CodeConverter'] {
    return this.#started().protocol2CodeConverter;
  }

  /** Whether a file's problems are already shown, and kept up to date. */
  hasProblemsIn(uri: Uri): boolean {
    return (this.#client?.diagnostics?.get(uri)?.length ?? 0) > 0;
  }

  async close(): Promise<void> {
    for (const listener of this.#listeners) listener.dispose();
    await this.#stop();
  }

  #startFor(documents: readonly TextDocument[]): void {
    const selector = selectorFor(this.#plugins);
    if (documents.some((document) => languages.match(selector, document) > 0)) this.#started();
  }

  async #stop(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    // A client that is still starting refuses to stop, and one that failed to start has nothing to stop.
    await client?.start().then(
      () => client.dispose(),
      () => undefined,
    );
  }

  async #restart(): Promise<void> {
    this.#plugins = userPlugins();
    await this.#stop();
    this.#startFor(workspace.textDocuments);
  }

  #middleware(): Middleware {
    const told = new WeakMap<TextDocument, string>();
    const tellEncoding = async (document: TextDocument): Promise<void> => {
      const { uri, encoding } = document;
      if (told.get(document) === encoding) return;
      told.set(document, encoding);
      await this.ask('setEncoding', { uri: toServer(uri), encoding });
    };
    return {
      didOpen: async (document, next) => {
        await Promise.all([tellEncoding(document), next(document)]);
        this.#opened.fire(document);
      },
      didChange: async (event, next) => {
        await Promise.all([tellEncoding(event.document), next(event)]);
      },
      handleDiagnostics: (uri, diagnostics, next) => {
        next(uri, diagnostics);
        this.#published.fire(uri);
      },
      // Languages that VS Code knows keep their own folding.
      provideFoldingRanges: (document, context, token, next) =>
        isGameLanguage(document.languageId) || document.languageId === 'toml' ? next(document, context, token) : null,
    };
  }

  #started(): LanguageClient {
    if (this.#client) return this.#client;
    const program = {
      module: this.#module,
      args: this.#plugins.map((path) => `--plugin=${path}`),
      // What a plug-in prints cannot disturb this channel.
      transport: TransportKind.ipc,
      options: { cwd: dirname(this.#module) },
    };
    const client = new LanguageClient('fl', program, {
      documentSelector: selectorFor(this.#plugins),
      uriConverters: { code2Protocol: toServer, protocol2Code: fromServer },
      middleware: this.#middleware(),
    });
    client.onNotification(ShowMessageNotification.type, ({ message }) => warn(message));
    this.#client = client;
    // The client shows a failure to start by itself.
    client.start().catch(() => undefined);
    return client;
  }
}
