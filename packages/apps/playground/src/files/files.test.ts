import { describe, expect } from 'vitest';
import { hasBrowser, test } from '../testing/browser.fixture';
import { entriesOf, filesOf, zipOf } from '../testing/files.fixture';

async function answer(user, name) {
  await user.page.locator('.prompt input').fill(name);
  await user.press('Enter');
}

const row = (page, path) => page.locator(`#tree [data-path="${path}"]`);

describe.skipIf(!hasBrowser)('adding, renaming, copying and deleting files', () => {
  test('by keyboard: each is listed, undone, kept by a reload and downloaded', async ({ user, page }) => {
    await user.click('Sword of the Stars');
    expect(user.requests.filter((url) => /assets\/(actions|menu|files)-/.test(url))).toEqual([]);
    const press = async (path, key) => {
      await user.show(path);
      await page.locator('#tree').press(key);
    };
    await press('bal_slug.weapon', 'ControlOrMeta+d');
    await answer(user, 'Weapons\\spare\\twin.weapon');
    expect(await user.text('#file-name')).toContain('twin.weapon');
    await press('bal_cluster.weapon', 'F2');
    await page.locator('.prompt input').waitFor();
    await page.keyboard.insertText('BAL_cluster');
    await user.press('Enter');
    await page.locator('#tree').press('Insert');
    await answer(user, 'notes.txt');
    await user.type('To do');
    await press('_weapons.txt', 'Delete');
    await row(page, 'Weapons/_weapons.txt').waitFor({ state: 'detached' });
    await user.settled();

    await user.press('ControlOrMeta+z');
    expect(await row(page, 'Weapons/_weapons.txt').count()).toBe(1);
    await user.press('ControlOrMeta+Shift+z');
    await page.reload();
    await page.locator('#tree .cursor').waitFor();
    await user.tab('Changes');
    const changes = await user.text('#diffs');
    for (const words of [/twin\.weapon\s+Revert\s+New file/, 'Moved from Weapons/bal_cluster', 'notes.txt', 'Deleted.'])
      expect(changes).toMatch(words);
    const { 'Weapons/bal_cluster.weapon': moved, 'Weapons/_weapons.txt': _deleted, ...kept } = filesOf('sots');
    expect(await entriesOf((await user.download()).bytes)).toEqual({
      ...kept,
      'Weapons/BAL_cluster.weapon': moved,
      'Weapons/spare/twin.weapon': kept['Weapons/bal_slug.weapon'],
      'notes.txt': 'To do',
    });
  });

  test('by mouse, in an archive: a name that will not do is explained', async ({ user, page }) => {
    await user.openFiles({ 'mod.zip': zipOf({ 'data/a.toml': 'a = 1', 'data/b.toml': 'b = 2', 'c.toml': 'c = 3' }) });
    const choose = async (path, item) => {
      await row(page, path).click({ button: 'right' });
      await user.after(page.getByRole('menuitem', { name: item }).click());
    };
    await choose('mod.zip/data', 'Rename');
    for (const [name, reason] of [
      ['mod.zip/C.toml', 'differs only in letter case'],
      ['mod.zip/<b>x', 'Windows does not allow <'],
      ['data', 'inside the archive'],
    ]) {
      await answer(user, name);
      expect(await user.text('.prompt .fault')).toContain(reason);
    }
    await answer(user, 'mod.zip/Data');
    await choose('mod.zip/Data/a.toml', 'Delete');
    const chooser = page.waitForEvent('filechooser');
    await choose('mod.zip/Data/b.toml', 'Add files');
    await (await chooser).setFiles({ name: 'd.bin', mimeType: '', buffer: Buffer.from([0, 255]) });
    await row(page, 'mod.zip/Data/d.bin').waitFor();
    await choose('mod.zip', 'Delete');
    expect(await user.text('#notice')).toContain('only the files inside it');
    const { name, bytes } = await user.download();
    expect(name).toBe('mod.zip');
    expect(await entriesOf(bytes)).toEqual({ 'Data/b.toml': 'b = 2', 'Data/d.bin': '\0\xff', 'c.toml': 'c = 3' });
  });
});
