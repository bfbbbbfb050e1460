import { join } from 'node:path';
import { parse } from '@fl/toolkit';
import { describe, expect } from 'vitest';
import { hasBrowser, test } from './testing/browser.fixture';
import { bytesOf, entriesOf, filesOf, latin1, sample, samples, zipOf } from './testing/files.fixture';

const HOSTILE = '<img src=x onerror=alert(1)>';

describe.skipIf(!hasBrowser)('the playground in a browser', () => {
  test.for([
    ['Fighters Legacy', 'fighters-legacy', 'aircraft/hawk/hawk.toml', 'Lift', '6500.0', '-1', '7000.0'],
    ['The Force Engine', 'force-engine', 'quarry.tfem', 'The Old Quarry', 'Ambient: 28', 'Ambient: x', 'Ambient: 20'],
    ['Sword of the Stars', 'sots', 'TechTree/MasterTechList.tech', 'Hull Plating', '1.25', 'dear', '1.5'],
    ['Enigma', 'enigma', 'missions/north-atlantic/slow-convoy.ems', 'Slow Convoy', '1500', 'far', '1600'],
  ])(
    '%s: a value is broken, mended and downloaded',
    async ([title, folder, path, drawn, old, broken, mended], { user, page }) => {
      await user.click(title);
      expect(await user.verdict()).toBe('No problems');
      expect(await user.pictureText()).toContain(drawn);

      await user.replace(old, broken);
      expect(await user.verdict()).toMatch(/^\d+ error/);
      expect(await page.locator('#tree [aria-selected=true]').getAttribute('aria-label')).toMatch(/error.*changed/);
      expect(await user.text('#problem-list')).toContain(path);

      await user.press('ControlOrMeta+z');
      await user.type(mended);
      expect(await user.verdict()).toBe('No problems');
      const { name, bytes } = await user.download();
      const files = filesOf(folder);
      expect(name).toBe(`${folder}.zip`);
      expect(await entriesOf(bytes)).toEqual({ ...files, [path]: files[path].replace(old, mended) });
    },
  );

  test('Aetheria: a binary file is broken and mended through its JSON', async ({ user, page }) => {
    await user.click('Aetheria');
    expect(await user.verdict()).toBe('No problems');
    await page.getByLabel('What to draw').selectOption('Variant tug');
    await user.settled();
    expect(await user.pictureText()).toContain('Skiff Tug');

    const write = async (old, text) => {
      await user.tab('JSON');
      await user.replace(old, text, user.json);
      await user.click('Write to the file');
    };
    await write('"ship"', '"shop"');
    expect(await user.text('#problem-list')).toContain('shop');
    await write('"shop"', '"ship"');
    await write('Skiff Tug', HOSTILE);
    expect(await user.verdict()).toBe('No problems');
    await user.tab('Picture');
    expect(await user.pictureText()).toContain(HOSTILE);

    const original = await parse(bytesOf(sample('aetheria/skiff.blend')), { path: 'skiff.blend' });
    const downloaded = await parse((await user.download('Save this file')).bytes, { path: 'skiff.blend' });
    expect(JSON.stringify(downloaded.value)).toBe(JSON.stringify(original.value).replace('Skiff Tug', HOSTILE));

    await user.tab('Changes');
    expect(await user.text('#diffs')).toContain(`"Skiff Tug" → "${HOSTILE}"`);
    await user.click('Revert skiff.blend');
    expect(latin1((await user.download('Save this file')).bytes)).toBe(sample('aetheria/skiff.blend'));
  });

  test('a Windows-1252 file with mixed line endings changes only where it is edited', async ({ user }) => {
    const weapon = (lines) => bytesOf(`// \x93Caf\xe9\x94\r\nweapon\n{\r\n${lines}\tweaponclass bullet\r\n\tcost 4\n}`);
    const rest = '\tname @A\r\n\tturretclass standard\r\n\tturretsize small\n';
    await user.openFiles({ 'gun.weapon': weapon(`${rest}\trange 600\r\n`) });
    expect([await user.text('#encoding'), await user.text('#endings')]).toEqual(['Windows-1252', 'CRLF + LF']);
    expect(await user.editor.innerText()).toContain('“Café”');

    await user.replace('600', 'far');
    expect(await user.texts('.cm-lintRange-error')).toEqual(['far']);
    await user.click(/^gun.weapon:7:/);
    await user.type('700 // 5 €');
    expect(await user.texts('.cm-lintRange-error')).toEqual([]);

    await user.type('→');
    expect(await user.text('#notice')).toContain('the file is saved as Windows-1252, which cannot store "→" (U+2192).');
    await user.press('Enter');
    await user.type('// new');
    expect(await user.download()).toEqual({
      name: 'gun.weapon',
      bytes: weapon(`${rest}\trange 700 // 5 \x80\r\n\t// new\r\n`),
    });

    await user.tab('Changes');
    expect(await user.texts('.line:not(.same) code')).toEqual(['\trange 600', '\trange 700 // 5 €', '\t// new']);
  });

  test('a byte order mark, UTF-16 and bytes that are no character all survive an edit', async ({ user }) => {
    const files = (number) => ({
      'marked.toml': `\xef\xbb\xbfa = ${number}\r\n`,
      'wide.toml': latin1(Buffer.from(`\ufeffa = ${number} # →\r\n`, 'utf16le')),
      'damaged.toml': `a = ${number} # \xc3\xa9 \xff\n`,
    });
    await user.openFiles(Object.fromEntries(Object.entries(files(1)).map(([name, text]) => [name, bytesOf(text)])));
    for (const name of Object.keys(files(1))) {
      await user.show(name);
      await user.replace('1', '2');
    }
    expect(await entriesOf((await user.download()).bytes)).toEqual(files(2));
  });

  test('a link that breaks shows in the other file, whose fix can be undone', async ({ user, page }) => {
    await user.click('Fighters Legacy');
    await user.show('sensors/dart_seeker');
    await user.replace('"demo:dart_seeker"', '"demo:dart_seekers"');
    await user.click(/^weapons\/dart.toml:/);
    expect(await user.text('#file-name')).toMatch(/dart.toml$/);
    await user.click('Change to "demo:dart_seekers"');
    expect(await user.text('#problem-list')).not.toContain('weapons/dart.toml');

    await user.tab('Changes');
    expect(await user.texts('.diff:first-child mark')).toEqual(['s']);
    const changed = await entriesOf((await user.download('Changed files only')).bytes);
    expect(Object.keys(changed)).toEqual(['sensors/dart_seeker.toml', 'weapons/dart.toml']);

    await user.editor.focus();
    await user.press('ControlOrMeta+z');
    expect(await user.text('#problem-list')).toContain('weapons/dart.toml');
    await page.locator('.problem .code').first().click();
    await user.settled();
    expect(await user.text('#explained-bad')).not.toBe(await user.text('#explained-good'));
  });

  test('a mod is checked over a base, keeping its changes, and its safe fixes are applied at once', async ({
    user,
    page,
  }) => {
    const { 'Weapons/bal_slug.weapon': weapon, 'Weapons/_weapons.txt': list } = filesOf('sots');
    await user.openFiles({ 'mod.gob': zipOf({ 'Weapons/bal_slug.weapon': weapon, 'Weapons/_weapons.txt': list }) });
    await user.show('bal_slug');
    await user.replace('WEP_Slug', 'wep_slug');
    expect(await user.text('#problem-list')).toContain('It is missing 2 weapons');

    await page.setInputFiles('#pick-base-archive', {
      name: 'game.gob',
      mimeType: '',
      buffer: Buffer.from(zipOf(filesOf('sots'))),
    });
    await user.settled();
    expect(await user.text('#source-kind')).toContain('over game.gob');
    expect(await user.texts('.problem .code')).toEqual(['sots/letter-case']);
    await user.click('Apply the safe fixes');
    expect(await user.verdict()).toBe('No problems');
    expect(await user.editor.innerText()).toContain('WEP_Slug');
  });

  test('JSON shows the value, and writes back only what differs', async ({ user }) => {
    const dart = sample('fighters-legacy/weapons/dart.toml').replaceAll('\n', '\r\n');
    await user.openFiles({ 'dart.toml': bytesOf(dart) });
    await user.replace('"max_range_nm": 8', '"max_range_nm": 9,', user.json);
    await user.press('ControlOrMeta+Enter');
    expect(await user.text('#notice')).toContain('not valid JSON');
    await user.press('Backspace');
    await user.press('ControlOrMeta+Enter');
    expect(latin1((await user.download()).bytes)).toBe(dart.replace('= 8.0 ', '= 9.0 '));
    await user.click('As the game sees it');
    expect(await user.json.innerText()).toContain(String(9 * 1852));
  });

  test('an archive in an archive comes back with its other entries as they were', async ({ user }) => {
    const gob = sample('force-engine/depot.gob');
    const packed = zipOf({ 'read.me': 'Hello', 'depot.gob': gob });
    await user.openFiles({ 'level.zip': packed });
    expect(await user.download()).toEqual({ name: 'level.zip', bytes: packed });

    await user.show('DEPOT.LEV');
    await user.replace('DEPOT.PAL', 'OTHER.PAL');
    const entries = await entriesOf((await user.download()).bytes);
    expect(entries).toEqual({ 'read.me': 'Hello', 'depot.gob': gob.replace(/(PALETTE\s+)DEPOT/, '$1OTHER') });

    await user.show('read.me');
    await user.type('x');
    expect([await user.editor.innerText(), await user.text('#encoding')]).toEqual(['Hello', 'Read-only']);
  });

  test('a name stays text in the page and in every picture', async ({ user, page }) => {
    const pack = filesOf('fighters-legacy');
    const renamed = (text, old) => text.replaceAll(old, HOSTILE);
    const tile = 'terrain/world/f1/l6/tile_13_60.png';
    const frontline = 'frontlines/coast_start.png';
    const drawn = {
      'plots.toml': renamed(pack['aircraft/hawk/hawk.toml'], 'Hawk'),
      'map.tfem': renamed(sample('force-engine/quarry.tfem'), 'The Old Quarry'),
      'tree.tech': renamed(sample('sots/TechTree/MasterTechList.tech'), 'SLD_Veil'),
      'mission.ems': renamed(sample('enigma/missions/north-atlantic/slow-convoy.ems'), 'Slow Convoy'),
      [`frontlines/${HOSTILE}.png`]: pack[frontline],
      // It has no picture of its own, so the relief of its pack is shown.
      'manifest.toml': pack['manifest.toml'],
    };
    const entries = [
      ...Object.entries(drawn).map(([path, text], index) => [`${index}/${path}`, text]),
      [`5/${renamed(tile, 'world')}`, pack[tile]],
      [`6/${HOSTILE}.toml`, `"${HOSTILE}" = 1\n"${HOSTILE}" = 2\n`],
    ];
    await user.openFiles({ [`${HOSTILE}.zip`]: zipOf(Object.fromEntries(entries)) });
    const markup = () => page.locator('img, [onerror]').and(page.locator(':not(.cm-widgetBuffer)')).count();
    for (const path of Object.keys(drawn)) {
      await user.show(path);
      await user.tab('Picture');
      expect(await user.pictureText(), path).toContain(HOSTILE);
      expect(await markup()).toBe(0);
    }

    await user.show(`6/${HOSTILE}.toml`);
    await user.replace('= 2', '= 3');
    expect(await user.json.innerText()).toContain(HOSTILE);
    await user.tab('Changes');
    for (const part of ['#source-name', '#tree', '#file-name', '#editor', '#problem-list', '#diffs'])
      expect(await user.text(part), part).toContain(HOSTILE);
    expect(await markup()).toBe(0);
  });

  test('neither the page nor its worker is able to send anything', async ({ user, page, site }) => {
    await user.click('Enigma');
    const send = (address) => fetch(address, { method: 'POST', mode: 'no-cors' }).then(String, () => 'refused');
    for (const place of [page, ...page.workers()]) expect(await place.evaluate(send, site.address)).toBe('refused');
    expect(page.workers()).toHaveLength(1);
    expect(site.served.filter((request) => !request.startsWith('GET '))).toEqual([]);
    expect(user.faults.splice(0).join()).toContain('Content Security Policy');
  });

  test('a dropped folder opens, and asks before it replaces changes', async ({ user }) => {
    await user.drop(join(samples, 'sots'));
    await user.opened('sots');
    expect(await user.text('#file-count')).toBe(`${Object.keys(filesOf('sots')).length} files`);

    await user.replace('1.25', '1.5');
    const asked = user.answer('dismiss');
    await user.drop(join(samples, 'force-engine/quarry.tfem'));
    expect(await asked).toContain('not been downloaded');
    await user.settled();
    expect(await user.editor.innerText()).toMatch(/^\/\/ A very small tree.*OPTION_COST\t1.5\n/s);
  });

  test('thousands of files show progress, and only the rows in sight are on the page', async ({ user, page }) => {
    const files = Array.from({ length: 3000 }, (_, index) => [`f${index}.toml`, `a = ${index} x\n`]);
    await page.evaluate(() => {
      const count = document.querySelector('#progress-count');
      globalThis.told = [];
      new MutationObserver(() => globalThis.told.push(count.textContent)).observe(count, { childList: true });
    });
    await user.openFiles({ 'big.zip': zipOf(Object.fromEntries(files)) });
    expect((await page.evaluate(() => globalThis.told)).join()).toMatch(/Reading file [\d,]+ of 3,000/);
    expect(await user.verdict()).toBe('3,000 errors');
    expect(await page.getByRole('treeitem').count()).toBeLessThan(100);
    await user.click('Show more (2,900 left)');
    expect(await page.locator('.problem').count()).toBe(200);

    await page.getByRole('tree').press('End');
    await user.press('Enter');
    expect(await user.editor.innerText()).toContain('a = 2999 x');
  });

  test('everything from opening to downloading works by keyboard', async ({ user, page }) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const tabTo = async (name) => {
      for (let presses = 0; presses < 30 && !(await focused()).startsWith(name); presses++) await user.press('Tab');
      expect(await focused()).toContain(name);
    };
    await tabTo('Fighters Legacy');
    for (const key of ['Enter', 'End', 'ArrowRight', 'ArrowDown', 'Enter']) await user.press(key);
    await user.show('weapons/dart');
    await user.replace('max_g ', 'max_gg ');
    for (const key of ['ControlOrMeta+Home', 'F8', 'ControlOrMeta+.']) await user.press(key);
    expect(await user.verdict()).toBe('No problems');

    for (const key of ['ControlOrMeta+End', 'Tab', 'Escape', 'Tab']) await user.press(key);
    await tabTo('JSON');
    await user.press('ArrowRight');
    expect(await focused()).toBe('Table');
    await user.press('ArrowRight');
    expect(await user.texts('.line.added code')).toEqual(['\t']);
    const [download] = await Promise.all([page.waitForEvent('download'), user.press('ControlOrMeta+s')]);
    expect(download.suggestedFilename()).toBe('fighters-legacy.zip');
  });

  test('a narrow, dark window shows one pane at a time', async ({ user, page }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await page.emulateMedia({ colorScheme: 'dark' });
    const brightness = () =>
      page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    await expect.poll(brightness, { timeout: 60_000 }).toBeLessThan(60);
    await user.click('Sword of the Stars');
    const panes = { Files: 'files', Editor: 'source', Inspector: 'inspector', Problems: 'problems' };
    for (const [name, id] of Object.entries(panes)) {
      await user.tab(new RegExp(`^${name}`));
      const shown = page.locator('#workbench > :is(nav, section):visible');
      expect([await shown.getAttribute('id'), (await shown.boundingBox()).width]).toEqual([id, 360]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    await user.click('Switch between light and dark');
    expect(await brightness()).toBeGreaterThan(200);
  });
});
