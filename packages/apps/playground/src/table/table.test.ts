import { describe, expect } from 'vitest';
import { hasBrowser, test } from '../testing/browser.fixture';
import { entriesOf, zipOf } from '../testing/files.fixture';

const HOSTILE = '<img src=x onerror=alert(1)>';

const weapon = (name, cost) =>
  `weapon\r\n{\r\n\tname "${name}"\r\n\tcost\t${cost} // caf\xe9\r\n\trecharge_time 2\r\n\tmissile { dam 50 }\r\n}\r\n`;
const GUNS = {
  'Weapons/a.weapon': weapon(HOSTILE, 900),
  'Weapons/b.weapon': weapon('Bolt', 40),
  'Weapons/c.weapon': weapon('Cannon', 1000),
};

const column = (user, at) => user.texts(`.grid [role=rowgroup] [data-column="${at}"]`);
const headings = (page) => page.getByRole('columnheader').evaluateAll((all) => all.map((one) => one.ariaLabel));

async function pressAll(user, keys) {
  for (const key of keys.split(' ')) await user.press(key);
}

describe.skipIf(!hasBrowser)('the table', () => {
  test('is sorted and edited by keyboard, and an edit is local and can be undone', async ({ user, page }) => {
    await user.openFiles({ 'mod.zip': zipOf(GUNS) });
    await user.tab('Table');
    expect((await headings(page)).join()).toBe('file,display_name,dps,salvo,weapon.cost,weapon.recharge_time');
    expect(await column(user, 1)).toEqual([HOSTILE, 'Bolt', 'Cannon']);
    expect(await column(user, 2)).toEqual(['25', '25', '25']);

    await page.getByRole('grid').focus();
    await pressAll(user, 'End ArrowLeft Enter');
    expect(await column(user, 4)).toEqual(['40', '900', '1000']);
    // The edited row stays where it is, and its figure follows.
    await pressAll(user, 'ArrowDown 9 9 9 Tab 4 Enter');
    expect(await column(user, 4)).toEqual(['999', '900', '1000']);
    expect(await column(user, 2)).toEqual(['12.5', '25', '25']);
    expect(await user.texts('.grid .changed')).toEqual(['999', '4']);

    await user.press('ControlOrMeta+z');
    expect(await column(user, 2)).toEqual(['25', '25', '25']);
    await pressAll(user, 'x Enter');
    expect(await user.text('.refusal')).toMatch(/^"x" was not written to mod.zip\/Weapons\/a.weapon\. .*number/);
    expect(await column(user, 5)).toEqual(['2', '2', '2']);
    await pressAll(user, '7 Escape Home ArrowRight ArrowRight 7');
    expect(await user.text('.refusal')).toContain('dps is not a single value in the file');

    // A cell that is still being typed in is part of a download.
    await pressAll(user, 'End ArrowLeft 5');
    expect(await entriesOf((await user.download()).bytes)).toEqual({
      ...GUNS,
      'Weapons/b.weapon': weapon('Bolt', 999),
      'Weapons/c.weapon': weapon('Cannon', 5),
    });
  });

  test('takes other kinds, rows, columns and formulas', async ({ user, page }) => {
    await user.click('Sword of the Stars');
    await user.tab('Table');
    expect(await headings(page)).toEqual(expect.arrayContaining(['parent.name', 'to', 'rp']));
    await user.after(page.getByRole('combobox', { name: 'Rows' }).selectOption('tech[*]'));
    expect(await column(user, 2)).toContain('Hull Plating');

    await user.after(page.getByRole('combobox', { name: 'Kind of file' }).selectOption('sots-weapon'));
    await user.click('Columns');
    await user.type('weapon.cots');
    await user.press('Enter');
    expect(await user.text('.refusal')).toBe('No row has weapon.cots. Did you mean weapon.cost?');
    await page.getByLabel('Find a column').fill('weapon.cost * 2 as twice');
    await user.press('Enter');
    await user.after(page.getByRole('checkbox', { name: 'salvo' }).uncheck());
    const chosen = await headings(page);
    expect(chosen).not.toContain('salvo');
    await page.getByLabel('Filter the rows').fill('slug');
    expect(await column(user, chosen.indexOf('twice'))).toEqual(['80']);
  });

  test('keeps only the rows in sight on the page', async ({ user, page }) => {
    const items = Array.from({ length: 700 }, (_, index) => `[[item]]\nname = "n${index}"\ncost = ${index}\n`);
    await user.openFiles({ 'items.toml': items.join('') });
    await user.tab('Table');
    await page.getByRole('grid').focus();
    await user.press('ControlOrMeta+End');
    expect((await column(user, 1)).at(-1)).toBe('n699');
    expect(await page.getByRole('row').count()).toBeLessThan(50);
  });
});
