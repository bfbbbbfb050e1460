import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Consumer, repository } from './consumer';
import { closureOf, type Tarball } from './tarballs';

const PLUGIN = ['--plugin', 'balloons/plugin.js'];
const ZEPHYR = 'mod/balloons/zephyr.ini';
/** Only stops a hang. */
const LONGEST_WAIT_MS = 120_000;

/** What the installed language server sends for a buffer, up to and including its diagnostics. */
async function openInEditor({ root }: Consumer, path: string, text: string): Promise<string> {
  const command = join(root, 'node_modules/@fl/cli/dist/fl.js');
  const server = spawn(process.execPath, [command, 'lsp', '--stdio', ...PLUGIN], {
    cwd: root,
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: LONGEST_WAIT_MS,
  });
  const send = (message: object): void => {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    server.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
  };
  const textDocument = { uri: pathToFileURL(join(root, path)).href, languageId: 'ini', version: 1, text };
  send({ id: 1, method: 'initialize', params: { processId: null, rootUri: null, capabilities: {} } });
  send({ method: 'textDocument/didOpen', params: { textDocument } });
  let received = '';
  for await (const chunk of server.stdout) {
    received += chunk;
    if (/publishDiagnostics.*\}$/s.test(received)) break;
  }
  server.kill();
  return received;
}

/** Builds the example plug-in on the packed packages, and uses it through the installed command, which has its own core. */
export async function useExamplePlugin(consumer: Consumer, tarballs: readonly Tarball[]): Promise<void> {
  const { root } = consumer;
  const fl = (...args: string[]): string => consumer.fl(...args, ...PLUGIN);
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const needed = ['@fl/cli', '@fl/core', '@fl/ohm-compiler', '@fl/testing'];
  consumer.install(...closureOf(needed, tarballs), 'fast-check@4.11.1');
  cpSync(join(repository, 'examples/balloons'), join(root, 'balloons'), { recursive: true });
  for (const copy of ['mod', 'original']) cpSync(join(root, 'balloons/mod'), join(root, copy), { recursive: true });
  consumer.run('npm', 'run', 'build', '--prefix', 'balloons');
  assert.match(consumer.run('npm', 'test', '--prefix', 'balloons'), /balloon: 5 laws hold\nburner: 5 laws hold/);

  assert.match(fl('check', 'mod'), /Checked 3 files: 0 errors/);
  fl('roundtrip', 'mod');

  const original = read(ZEPHYR);
  fl('set', ZEPHYR, 'load.lift_kg=650');
  assert.equal(read(ZEPHYR), original.replace('600.0', '650.0'));
  // A difference gives status 1.
  assert.throws(() => fl('diff', 'original', 'mod'), /load\.lift_kg.*600.*650/);

  fl('convert', 'mod/balloons', 'balloons.csv');
  consumer.write('balloons.csv', read('balloons.csv').replace(',650,', ',700,'));
  fl('convert', 'balloons.csv', 'mod/balloons', '--onto', 'mod/balloons');
  assert.equal(read(ZEPHYR), original.replace('600.0', '700.0'));

  fl('rename', 'mod', 'twin', 'double');
  assert.match(read(ZEPHYR), /^burner = double +; the single/m);
  assert.match(fl('check', 'mod'), /Checked 3 files: 0 errors/);

  fl('new', 'balloons', 'fresh');
  fl('set', 'fresh/balloons/first.ini', 'load.lift_kg=650');
  fl('build', 'fresh', '-o', 'fresh.zip', '--strict');
  assert.equal(fl('get', 'fresh.zip/balloons/first.ini', 'load.lift_kg').trim(), '650');

  assert.match(await openInEditor(consumer, ZEPHYR, original), /"code":"balloons\/missing-burner"/);
}
