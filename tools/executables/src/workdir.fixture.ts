import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node.js';
import { filesIn, samples } from '../../../test-corpus.fixture';

export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 20 });

const textOf = async (stream) => Buffer.concat(await stream.toArray()).toString();

/** What a program printed, and its status. Its standard input stays open, so one that waits for a key never ends. */
export async function outcomeOf(child) {
  const [stdout, stderr, status] = await Promise.all([textOf(child.stdout), textOf(child.stderr), child.exited]);
  return { status, stdout, stderr };
}

/**
 * A new folder, with a space and an accent in its name, in which `command` runs on a system.
 * @param copies the sample that each file or folder starts as
 */
export function workdirOn({ system, command, folder }, copies = {}) {
  const root = mkdtempSync(join(folder, 'my mods é-'));
  for (const [name, sample] of Object.entries(copies))
    cpSync(join(samples, sample), join(root, name), { recursive: true });
  const state = system.path(join(folder, 'state'));
  const isWindows = state.includes('\\');
  const folders = isWindows
    ? { LOCALAPPDATA: state, XDG_STATE_HOME: '', XDG_CACHE_HOME: '' }
    : { XDG_STATE_HOME: state, XDG_CACHE_HOME: state };
  const [program, ...first] = command;

  function startProgram(other, args, options = {}) {
    const child = system.start(other, args, {
      ...options,
      cwd: system.path(root),
      env: { ...folders, ...options.env },
    });
    onTestFinished(async () => {
      child.kill();
      await child.exited;
    });
    return child;
  }
  const start = (args, options) => startProgram(program, [...first, ...args], options);
  const fl = (...args) => outcomeOf(start(args));
  const path = (name) => system.path(join(root, name));
  const bytes = (name) => readFileSync(join(root, name));

  return {
    root,
    path,
    start,
    startProgram,
    fl,
    bytes,
    text: (name) => bytes(name).toString('latin1'),
    /** The file, line and code of each problem that `fl check` reports. */
    async problems(...args) {
      const { stdout, stderr } = await fl('check', ...args, '--format', 'json');
      if (!stdout) throw new Error(stderr);
      return JSON.parse(stdout).diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`);
    },
    write(name, content) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content, 'latin1');
    },
    /** Every file, by the name that the disk has. */
    snapshot: () =>
      Object.fromEntries(filesIn(root).map((file) => [relative(root, file), readFileSync(file, 'latin1')])),
    /** As VS Code spells it: with a small drive letter, and its colon escaped. */
    uri(name) {
      const steps = path(name).replace(/^[A-Z]:/, (drive) => `/${drive.toLowerCase()}`);
      return `file://${steps.split(/[\\/]/).map(encodeURIComponent).join('/')}`;
    },
  };
}

/** Starts `fl lsp`, and opens a file in it. */
export async function editorAt(workdir, name) {
  const child = workdir.start(['lsp', '--stdio']);
  const connection = createMessageConnection(child.stdout, child.stdin);
  onTestFinished(() => connection.dispose());
  const textDocument = { uri: workdir.uri(name) };
  const published = new Map();
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
    published.set(uri, diagnostics);
  });
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});
  const text = workdir.text(name);
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { ...textDocument, version: 1, languageId: '', text },
  });
  return {
    codes: () => published.get(textDocument.uri)?.map(({ code }) => code),
    /** A request about the place where a word first stands. */
    ask(what, word, more) {
      const before = text.slice(0, text.indexOf(word)).split('\n');
      const position = { line: before.length - 1, character: before.at(-1).length + 1 };
      return connection.sendRequest(`textDocument/${what}`, { textDocument, position, ...more });
    },
    async stop() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      return child.exited;
    },
  };
}
