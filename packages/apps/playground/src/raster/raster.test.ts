import { blank, parse, resolve } from '@fl/frontline-png';
import { encodeHeight, encodeTile } from '@fl/terrain-tile';
import { describe, expect } from 'vitest';
import { hasBrowser, test } from '../testing/browser.fixture';
import { bytesOf, entriesOf, filesOf, latin1, zipOf } from '../testing/files.fixture';

/** Puts the pointer at shares of the map's width and height. */
async function pointAt(page, across, down) {
  const { x, y, width, height } = await page.locator('.raster-sheet').boundingBox();
  await page.mouse.move(x + across * width, y + down * height);
}

describe.skipIf(!hasBrowser)('the map', () => {
  test('reads a frontline in its theater, and paints it a stroke at a time', async ({ user, page }) => {
    const path = 'frontlines/coast_start.png';
    const pack = { ...filesOf('fighters-legacy'), [path]: latin1(blank({ cols: 24, rows: 20 }).bytes()) };
    await user.openFiles({ 'pack.zip': zipOf(pack) });
    await user.show(path);
    // The theater runs from 38°N 117°W to 36°N 114°W.
    await pointAt(page, 2.5 / 24, 1.5 / 20);
    expect(await user.text('.raster-reading')).toBe('unclaimed · 37.85°N 116.69°W · column 2, row 1');

    await page.getByRole('combobox', { name: 'Paint' }).selectOption('Paint red');
    await page.getByLabel('Strength').fill('10');
    await page.mouse.down();
    await pointAt(page, 5.5 / 24, 1.5 / 20);
    await user.after(page.mouse.up());
    expect(await user.text('.raster-reading')).toContain('red, strength 10');

    await page.getByRole('combobox', { name: 'Paint' }).selectOption('Paint contested');
    for (const key of ['ArrowDown', 'Space', 'ArrowDown', 'Space', 'ControlOrMeta+z']) await user.press(key);
    expect(await user.text('.raster-reading')).toMatch(/^unclaimed.*column 5, row 3/);

    const files = await entriesOf((await user.download()).bytes);
    const expected = new Uint8Array(24 * 20).fill(127 + 10, 24 + 2, 24 + 6);
    expected[2 * 24 + 5] = 255;
    expect(resolve(parse(bytesOf(files[path]))).pixels).toEqual(expected);
    expect({ ...files, [path]: pack[path] }).toEqual(pack);
  });

  test('reads the height under the pointer', async ({ user, page }) => {
    const samples = new Uint16Array(129 * 129).map((_, at) => encodeHeight(10 * Math.floor(at / 129) - 200));
    await user.openFiles({ 'slope.png': encodeTile(samples) });
    await pointAt(page, 0.5, 100.5 / 129);
    expect(await user.text('.raster-reading')).toBe('800 m · column 64, row 100');
    expect(await page.locator('.brush').isVisible()).toBe(false);
  });
});
