import { chromium } from 'playwright-core';
import { expect, inject, test as plainTest } from 'vitest';
import { serve } from './site.fixture';
import { visit } from './user.fixture';

const shared = inject('playground');

/** Whether `setup.fixture.ts` found a browser. */
export const hasBrowser = shared !== undefined;

/** A test with a `user` who has the `page` open in a new window, and the `site` that serves it. */
export const test = plainTest.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from the pattern
    async ({}, use) => {
      const browser = await chromium.connect(shared.endpoint);
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async site({}, use) {
    const site = await serve(shared.outDir);
    await use(site);
    site.stop();
  },
  async user({ browser, site }, use) {
    const user = await visit(browser, site.address);
    await use(user);
    await user.close();
    expect(user.faults).toEqual([]);
    // Whatever a test did, the page asked for its own files and nothing else.
    const own = user.requests.filter((url) => !/^(blob|data):/.test(url)).map((url) => url.replace(site.address, ''));
    expect(own.filter((url) => !/^((assets|samples)\/[\w.-]+\.(js|css))?$/.test(url))).toEqual([]);
  },
  page: ({ user }, use) => use(user.page),
});
