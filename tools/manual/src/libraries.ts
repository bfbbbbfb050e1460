// The packages that samples import. They are compiled once, since compiling them in each sample's process takes seconds.
import { cpSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { rolldown } from 'rolldown';
import { packages } from '../../../scripts/packages.mjs';
import { root } from '../../../scripts/workspace.mjs';

/** A sample must share its copy of fast-check with the libraries. The other two cannot be bundled. */
const NOT_BUNDLED = ['fast-check', '@resvg/resvg-js', 'ktx2-encoder'];

const libraries = ['packages/base', 'packages/formats', 'packages/toolkit'].flatMap((folder) => packages(folder));

function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, 'junction');
}

function createModulesFolder(): string {
  // The test run has its own cache folder, and deletes it at the end.
  const cache = process.env.XDG_CACHE_HOME ?? tmpdir();
  mkdirSync(cache, { recursive: true });
  const modules = join(mkdtempSync(join(cache, 'fl-libraries-')), 'node_modules');
  for (const name of NOT_BUNDLED) link(join(root, 'node_modules', name), join(modules, name));
  for (const { folder, manifest } of libraries) {
    link(join(root, folder, 'src'), join(modules, manifest.name, 'src'));
    cpSync(join(root, folder, 'package.json'), join(modules, manifest.name, 'package.json'));
  }
  cpSync(join(root, 'packages/base/ohm-compiler/bin.js'), join(modules, '@fl/ohm-compiler/bin.js'));
  return modules;
}

/** The source of each entry point, by the name of its output in `node_modules`. */
function entryPoints(): Record<string, string> {
  const sources: Record<string, string> = {};
  for (const { folder, manifest } of libraries) {
    for (const target of Object.values(manifest.exports ?? {})) {
      if (typeof target === 'string') continue;
      const output = posix.join(manifest.name, target.default.replace(/\.js$/, ''));
      sources[output] = join(root, folder, target['@fl/source']);
    }
  }
  return sources;
}

async function compileInto(modules: string): Promise<void> {
  const build = await rolldown({
    cwd: root,
    input: entryPoints(),
    platform: 'node',
    external: NOT_BUNDLED,
    resolve: { conditionNames: ['@fl/source', 'module', 'node'] },
    transform: { target: 'node20' },
    logLevel: 'silent',
  });
  await build.write({ dir: modules, chunkFileNames: 'chunks/[name]-[hash].mjs', comments: false });
  await build.close();
}

let modulesFolder: string | undefined;
let compilation: Promise<void> | undefined;

/** A `node_modules` folder with every library. TypeScript can use it at once, and Node after `compileLibraries`. */
export function libraryFolder(): string {
  modulesFolder ??= createModulesFolder();
  return modulesFolder;
}

/** Writes each library's JavaScript into `libraryFolder()`. Only the first call does any work. */
export function compileLibraries(): Promise<void> {
  compilation ??= compileInto(libraryFolder());
  return compilation;
}
