import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defaultClientConditions, type Plugin, type UserConfig } from 'vite';
import { type PackedSample, SAMPLES, sampleModule } from '../samples';
import { offline } from './offline';

const root = fileURLToPath(new URL('../..', import.meta.url));

function pack(folder: string): PackedSample {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^(\.|(make|dump)-.*\.(py|ts|mjs)$)/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => [relative(folder, file).replaceAll('\\', '/'), readFileSync(file, 'base64')]);
}

/** Each sample becomes a script, since the page is not allowed to fetch anything. */
const samples: Plugin = {
  name: 'samples',
  generateBundle() {
    for (const sample of SAMPLES) {
      const files = pack(join(root, '../../../test-corpus', sample.folder));
      const source = `export default ${JSON.stringify(files)};\n`;
      this.emitFile({ type: 'asset', fileName: sampleModule(sample), source });
    }
  },
};

export const config: UserConfig = {
  root,
  base: './',
  // Otherwise every unknown address would answer with the page.
  appType: 'mpa',
  plugins: [samples, offline],
  resolve: { conditions: ['@fl/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  build: { target: 'es2023', modulePreload: false, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
  preview: { host: '127.0.0.1' },
};
