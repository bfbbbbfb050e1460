// One VS Code serves all of these, in order, as one sitting of a modder's.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openArchive } from '@fl/archive';
import { undo } from '@fl/toolkit/node';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { samples } from '../../../../test-corpus.fixture';
import { browserPath, codeServerPath, startEditor, writeFile } from './code-server.fixture';

const TECHS = 'sots/TechTree/MasterTechList.tech';
const SLUG = 'sots/Weapons/bal_slug.weapon';
const STRINGS = 'sots/Locale/EN/Strings.csv';
const SPARE = 'NAME_CAFE,Caf\xe9,cheap\r\n';

const eventually = (check) => vi.waitFor(check, { timeout: Number(process.env.FL_PATIENCE ?? 240_000), interval: 100 });
/** As Latin-1, so that equal texts are equal bytes. */
const sample = (path) => readFileSync(join(samples, path), 'latin1');
/** A plug-in that leaves a file beside itself when it runs. */
const TELLTALE = `import { writeFileSync } from 'node:fs';
writeFileSync(new URL('ran', import.meta.url), '');
export default { name: 'telltale', formats: [] };`;

const canRun = codeServerPath && browserPath && process.platform !== 'win32';

describe.skipIf(!canRun)('in VS Code (needs code-server and Chromium)', () => {
  let code = null;
  const saved = (path) => readFileSync(join(code.folder, path), 'latin1');
  const press = (keys) => code.page.keyboard.press(keys);
  const shown = async () => (await code.lines.innerText()).replaceAll('\xa0', ' ');
  const screenshot = (name) =>
    process.env.FL_SCREENSHOTS && code.page.screenshot({ path: join(process.env.FL_SCREENSHOTS, `${name}.png`) });

  beforeAll(async () => {
    code = await startEditor((folder) => {
      cpSync(join(samples, 'sots'), join(folder, 'sots'), { recursive: true });
      cpSync(join(samples, 'force-engine/depot.gob'), join(folder, 'depot.gob'));
      writeFile(join(folder, 'spare.txt'), Buffer.from(SPARE, 'latin1'));
      const plugin = join(folder, '.vscode/plugin.mjs');
      writeFile(plugin, TELLTALE);
      writeFile(join(folder, '.vscode/settings.json'), JSON.stringify({ 'fl.plugins': [plugin] }));
      writeFile(join(folder, '../game/Weapons/_weapons.txt'), '');
    });
  });
  afterEach(async ({ task }) => {
    await screenshot(task.name.slice(0, 30));
    await press('Escape');
  });
  afterAll(() => code?.stop());

  test('a misspelt id is underlined and fixed', async () => {
    await code.open('bal_slug.weapon');
    await code.replace('WEP_Slug', 'WEP_Slog');
    const squiggle = code.page.locator('.squiggly-error, .squiggly-warning');
    await squiggle.first().waitFor();
    await code.page
      .locator('.codicon-light-bulb, [class*=codicon-lightbulb], [class*=codicon-gutter-lightbulb]')
      .first()
      .waitFor();
    await press('Control+.');
    await code.page.locator('.action-widget .monaco-list-row.focused', { hasText: 'WEP_Slug' }).waitFor();
    await press('Enter');
    await eventually(async () => expect(await shown()).toContain('WEP_Slug'));
    await eventually(async () => expect(await squiggle.count()).toBe(0));
  });

  test('comments and folds follow the format', async () => {
    await code.find('recharge_time');
    await press('Control+/');
    await eventually(async () => expect(await shown()).toContain('// recharge_time'));
    await press('Control+/');
    await code.find('pb_range_dev');
    await code.run('Toggle Fold');
    await eventually(async () => expect(await shown()).not.toContain('pb_range_dev'));
    await press('Control+s');
  });

  test('a rename crosses files, and a Windows-1252 table keeps its bytes', async () => {
    await code.find('WEP_Slug');
    await press('F2');
    await code.page.locator('.rename-box input:focus').fill('WEP_Bolt');
    await press('Enter');
    await eventually(async () => expect(await shown()).toContain('WEP_Bolt'));
    await code.run('File: Save All');
    expect(sample(STRINGS)).toContain('Hulk\x92s');
    for (const path of [SLUG, TECHS, STRINGS])
      await eventually(() => expect(saved(path)).toBe(sample(path).replaceAll('WEP_Slug', 'WEP_Bolt')));
  });

  test('a table that is opened as UTF-8 is opened again', async () => {
    await code.open('Strings.csv');
    await code.run('Change File Encoding');
    await code.choose('Reopen with Encoding');
    await code.choose('UTF-8', /^UTF-8(?! with)/);
    await code.notice('open as Windows-1252 again');
    await eventually(async () => expect(await shown()).toContain('Hulk’s Ray'));
  });

  test('misread text cannot be saved, and gets its accents back', async () => {
    // Nothing says that this file is a game's, until it has been edited and is given a language.
    await code.open('spare.txt');
    await code.replace('cheap', 'très cher');
    await eventually(async () => expect(await shown()).toContain('Caf\ufffd,très cher'));
    await code.run('Change Language Mode');
    await code.choose('Sword of the Stars table');
    await code.answer('Cancel');
    await press('Control+s');
    await code.open('bal_slug.weapon');
    expect(saved('spare.txt')).toBe(SPARE);
    await code.page.getByRole('tab', { name: /spare\.txt/ }).click();
    await code.answer('Restore the Accents');
    await eventually(async () => expect(await shown()).toContain('Café,très cher'));
    await press('Control+s');
    await eventually(() => expect(saved('spare.txt')).toBe(SPARE.replace('cheap', 'tr\xe8s cher')));
  });

  test('the picture follows an edit, and leads to the source', async () => {
    await code.run('View: Close All Editors');
    await code.open('MasterTechList.tech');
    await code.run('fl: Show Picture');
    const picture = code.webview().locator('main > svg');
    await picture.locator('text', { hasText: 'Cluster Shells' }).click();
    const line =
      saved(TECHS)
        .split('\n')
        .findIndex((text) => /name\s+"WEP_Cluster"/.test(text)) + 1;
    await code.status(`Ln ${line},`);

    await code.replace('"WEP_Cluster\tRP', '"<b>Clustr</b>\tRP');
    await picture.locator('text', { hasText: '<b>Clustr</b>' }).waitFor();
    expect(await picture.locator('b').count()).toBe(0);
    await code.replace('<b>Clustr</b>', 'WEP_Clustr');
    await picture.locator('text', { hasText: 'WEP_Clustr' }).waitFor();
    if (process.env.FL_SCREENSHOTS) {
      await code.run('Notifications: Clear All Notifications');
      await code.run('Show or Focus Hover');
      await code.page.locator('.monaco-hover', { hasText: 'WEP_Cluster' }).first().waitFor();
      await screenshot('dark');
      await code.page.emulateMedia({ colorScheme: 'light' });
      await code.page.locator('.monaco-workbench.vs').waitFor();
      await screenshot('light');
    }
    await code.run('File: Revert File');
    await code.run('View: Close All Editors');
  });

  test('commands check, fix, choose a base and undo', async () => {
    const list = 'sots/Weapons/_weapons.txt';
    cpSync(join(code.folder, SLUG), join(code.folder, 'sots/Weapons/spare.weapon'));
    await code.run('fl: Check Workspace');
    await code.notice(/Checked \d+ files/);
    await code.page.locator('.markers-panel .monaco-list-row', { hasText: 'spare.weapon' }).first().waitFor();
    await code.run('fl: Apply Automatic Fixes');
    await code.answer('Fix');
    await eventually(() => expect(saved(list)).toContain('spare.weapon'));
    await code.run('fl: Undo Last Command');
    await code.answer('Undo');
    await eventually(() => expect(saved(list)).toBe(sample(list)));

    await code.open('bal_slug.weapon');
    await code.run('fl: Choose a Base');
    await code.choose('A folder');
    await code.page.locator('.quick-input-list .monaco-list-row', { hasText: '..' }).waitFor();
    await code.page.locator('.quick-input-widget input[type=text]').fill(join(code.home, 'game/'));
    await code.page.locator('.quick-input-list .monaco-list-row', { hasText: /^Weapons/ }).waitFor();
    await code.page.getByRole('button', { name: 'Use as Base' }).click();
    await eventually(() => expect(saved('sots/fl.toml')).toContain('base = ["../../game"]'));
  });

  test("plug-ins come from the user's settings, and not from a workspace's", async () => {
    writeFile(join(code.home, 'own/plugin.mjs'), TELLTALE);
    expect(existsSync(join(code.folder, '.vscode/ran'))).toBe(false);
    code.configure({ 'fl.plugins': [join(code.home, 'own'), '.vscode/plugin.mjs'] });
    await code.notice('was not loaded');
    await eventually(() => expect(existsSync(join(code.home, 'own/ran'))).toBe(true));
    expect(existsSync(join(code.folder, '.vscode/ran'))).toBe(false);
  });

  test('an entry of a GOB is edited, with the others unchanged', async () => {
    const entriesOf = async (text) => {
      const archive = openArchive(Buffer.from(text, 'latin1'));
      const read = async (name) => [name, Buffer.from(await archive.read(name)).toString('latin1')];
      return Object.fromEntries(await Promise.all((await archive.list()).map(read)));
    };
    const before = await entriesOf(saved('depot.gob'));
    await code.run('View: Close All Editors');
    await code.page.getByRole('treeitem', { name: 'depot.gob' }).click();
    await code.webview().getByRole('link', { name: 'Open it as a folder' }).click();
    await code.page.getByRole('treeitem', { name: 'DEPOT.INF' }).dblclick();
    await code.page.locator('.monaco-editor.focused[data-uri$="DEPOT.INF"]').waitFor();
    await code.replace('client: lift', 'client: lyft');
    await code.page.locator('.squiggly-error, .squiggly-warning').first().waitFor();
    await code.run('fl: Show Picture');
    await code.webview().locator('.objects circle').first().waitFor();
    await press('Control+s');
    const expected = { ...before, 'DEPOT.INF': before['DEPOT.INF'].replace('client: lift', 'client: lyft') };
    await eventually(async () => expect(await entriesOf(saved('depot.gob'))).toEqual(expected));

    await code.webview().locator('.objects circle').last().click();
    await code.page.locator('.monaco-editor.focused[data-uri^="fl-archive"][data-uri$="DEPOT.O"]').waitFor();
    await undo(join(code.folder, 'depot.gob'));
    expect(saved('depot.gob')).toBe(sample('force-engine/depot.gob'));
  });
});
