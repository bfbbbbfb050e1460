import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { hasBrowser, test } from './testing/browser.fixture';
import { entriesOf, folderOf } from './testing/files.fixture';
import { visit } from './testing/user.fixture';

/** The script that the first screen loaded at commit 870a0a8. */
const FIRST_SCREEN_BYTES = 366636;

const MOD = { 'a.toml': 'a = 1\n', 'sub/b.toml': 'b = 2\n', 'notes.bin': 'Unread' };
const EDITED = { ...MOD, 'a.toml': 'a = 7\n' };

async function openAndEdit(user) {
  const folder = folderOf('mod', MOD);
  await user.drop(folder);
  await user.opened('mod');
  await user.replace('1', '7');
  return folder;
}

const downloaded = async (user) => entriesOf((await user.download()).bytes);

describe.skipIf(!hasBrowser)('keeping work in the playground', () => {
  test('the first screen loads no more script than it used to', async ({ user, page, site }) => {
    await page.waitForLoadState('networkidle');
    const scripts = user.requests.filter((url) => url.endsWith('.js'));
    const sizes = scripts.map((url) => statSync(join(site.folder, url.replace(site.address, ''))).size);
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
  });

  test('a download needs neither the server nor the files on the disk', async ({ user, site }) => {
    const folder = await openAndEdit(user);
    writeFileSync(join(folder, 'notes.bin'), 'Saved by another program');
    site.stop();
    expect(await downloaded(user)).toEqual(EDITED);
  });

  test('work outlasts a crash, a cancelled download and the loss of the server', async ({ browser, site }) => {
    const crashed = await visit(browser, site.address, { serviceWorkers: 'allow', acceptDownloads: false });
    await crashed.page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await openAndEdit(crashed);
    const [download] = await Promise.all([crashed.page.waitForEvent('download'), crashed.click(/^Download$/)]);
    expect(await download.failure()).not.toBeNull();
    await crashed.crash();

    const user = await crashed.newTab();
    await user.click(/^mod.*1 file changed/);
    expect(await user.editor.innerText()).toContain('a = 7');
    await user.tab('Changes');
    expect(await user.texts('.line:not(.same) code')).toEqual(['a = 1', 'a = 7']);
    await user.click('Revert a.toml');
    await user.click(/^Open$/);
    await user.click('Enigma');
    expect(await user.pictureText()).toContain('Slow Convoy');
    await user.page.reload();
    await user.page.getByRole('heading', { name: 'Or open a sample' }).waitFor();
    expect(await user.stored()).toEqual([]);
    await user.close();
  });

  test('a worker that comes from the service worker cannot send anything either', async ({ browser, site }) => {
    const user = await visit(browser, site.address, { serviceWorkers: 'allow' });
    await user.page.waitForFunction(() => navigator.serviceWorker.controller);
    await user.click('Enigma');
    const [worker] = user.page.workers();
    expect(worker.url()).toContain(site.address);
    const send = (address) => fetch(address, { method: 'POST', mode: 'no-cors' }).then(String, () => 'refused');
    expect(await worker.evaluate(send, site.address)).toBe('refused');
    expect(site.served.filter((request) => !request.startsWith('GET '))).toEqual([]);
    user.faults.length = 0;
    await user.close();
  });

  test('two tabs keep their own changes to the same work, and it can be discarded', async ({ user, page }) => {
    await openAndEdit(user);
    const other = await user.newTab();
    await other.click(/^mod.*1 file changed/);
    await other.replace('7', '8');
    await user.replace('7', '9');
    for (const [tab, text] of [
      [user, 'a = 9'],
      [other, 'a = 8'],
    ]) {
      await tab.page.reload();
      await tab.opened('mod');
      expect(await tab.editor.innerText()).toContain(text);
    }
    expect(await user.stored()).toMatchObject([{ version: 1 }, { version: 1 }]);

    await user.click(/^Open$/);
    const asked = user.answer('accept');
    await user.click('Discard the changes to mod');
    await asked;
    await page.locator('#open-menu .stored li').waitFor({ state: 'detached' });
    expect(await user.stored()).toHaveLength(1);
  });

  test('work that a newer page stored is refused, and left as it is', async ({ user, page }) => {
    await page.waitForLoadState('networkidle');
    const newer = { version: 2, id: '1', revision: 1, name: 'later', changedFiles: 1, storedAt: 0 };
    await user.stored(newer);
    await page.reload();
    await user.click(/^later/);
    expect(await user.text('#failure-cause')).toContain('stored by a newer version');
    expect(await user.stored()).toEqual([newer]);
  });

  test('a folder is saved in place, unless its files are not the ones that were opened', async ({ user, page }) => {
    // No program can answer the browser's own dialog, so the folder is one in the origin's private file system.
    const onDisk = (written = {}) =>
      page.evaluate(async (files) => {
        const top = await (await navigator.storage.getDirectory()).getDirectoryHandle('mod', { create: true });
        const sub = await top.getDirectoryHandle('sub', { create: true });
        globalThis.showDirectoryPicker = async () => top;
        const fileAt = (path) =>
          (path.includes('/') ? sub : top).getFileHandle(path.split('/').at(-1), { create: true });
        for (const [path, text] of Object.entries(files)) {
          const stream = await (await fileAt(path)).createWritable();
          await stream.write(text);
          await stream.close();
        }
        return Promise.all(['a.toml', 'sub/b.toml'].map(async (path) => (await (await fileAt(path)).getFile()).text()));
      }, written);
    const save = async () => {
      await page.locator('#save-folder').click();
      await user.after(page.locator('.notice', { hasText: /saved/i }).waitFor());
      return user.text('#notice');
    };
    await openAndEdit(user);
    await user.show('b.toml');
    await user.replace('2', '3');
    await onDisk({ ...MOD, 'sub/b.toml': 'b = 5\n' });
    expect(await save()).toContain('Nothing was saved, because sub/b.toml in mod is not the file that you opened.');
    expect(await onDisk()).toEqual(['a = 1\n', 'b = 5\n']);

    await onDisk(MOD);
    await user.press('Escape');
    expect(await save()).toBe('Saved 2 files in mod.');
    expect(await onDisk()).toEqual(['a = 7\n', 'b = 3\n']);
    await user.click('Undo');
    expect(await save()).toBe('Saved 1 file in mod.');
    expect(await onDisk()).toEqual(['a = 7\n', 'b = 2\n']);
  });
});
