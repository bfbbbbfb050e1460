import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumOptions } from './programs.fixture';

const usesBrowser = (path) => /playground[\\/]src/.test(path) && readFileSync(path, 'utf8').includes('browser.fixture');

/** Vitest's global setup. If a chosen test drives the page, this builds it once and starts one Chromium for all. */
export async function setup(project) {
  if (!project.vitest.state.getPaths().some(usesBrowser)) return;
  if (!chromiumOptions.executablePath) {
    process.stderr.write(
      'No browser was found, so the playground is not tested in one. Install Chromium, or set FL_CHROMIUM to its path.\n',
    );
    return;
  }
  const { build } = await import('vite');
  const { chromium } = await import('playwright-core');
  const { config } = await import('../build/config');
  const outDir = mkdtempSync(join(tmpdir(), 'fl-playground-'));
  await build({ ...config, configFile: false, logLevel: 'error', build: { ...config.build, outDir } });
  const browser = await chromium.launchServer({ ...chromiumOptions, host: '127.0.0.1' });
  project.provide('playground', { outDir, endpoint: browser.wsEndpoint() });
  return async () => {
    await browser.close();
    rmSync(outDir, { recursive: true });
  };
}
