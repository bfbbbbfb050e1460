import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node.js';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { samples } from '../../../../test-corpus.fixture';

const COMMAND = ['--import=tsx', '--conditions=@fl/source', join(import.meta.dirname, '../../cli/src/fl.ts')];

const CAPABLE = {
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] } },
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

/** Starts `fl lsp --stdio` in a process of its own. */
export async function startServer(capabilities = CAPABLE, options = []) {
  const child = spawn(process.execPath, [...COMMAND, 'lsp', '--stdio', ...options], {
    cwd: import.meta.dirname,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = new Promise((resolve) => child.on('exit', resolve));
  const connection = createMessageConnection(child.stdout, child.stdin);
  const published = new Map();
  const messages = [];
  const faults = [];
  connection.onNotification('textDocument/publishDiagnostics', (params) => void published.set(params.uri, params));
  connection.onNotification('window/showMessage', ({ message }) => void messages.push(message));
  connection.onNotification('window/logMessage', ({ message }) => void faults.push(message));
  connection.listen();
  await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities });
  await connection.sendNotification('initialized', {});
  return {
    connection,
    published,
    messages,
    faults,
    /** Ends the server as an editor does, and gives its exit status. */
    async stop() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      const status = await exited;
      connection.dispose();
      return status;
    },
  };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 10 });

/** An editor on a new folder, which starts as a copy of a sample. It reads and saves files in `encoding`. */
export function editorOn({ connection, published }, sample, encoding = 'utf8') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'fl lsp é-')));
  if (sample) cpSync(join(samples, sample), root, { recursive: true });
  const buffers = new Map();
  const uri = (path) => pathToFileURL(join(root, path)).href;
  const pathOf = (address) => relative(root, fileURLToPath(address)).replaceAll('\\', '/');
  const text = (path) => buffers.get(path)?.text ?? readFileSync(join(root, path), encoding).replace(/^\ufeff/, '');
  const model = (path) => TextDocument.create('', '', 0, text(path));
  const tell = (what, path, more = {}, rest = {}) =>
    connection.sendNotification(`textDocument/${what}`, { textDocument: { uri: uri(path), ...more }, ...rest });
  const close = (path) => buffers.delete(path) && tell('didClose', path);
  onTestFinished(async () => {
    for (const path of buffers.keys()) await close(path);
    rmSync(root, { recursive: true });
  });

  /** Opens a file or replaces its text, and does not wait for an answer. */
  function send(path, content = text(path)) {
    const version = (buffers.get(path)?.version ?? 0) + 1;
    buffers.set(path, { text: content, version });
    if (version > 1) return tell('didChange', path, { version }, { contentChanges: [{ text: content }] });
    published.delete(uri(path));
    return tell('didOpen', path, { version, languageId: '', text: content });
  }
  /** The same, and waits for the diagnostics of that version. */
  async function set(path, content) {
    await send(path, content);
    await eventually(() => {
      if (published.get(uri(path))?.version !== buffers.get(path).version) throw new Error(`No news of ${path}.`);
    });
  }
  /** `at` is some text of the file, with a `|` where the cursor is. */
  function positionOf(path, at) {
    const start = text(path).indexOf(at.replace('|', ''));
    if (start < 0) throw new Error(`${path} has no ${at}`);
    return model(path).positionAt(start + at.indexOf('|'));
  }
  const ask = (what, path, at, more = {}) =>
    connection.sendRequest(`textDocument/${what}`, {
      textDocument: { uri: uri(path) },
      ...(at && { position: positionOf(path, at) }),
      ...more,
    });
  const diagnostics = (path) => published.get(uri(path))?.diagnostics ?? [];
  const edit = (path, edits) => set(path, TextDocument.applyEdits(model(path), edits));

  return {
    root,
    uri,
    text,
    send,
    ask,
    edit,
    close,
    diagnostics,
    open: set,
    replace: (path, old, replacement) => set(path, text(path).replace(old, replacement)),
    codes: (path) => diagnostics(path).map(({ code }) => code),
    /** Every code that is reported in the folder. */
    allCodes: () =>
      [...published.values()].flatMap((file) =>
        file.uri.startsWith(uri('')) ? file.diagnostics.map(({ code }) => code) : [],
      ),
    textAt: (path, range) => model(path).getText(range),
    /** Locations as `path: text`. */
    places: (locations) =>
      locations.map((place) => `${pathOf(place.uri)}: ${model(pathOf(place.uri)).getText(place.range)}`),
    fixesAt(path, at) {
      const start = positionOf(path, at);
      return ask('codeAction', path, '', { range: { start, end: start }, context: { diagnostics: [] } });
    },
    write(path, content) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content, encoding);
    },
    save(path) {
      writeFileSync(join(root, path), text(path), encoding);
      return tell('didSave', path);
    },
    /** Makes a workspace edit. Files that it edits are opened and left unsaved, and one that moves is saved first. */
    async apply({ documentChanges, changes = {} }) {
      for (const [address, edits] of Object.entries(changes)) await edit(pathOf(address), edits);
      for (const step of documentChanges ?? []) {
        if (step.kind === 'create') this.write(pathOf(step.uri), '');
        else if (step.kind !== 'rename') await edit(pathOf(step.textDocument.uri), step.edits);
        else {
          const from = pathOf(step.oldUri);
          if (buffers.has(from)) await this.save(from);
          await close(from);
          renameSync(join(root, from), fileURLToPath(step.newUri));
        }
      }
    },
  };
}
