import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** ohm-js needs both: it keeps its whole match, and passes every item of a repetition as an argument. */
const LARGER_LIMITS = ['--max-old-space-size=4096', '--stack-size=4000'];

/**
 * Bundles a program of `probes/` into a folder, and gives its path. Bundled code is what users run: the TypeScript loader
 * would add its own memory, and a call to every closure made. CommonJS starts sooner, but has no top-level `await`.
 */
export function bundleProbe(name: string, folder: string, format: 'cjs' | 'esm'): string {
  const outfile = join(folder, `${name}.${format === 'cjs' ? 'cjs' : 'mjs'}`);
  buildSync({
    entryPoints: [join(import.meta.dirname, 'probes', `${name}.ts`)],
    outfile,
    bundle: true,
    format,
    platform: 'node',
    conditions: ['@fl/source', 'module'],
    external: ['@resvg/resvg-js', 'ktx2-encoder'],
    ...(format === 'esm' && { banner: { js: 'var require = (id) => process.getBuiltinModule(id);' } }),
  });
  return outfile;
}

/** A function that runs a program of `probes/` in a fresh process, and returns the JSON that it printed. */
export function probe<Result>(name: string, scratch: string): (...args: string[]) => Result {
  const script = bundleProbe(name, scratch, 'esm');
  return (...args) =>
    JSON.parse(execFileSync(process.execPath, [...LARGER_LIMITS, script, ...args], { encoding: 'utf8' }));
}

/** The command line of a script that does only the unavoidable part of some work on a folder. */
export function floorScript(name: 'hash-files' | 'inflate-tiles', scratch: string, folder: string): string[] {
  return [process.execPath, bundleProbe(name, scratch, 'cjs'), folder];
}
