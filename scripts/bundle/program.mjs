// Bundles a program with all that it uses. See "The bundle" in docs/architecture.md.
import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import { rolldown } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';
import { Visitor } from 'rolldown/utils';
import { packages } from '../packages.mjs';
import { root } from '../workspace.mjs';

const COMMAND = 'packages/apps/cli/src/fl.ts';
const LOADER = 'packages/apps/cli/src/loader/loader.ts';

/** These hold native code or WebAssembly. They are looked for in a `node_modules` above the bundle. */
const OPTIONAL_PACKAGES = ['@resvg/resvg-js', 'ktx2-encoder'];

/** @type {import('rolldown').InputOptions} */
const INPUT = {
  cwd: root,
  platform: 'node',
  external: OPTIONAL_PACKAGES,
  resolve: { conditionNames: ['@fl/source', 'module', 'node'] },
  // Otherwise each of Node's own modules that anything imports is loaded at the start.
  treeshake: { moduleSideEffects: [{ external: true, sideEffects: false }] },
  transform: { target: 'node20', define: { 'import.meta.url': 'flBundle.url' } },
  onLog(level, log) {
    if (level === 'warn' && log.code === 'UNRESOLVED_IMPORT') throw new Error(log.message);
  },
};

/** @type {import('rolldown').OutputOptions} */
const OUTPUT = {
  format: 'cjs',
  strict: true,
  entryFileNames: '[name].js',
  chunkFileNames: '[name]-[hash].js',
  // Node reads ASCII several times faster than other UTF-8.
  charset: 'ascii',
  comments: { legal: true, annotation: false, jsdoc: false },
  minifyInternalExports: false,
};

/** The programs of worker threads are the entry points that a package builds as `NAME-worker.js`. */
function threadPrograms() {
  /** @type {Record<string, string>} */
  const sources = {};
  for (const { folder, manifest } of packages()) {
    for (const target of Object.values(manifest.exports ?? {})) {
      if (typeof target === 'string' || !target.default.endsWith('-worker.js')) continue;
      sources[basename(target.default, '.js')] = join(root, folder, target['@fl/source']);
    }
  }
  return sources;
}

/**
 * Has each `import()` that is left, of a plug-in or an optional package, go through the loader.
 * @param {string} code
 */
function withBundleImports(code) {
  if (!code.includes('import(')) return code;
  /** @type {number[]} */
  const starts = [];
  new Visitor({ ImportExpression: ({ start }) => void starts.push(start) }).visit(parseAst(code));
  return starts.reduceRight((text, start) => `${text.slice(0, start)}flBundle.${text.slice(start)}`, code);
}

/**
 * JSON leaves two of the characters that end a comment as they are.
 * @param {string} text
 */
function asciiJson(text) {
  const escaped = (/** @type {string} */ unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\u0080-\uffff]/g, escaped);
}

/**
 * @param {import('rolldown').InputOption} input
 * @param {import('rolldown').InputOptions} [options]
 * @returns {Promise<Map<string, string>>} the text of each chunk, by its file name
 */
async function chunksOf(input, options) {
  const build = await rolldown({ ...INPUT, ...options, input });
  const { output } = await build.generate(OUTPUT);
  await build.close();
  const chunks = output.filter((file) => file.type === 'chunk');
  return new Map(chunks.map(({ fileName, code }) => [fileName, withBundleImports(code)]));
}

/**
 * @param {string} entry
 * @param {import('rolldown').InputOptions} [options]
 */
async function compile(entry, options) {
  const workers = threadPrograms();
  const chunks = await chunksOf({ main: entry, ...workers }, options);
  const [loader = ''] = (await chunksOf(LOADER)).values();
  const version = createHash('sha256')
    .update(JSON.stringify([loader, ...chunks]))
    .digest('hex');
  const threads = Object.keys(workers).map((name) => `${name}.js`);
  return { chunks, loader, facts: { version, threads } };
}

/**
 * All is inside one function, so that its text can start a worker thread where there is no file to start one from.
 * @param {string} loader
 * @param {object} facts
 * @param {string} [embedded]
 */
function scriptOf(loader, facts, embedded = 'undefined') {
  return `(function program(require, filename, thread) {
const exports = {};
(function () {\n${loader}\n})();
exports.start({ ...${JSON.stringify(facts)}, program, embedded: ${embedded} }, require, filename, thread);
})(require, __filename);
`;
}

/**
 * A CommonJS script that runs a program, and the files that it loads from a folder `chunks` beside it.
 * @param {string} [entry] the program's source file, from the root
 */
export async function bundleInChunks(entry = COMMAND) {
  const { chunks, loader, facts } = await compile(entry);
  return { script: scriptOf(loader, facts), chunks };
}

/**
 * The text of a CommonJS script that runs a program and needs no other file, for a single executable or an editor's
 * extension. Do not minify it: its comments hold the code. The grammars must be compiled first.
 * @param {string} [entry] the program's source file, from the root. By default it is the `fl` command.
 * @param {import('rolldown').InputOptions} [options] Rolldown's options, in place of the usual ones
 * @returns {Promise<string>}
 */
export async function bundleProgram(entry = COMMAND, options = {}) {
  const { chunks, loader, facts } = await compile(entry, options);
  // V8 skips a comment many times faster than it reads a function or a string.
  const holders = [...chunks].map(([name, text]) => `${JSON.stringify(name)}: () => {\n//${asciiJson(text)}\n},\n`);
  return scriptOf(loader, facts, `{\n${holders.join('')}}`);
}

/**
 * The text of a plain script, for a small program that imports nothing late.
 * @param {string} entry its source file, from the root
 * @param {{ external?: string[] }} [options] the modules that its host provides
 */
export async function bundleScript(entry, { external = [] } = {}) {
  const [script = '', ...others] = (await chunksOf(entry, { external })).values();
  if (others.length > 0) throw new Error(`${entry} imports a module late, so it cannot be one plain script.`);
  return script;
}
