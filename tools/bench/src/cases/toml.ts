import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseWithPatch, patch } from '@decimalturn/toml-patch';
import { parse, toml } from '@fl/toml';
import { parse as parseWithSmol } from 'smol-toml';
import { parseTOML } from 'toml-eslint-parser';
import type { Bench, Case, Row, Table } from '../case';
import { inputOf } from '../inputs';
import { race } from '../measure';

const EDIT_SPEED = 3;

/** The path of the first number in a value. */
function firstNumber(value: unknown): string[] | undefined {
  if (typeof value === 'number') return [];
  for (const [key, child] of typeof value === 'object' && value ? Object.entries(value) : []) {
    const rest = firstNumber(child);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

function increment(value: unknown, [key = '', ...rest]: readonly string[]): void {
  const record = value as Record<string, unknown>;
  if (rest.length > 0) increment(record[key], rest);
  else record[key] = Number(record[key]) + 1;
}

function parsing(what: string, files: readonly Uint8Array[], rounds: number): Row[] {
  const texts = files.map((bytes) => parse(bytes).text);
  const ms = race(
    {
      ours: () => files.map((bytes) => parse(bytes).value),
      smol: () => texts.map((text) => parseWithSmol(text)),
      eslint: () => texts.map((text) => parseTOML(text)),
      patch: () => texts.map((text) => parseWithPatch(text)),
    },
    { rounds, warmUp: Math.ceil(rounds / 2) },
  );
  const speed = (peer: number): string => `${(peer / ms.ours).toFixed(2)} ×`;
  return [
    {
      work: `parse ${what}`,
      measured: `${speed(ms.eslint)} toml-eslint-parser's speed, ${speed(ms.patch)} toml-patch's, ${speed(ms.smol)} smol-toml's`,
      target: '1 ×, 1 ×, 0.33 ×',
      met: ms.ours < Math.min(ms.eslint, ms.patch, 3 * ms.smol),
    },
  ];
}

function editing(what: string, files: readonly Uint8Array[], rounds: number): Row[] {
  const jobs = files.flatMap((bytes) => {
    const { text, value } = parse(bytes);
    const path = firstNumber(value);
    if (!path) return [];
    // The peer is handed its changed value, where we have to read ours first.
    const changed: unknown = parseWithPatch(text);
    increment(changed, path);
    return [{ bytes, text, path, changed }];
  });
  const ms = race(
    {
      ours: () =>
        jobs.map(({ bytes, path }) =>
          parse(bytes)
            .edit((draft) => increment(draft, path))
            .bytes(),
        ),
      peer: () => jobs.map(({ text, changed }) => patch(text, changed)),
    },
    { rounds, warmUp: Math.ceil(rounds / 2) },
  );
  const speed = ms.peer / ms.ours;
  return [
    {
      work: `change one number in ${what}`,
      measured: `${speed.toFixed(1)} × toml-patch's speed`,
      target: `${EDIT_SPEED} ×`,
      met: speed >= EDIT_SPEED,
    },
  ];
}

function packFiles({ corpus, samples }: Bench): Uint8Array[] {
  const folder = corpus ? join(corpus, 'fighters-legacy/base-pack') : join(samples, 'fighters-legacy');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.toml'));
  return paths.map((path) => readFileSync(join(folder, path)));
}

function caseOf(name: string, table: Table, compare: typeof parsing): Case {
  return {
    name,
    table,
    run: async (bench) => [
      ...compare(`the ${bench.corpus ? 'real' : 'sample'} pack's TOML files`, packFiles(bench), 15),
      ...compare('200 kB of TOML', [await inputOf(toml, 200_000)], 7),
    ],
  };
}

export const cases: Case[] = [caseOf('Parsing TOML', 'library', parsing), caseOf('Editing TOML', 'slow', editing)];
