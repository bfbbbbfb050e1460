import { describe, expect } from 'vitest';
import { hasBrowser, test } from './testing/browser.fixture';
import { DART, entriesOf, latin1 } from './testing/files.fixture';

const PAIR = { 'a.toml': 'a = 1\nb = 2\n', 'b.toml': 'c = 3\n' };

const downloaded = async (user) => entriesOf((await user.download()).bytes);

describe.skipIf(!hasBrowser)('edits in the playground', () => {
  test('edited JSON outlasts another file, the resolved view, a fix and a reload, and is downloaded', async ({
    user,
    page,
  }) => {
    await user.openFiles({ 'dart.toml': DART.replace('max_g ', 'max_gg '), 'other.toml': 'a = 1\n' });
    await user.replace('"max_range_nm": 8', '"max_range_nm": 9', user.json);
    await user.show('other');
    await user.show('dart');
    await user.click('As the game sees it');
    await user.click('As the game sees it');
    await user.click(/"max_g"/);
    await page.reload();
    await user.opened('files');
    expect(await user.json.innerText()).toContain('"max_range_nm": 9');

    const [download] = await Promise.all([page.waitForEvent('download'), user.press('ControlOrMeta+s')]);
    expect(download.suggestedFilename()).toBe('files.zip');
    // The draft still has the misspelt key, and must not bring it back.
    expect((await downloaded(user))['dart.toml']).toBe(DART.replace('= 8.0 ', '= 9.0 '));
    expect(await user.editor.innerText()).toContain('= 9.0 ');
  });

  test('JSON is written to its own file, and a download asks about JSON that cannot be written', async ({
    user,
    page,
  }) => {
    await user.openFiles(PAIR);
    await user.replace('1', '7', user.json);
    await user.after(
      page.evaluate(() => {
        document.querySelector('[role=treeitem][title="b.toml"]').click();
        document.querySelector('#json-write').click();
      }),
    );
    expect(await downloaded(user)).toEqual({ ...PAIR, 'a.toml': 'a = 7\nb = 2\n' });

    await user.replace('3', '3,,', user.json);
    const asked = user.answer('dismiss');
    await user.click(/^Download$/);
    expect(await asked).toMatch(/b\.toml is not in the file.*not valid JSON/);
    expect(await user.json.innerText()).toContain('3,,');
  });

  test('cutting all and pasting it back changes no line ending', async ({ user }) => {
    const files = { 'crlf.toml': 'a = 1\r\nb = 2\r\n', 'mixed.toml': 'a = 1\r\nb = 2\nc = 3\r\n' };
    await user.openFiles(files);
    for (const name of Object.keys(files)) {
      await user.show(name);
      for (const key of ['a', 'x']) await user.press(`ControlOrMeta+${key}`);
      expect((await user.editor.innerText()).trim()).toBe('');
      await user.press('ControlOrMeta+v');
    }
    expect(await downloaded(user)).toEqual(files);
  });

  test('Tab types nothing after Escape, or on the way through the page', async ({ user, page }) => {
    const isInEditor = () => user.editor.evaluate((editor) => editor === document.activeElement);
    await user.openFiles({ 'dart.toml': DART.replace('= 8.0 ', '= "far" ') });
    await user.click(/^dart.toml:/);
    for (const key of ['Escape', 'Tab']) await user.press(key);
    expect(await isInEditor()).toBe(false);

    await user.editor.click();
    for (const key of ['F8', 'Escape', 'Tab']) await user.press(key);
    expect(await isInEditor()).toBe(false);

    await page.locator('#download-file').focus();
    for (let presses = 0; presses < 3 && !(await isInEditor()); presses++) await user.press('Tab');
    expect(await isInEditor()).toBe(true);
    await user.press('Tab');
    expect(await isInEditor()).toBe(false);
    expect(await user.text('#count-changes')).toBe('');
  });

  test('a double click does one fix or revert, and undo takes back every action in turn', async ({ user, page }) => {
    const typo = DART.replace('max_g ', 'max_gg ');
    const doubleClick = async (name) => {
      await page.getByRole('button', { name }).first().hover();
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await user.after(page.mouse.up({ clickCount }));
      }
    };
    await user.openFiles({ 'a.toml': typo, 'b.toml': typo });
    await doubleClick(/"max_g"/);
    expect(await user.text('#count-changes')).toBe('1');
    await user.show('b.toml');
    await user.replace('max_gg', 'max_g');
    await user.tab('Changes');
    await doubleClick('Revert');
    expect(await user.texts('.diff .link')).toEqual(['b.toml']);

    await user.press('ControlOrMeta+z');
    expect(await downloaded(user)).toEqual({ 'a.toml': DART, 'b.toml': DART });
    await user.show('a.toml');
    await user.press('ControlOrMeta+z');
    expect(await user.text('#file-name')).toBe('b.toml');
    await user.click('Undo');
    expect(await user.text('#count-changes')).toBe('');
    await user.press('ControlOrMeta+Shift+z');
    expect(await downloaded(user)).toEqual({ 'a.toml': DART, 'b.toml': typo });
  });

  test('what is typed while an undo is on its way is kept, and so is the undo', async ({ user, page }) => {
    await user.openFiles({ 'a.toml': PAIR['a.toml'] });
    await user.replace('1', '5');
    await user.press('ControlOrMeta+End');
    await user.after(
      user.editor.evaluate(async (editor) => {
        document.querySelector('#undo').click();
        // The undo is sent to the worker before anything else can happen.
        for (let turns = 0; turns < 10; turns++) await undefined;
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', '# end');
        editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      }),
    );
    expect(latin1((await user.download()).bytes)).toBe('a = 1\nb = 2\n# end');
    expect(await page.title()).toMatch(/^•/);
  });

  test('a lone weapon stays a weapon when its heading is misspelt', async ({ user }) => {
    await user.openFiles({ 'dart.toml': DART });
    await user.replace('[weapon]', '[wepon]');
    expect(await user.verdict()).toMatch(/error/);
    expect(await user.text('#problem-list')).toContain('wepon');
  });
});
