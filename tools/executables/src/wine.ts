import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version']).status === 0;
}

/** A Windows 10 of its own, which leaves the user's Wine settings and programs alone. */
export class Wine {
  readonly #prefix = mkdtempSync(join(tmpdir(), 'fl-wine-'));
  /** The environment in which `wine` uses it. The overrides keep Wine from offering downloads and from making menus. */
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    WINEPREFIX: this.#prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    DISPLAY: '',
  };

  constructor() {
    const { status } = spawnSync('wine', ['winecfg', '-v', 'win10'], { env: this.env, stdio: 'ignore' });
    if (status === 0) return;
    this.remove();
    throw new Error('Wine could not make a prefix. On Debian, install both wine and wine64.');
  }

  /** Runs a line of `cmd.exe`, and tells whether it succeeded. Node cannot use Wine's streams, so redirect its own. */
  run(line: string, cwd: string): boolean {
    return spawnSync('wine', ['cmd', '/c', line], { env: this.env, cwd, stdio: 'ignore' }).status === 0;
  }

  /** Ends the programs of this prefix, and deletes it. */
  remove(): void {
    for (const step of ['--kill', '--wait']) spawnSync('wineserver', [step], { env: this.env, stdio: 'ignore' });
    rmSync(this.#prefix, { recursive: true, force: true });
  }
}
