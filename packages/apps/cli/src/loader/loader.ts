// The only code of a bundle that Node itself compiles. scripts/bundle/program.mjs writes the call of `start`.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import type { Bundle } from '@fl/core/node/internal';
import { openCodeCache } from './code-cache';

/** What the bundler knows. */
interface Build {
  version: string;
  /** The file names of the worker threads' programs. */
  threads: readonly string[];
  /** In a script that stands alone, each chunk is a function that contains only a comment, with the text as JSON. */
  embedded?: Readonly<Record<string, () => void>>;
  /** The function that called `start`. Its text starts a thread. */
  program: (require: NodeJS.Require, filename: string, thread?: ThreadStart) => void;
}

interface ThreadStart {
  entry: string;
  command: string | undefined;
}

/** The bundler turns `import.meta.url` and `import()` into these members. */
interface BundleInternals extends Bundle {
  readonly url: string;
  import(specifier: string): Promise<unknown>;
}

interface ChunkModule {
  exports: unknown;
}

interface CompilableModule {
  exports: (specifier: string) => Promise<unknown>;
  _compile(source: string, filename: string): void;
}

/** The name under which bytecode is kept, or `undefined` if none is to be. */
function commandOf(args: readonly string[]): string | undefined {
  if (args.includes('--no-cache')) return undefined;
  return args[0]?.match(/^[a-z]+$/)?.[0] ?? '';
}

function textOf(holder: () => void): string {
  const source = String(holder);
  return JSON.parse(source.slice(source.indexOf('"'), source.lastIndexOf('"') + 1));
}

/** Code that V8 took from a cache cannot use `import()`, so a module that Node compiles from source does it. */
function importFrom(filename: string, specifier: string): Promise<unknown> {
  const Module = process.getBuiltinModule('node:module');
  const importer = new Module(filename) as unknown as CompilableModule;
  importer._compile('module.exports = (specifier) => import(specifier);', filename);
  return importer.exports(specifier);
}

/** Runs the main chunk of a bundle, or that of a thread, and each other chunk when it is first needed. */
export function start(build: Build, require: NodeJS.Require, filename: string, thread?: ThreadStart): void {
  const { version, threads, embedded, program } = build;
  const { entry, command } = thread ?? { entry: 'main.js', command: commandOf(process.argv.slice(2)) };
  const cache = command === undefined ? undefined : openCodeCache(version, command);
  const folder = join(dirname(filename), 'chunks');
  const modules = new Map<string, ChunkModule>();

  const bundle: BundleInternals = {
    version,
    get url() {
      return pathToFileURL(filename).href;
    },
    import: (specifier) => importFrom(filename, specifier),
    threadScript(name) {
      if (!threads.includes(name)) return undefined;
      return `(${program})(require, ${JSON.stringify(filename)}, ${JSON.stringify({ entry: name, command })})`;
    },
  };

  function load(name: string): unknown {
    const known = modules.get(name);
    if (known) return known.exports;
    const module: ChunkModule = { exports: {} };
    modules.set(name, module);
    const path = join(folder, name);
    const holder = embedded?.[name];
    const text = holder ? textOf(holder) : readFileSync(path, 'utf8');
    const source = `(function (module, exports, require, flBundle) {${text}\n})`;
    const script = cache?.compile(name, source, path) ?? new Script(source, { filename: path });
    script.runInThisContext()(module, module.exports, requireFromChunk, bundle);
    return module.exports;
  }

  function requireFromChunk(id: string): unknown {
    return id.startsWith('./') ? load(id.slice(2)) : require(id);
  }

  if (cache && !thread) process.once('exit', cache.save);
  load(entry);
}
