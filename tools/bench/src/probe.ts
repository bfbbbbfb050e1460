import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** ohm-js needs both: it holds its whole match, and passes every item of a repetition as an argument. */
const ROOM = ['--max-old-space-size=4096', '--stack-size=4000'];

/**
 * Bundles a program of `probes/`, and gives a function that runs it in a fresh process and returns the JSON it printed.
 * Bundled code is what users run: the TypeScript loader would add its own memory, and a call to every closure made.
 */
export function probe<Result>(name: string, scratch: string): (...args: string[]) => Result {
  const outfile = join(scratch, `${name}.mjs`);
  buildSync({
    entryPoints: [join(import.meta.dirname, 'probes', `${name}.ts`)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    conditions: ['@fl/source', 'module'],
    external: ['@resvg/resvg-js', 'ktx2-encoder'],
    banner: { js: 'var require = (id) => process.getBuiltinModule(id);' },
  });
  return (...args) => JSON.parse(execFileSync(process.execPath, [...ROOM, outfile, ...args], { encoding: 'utf8' }));
}
