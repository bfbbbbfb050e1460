import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const repository = resolve(import.meta.dirname, '../../..');

/** A user's project: an empty folder outside the repository. */
export class Consumer {
  readonly root = mkdtempSync(join(tmpdir(), 'fl-consumer-'));

  constructor() {
    this.write('package.json', '{ "private": true }');
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.root, name), text);
  }

  /** Runs a program there, and gives what it printed. Throws when it fails. */
  run(program: string, ...args: string[]): string {
    // The settings of the npm that started this check are not a user's.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(FL_SETTING_UP|npm_config_(local_)?prefix)$/i.test(name)),
    );
    // On Windows npm is a batch file, which only a shell can start.
    const shell = process.platform === 'win32' && program === 'npm';
    const words = shell ? args.map((arg) => `"${arg}"`) : args;
    const { status, stdout, stderr, error } = spawnSync(program, words, {
      cwd: this.root,
      env: { ...env, XDG_STATE_HOME: join(this.root, '.state'), XDG_CACHE_HOME: join(this.root, '.cache') },
      shell,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stdout + stderr}`);
    return stdout;
  }

  node(...args: string[]): string {
    return this.run(process.execPath, ...args);
  }

  /** Runs TypeScript, as for a strict project on Node. */
  tsc(...args: string[]): string {
    const tsc = join(repository, 'node_modules/typescript/bin/tsc');
    return this.node(tsc, '--strict', '--module', 'nodenext', '--target', 'es2023', ...args);
  }

  install(...packages: string[]): void {
    this.run('npm', 'install', '--no-audit', '--no-fund', ...packages);
  }

  /** Runs the installed command, through the link that npm made for it. On Windows that is a batch file. */
  fl(...args: string[]): string {
    if (process.platform === 'win32') return this.run('npm', 'exec', '--no', '--', 'fl', ...args);
    return this.run(join(this.root, 'node_modules/.bin/fl'), ...args);
  }
}

/** Makes a consumer for one use, and removes it afterwards. */
export async function withConsumer(use: (consumer: Consumer) => void | Promise<void>): Promise<void> {
  const consumer = new Consumer();
  try {
    await use(consumer);
  } finally {
    rmSync(consumer.root, { recursive: true, force: true });
  }
}
