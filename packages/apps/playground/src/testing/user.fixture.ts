import { buffer } from 'node:stream/consumers';

/** The page in a new window, and the things that a user does with it. Each waits until the page has caught up. */
export async function visit(browser, address, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const requests = [];
  const faults = [];
  context.on('request', (request) => requests.push(request.url()));
  return newTab(context, address, requests, faults);
}

async function newTab(context, address, requests, faults) {
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(address);

  const settled = () =>
    page.waitForFunction(
      () => !document.querySelector('#progress[open]') && document.querySelector('#workbench').ariaBusy !== 'true',
    );
  const after = async (action) => {
    await action;
    await settled();
  };
  const button = (name) => page.getByRole('button', { name }).first();
  const editor = page.locator('#editor .cm-content');
  return {
    page,
    editor,
    json: page.locator('#json-editor .cm-content'),
    requests,
    faults,
    settled,
    after,
    close: () => context.close(),
    newTab: () => newTab(context, address, requests, faults),
    /** Ends the tab's process, with no chance for the page to do anything. */
    async crash() {
      const session = await context.newCDPSession(page);
      session.send('Page.crash').catch(() => {});
      await page.waitForEvent('crash');
    },
    /** What the browser's storage lists, after adding a record if one is given. */
    stored: (added) =>
      page.evaluate(async (record) => {
        const resultOf = (request) =>
          new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const works = (await resultOf(indexedDB.open('fl-playground')))
          .transaction('works', 'readwrite')
          .objectStore('works');
        if (record) works.put(record);
        return resultOf(works.getAll());
      }, added),
    text: (selector) => page.locator(selector).innerText(),
    texts: (selector) => page.locator(selector).allTextContents(),
    verdict: () => page.locator('#verdict').textContent(),
    pictureText: () => page.locator('#sheet svg[role=img]').textContent(),
    click: (name) => after(button(name).click()),
    tab: (name) => after(page.getByRole('tab', { name }).click()),
    press: (keys) => after(page.keyboard.press(keys)),
    type: (text) => after(page.keyboard.insertText(text)),
    /** Takes the path of a file, or contents by name. */
    openFiles: (files) =>
      after(
        page.setInputFiles(
          '#pick-files',
          typeof files === 'string'
            ? files
            : Object.entries(files).map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) })),
        ),
      ),
    async openFolder(path) {
      await page.setInputFiles('#pick-folder', path);
      await page.locator('#tree [aria-selected=true]').waitFor({ state: 'attached' });
      await settled();
    },
    /** Drops a file or a folder of the disk on the page. The browser reads it from there, as it would a user's. */
    async drop(path) {
      const session = await context.newCDPSession(page);
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
    },
    /** Waits until something of that name is open. */
    opened: (name) => after(page.locator('#source-name', { hasText: name }).waitFor()),
    /** Answers the next question, and gives its words. */
    answer: (choice) => page.waitForEvent('dialog').then((dialog) => dialog[choice]().then(() => dialog.message())),
    async show(path) {
      await page.keyboard.press('ControlOrMeta+p');
      await page.keyboard.insertText(path);
      await after(page.keyboard.press('Enter'));
    },
    /** Types over the next occurrence of some text, found with the editor's own search. */
    async replace(old, text, within = editor) {
      await within.press('ControlOrMeta+f');
      await page.locator('.cm-search [name=search]').fill(old);
      // The search field reads its value when a key comes up.
      for (const key of ['End', 'Enter', 'Escape']) await page.keyboard.press(key);
      await after(page.keyboard.insertText(text));
    },
    async download(name = /^Download$/) {
      const [download] = await Promise.all([page.waitForEvent('download'), after(button(name).click())]);
      return {
        name: download.suggestedFilename(),
        bytes: new Uint8Array(await buffer(await download.createReadStream())),
      };
    },
  };
}
