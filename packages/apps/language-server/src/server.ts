import type { PluginOptions } from '@fl/toolkit';
import { EditorSession, type EditorSessionOptions, type OpenFile } from '@fl/toolkit/node/editor';
import {
  CodeActionKind,
  type Connection,
  createConnection,
  MessageType,
  type RenameParams,
  type ServerCapabilities,
  ShowMessageNotification,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node.js';
import { version } from '../package.json';
import { completion, folds, hover, outline } from './assistance';
import { Client } from './client';
import { Publisher } from './diagnostics';
import { quickFixes } from './fixes';
import { definition, prepareRename, references, rename } from './names';
import { offsetIn } from './ranges';

const CAPABILITIES: ServerCapabilities = {
  // Editors disagree on whether a lone CR ends a line. With whole texts, that can never garble our copy of a buffer.
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Full, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['"', '(', '[', '@', ':', '/'] },
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  foldingRangeProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

/** Long enough for the keystrokes that piled up during one check to be read before the next. */
const PAUSE_MS = 4;

/** Passes buffers to the session, and diagnostics back. Gives the function that asks for a new round of those. */
function synchronise(connection: Connection, session: EditorSession, client: Client): () => void {
  const publisher = new Publisher(client);
  const edited = new Set<string>();
  let isScheduled = false;

  async function publish(): Promise<void> {
    const versions = [...client.versions].filter(([path]) => edited.has(path));
    edited.clear();
    isScheduled = false;
    const ours = new Map<string, number>();
    for (const [path, number] of versions) if (await session.open(path)) ours.set(path, number);
    for (const update of publisher.updates(await session.problems(), ours)) void connection.sendDiagnostics(update);
  }
  const report = (error: unknown): void =>
    connection.console.error(`This is a bug in fl itself: ${error instanceof Error ? error.stack : error}`);
  const schedule = (): void => {
    if (!isScheduled) setTimeout(() => publish().catch(report), PAUSE_MS);
    isScheduled = true;
  };
  const setBuffer = (path: string | undefined, text?: string, number?: number): void => {
    if (path === undefined) return;
    if (number === undefined) client.versions.delete(path);
    else client.versions.set(path, number);
    session.setBuffer(path, text);
    edited.add(path);
    schedule();
  };
  const recheckDisk = (): void => {
    session.recheckDisk();
    schedule();
  };

  connection.onDidOpenTextDocument(({ textDocument: { uri, text, version: number } }) =>
    setBuffer(client.uris.learn(uri), text, number),
  );
  connection.onDidChangeTextDocument(({ textDocument: { uri, version: number }, contentChanges }) => {
    const last = contentChanges.at(-1);
    if (last) setBuffer(client.uris.pathOf(uri), last.text, number);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => setBuffer(client.uris.pathOf(textDocument.uri)));
  connection.onDidSaveTextDocument(recheckDisk);
  connection.onDidChangeWatchedFiles(recheckDisk);
  return schedule;
}

/** What a server knows. */
export interface Served {
  session: EditorSession;
  client: Client;
}

/** Answers the protocol's requests on a connection, once that listens. */
export function serve(connection: Connection, options: Pick<EditorSessionOptions, 'plugins' | 'encodingOf'>): Served {
  const client = new Client();
  const notify = (message: string): void =>
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  const session: EditorSession = new EditorSession({ ...options, onDiskChange: () => schedule(), onNotice: notify });
  const schedule = synchronise(connection, session, client);

  /** A request about a file that is not ours is answered with nothing. */
  const inFile =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (open: OpenFile, params: Params) => Result | Promise<Result>,
    ) =>
    async (params: Params): Promise<Result | null> => {
      const path = client.uris.pathOf(params.textDocument.uri);
      const open = path === undefined ? undefined : await session.open(path);
      return open ? answer(open, params) : null;
    };
  const at = ({ file }: OpenFile, { position }: TextDocumentPositionParams): number => offsetIn(file, position);

  connection.onInitialize(({ capabilities }) => {
    client.capabilities = capabilities;
    return { capabilities: CAPABILITIES, serverInfo: { name: 'fl', version } };
  });
  connection.onShutdown(() => session.close());
  connection.onHover(inFile((open, params) => hover(open, at(open, params), client)));
  connection.onCompletion(inFile((open, params) => completion(open, at(open, params))));
  connection.onDocumentSymbol(inFile((open) => outline(open, client)));
  connection.onFoldingRanges(inFile(folds));
  connection.onCodeAction(inFile((open, params) => quickFixes(open, params, client)));
  connection.onDefinition(inFile((open, params) => definition(open, at(open, params), client)));
  connection.onReferences(inFile((open, params) => references(open, at(open, params), params.context, client)));
  connection.onPrepareRename(inFile((open, params) => prepareRename(open, at(open, params))));
  const renameIn = inFile(async (open, params: RenameParams) => {
    const { edit, notes } = await rename(open, at(open, params), params.newName, client);
    notes.forEach(notify);
    return edit;
  });
  connection.onRenameRequest((params) => {
    // Its edits go to files that are not open, so they must not be worked out from an old copy of one.
    session.recheckDisk();
    return renameIn(params);
  });
  return { session, client };
}

/**
 * Runs the language server for one editor, over a pair of streams. To serve the editor that started your program, pass
 * `process.stdin` and `process.stdout`. The process ends when the editor asks it to, or when the input closes.
 *
 * @example
 * ```js
 * import { once } from 'node:events';
 * import { PassThrough } from 'node:stream';
 * import { startServer } from '@fl/language-server';
 *
 * const input = new PassThrough();
 * const output = new PassThrough();
 * startServer(input, output);
 *
 * const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params: { capabilities: {} } });
 * input.write(`Content-Length: ${request.length}\r\n\r\n${request}`);
 * const [header] = await once(output, 'data');
 * console.log(String(header).startsWith('Content-Length:')); // → true
 * ```
 */
export function startServer(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
  { plugins }: PluginOptions = {},
): void {
  const connection = createConnection(input, output);
  serve(connection, { plugins });
  connection.listen();
}
