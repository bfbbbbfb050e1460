import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

interface Manifest {
  optionalDependencies?: Record<string, string>;
  exports: Record<string, string | { '@fl/source': string; default: string }>;
}

// Every library builds with this file, from its own folder; its `exports` map names the entry points.
// scripts/declarations.mjs writes the types.
const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const entries = Object.values(manifest.exports)
  .filter((target) => typeof target !== 'string')
  .map((target) => [target.default.slice('./dist/'.length, -'.js'.length), target['@fl/source']]);

export default defineConfig({
  entry: Object.fromEntries(entries),
  format: 'esm',
  target: 'es2023',
  platform: 'neutral',
  external: [/^node:/, ...Object.keys(manifest.optionalDependencies ?? {})],
  removeNodeProtocol: false,
  sourcemap: true,
  clean: true,
  silent: true,
});
