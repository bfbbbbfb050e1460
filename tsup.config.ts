import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { entryPoints, pureDeclarations } from './scripts/library-build.mjs';

// Every library builds with this file, from its own folder; its `exports` map names the entry points.
// scripts/declarations.mjs writes the types.
const { optionalDependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8'));

export default defineConfig({
  entry: entryPoints('.'),
  format: 'esm',
  target: 'es2023',
  platform: 'neutral',
  external: [/^node:/, ...Object.keys(optionalDependencies)],
  esbuildPlugins: [pureDeclarations],
  removeNodeProtocol: false,
  sourcemap: true,
  clean: true,
  silent: true,
});
