import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, transformWithOxc } from 'vite';

const SOURCE = fileURLToPath(new URL('../offline/service-worker.ts', import.meta.url));

/** Writes the service worker, with the list of the build's files and a hash that changes when any of them does. */
export const offline: Plugin = {
  name: 'offline',
  generateBundle: {
    order: 'post',
    async handler(_options, bundle) {
      const hash = createHash('sha256');
      for (const file of Object.values(bundle)) hash.update(file.type === 'asset' ? file.source : file.code);
      const files = Object.keys(bundle).map((name) => (name === 'index.html' ? './' : name));
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE);
      // It is registered as a plain script, and the compiler may mark it as a module.
      const script = code.replace(/^export \{\};$/m, '');
      const source = `const FILES = ${JSON.stringify(files)};\nconst BUILD = '${hash.digest('hex')}';\n${script}`;
      this.emitFile({ type: 'asset', fileName: 'offline.js', source });
    },
  },
};
