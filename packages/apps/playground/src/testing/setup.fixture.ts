import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const CHROMIUMS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe', 'msedge.exe'];
const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--no-first-run'];

/** The first of some programs that is on the path. */
export function findProgram(names) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

const usesBrowser = (path) => /playground[\\/]src/.test(path) && readFileSync(path, 'utf8').includes('browser.fixture');

/** Vitest's global setup. If a chosen test drives the page, this builds it once and starts one Chromium for all. */
export async function setup(project) {
  if (!project.vitest.state.getPaths().some(usesBrowser)) return;
  const executablePath = process.env.FL_CHROMIUM || findProgram(CHROMIUMS);
  if (!executablePath) {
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
  const browser = await chromium.launchServer({ executablePath, args: QUIET, host: '127.0.0.1' });
  project.provide('playground', { outDir, endpoint: browser.wsEndpoint() });
  return async () => {
    await browser.close();
    rmSync(outDir, { recursive: true });
  };
}
