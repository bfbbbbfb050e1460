import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

// The interpreter itself, since a version manager's wrapper would be started hundreds of times.
const found = spawnSync('python3', ['-c', 'import sys, tomllib; print(sys.executable)'], { encoding: 'utf8' });
const python = found.status === 0 ? found.stdout.trim() : undefined;
const parser = [python, '-IS', join(import.meta.dirname, 'planted-parser.fixture.py')];
const isUnix = process.platform !== 'win32';

async function fuzz(options, command) {
  const box = sandbox();
  const { status, stdout } = await box.fl(
    'fuzz',
    'toml',
    '--seed',
    '1',
    '--format',
    'json',
    ...options,
    '--',
    ...command,
  );
  const report = JSON.parse(stdout);
  const failures = report.failures.map((failure) => ({ ...failure, text: box.text(failure.file) }));
  return { ...report, status, failures, box };
}

describe.skipIf(!python)('fl fuzz of a parser in Python (needs Python 3.11)', { timeout: 240_000 }, () => {
  it('finds three planted bugs, and shrinks each to a few bytes', async () => {
    const { status, failures } = await fuzz(
      ['--timeout', '2', '--failures', '3'],
      [...parser, 'crash', 'sign', 'hang'],
    );
    const byKind = Object.fromEntries(failures.map((failure) => [failure.kind, failure]));
    expect(status).toBe(1);
    expect(byKind.crash).toMatchObject({
      message: expect.stringContaining('IndexError'),
      text: expect.stringContaining('[]'),
    });
    expect(byKind['wrong-value'].text).toMatch(/-[1-9]/);
    expect(byKind.hang.text).toContain('false');
    for (const { text } of failures) expect(text.length).toBeLessThan(20);
  });

  it('finds none in a correct one, and writes nothing', async () => {
    const report = await fuzz(['-n', '120'], parser);
    expect(report).toMatchObject({ status: 0, failures: [], inputs: 120, valid: 60, accepted: 60, compared: 60 });
    expect(readdirSync(report.box.root)).toEqual([]);
  });
});

describe.skipIf(!isUnix)('fl fuzz of any program (needs a Unix shell)', () => {
  it.each([
    ['exit 0', 'accepts-invalid'],
    ['exit 1', 'rejects-valid'],
    ['exit 255', 'rejects-valid'],
    ['kill -SEGV $$', 'crash'],
    ['exit 139', 'crash'],
    ['echo "thread \'main\' panicked at src/main.rs:2:5" >&2; exit 101', 'crash'],
    ['sleep 60 & wait', 'hang'],
  ])('takes %s for %s', async (script, kind) => {
    const { failures } = await fuzz(
      ['--failures', '1', '--timeout', kind === 'hang' ? '0.2' : '60'],
      ['sh', '-c', script],
    );
    expect(failures.map((failure) => failure.kind)).toEqual([kind]);
  });

  it('gives the same file on standard input and as {}', async () => {
    const { accepted } = await fuzz(['-n', '1'], ['cmp', '-', '{}']);
    expect(accepted).toBe(1);
  });

  it('says when a program accepts nothing, or cannot be started', async () => {
    const box = sandbox();
    expect((await box.fl('fuzz', 'toml', '-n', '1', '--', 'false')).stderr).toContain('accepted no file');
    expect(await box.fl('fuzz', 'toml', '--', './nowhere')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('./nowhere: there is no such program'),
    });
  });
});
