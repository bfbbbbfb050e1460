import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { npath } from '@yarnpkg/fslib';
import { execute, type ShellBuiltin } from '@yarnpkg/shell';

export const repository = resolve(import.meta.dirname, '../../..');

const FL = [join(repository, 'packages/apps/cli/dist/fl.js')];
const FROM_SOURCE = [
  '--conditions=@fl/source',
  `--import=${pathToFileURL(join(repository, 'node_modules/tsx/dist/loader.mjs'))}`,
];

function nodeWith(first: readonly string[]): ShellBuiltin {
  return async (args, _, { cwd, stdin, stdout, stderr }) => {
    const child = spawn(process.execPath, [...first, ...args], { cwd: npath.fromPortablePath(cwd) });
    stdin.pipe(child.stdin).on('error', () => {});
    child.stdout.pipe(stdout, { end: false });
    child.stderr.pipe(stderr, { end: false });
    const [status] = await once(child, 'close');
    return status;
  };
}

/** The other root scripts work on the repository itself, and CI runs them; here they only have to exist. */
const npm: ShellBuiltin = async ([verb = '', ...args], options, state) => {
  if (verb === 'start') return nodeWith(FL)(args.slice(1), options, state);
  const { scripts } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  return Object.hasOwn(scripts, verb === 'run' ? (args[0] ?? '') : verb) ? 0 : 1;
};

/** A plug-in imports the libraries, which need not have been built. */
const fl: ShellBuiltin = (args, options, state) =>
  nodeWith(args.includes('--plugin') ? [...FROM_SOURCE, ...FL] : FL)(args, options, state);

const npx: ShellBuiltin = async ([program, ...args], options, state) => {
  if (program !== 'ohm-compiler') return 1;
  return nodeWith([...FROM_SOURCE, join(repository, 'packages/base/ohm-compiler/bin.js')])(args, options, state);
};

/** The folder of each package that a page may import, by name. */
function importable(): Map<string, string> {
  const folders = new Map([
    ['@fl/toolkit', join(repository, 'packages/toolkit')],
    ['fast-check', join(repository, 'tools/manual/node_modules/fast-check')],
  ]);
  for (const layer of ['packages/base', 'packages/formats']) {
    for (const name of readdirSync(join(repository, layer))) folders.set(`@fl/${name}`, join(repository, layer, name));
  }
  return folders;
}

/** A copy of the samples and examples in which a page's commands run, by one shell on every system. */
export class Sandbox {
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), 'fl-manual-')));
  #cwd = this.#root;

  constructor() {
    for (const folder of ['test-corpus', 'examples'])
      cpSync(join(repository, folder), join(this.#root, folder), { recursive: true });
    for (const [name, folder] of importable()) {
      const link = join(this.#root, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(folder, link, 'junction');
    }
  }

  /** Runs one line. A `cd` holds for the lines after it. */
  async run(line: string): Promise<{ status: number; output: string }> {
    const sink = new PassThrough();
    const chunks = sink.toArray();
    const cd: ShellBuiltin = async ([folder = ''], _, state) => {
      this.#cwd = resolve(this.#cwd, folder);
      state.cwd = npath.toPortablePath(this.#cwd);
      return 0;
    };
    const builtins = { cd, npm, npx, fl, node: nodeWith(FROM_SOURCE) };
    const status = await execute(line, [], {
      builtins,
      cwd: npath.toPortablePath(this.#cwd),
      stdin: null,
      stdout: sink,
      stderr: sink,
    });
    sink.end();
    return { status, output: Buffer.concat(await chunks).toString() };
  }

  /** Goes back to the top, where every block starts. */
  rewind(): void {
    this.#cwd = this.#root;
  }

  runScript(source: string, extension: string): Promise<{ status: number; output: string }> {
    this.write(`sample.${extension}`, source);
    return this.run(`node sample.${extension}`);
  }

  /** Writes a file, and gives its full path. */
  write(name: string, text: string): string {
    const path = join(this.#root, name);
    writeFileSync(path, text);
    return path;
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true });
  }
}
