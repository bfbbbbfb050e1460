import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { hasBrowser, test } from '../testing/browser.fixture';
import { samples } from '../testing/files.fixture';

/** Presses a key on the canvas, and gives what is drawn in the next frame: its pixels, and how many are not clear. */
function frameAfter(page, key, shiftKey = false) {
  return page.locator('.level-stage canvas').evaluate(
    async (canvas, init) => {
      canvas.dispatchEvent(new KeyboardEvent('keydown', init));
      await new Promise(requestAnimationFrame);
      const copy = new OffscreenCanvas(64, 64).getContext('2d');
      copy.drawImage(canvas, 0, 0, 64, 64);
      const { data } = copy.getImageData(0, 0, 64, 64);
      return { pixels: data.join(), covered: data.filter((alpha, at) => at % 4 === 3 && alpha > 0).length };
    },
    { key, shiftKey },
  );
}

describe.skipIf(!hasBrowser)('a level in 3D', () => {
  test('is loaded when it is opened, and can be orbited, zoomed and panned', async ({ user, page }) => {
    await user.click('The Force Engine');
    const isLoaded = () => user.requests.some((url) => /assets\/stage-/.test(url));
    expect(isLoaded()).toBe(false);
    await user.tab('3D');
    expect(isLoaded()).toBe(true);

    const far = await frameAfter(page, '-');
    const fitted = await frameAfter(page, '0');
    expect(far.covered).toBeGreaterThan(50);
    expect(fitted.covered).toBeGreaterThan(far.covered);
    const turned = await frameAfter(page, 'ArrowLeft');
    const panned = await frameAfter(page, 'ArrowLeft', true);
    expect(new Set([fitted, turned, panned].map(({ pixels }) => pixels)).size).toBe(3);

    await user.show('depot.gob/DEPOT.LEV');
    expect(await user.text('.level-notes')).not.toContain('--');
    const depot = await frameAfter(page, '+');
    await user.openFiles(join(samples, 'outlaws/RANCH.LVT'));
    await user.tab('3D');
    const ranch = await frameAfter(page, '+');
    expect(Math.min(depot.covered, ranch.covered)).toBeGreaterThan(50);
    expect(ranch.pixels).not.toBe(depot.pixels);
  });

  test('says so where there is no WebGL', async ({ user, page }) => {
    await page.evaluate(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await user.openFiles(join(samples, 'force-engine/quarry.tfem'));
    await user.tab('3D');
    expect(await user.text('#level')).toContain('needs WebGL 2');
  });
});
