import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Case, Row } from '../case';
import { median } from '../median';

const WARM_UP = 3;
const ROUNDS = 15;
const TARGET_MS = 100;
const STRING_TABLE_TARGET_MS = 40;
const LONGEST_WAIT_MS = 120_000;

/** Each edit misspells a name, and the next corrects it, so that the diagnostics do change. */
const EDITS: Record<string, [path: string, name: RegExp]> = {
  weapon: ['Weapons/bal_gauss_a.weapon', /^\s*requires\s+"?\w+/im],
  section: ['Species/Human/sections/CRBattle.shipsection', /^\s*turretsize\s+\w+/im],
  manifest: ['Weapons/_weapons.txt', /^\d+\s+\w+/m],
  'tech tree': ['TechTree/MasterTechList.tech', /^\s*name\s+"WEP_\w+/im],
  'string table': ['Locale/EN/Strings.csv', /^TECHNAME_WEP_\w+/m],
};

interface Message {
  id?: number;
  params?: { uri?: string; version?: number; diagnostics?: unknown[] };
}

/** The bundled language server, and as much of an editor as it takes to time it. */
function startServer([program = '', ...args]: readonly string[]) {
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = new EventEmitter();
  const problems = new Map<string | undefined, unknown>();
  child.on('exit', (status) => {
    if (!child.killed) replies.emit('error', new Error(`fl lsp ended with ${status}.`));
  });
  let unread = Buffer.alloc(0);
  child.stdout.on('data', (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    for (let head = unread.indexOf('\r\n\r\n'); head >= 0; head = unread.indexOf('\r\n\r\n')) {
      const end = head + 4 + Number(/\d+/.exec(unread.toString('latin1', 0, head)));
      if (unread.length < end) return;
      const { id, params }: Message = JSON.parse(unread.toString('utf8', head + 4, end));
      unread = unread.subarray(end);
      if (params?.diagnostics?.length) problems.set(params.uri, params.diagnostics);
      else problems.delete(params?.uri);
      replies.emit(params ? `${params.uri} ${params.version}` : String(id));
    }
  });
  /** Sends a message, and gives the milliseconds until the one named `awaited` is back. */
  const time = async (message: object, awaited: string): Promise<number> => {
    const start = performance.now();
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    await once(replies, awaited, { signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
    return performance.now() - start;
  };
  return {
    problems: () => JSON.stringify([...problems].sort()),
    stop: () => child.kill(),
    initialize: () => time({ id: 1, method: 'initialize', params: { processId: process.pid, capabilities: {} } }, '1'),
    /** The file that was edited is reported on last, so its answer ends the round. */
    set(uri: string, version: number, text: string): Promise<number> {
      const opened = { method: 'textDocument/didOpen', params: { textDocument: { uri, version, text } } };
      const params = { textDocument: { uri, version }, contentChanges: [{ text }] };
      return time(version === 0 ? opened : { method: 'textDocument/didChange', params }, `${uri} ${version}`);
    },
    /** How long its main thread has been on a processor, which a busy machine does not add to. Only Linux reports it. */
    cpuMs: (): number =>
      process.platform === 'linux'
        ? Number.parseInt(readFileSync(`/proc/${child.pid}/schedstat`, 'latin1'), 10) / 1e6
        : 0,
  };
}

export const cases: Case[] = [
  {
    name: 'Editing a Sword of the Stars mod in the language server',
    table: 'commands',
    async run({ corpus, fl }) {
      if (!corpus) return [];
      const server = startServer(fl('lsp', '--stdio'));
      const rows: Row[] = [];
      try {
        await server.initialize();
        for (const [kind, [inner, name]] of Object.entries(EDITS)) {
          const path = join(corpus, 'sots/bsots', inner);
          const uri = pathToFileURL(path).href;
          const text = readFileSync(path, 'latin1');
          await server.set(uri, 0, text);
          const costs: { ms: number; cpuMs: number }[] = [];
          for (let version = 1; version <= WARM_UP + ROUNDS; version++) {
            const problems = server.problems();
            const cpuMs = server.cpuMs();
            const ms = await server.set(uri, version, version % 2 === 1 ? text.replace(name, '$&x') : text);
            if (version > WARM_UP) costs.push({ ms, cpuMs: server.cpuMs() - cpuMs });
            if (server.problems() === problems) throw new Error(`The edit to ${inner} changed no diagnostic.`);
          }
          const ms = median(costs.map((cost) => cost.ms));
          const cpuMs = median(costs.map((cost) => cost.cpuMs));
          const targetMs = kind === 'string table' ? STRING_TABLE_TARGET_MS : TARGET_MS;
          rows.push({
            work: `the editor in BSOTS, after an edit to a ${kind}`,
            measured: `${ms.toFixed(0)} ms${cpuMs > 0 ? ` (${cpuMs.toFixed(0)} ms of CPU)` : ''}`,
            target: `${targetMs} ms`,
            met: ms <= targetMs,
          });
        }
      } finally {
        server.stop();
      }
      return rows;
    },
  },
];
