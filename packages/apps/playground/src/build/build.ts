import { build, type InlineConfig, preview } from 'vite';
import { config } from './config';

function settingsFor(outDir: string): InlineConfig {
  return { ...config, configFile: false, logLevel: 'error', build: { ...config.build, outDir, emptyOutDir: true } };
}

/** Builds the page into a folder, which is emptied first. A relative path starts at the playground's package. */
export async function buildPlayground(folder: string): Promise<void> {
  await build(settingsFor(folder));
}

/** Serves a folder on this computer only. Without a port, it takes a free one. */
export async function serveFolder(folder: string, port?: number): Promise<{ address: string; close(): Promise<void> }> {
  const options = { ...config.preview, port, strictPort: port !== undefined };
  const server = await preview({ ...settingsFor(folder), preview: options });
  return { address: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}
