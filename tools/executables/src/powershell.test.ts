// What docs/windows.md says to type in PowerShell, in one process.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isInstalled } from './wine';

const pwsh = process.env.FL_PWSH ?? 'pwsh';

/** What is typed, and the arguments that a program gets. Some are the mistakes that the page warns of. */
const STANDARD = [
  [`'name=Dart II' 'a={"type":"tank"}' 50% # a comment`, ['name=Dart II', 'a={"type":"tank"}', '50%']],
  [`--sort '-load.kg'`, ['--sort', '-load.kg']],
  ['--sort -load.kg', ['--sort', '-load', '.kg']],
  [`'--' '{}' '@@' '@WEAPON_GUN'`, ['--', '{}', '@@', '@WEAPON_GUN']],
  ['x @WEAPON_GUN', ['x']],
];
const LEGACY = [
  [String.raw`'a={\"type\":\"tank\"}'`, ['a={"type":"tank"}']],
  [`'a={"type":"tank"}'`, ['a={type:tank}']],
];

describe.skipIf(!isInstalled(pwsh))('PowerShell (needs pwsh)', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fl-powershell-'));
  const printed = [];
  afterAll(() => rmSync(folder, { recursive: true }));

  beforeAll(() => {
    const call = ([typed]) => `& $env:NODE show.cjs ${typed}`;
    const script = [
      '(Get-Alias fl).Definition',
      ...STANDARD.map(call),
      `$PSNativeCommandArgumentPassing = 'Legacy'`,
      ...LEGACY.map(call),
    ];
    writeFileSync(join(folder, 'show.cjs'), 'console.log(JSON.stringify(process.argv.slice(2)));');
    writeFileSync(join(folder, 'samples.ps1'), script.join('\n'));
    const quiet = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
    const env = { ...process.env, ...quiet, HOME: folder, NODE: process.execPath };
    const output = execFileSync(pwsh, ['-NoProfile', '-File', 'samples.ps1'], { cwd: folder, env, encoding: 'utf8' });
    printed.push(...output.trim().split(/\r?\n/));
  });

  it('takes fl for Format-List', () => expect(printed[0]).toBe('Format-List'));

  it('passes arguments as the manual says', () => {
    expect(printed.slice(1).map((line) => JSON.parse(line))).toEqual([...STANDARD, ...LEGACY].map(([, args]) => args));
  });
});
