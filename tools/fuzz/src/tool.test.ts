import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fuzz } from '@fl/testing';
import { findFormat } from '@fl/toolkit';
import { afterAll, expect, it } from 'vitest';
import { repairOgg, repairPng, repairZip } from './checksums';
import { corpusOf, roots } from './corpus';
import { loadFailure, saveFailure } from './failures';
import { comparePng, compareToml, compareYaml } from './peers';
import { runJob } from './run-job';
import { watchdog } from './watchdog';

const out = mkdtempSync(join(tmpdir(), 'fl-fuzz-test-'));
afterAll(() => rmSync(out, { recursive: true }));
const toml = await findFormat('toml');
const codesOf = (format, bytes) => format.parse(bytes).diagnostics.map(({ code }) => code);

function command(...args) {
  const words = ['--import=tsx', '--conditions=@fl/source', 'main.ts', ...args];
  return spawnSync(process.execPath, words, { cwd: import.meta.dirname, encoding: 'utf8' });
}

it('prints a line for each format', () => {
  const { status, stdout } = command('toml', 'png', '--runs=5', '--seed=3', '--jobs=2', `--out=${out}`);
  expect(stdout).toMatch(/^toml +ok +5 inputs/m);
  expect(stdout).toMatch(/^png +ok +5 inputs/m);
  expect(status).toBe(0);
});

it('refuses a count that is no number', () => {
  expect(command('--seconds=soon')).toMatchObject({ status: 2, stderr: expect.stringContaining('a whole number') });
});

it('saves a failure whole, and replays it', () => {
  const steps = [{ method: 'edit', operations: [{ kind: 'set', path: ['a'], value: Number.NaN }] }];
  const trial = { bytes: new TextEncoder().encode('a = 1\n'), path: 'x.toml', steps };
  expect(saveFailure({ format: toml, seed: 4, out }, { ...trial, run: 2, message: 'mended' })).toContain('--replay');
  expect(loadFailure(join(out, 'toml-4-2'))).toEqual({ id: 'toml', trial });
  expect(command('--replay', join(out, 'toml-4-2')).stdout).toBe('toml: this no longer fails.\n');
});

it('keeps the input that a process died on', async () => {
  const { failures } = await runJob({ id: 'toml', seed: 5, out }, join(import.meta.dirname, 'dying-job.fixture.ts'));
  expect(failures).toMatchObject([{ message: 'the process died: FATAL ERROR: out of memory' }]);
  expect(loadFailure(join(out, 'toml-5-7')).trial.bytes).toEqual(Uint8Array.of(0x61));
});

it('stops a hang, even inside a regular expression', () => {
  const guard = watchdog({ seconds: 1, megabytes: 1000 });
  expect(() => guard(() => /^(a+)+$/.test(`${'a'.repeat(80)}b`))).toThrow('it hangs');
});

it('fails and shrinks an input that takes too much memory', () => {
  const held = [];
  const check = ({ text }) => text.includes('b') && held.push(new Uint8Array(2 ** 28));
  const guard = watchdog({ seconds: 300, megabytes: 100 });
  const { failures } = fuzz(toml, { seed: 1, runs: 20, corpus: ['ab'], check, guard });
  expect(failures).toMatchObject([{ message: 'total: it allocates more than 100 MB', bytes: Uint8Array.of(0x62) }]);
});

it.each([
  ['png', repairPng, (file) => file.length - 20],
  ['ogg', repairOgg, (file) => file.length - 1],
  ['zip', repairZip, (file) => Buffer.from(file).indexOf('PK\x01\x02') + 16],
])('repairs the checksums of a %s file', async (id, repair, place) => {
  const format = await findFormat(id);
  const [sample] = await corpusOf(format, roots.samples);
  const file = id === 'zip' ? format.stringify({ entries: [{ name: 'a', data: new Uint8Array(99) }] }) : sample.bytes;
  const damaged = file.with(place(file), file[place(file)] ^ 1);
  expect(codesOf(format, damaged)).not.toEqual(codesOf(format, file));
  expect(codesOf(format, repair(damaged))).toEqual(codesOf(format, file));
});

it('objects when another reader gives another value', async () => {
  const misread = { ok: true, diagnostics: [], value: { a: 2 } };
  expect(() => compareToml({ ...misread, text: 'a = 1' })).toThrow('another value');
  expect(() => compareToml({ ...misread, text: 'a =' })).toThrow('rejects');
  expect(() => compareYaml({ ...misread, text: 'a: 1' })).toThrow('another value');
  const value = { width: 1, height: 1, bitDepth: 8, colorType: 'grey', interlaced: false, samples: Uint8Array.of(1) };
  const content = (await findFormat('png')).stringify(value);
  comparePng({ diagnostics: [], content, value });
  expect(() => comparePng({ diagnostics: [], content, value: { ...value, samples: Uint8Array.of(2) } })).toThrow(
    'other',
  );
});
