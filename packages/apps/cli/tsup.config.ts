import { defineConfig } from 'tsup';

// The command bundles the workspace from source, split so that a run loads only the formats that it meets.
export default defineConfig({
  entry: {
    fl: 'src/fl.ts',
    'terrain-worker': '../../formats/terrain-tile/src/node/worker.ts',
    'texture-worker': '../../toolkit/src/textures/node/worker.ts',
  },
  format: 'esm',
  target: 'node20',
  splitting: true,
  sourcemap: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  external: ['@resvg/resvg-js', 'ktx2-encoder'],
  // Bundled CommonJS libraries still call `require` for Node's own modules.
  banner: { js: 'var require = (id) => process.getBuiltinModule(id);' },
  esbuildOptions(options) {
    options.conditions = ['@fl/source', 'module'];
  },
});
