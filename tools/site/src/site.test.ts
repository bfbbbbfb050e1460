import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { buildPlayground, serveFolder } from '../../../packages/apps/playground/src/build/build';
import { chromiumOptions } from '../../../packages/apps/playground/src/testing/programs.fixture';
import { filesIn } from '../../../test-corpus.fixture';
import { buildManual } from './build';
import { manualPagesOf } from './contents';
import { pagesIn, sidebarOf } from './sidebar';

const PREFIX = 'some/sub-path/';
const repository = resolve(import.meta.dirname, '../../..');
const served = mkdtempSync(join(tmpdir(), 'fl-site-'));
const site = join(served, PREFIX);
let contents = null;

beforeAll(async () => {
  mkdirSync(site, { recursive: true });
  contents = await buildManual(repository, site);
  // In a complete run, the playground's own tests have built it already.
  const built = inject('playground')?.outDir;
  if (built) cpSync(built, join(site, 'playground'), { recursive: true });
  else await buildPlayground(join(site, 'playground'));
});
afterAll(() => rmSync(served, { recursive: true }));

const tagsOf = (html) => html.match(/<[a-z][^>]*>/g);
const valuesOf = (tags, attribute) => tags.flatMap((tag) => new RegExp(` ${attribute}="([^"]*)"`).exec(tag)?.[1] ?? []);

it('lists every page of the manual once; add a new page to sidebar.ts', () => {
  const listed = pagesIn(sidebarOf(contents.pages)).map(({ source }) => source);
  expect(listed.sort()).toEqual(manualPagesOf(repository).sort());
});

it('links only to files and headings that exist, and loads nothing from another host', () => {
  const tagsByFile = new Map(filesIn(site, /\.html$/).map((file) => [file, tagsOf(readFileSync(file, 'utf8'))]));
  const idsByFile = new Map([...tagsByFile].map(([file, tags]) => [file, valuesOf(tags, 'id')]));
  const broken = [];
  for (const [file, tags] of tagsByFile) {
    const local = tags.filter((tag) => !/^<a href="https?:|^<link rel="icon" href="data:/.test(tag));
    for (const address of valuesOf(local, '(?:href|src)')) {
      const [path, anchor] = address.split('#').map(decodeURIComponent);
      const target = path ? resolve(dirname(file), path.replace(/\/$/, '/index.html')) : file;
      const exists = target.startsWith(site) && (idsByFile.has(target) || existsSync(target));
      if (!exists || (anchor && !idsByFile.get(target)?.includes(anchor))) {
        broken.push(`${relative(site, file)}: ${address}`);
      }
    }
  }
  expect(tagsByFile.size).toBeGreaterThan(150);
  expect(broken).toEqual([]);
});

describe.skipIf(!chromiumOptions.executablePath)('in Chromium, below a prefix', () => {
  const problems = [];
  let server = null;
  let browser = null;
  let page = null;
  let home = '';

  beforeAll(async () => {
    server = await serveFolder(served);
    home = server.address + PREFIX;
    browser = await chromium.launch(chromiumOptions);
    page = await browser.newPage({ serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('request', (request) => {
      const isOwn = request.url().startsWith(home) || /^(data|blob):/.test(request.url());
      if (!isOwn) problems.push(`It asked for ${request.url()}`);
    });
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  it('finds a key from a nested page, and opens the result', async () => {
    await page.goto(`${home}docs/games/outlaws.html`);
    await page.locator('pagefind-modal-trigger button').click();
    await page.locator('pagefind-modal input').fill('chaff_susceptibility');
    await page.locator('pagefind-modal a[href$="fields/weapon-def.html"]').first().click();
    await page.waitForURL(`${home}docs/reference/fields/weapon-def.html`);
    expect(await page.locator('.sidebar [aria-current]').innerText()).toBe('weapon-def');
    expect(problems).toEqual([]);
  });

  it('fits a phone, where a button opens the sidebar', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.goto(home);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    expect(await page.locator('.sidebar').isVisible()).toBe(false);
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.locator('.sidebar a[href="docs/installing.html"]').click();
    await page.waitForURL(`${home}docs/installing.html`);
  });

  it('opens the playground from the top bar', async () => {
    await page.goto(`${home}docs/undo.html`);
    await page.locator('header').getByRole('link', { name: 'Playground' }).click();
    await page.waitForURL(`${home}playground/`);
    expect(await page.title()).toBe('fl playground');
    expect(problems).toEqual([]);
  });
});
