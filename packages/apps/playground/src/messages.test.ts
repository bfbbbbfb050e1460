import { describe, expect } from 'vitest';
import { hasBrowser, test } from './testing/browser.fixture';
import { bytesOf, entriesOf, filesOf, folderOf, latin1, zipOf } from './testing/files.fixture';

const dismissFailure = async (user) => {
  await user.page.locator('#failure[open]').waitFor();
  const cause = await user.text('#failure-cause');
  await user.page.locator('#failure button').click();
  return cause;
};

describe.skipIf(!hasBrowser)('what the playground tells its user', () => {
  test('a file that cannot be checked gets its cause, in the middle of the page', async ({ user, page }) => {
    const zip = zipOf(filesOf('sots'));
    const cases = [
      ['a.toml', '', /a\.toml is empty/],
      ['manual.pdf', '%PDF-1.7\n', /is a PDF document/],
      ['mod.zip', zip.subarray(0, zip.length >> 1), /mod\.zip cannot be read\..*(cut|truncated|incomplete)/],
    ];
    for (const [name, contents, cause] of cases) {
      await user.openFiles({ [name]: contents });
      const { y, height } = await page.locator('#failure').boundingBox();
      expect(y + height / 2).toBeCloseTo(450, -1);
      expect(await dismissFailure(user)).toMatch(cause);
    }
    await user.openFiles({ 'a.toml': 'a = 1', 'mod.zip': cases[2][1] });
    await user.show('mod.zip');
    expect(await user.text('#no-text')).toMatch(/cannot be read.*(cut|truncated|incomplete)/s);
    expect(await page.locator('#no-text').isVisible()).toBe(true);
  });

  test("a base is refused with its cause, is found in the game's folder, and can be removed", async ({
    user,
    page,
  }) => {
    const { 'Weapons/bal_slug.weapon': weapon, 'Weapons/_weapons.txt': list } = filesOf('sots');
    const game = zipOf(filesOf('sots'));
    const chooseBase = (bytes) =>
      user.after(
        page.setInputFiles('#pick-base-archive', { name: 'game.gob', mimeType: '', buffer: Buffer.from(bytes) }),
      );
    await user.openFiles({ 'mod.zip': zipOf({ 'Weapons/bal_slug.weapon': weapon, 'Weapons/_weapons.txt': list }) });
    expect(await user.text('#problem-list')).toContain('choose sots.gob as a base, under Open.');

    await chooseBase(game.subarray(0, game.length >> 1));
    expect(await dismissFailure(user)).toContain('cannot be read as an archive');
    await chooseBase(zipOf(filesOf('enigma')));
    expect(await dismissFailure(user)).toContain('has no data for a Sword of the Stars');
    expect(await user.text('#source-kind')).not.toContain('over');

    const folder = folderOf('Game', {
      'sots.gob': latin1(game),
      'readme.txt': 'Hi',
      'Mods/x/Weapons/x.weapon': weapon,
    });
    await page.setInputFiles('#pick-base-folder', folder);
    await user.after(page.locator('#source-kind', { hasText: 'over sots.gob' }).waitFor());
    expect(await user.verdict()).toBe('No problems');

    await user.show('bal_slug');
    await user.type('// Mine\n');
    await page.reload();
    await user.opened('mod.zip');
    expect([await user.text('#source-kind'), await user.verdict()]).toEqual([
      expect.stringContaining('over sots.gob'),
      'No problems',
    ]);

    await user.click(/^Open$/);
    await user.click('Remove the base');
    expect(await user.text('#problem-list')).toContain('It is missing 2 weapons');
    await user.click('Undo');
    expect(await user.verdict()).toBe('No problems');
  });

  test('a problem in a binary file leads to its place in the JSON', async ({ user, page }) => {
    await user.click('Aetheria');
    await user.tab('JSON');
    await user.replace('"ship"', '"shop"', user.json);
    await user.click('Write to the file');
    await user.press('ControlOrMeta+End');
    await user.tab('Picture');
    await user.after(page.locator('.problem', { hasText: 'shop' }).locator('.place').first().click());
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toMatch(/^"[\w.]+": "shop"$/);
  });

  test('a zip says what it leaves out, and takes names that differ only in case', async ({ user }) => {
    await user.drop(folderOf('mod', { 'a.toml': 'a = 1', '.git/HEAD': 'x' }));
    await user.opened('mod');
    expect(await entriesOf((await user.download()).bytes)).toEqual({ 'a.toml': 'a = 1' });
    expect(await user.text('#notice')).toContain('leaves out what the page does not open: .git/.');

    const twins = { 'a.toml': 'a = 1', 'A.toml': 'a = 2' };
    await user.openFiles(twins);
    expect(await entriesOf((await user.download()).bytes)).toEqual(twins);
    expect(await user.text('#notice')).toContain('may not unpack on every system');
  });

  test('a new mod starts at the top of its problems, and facts are not offered for editing', async ({ user, page }) => {
    const broken = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}.toml`, 'a =']));
    const list = page.locator('#problem-list');
    await user.openFiles(broken);
    await list.evaluate((element) => element.scrollTo(0, 500));
    await user.openFiles({ 'mod.zip': zipOf({ ...broken, 'manifest.toml': '', 'ai/pilot.lua': 'return {}' }) });
    expect(await list.evaluate(({ scrollTop, scrollHeight }) => [scrollTop, scrollHeight > 1000])).toEqual([0, true]);

    await user.show('pilot.lua');
    await user.tab('JSON');
    expect(await user.text('#json-note')).toContain('cannot be changed here');
  });

  test('the page fits its window, remembers its theme, and shows pictures dark and legible', async ({ user, page }) => {
    await user.click('Switch between light and dark');
    await page.reload();
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    await user.click('Sword of the Stars');
    const size = await page.locator('html').evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
    expect(size).toEqual([1440, 900]);
    expect(Number.parseInt(await user.text('#zoom-fit'), 10)).toBeGreaterThanOrEqual(80);
    expect(await page.locator('#stage').evaluate((stage) => getComputedStyle(stage).filter)).toContain('invert');
  });

  test('a notice covers nothing on a phone, and goes with the next action', async ({ user, page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await user.openFiles({ 'a.toml': bytesOf('a = 1\n') });
    await user.editor.click();
    await user.press('ControlOrMeta+.');
    const [pane, notice, tabs] = await Promise.all(
      ['#source', '.notice', '#pane-tabs'].map((part) => page.locator(part).boundingBox()),
    );
    expect(pane.y + pane.height).toBeLessThanOrEqual(notice.y);
    expect(notice.y + notice.height).toBeLessThanOrEqual(tabs.y);
    await user.type('#');
    expect(await user.text('#notice')).toBe('');
  });
});
