// What an executable holds beside Node: one script, and the files that the script reads through `node:sea`.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'rolldown';
import { bundleProgram } from '../../../scripts/bundle/program.mjs';
import { root } from '../../../scripts/workspace.mjs';

export interface Contents {
  script: string;
  /** The path of each file, by the name that the script asks for. */
  assets: Record<string, string>;
  /** The paths of the modules in the script. */
  modules: string[];
}

const SOURCES = 'packages/apps/cli/src/executable';
const NATIVE_RENDERER = /[\\/]base[\\/]svg[\\/]src[\\/]node[\\/]renderer\.ts$/;
const ENCODER_LOADER = /[\\/]ktx2-encoder[\\/]dist[\\/]node[\\/]NodeBasisEncoder\.js$/;

const ASSETS = {
  'resvg.wasm': 'packages/apps/cli/node_modules/@resvg/resvg-wasm/index_bg.wasm',
  'basis.wasm': 'packages/toolkit/node_modules/ktx2-encoder/dist/basis/basis_encoder.wasm',
  'DejaVuSans.ttf': 'tools/executables/node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  'DejaVuSans-Bold.ttf': 'tools/executables/node_modules/dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf',
};

/** The package reads its `.wasm` from beside itself, and has no option to take it from elsewhere. */
function withEmbeddedWasm(code: string): string {
  if (!code.includes('BASIS()')) throw new Error('ktx2-encoder no longer starts with BASIS(). Update contents.ts.');
  return code.replace(
    'BASIS()',
    "BASIS({ wasmBinary: process.getBuiltinModule('node:sea').getRawAsset('basis.wasm') })",
  );
}

/** Bundles the command with its optional packages, so that no code is ever looked for beside the executable. */
export async function bundleContents(): Promise<Contents> {
  const modules: string[] = [];
  const embed: Plugin = {
    name: 'embed',
    load: {
      filter: { id: NATIVE_RENDERER },
      handler: () => `export * from ${JSON.stringify(join(root, SOURCES, 'renderer.ts'))};`,
    },
    transform: { filter: { id: ENCODER_LOADER }, handler: withEmbeddedWasm },
    generateBundle(_, files) {
      for (const file of Object.values(files)) if (file.type === 'chunk') modules.push(...file.moduleIds);
    },
  };
  const script = await bundleProgram(`${SOURCES}/main.ts`, { external: [], plugins: [embed] });
  const assets = Object.entries(ASSETS).map(([name, path]) => [name, realpathSync(join(root, path))]);
  return { script, assets: Object.fromEntries(assets), modules };
}
