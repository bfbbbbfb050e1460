import { describe, expect } from 'vitest';
import { hasBrowser, test } from '../testing/browser.fixture';
import { entriesOf, zipOf } from '../testing/files.fixture';

const crlf = (text) => text.replaceAll('\n', '\r\n');
const tech = (name, rest = '') => `tech\n{\n\tname "${name}"\n${rest}}\n`;
const TREE = 'TechTree/MasterTechList.tech';
const GUN = 'Weapons/gun.weapon';

/** Its lines end in two characters, so that the editor's offsets are not the files'. */
const modWith = (laser, requires = laser) => ({
  [TREE]: crlf(`// Caf\xe9\n${tech('WEP_Root')}${tech(laser)}`),
  [GUN]: crlf(`weapon\n{\n\tname @GUN\n\tweaponclass bullet\n\tcost 4\n\trequires ${requires}\n}`),
  'notes.lua': 'unlock("WEP_Laser")',
});

describe.skipIf(!hasBrowser)('help in the editor', () => {
  test('a name is completed, explained, followed and renamed across files', async ({ user, page }) => {
    const { editor } = user;
    await user.openFiles({ 'mod.zip': zipOf(modWith('WEP_Laser', 'WEP_Root')) });
    expect(user.requests.filter((url) => /assets\/(extension|assist)-/.test(url))).toEqual([]);
    await Promise.all([page.waitForResponse(/extension-.*js/), user.show(GUN)]);
    await page.locator('#editor [aria-autocomplete]').waitFor();

    await user.replace('WEP_Root', 'WEP_L');
    await user.after(page.getByRole('option', { name: /WEP_Laser/ }).click());
    expect(await editor.innerText()).toMatch(/requires WEP_Laser\n/);

    await editor.getByText('cost').hover();
    await page.locator('.hover', { hasText: 'weapon.cost' }).waitFor();
    await user.press('Escape');
    await user.press('F1');
    await page.locator('.hover', { hasText: TREE }).waitFor();

    await user.press('F12');
    expect(await page.locator('#file-name').getAttribute('title')).toBe(`mod.zip/${TREE}`);
    expect(await page.evaluate(() => getSelection().toString())).toBe('WEP_Laser');

    await user.press('F2');
    await page.locator('.prompt input').fill('WEP_Root');
    await user.press('Enter');
    expect(await user.text('.prompt .fault')).toContain('already');
    await page.locator('.prompt input').fill('WEP_Beam');
    await user.press('Enter');
    expect(await page.getByRole('dialog', { name: 'Renamed' }).innerText()).toContain('notes.lua:1');
    await user.press('Enter');
    expect(await entriesOf((await user.download()).bytes)).toEqual(modWith('WEP_Beam'));

    await user.press('ControlOrMeta+z');
    expect(await entriesOf((await user.download()).bytes)).toEqual(modWith('WEP_Laser'));
  });
});
