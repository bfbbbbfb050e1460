import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { hasBrowser } from './testing/browser.fixture';
import { DART, entriesOf, folderOf, latin1 } from './testing/files.fixture';
import { findProgram } from './testing/programs.fixture';
import { serve } from './testing/site.fixture';

const executablePath = process.env.FL_FIREFOX || findProgram(['firefox-esr', 'firefox', 'firefox.exe']);
const hasZippers = Boolean(findProgram(['zip']) && findProgram(['python3']));
if (!executablePath) process.stderr.write('firefox-esr was not found, so the playground is not tested in Firefox.\n');
else if (!hasZippers)
  process.stderr.write('zip or python3 was not found, so their archives are not tested in Firefox.\n');

/** No test is timed: this only stops a hang. */
const PATIENCE = { timeout: 120_000 };

/** Each test has a new window, for which Firefox would start processes and pages that the test never uses. */
const NO_PRELOADING = {
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.newtab.preload': false,
  'browser.newtabpage.enabled': false,
  'browser.pagethumbnails.capturing_disabled': true,
  'browser.download.alwaysOpenPanel': false,
  'ui.prefersReducedMotion': 1,
};

let browser = null;

/** The page in a new private window, which saves its downloads or has each of them cancelled. */
async function visit(policy = 'allow') {
  const site = await serve(inject('playground').outDir);
  const downloadPath = folderOf('downloads', {});
  const context = await browser.createBrowserContext({ downloadBehavior: { policy, downloadPath } });
  onTestFinished(async () => {
    await context.close();
    site.stop();
  });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  page.on('dialog', (dialog) => dialog.accept().catch(() => {}));
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(site.address);
  const after = async (action) => {
    await action;
    await page.waitForFunction(
      () => !document.querySelector('#progress[open]') && document.querySelector('#workbench').ariaBusy === 'false',
      { polling: 50 },
    );
  };
  const user = {
    page,
    site,
    downloadPath,
    after,
    text: (selector) => page.$eval(selector, (element) => element.textContent),
    click: (selector) => after(page.click(selector)),
    async open(...paths) {
      await (await page.$('#pick-files')).uploadFile(...paths);
      await after(page.waitForSelector('#tree [aria-selected=true]'));
    },
    async command(key) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await after(page.keyboard.up('Control'));
    },
    /** Types over all that an editor has. */
    async retype(editor, text) {
      await page.click(`${editor} .cm-content`);
      await user.command('a');
      await after(page.keyboard.type(text));
    },
    async download(name) {
      const path = join(downloadPath, name);
      rmSync(path, { force: true });
      await user.click('#download');
      const isDone = () => existsSync(path) && readdirSync(downloadPath).length === 1 && readFileSync(path).length > 0;
      await expect.poll(isDone, PATIENCE).toBe(true);
      return new Uint8Array(readFileSync(path));
    },
  };
  return user;
}

describe.skipIf(!hasBrowser || !executablePath)('the playground in Firefox', () => {
  beforeAll(async () => {
    const { launch } = await import('puppeteer-core');
    browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox: NO_PRELOADING, ...PATIENCE });
  });
  afterAll(() => browser?.close());

  test('edits stay with their files, keep their endings, and are downloaded with no server and no disk', async () => {
    const files = { 'a.toml': 'a = 1\r\n\r\n', 'dart.toml': DART, 'notes.bin': 'Unread' };
    const folder = folderOf('mod', files);
    const user = await visit();
    const { page } = user;
    await user.open(...Object.keys(files).map((name) => join(folder, name)));
    await user.retype('#json-editor', '{"a":7}');
    await user.click('[role=treeitem][title="dart.toml"]');
    await page.click('#editor .cm-content');
    for (const key of 'ax') await user.command(key);
    expect(await user.text('#count-changes')).toBe('2');
    await user.command('v');
    for (const key of ['F8', 'Escape', 'Tab']) await user.after(page.keyboard.press(key));
    expect(await user.text('#count-changes')).toBe('1');

    await user.retype('#editor', '[wepon]');
    expect(await user.text('#verdict')).toMatch(/error/);
    await user.click('[data-tab=changes]');
    await user.after(page.click('[aria-label="Revert dart.toml"]', { count: 2, delay: 100 }));
    expect(await user.text('#count-changes')).toBe('1');
    await user.command('z');
    expect(await user.text('#editor .cm-content')).toContain('[wepon]');
    await user.command('y');

    writeFileSync(join(folder, 'notes.bin'), 'Saved by another program');
    user.site.stop();
    expect(await entriesOf(await user.download('files.zip'))).toEqual({ ...files, 'a.toml': 'a = 7\r\n\r\n' });
  });

  /** What the page says and shows after an edit, a cancelled download and a reload. */
  async function afterReload({ hasServer }) {
    const user = await visit('deny');
    const { page } = user;
    await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 50 });
    await user.open(join(folderOf('mod', { 'a.toml': 'a = 1' }), 'a.toml'));
    await user.retype('#editor', 'a = 2');
    await user.click('#download');
    if (!hasServer) user.site.stop();
    await page.reload();
    await page.waitForSelector('#tree [aria-selected=true], #failure[open]');
    expect(readdirSync(user.downloadPath)).toEqual([]);
    return [await user.text('#failure-cause'), await user.text('#editor')];
  }
  const RESTORED = ['', expect.stringContaining('a = 2')];

  test('work outlasts a cancelled download and a reload', async () => {
    expect(await afterReload({ hasServer: true })).toEqual(RESTORED);
  });

  test('work comes back after a reload with no server', async () => {
    expect(await afterReload({ hasServer: false })).toEqual(RESTORED);
  });

  test.skipIf(!hasZippers).for([
    ['Info-ZIP, streamed', ['sh', '-c', 'zip -qr - a.toml sub | cat > mod.zip']],
    ['Python', ['python3', '-m', 'zipfile', '-c', 'mod.zip', 'a.toml', 'sub']],
  ])('a zip made by %s comes back as it was, but for the edit', async ([, [program, ...args]]) => {
    const folder = folderOf('mod', { 'a.toml': 'a = 1', 'sub/other.bin': 'Untouched \xff' });
    execFileSync(program, args, { cwd: folder });
    const zip = join(folder, 'mod.zip');
    const user = await visit();
    await user.open(zip);
    expect(latin1(await user.download('mod.zip'))).toBe(readFileSync(zip, 'latin1'));

    await user.retype('#editor', 'a = 2');
    writeFileSync(zip, await user.download('mod.zip'));
    execFileSync('python3', ['-m', 'zipfile', '-e', 'mod.zip', 'out'], { cwd: folder });
    const unpacked = ['a.toml', 'sub/other.bin'].map((path) => readFileSync(join(folder, 'out', path), 'latin1'));
    expect(unpacked).toEqual(['a = 2', 'Untouched \xff']);
  });
});
