import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { npath } from '@yarnpkg/fslib';
import { execute, type ShellBuiltin } from '@yarnpkg/shell';
import { transformSync } from 'rolldown/utils';
import { compileLibraries, libraryFolder } from './libraries';

export const repository = resolve(import.meta.dirname, '../../..');

const COMMAND = join(repository, 'packages/apps/cli/dist/fl.js');

/** The exit status of a command, and all that it printed. */
export interface Result {
  status: number;
  output: string;
}

type ShellState = Parameters<ShellBuiltin>[2];

/** Most root scripts work on the repository itself, and CI runs them. Here they only have to exist. */
function hasRootScript(name: string): boolean {
  const { scripts } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  return Object.hasOwn(scripts, name);
}

/** A temporary folder in which samples run, with the same shell on every system. */
export class Sandbox {
  /** Contains the working folder, the libraries and the undo journal. */
  readonly #parent = realpathSync(mkdtempSync(join(tmpdir(), 'fl-manual-')));
  readonly #root = join(this.#parent, 'work');
  #cwd = this.#root;

  /** The folder starts with a copy of `test-corpus` and `examples`, unless it is to be empty. */
  constructor({ isEmpty = false } = {}) {
    mkdirSync(this.#root);
    symlinkSync(libraryFolder(), join(this.#parent, 'node_modules'), 'junction');
    if (isEmpty) return;
    for (const folder of ['test-corpus', 'examples'])
      cpSync(join(repository, folder), join(this.#root, folder), { recursive: true });
  }

  /** Runs one line. A `cd` also applies to the lines after it. */
  async run(line: string): Promise<Result> {
    const sink = new PassThrough();
    const chunks = sink.toArray();
    const status = await execute(line, [], {
      builtins: this.#builtins(),
      cwd: npath.toPortablePath(this.#cwd),
      stdin: null,
      stdout: sink,
      stderr: sink,
    });
    sink.end();
    return { status, output: Buffer.concat(await chunks).toString() };
  }

  /** Goes back to the top folder. */
  rewind(): void {
    this.#cwd = this.#root;
  }

  /** Runs a script. Its extension is `mjs` for JavaScript, or `mts` for TypeScript. */
  runScript(source: string, extension: string): Promise<Result> {
    const code = extension === 'mts' ? transformSync('sample.mts', source).code : source;
    this.write('sample.mjs', code);
    return this.run('node sample.mjs');
  }

  read(name: string): string {
    return readFileSync(join(this.#cwd, name), 'utf8');
  }

  /** Writes a file, and returns its full path. */
  write(name: string, text: string): string {
    const path = join(this.#cwd, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  remove(): void {
    rmSync(this.#parent, { recursive: true, force: true });
  }

  #builtins(): Record<string, ShellBuiltin> {
    return {
      cd: async ([folder = ''], _, state) => {
        this.#cwd = resolve(this.#cwd, folder);
        state.cwd = npath.toPortablePath(this.#cwd);
        return 0;
      },
      fl: (args, _, state) => this.#fl(args, state),
      node: async (args, _, state) => {
        await compileLibraries();
        return this.#node(args, state);
      },
      npm: async ([verb = '', ...args], _, state) => {
        if (verb === 'start') return this.#fl(args.slice(1), state);
        return hasRootScript(verb === 'run' ? (args[0] ?? '') : verb) ? 0 : 1;
      },
      npx: async ([program, ...args], _, state) => {
        if (program !== 'ohm-compiler') return 1;
        await compileLibraries();
        return this.#node([join(libraryFolder(), '@fl/ohm-compiler/bin.js'), ...args], state);
      },
    };
  }

  async #fl(args: string[], state: ShellState): Promise<number> {
    if (args.includes('--plugin')) await compileLibraries();
    return this.#node([COMMAND, ...args], state);
  }

  async #node(args: string[], { cwd, stdin, stdout, stderr }: ShellState): Promise<number> {
    // Two pipes would lose the order of the lines. One file keeps it, as a terminal does.
    const log = join(this.#parent, 'output.log');
    const output = stdout === stderr ? openSync(log, 'w') : 'pipe';
    const child = spawn(process.execPath, args, {
      cwd: npath.fromPortablePath(cwd),
      env: {
        ...process.env,
        XDG_STATE_HOME: join(this.#parent, 'state'),
      },
      stdio: ['pipe', output, output],
    });
    if (child.stdin) stdin.pipe(child.stdin).on('error', () => {});
    child.stdout?.pipe(stdout, { end: false });
    child.stderr?.pipe(stderr, { end: false });
    const [status] = await once(child, 'close');
    if (output !== 'pipe') {
      closeSync(output);
      stdout.write(readFileSync(log));
    }
    return status;
  }
}
