import { describe, expect } from 'vitest';
import { hasBrowser, test } from '../testing/browser.fixture';
import { entriesOf, latin1, zipOf } from '../testing/files.fixture';

const HOSTILE = '<img src=x onerror=alert(1)>';
const TREE = 'TechTree/MasterTechList.tech';
const techs = (...names) => names.map((name) => `tech\n{\n\tname "${name}"\n}\n`).join('');
const gun = (cost, range, more = '') =>
  `weapon\r\n{\r\n\tname @GUN\r\n\tcost ${cost}\r\n\trange ${range}\r\n${more}}\r\n`;

const choose = (page, version, name, bytes) =>
  page.setInputFiles(`#merge-${version}-file`, { name, mimeType: '', buffer: Buffer.from(bytes) });

async function openMerge(user) {
  await user.click('Merge two mods');
  await user.page.locator('#merge').waitFor();
}

describe.skipIf(!hasBrowser)('merging two mods', () => {
  test('conflicts are settled by clicks, and none is downloaded unawares', async ({ user, page }) => {
    expect(user.requests.filter((url) => /assets\/(window|merge)-/.test(url))).toEqual([]);
    await openMerge(user);
    const base = { 'Weapons/gun.weapon': gun(4, 600), [TREE]: techs('A', 'B'), 'a.toml': 'a = "a"', 'kept.txt': '' };
    await choose(page, 'base', 'game.zip', zipOf(base));
    const ours = { 'Weapons/gun.weapon': gun(5, 600), [TREE]: techs('A', 'B'), 'a.toml': `a = "${HOSTILE}"` };
    await choose(page, 'ours', 'mine.zip', zipOf(ours));
    const theirs = { 'Weapons/gun.weapon': gun(6, 700), 'a.toml': 'a = "b"', [TREE]: techs('A', 'B', 'C') };
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'yours.zip'));
        return transfer;
      },
      [...zipOf(theirs)],
    );
    await page.getByRole('group', { name: 'Theirs' }).dispatchEvent('drop', { dataTransfer });
    await user.click(/^Merge$/);
    expect(await user.text('#merge-status')).toBe('2 of 2 conflicts open');
    expect(await user.text('.conflicts')).toContain(HOSTILE);

    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      window.calls = [];
      Worker.prototype.postMessage = function (request) {
        window.calls.push(request.method);
        postMessage.call(this, request);
      };
    });
    await page.getByRole('radiogroup', { name: 'weapon.cost' }).getByLabel('Theirs').check();
    expect(await user.text('#merge-status')).toBe('1 of 2 conflicts open');
    expect(await page.evaluate(() => window.calls)).toEqual([]);

    await user.click('Download the result');
    expect(await user.text('.prompt')).toContain('1 open conflict, in a.toml');
    expect((await entriesOf((await user.download('Download anyway')).bytes))['a.toml']).toContain('<<<<<<<');

    await user.click('Ours for the rest');
    const { name, bytes } = await user.download('Download the result');
    expect(name).toBe('mine-merged.zip');
    expect(await entriesOf(bytes)).toEqual({ ...theirs, 'a.toml': ours['a.toml'] });

    await user.click('Open in the editor');
    await page.locator('#source-name', { hasText: 'mine-merged.zip' }).waitFor();
  });

  test('bad input is explained, and so are deletions and new problems', async ({ user, page }) => {
    await openMerge(user);
    const refusal = async () => {
      await user.click(/^Merge$/);
      const words = await user.text('.prompt');
      await user.press('Escape');
      return words;
    };
    const base = { 'Weapons/gun.weapon': gun(4, 600), [TREE]: techs('A', 'B'), 'old.txt': 'old' };
    await choose(page, 'base', 'game.zip', zipOf(base));
    expect(await refusal()).toContain('ours, theirs');
    await choose(page, 'ours', 'mine.zip', zipOf({ 'Weapons/gun.weapon': gun(4, 600), [TREE]: techs('A') }));
    await choose(page, 'theirs', 'gun.weapon', gun(4, 700));
    expect(await refusal()).toContain('Choose three files');
    await choose(page, 'theirs', 'cut.zip', zipOf(base).slice(0, 60));
    expect(await refusal()).toContain('cut.zip cannot be merged');

    await choose(
      page,
      'theirs',
      'yours.zip',
      zipOf({ ...base, 'Weapons/gun.weapon': gun(4, 600, '\trequires B\r\n') }),
    );
    await page.getByLabel('A complete copy').check();
    await user.click(/^Merge$/);
    expect(await user.text('.merge-report')).toMatch(/is missing 1 file of the base.*neither mod had.*"B"/s);

    await user.click('Start over');
    await choose(page, 'base', 'old.toml', 'a = 1\nb = 1\n');
    await choose(page, 'ours', 'mine.toml', 'a = 2\nb = 1\n');
    await choose(page, 'theirs', 'new.toml', 'a = 1\nb = 3\n');
    await user.click(/^Merge$/);
    const { name, bytes } = await user.download('Download the result');
    expect([name, latin1(bytes)]).toEqual(['mine.toml', 'a = 2\nb = 3\n']);
  });
});
