import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../cli.fixture';

const command = join(import.meta.dirname, '../../dist/fl.js');
const pwsh = process.env.FL_PWSH ?? 'pwsh';
const lacks = (shell) => process.platform === 'win32' || spawnSync(shell, ['--version']).status !== 0;

describe('the words that fl offers', () => {
  it.each([
    ['ren', ['rename', 'render']],
    ['check --str', ['--strict']],
    ['check --plu', ['--plugin']],
    ['diff a b --format ', ['json', 'markdown', 'text']],
    ['get --as tf', ['tfem']],
    ['schema flight-m', ['flight-model']],
    ['explain toml/newer', ['toml/newer-syntax']],
    ['--plugin check terrain b', ['build']],
    ['check my-', []],
    ['fuzz toml -- parser --', []],
  ])('after "%s" are %j', async (line, expected) => {
    const words = line.split(' ');
    const { stdout } = await sandbox().fl('completions', 'bash', `--typed=${words.pop()}`, '--', ...words);
    expect(stdout.split('\n').slice(0, -1)).toEqual(expected);
  });
});

/** Runs a script in a shell that has `fl` on its path. */
function inShell(shell, args) {
  const box = sandbox({ 'bin/fl': `#!/bin/sh\nexec "${process.execPath}" "${command}" "$@"\n` });
  chmodSync(join(box.root, 'bin/fl'), 0o755);
  const env = {
    ...process.env,
    HOME: box.root,
    PATH: join(box.root, 'bin') + delimiter + process.env.PATH,
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  return execFileSync(shell, args, { env, cwd: box.root, encoding: 'utf8' }).trim().split(/\s+/);
}

describe('the scripts', () => {
  it.skipIf(lacks('bash'))('work in bash (needs bash)', () => {
    const script = `source <(fl completions bash); COMP_WORDS=(fl diff --format ''); COMP_CWORD=3; _fl fl ''; echo "\${COMPREPLY[@]}"`;
    expect(inShell('bash', ['-c', script])).toEqual(['json', 'markdown', 'text']);
  });

  it.skipIf(lacks('zsh'))('work in zsh (needs zsh)', () => {
    const script = `compdef() { :; }; compadd() { shift; echo "$@"; }; _files() { echo files; }; source <(fl completions zsh)
      words=(fl ren); CURRENT=2; _fl; words=(fl diff --format ''); CURRENT=4; _fl; words=(fl check my); CURRENT=3; _fl`;
    expect(inShell('zsh', ['-fc', script])).toEqual(['rename', 'render', 'json', 'markdown', 'text', 'files']);
  });

  it.skipIf(lacks(pwsh))('work in PowerShell (needs pwsh)', () => {
    const script = `Remove-Item Alias:fl -Force -ErrorAction Ignore; fl completions powershell | Out-String | Invoke-Expression
      foreach ($line in 'fl ren', 'fl diff --format ') { (TabExpansion2 $line $line.Length).CompletionMatches.CompletionText }`;
    expect(inShell(pwsh, ['-NoProfile', '-Command', script])).toEqual(['rename', 'render', 'json', 'markdown', 'text']);
  });
});
